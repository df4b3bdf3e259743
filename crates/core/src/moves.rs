use crate::{Kind, Square};

/// A move, apart from any position or notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A piece goes from one square to another. In a lesson the two may be the same square, which
    /// points at the piece or promotes it in place.
    Board {
        /// Where the piece stands.
        from: Square,
        /// Where it goes.
        to: Square,
        /// Whether it promotes. Never in xiangqi.
        promote: bool,
    },
    /// A shogi piece comes from the hand.
    Drop {
        /// What is dropped.
        kind: Kind,
        /// Where it lands.
        to: Square,
    },
}

impl Move {
    /// A move on the board without promotion.
    pub const fn new(from: Square, to: Square) -> Move {
        Move::Board { from, to, promote: false }
    }

    /// Where the piece comes from, unless it is dropped.
    pub const fn from(self) -> Option<Square> {
        match self {
            Move::Board { from, .. } => Some(from),
            Move::Drop { .. } => None,
        }
    }

    /// Where the piece ends.
    pub const fn to(self) -> Square {
        match self {
            Move::Board { to, .. } | Move::Drop { to, .. } => to,
        }
    }

    /// Whether the piece promotes.
    pub const fn promotes(self) -> bool {
        matches!(self, Move::Board { promote: true, .. })
    }
}
