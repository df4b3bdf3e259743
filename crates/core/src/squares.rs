//! A set of squares, one bit for each.

use std::ops::{BitAnd, BitOr, BitXorAssign, Not};

use crate::Square;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Squares(u128);

impl Squares {
    pub(crate) const NONE: Squares = Squares(0);
    pub(crate) const ALL: Squares = Squares((1 << 90) - 1);

    #[inline]
    pub(crate) const fn of(square: Square) -> Squares {
        Squares(1 << square.index())
    }

    #[inline]
    pub(crate) const fn column(column: u8) -> Squares {
        Squares(Squares::ALL.0 / 0x1ff << column)
    }

    #[inline]
    pub(crate) fn has(self, square: Square) -> bool {
        self.0 >> square.index() & 1 == 1
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) fn is_single(self) -> bool {
        (self.0 != 0) & (self.0 & self.0.wrapping_sub(1) == 0)
    }

    #[inline]
    pub(crate) fn first(self) -> Option<Square> {
        Square::from_index(self.0.trailing_zeros())
    }

    /// The set as it is seen from a square, so that one pattern serves every square.
    pub(crate) fn seen_from(self, square: Square) -> Squares {
        Squares(self.0.rotate_right(square.index() as u32))
    }

    /// The reverse of [`seen_from`](Squares::seen_from).
    #[inline]
    pub(crate) fn placed_at(self, square: Square) -> Squares {
        Squares(self.0.rotate_left(square.index() as u32))
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = self.first()?;
        self.0 &= self.0 - 1;
        Some(square)
    }
}

impl FromIterator<Square> for Squares {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Squares {
        squares.into_iter().map(Squares::of).fold(Squares::NONE, BitOr::bitor)
    }
}

impl BitAnd for Squares {
    type Output = Squares;

    #[inline]
    fn bitand(self, other: Squares) -> Squares {
        Squares(self.0 & other.0)
    }
}

impl BitOr for Squares {
    type Output = Squares;

    #[inline]
    fn bitor(self, other: Squares) -> Squares {
        Squares(self.0 | other.0)
    }
}

impl BitXorAssign for Squares {
    #[inline]
    fn bitxor_assign(&mut self, other: Squares) {
        self.0 ^= other.0;
    }
}

impl Not for Squares {
    type Output = Squares;

    #[inline]
    fn not(self) -> Squares {
        Squares(self.0 ^ Squares::ALL.0)
    }
}
