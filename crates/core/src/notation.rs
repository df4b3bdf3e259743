use crate::{Move, Position, Square, Unplayable, Variant, shogi, xiangqi};

/// A way of writing one move, apart from any file format.
///
/// ```
/// use qifu_core::{Notation, Position, Variant};
///
/// let start = Position::start(Variant::Xiangqi);
/// let cannon = Notation::Chinese.read(&start, "炮二平五", None)?;
/// assert_eq!(Notation::Iccs.write(&start, cannon, None), "h2e2");
/// # Ok::<(), qifu_core::Unplayable>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// Xiangqi in simplified characters: `马８进７`.
    Chinese,
    /// Xiangqi in traditional characters: `馬８進７`.
    Traditional,
    /// Xiangqi in the World Xiangqi Federation's letters: `H8+7`.
    Wxf,
    /// Xiangqi coordinates with ranks 0 to 9: `h9g7`.
    Iccs,
    /// Xiangqi coordinates with ranks 1 to 10: `h10g8`.
    Uci,
    /// Xiangqi as XBoard writes it, with ranks 0 to 9: `Hg7`.
    Algebraic,
    /// Shogi as books print it, without the side's mark: `５八金左`, `同　銀`.
    Japanese,
    /// Shogi in Hodges's notation: `G6i-5h`.
    Western,
    /// Shogi in Western notation with numbers for ranks: `G69-58`.
    Numeric,
    /// Shogi in the Kitao-Kawasaki notation: `金(69)-58`.
    Kawasaki,
    /// Shogi coordinates: `6i5h`, `P*5e`.
    Usi,
}

use Notation::*;

impl Notation {
    /// Every notation of both games.
    pub const ALL: &[Notation] = &[
        Chinese,
        Traditional,
        Wxf,
        Iccs,
        Uci,
        Algebraic,
        Japanese,
        Western,
        Numeric,
        Kawasaki,
        Usi,
    ];

    /// The game that it is for.
    pub const fn variant(self) -> Variant {
        match self {
            Chinese | Traditional | Wxf | Iccs | Uci | Algebraic => Variant::Xiangqi,
            Japanese | Western | Numeric | Kawasaki | Usi => Variant::Shogi,
        }
    }

    /// The name in lower case, as options and settings give it.
    pub const fn name(self) -> &'static str {
        match self {
            Chinese => "chinese",
            Traditional => "traditional",
            Wxf => "wxf",
            Iccs => "iccs",
            Uci => "uci",
            Algebraic => "algebraic",
            Japanese => "japanese",
            Western => "western",
            Numeric => "numeric",
            Kawasaki => "kawasaki",
            Usi => "usi",
        }
    }

    /// The notation with a [name](Notation::name), in any letter case.
    pub fn from_name(name: &str) -> Option<Notation> {
        Notation::ALL.iter().copied().find(|notation| notation.name().eq_ignore_ascii_case(name))
    }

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

/// A move in ICCS or USI, which need no position.
pub(crate) fn coordinates(variant: Variant, m: Move) -> String {
    match variant {
        Variant::Xiangqi => {
            m.from().into_iter().chain([m.to()]).map(|square| square.name(variant)).collect()
        }
        Variant::Shogi => {
            let name =
                |square: Square| format!("{}{}", square.file(), char::from(b'a' + square.row()));
            match m {
                Move::Board { from, to, promote } => {
                    name(from) + &name(to) + if promote { "+" } else { "" }
                }
                Move::Drop { kind, to } => format!("{}*{}", kind.letter(), name(to)),
            }
        }
    }
}
