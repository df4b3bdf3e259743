//! A set of squares, one bit for each.

use std::ops::{BitAnd, BitOr, Not};

use crate::Square;

/// It is two halves, so that changing or testing one square touches only one.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Squares([u64; 2]);

const EVERY_BIT: u128 = (1 << 90) - 1;

impl Squares {
    pub(crate) const NONE: Squares = Squares::new(0);
    pub(crate) const ALL: Squares = Squares::new(EVERY_BIT);

    #[inline]
    const fn new(bits: u128) -> Squares {
        Squares([bits as u64, (bits >> 64) as u64])
    }

    #[inline]
    const fn bits(self) -> u128 {
        (self.0[1] as u128) << 64 | self.0[0] as u128
    }

    #[inline]
    pub(crate) fn column(column: u8) -> Squares {
        Squares::new((EVERY_BIT / 0x1ff) << (column % 16))
    }

    #[inline]
    pub(crate) fn has(&self, square: Square) -> bool {
        self.0[square.index() / 64 % 2] >> (square.index() % 64) & 1 == 1
    }

    /// Puts a square in, or takes it out if it is in.
    #[inline]
    pub(crate) fn toggle(&mut self, square: Square) {
        self.0[square.index() / 64 % 2] ^= 1 << (square.index() % 64);
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.bits() == 0
    }

    #[inline]
    pub(crate) fn without_first(self) -> Squares {
        Squares::new(self.bits() & self.bits().wrapping_sub(1))
    }

    #[inline]
    pub(crate) fn first(self) -> Option<Square> {
        Square::from_index(self.bits().trailing_zeros())
    }

    pub(crate) fn last_square(self) -> Option<Square> {
        Square::from_index(self.bits().checked_ilog2()?)
    }

    /// The set as it is seen from a square, so that one pattern serves every square.
    pub(crate) fn seen_from(self, square: Square) -> Squares {
        Squares::new(self.bits().rotate_right(square.index() as u32))
    }

    /// The reverse of [`seen_from`](Squares::seen_from).
    #[inline]
    pub(crate) fn placed_at(self, square: Square) -> Squares {
        Squares::new(self.bits().rotate_left(square.index() as u32))
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = Some(*self).filter(|rest| !rest.is_empty())?.first();
        *self = self.without_first();
        square
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Squares {
        Squares::new(squares.into_iter().fold(0, |bits, square| bits | 1 << square.index()))
    }
}

impl BitAnd for Squares {
    type Output = Squares;

    #[inline]
    fn bitand(self, other: Squares) -> Squares {
        Squares::new(self.bits() & other.bits())
    }
}

impl BitOr for Squares {
    type Output = Squares;

    #[inline]
    fn bitor(self, other: Squares) -> Squares {
        Squares::new(self.bits() | other.bits())
    }
}

impl Not for Squares {
    type Output = Squares;

    #[inline]
    fn not(self) -> Squares {
        Squares::new(!self.bits() & EVERY_BIT)
    }
}
