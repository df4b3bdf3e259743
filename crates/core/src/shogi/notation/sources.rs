//! The pieces that a move's text could mean.

use crate::{Kind, Move, Piece, Position, Square, Unplayable};

/// Where the pieces of one kind that reach a target stand: at most one in each direction.
#[derive(Clone, Copy)]
pub(super) struct Sources([Option<Square>; 8]);

impl Sources {
    /// Blocking counts, and pins do not.
    pub(super) fn of(position: &Position, piece: Piece, to: Square) -> Sources {
        let mut sources = [None; 8];
        let reaching = position.squares_of(piece).filter(|&from| position.reaches(piece, from, to));
        reaching.zip(&mut sources).for_each(|(from, slot)| *slot = Some(from));
        Sources(sources)
    }

    /// The pieces of the side to move that are of any of several kinds, all of which move alike.
    pub(super) fn of_any(position: &Position, kinds: &[Kind], to: Square) -> Sources {
        let mut sources = [None; 8];
        let of_kind = |&kind| Sources::of(position, Piece::new(position.turn(), kind), to).iter();
        kinds
            .iter()
            .flat_map(of_kind)
            .zip(&mut sources)
            .for_each(|(from, slot)| *slot = Some(from));
        Sources(sources)
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Square> {
        self.0.into_iter().flatten()
    }

    pub(super) fn is_empty(self) -> bool {
        self.iter().next().is_none()
    }

    pub(super) fn filter(self, keep: impl Fn(Square) -> bool) -> Sources {
        Sources(self.0.map(|slot| slot.filter(|&from| keep(from))))
    }

    /// The move of the only piece. Some writers count only legal moves, so the rules break ties.
    pub(super) fn choose(
        self,
        position: &Position,
        piece: Piece,
        to: Square,
        promote: bool,
    ) -> Result<Move, Unplayable> {
        let move_from = |from| Move::Board { from, to, promote };
        let legal = || self.filter(|from| position.is_legal(move_from(from))).only();
        match self.only().or_else(legal) {
            Some(from) => Ok(move_from(from)),
            None if self.is_empty() => Err(Unplayable::NoSuchPiece(piece)),
            None => Err(Unplayable::Ambiguous(piece)),
        }
    }

    /// The legal moves of these pieces.
    pub(super) fn legal_moves(self, position: &Position, to: Square, promote: bool) -> Vec<Move> {
        let moves = self.iter().map(|from| Move::Board { from, to, promote });
        moves.filter(|&m| position.is_legal(m)).collect()
    }

    pub(super) fn only(self) -> Option<Square> {
        let mut squares = self.iter();
        squares.next().filter(|_| squares.next().is_none())
    }
}

/// The move of a piece whose square the text names.
#[inline]
pub(super) fn from_square(
    position: &Position,
    piece: Piece,
    from: Square,
    to: Square,
    promote: bool,
) -> Result<Move, Unplayable> {
    if position.piece_at(from) == Some(piece) {
        Ok(Move::Board { from, to, promote })
    } else {
        Err(Unplayable::NotAt(piece, from))
    }
}
