//! The groups of pieces that a position keeps a set of squares for.

use crate::Kind;

/// The kinds of piece that share a set in a position. Each of xiangqi's has its own, to be found by its
/// file. Shogi's go by from how far they give check, but for the pawn, which is counted on a file too.
#[derive(Clone, Copy)]
pub(crate) enum Family {
    Royal,
    Pawn,
    /// Advisors, and all that only step in shogi.
    Guard,
    Elephant,
    /// Horses and bishops.
    Slant,
    /// Chariots, rooks and lances.
    Straight,
    Cannon,
}

impl Family {
    pub(crate) const COUNT: usize = 7;

    pub(crate) const fn of(kind: Kind) -> Family {
        use Kind::*;
        match kind {
            General | King => Family::Royal,
            Soldier | Pawn => Family::Pawn,
            Elephant => Family::Elephant,
            Horse | Bishop | PromotedBishop => Family::Slant,
            Chariot | Lance | Rook | PromotedRook => Family::Straight,
            Cannon => Family::Cannon,
            _ => Family::Guard,
        }
    }
}
