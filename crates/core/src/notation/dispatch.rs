//! Handing a move to its game's notation.

use super::coordinates;
use crate::{Move, Notation, Position, Square, Unplayable, Variant, shogi, xiangqi};

impl Notation {
    /// Finds the move that a text means for the side to move. `previous` is where the last move
    /// went, which Japanese calls 同.
    ///
    /// # Errors
    ///
    /// If the text is no move in this notation, or does not name one move that can be played.
    pub fn read(
        self,
        position: &Position,
        text: &str,
        previous: Option<Square>,
    ) -> Result<Move, Unplayable> {
        let m = match position.variant() {
            variant if variant != self.variant() => Err(Unplayable::NotAMove),
            Variant::Xiangqi => xiangqi::notation::read(self, position, text),
            Variant::Shogi => shogi::notation::read(self, position, text, previous),
        }?;
        position.mover(m).map(|_| m)
    }

    /// Writes a move of the side to move. A move that this notation cannot express, such as a horse
    /// that goes straight or a move of the other game, is written in coordinates.
    pub fn write(self, position: &Position, m: Move, previous: Option<Square>) -> String {
        let text = match position.variant() {
            variant if variant != self.variant() => None,
            Variant::Xiangqi => xiangqi::notation::write(self, position, m),
            Variant::Shogi => shogi::notation::write(self, position, m, previous),
        };
        text.unwrap_or_else(|| coordinates(position.variant(), m))
    }
}
