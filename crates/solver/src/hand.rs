//! The pieces in a hand, packed so that one subtraction compares two hands.

use qifu_core::{Kind, Position, Side};

/// Eight bits for each count, and one above them for a borrow.
const WIDTH: usize = 9;
const ONES: u64 = ((1 << (WIDTH * Kind::IN_HAND.len())) - 1) / ((1 << WIDTH) - 1);
const BORROWS: u64 = ONES << (WIDTH - 1);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hand(u64);

impl Hand {
    pub(crate) fn of(position: &Position, side: Side) -> Hand {
        let count = |kind| Hand::one(kind).0 * u64::from(position.in_hand(side, kind));
        Hand(Kind::IN_HAND.into_iter().map(count).sum())
    }

    /// One piece, unless it cannot be held.
    pub(crate) fn one(kind: Kind) -> Hand {
        let slot = Kind::IN_HAND.iter().position(|&held| held == kind.unpromoted());
        Hand(slot.map_or(0, |slot| 1 << (WIDTH * slot)))
    }

    pub(crate) fn covers(self, other: Hand) -> bool {
        self.at_least(other) == BORROWS - ONES
    }

    pub(crate) fn plus(self, other: Hand) -> Hand {
        Hand((self.0 + other.0) & !BORROWS)
    }

    /// Of each kind, what is left, if any is.
    pub(crate) fn minus(self, other: Hand) -> Hand {
        Hand(self.0 - self.min(other).0)
    }

    pub(crate) fn min(self, other: Hand) -> Hand {
        other.choose(self.at_least(other), self)
    }

    pub(crate) fn max(self, other: Hand) -> Hand {
        self.choose(self.at_least(other), other)
    }

    /// This hand's counts of the kinds that `held` has any of, and `other`'s of the rest.
    pub(crate) fn where_held(self, held: Hand, other: Hand) -> Hand {
        self.choose(held.at_least(Hand(ONES)), other)
    }

    /// A mask of the kinds of which this hand has no fewer.
    fn at_least(self, other: Hand) -> u64 {
        let unborrowed = ((self.0 | BORROWS) - other.0) & BORROWS;
        unborrowed - (unborrowed >> (WIDTH - 1))
    }

    fn choose(self, mask: u64, other: Hand) -> Hand {
        Hand(self.0 & mask | other.0 & !mask)
    }
}
