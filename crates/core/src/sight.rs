//! The ways along which a king or general can be attacked.
//!
//! A move changes two squares, so it can only open or make an attack on the few ways that pass
//! through them. A replay that remembers this tests about one way for each move instead of nine.

use std::ops::BitOr;

use crate::{Move, Position, Side, Square};

/// The eight neighbours in reading order, so that turning the board round reverses them.
pub(crate) const DIRECTIONS: [(i8, i8); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// A set of ways out from a square: a bit for each of [`DIRECTIONS`], and one for all leaps.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Ways(u16);

/// The ways that lead so many rows (plus 9) and columns (plus 8) from a square.
const BY_OFFSET: [[Ways; 17]; 19] = {
    let mut table = [[Ways::NONE; 17]; 19];
    let mut n = 0;
    while n < 17 * 19 {
        let (columns, rows) = ((n % 17) as i8 - 8, (n / 17) as i8 - 9);
        let neighbour = (rows.signum() + 1) * 3 + columns.signum() + 1;
        let is_line = neighbour != 4 && (columns == 0 || rows == 0 || columns.abs() == rows.abs());
        // A leaper stands a knight's move away, and a horse's leg on a diagonal neighbour.
        let is_leap = matches!(columns.abs() * rows.abs(), 1 | 2);
        let line = (is_line as u16) << (neighbour - (neighbour > 4) as i8);
        table[n / 17][n % 17] = Ways(line | if is_leap { Ways::LEAPS.0 } else { 0 });
        n += 1;
    }
    table
};

impl Ways {
    const NONE: Ways = Ways(0);
    const LEAPS: Ways = Ways(1 << 8);
    pub(crate) const STRAIGHT: Ways = Ways(0b0101_1010);
    pub(crate) const ALL: Ways = Ways(0x1ff);

    /// The ways out from one square that pass through another.
    pub(crate) fn between(from: Square, to: Square) -> Ways {
        let (columns, rows) = from.delta(to);
        BY_OFFSET[(rows + 9) as usize][(columns + 8) as usize]
    }

    pub(crate) fn among(self, other: Ways) -> Ways {
        Ways(self.0 & other.0)
    }

    pub(crate) fn has_leaps(self) -> bool {
        self.among(Ways::LEAPS) != Ways::NONE
    }

    /// The places in [`DIRECTIONS`] of the lines in this set.
    pub(crate) fn directions(self) -> impl Iterator<Item = usize> {
        let mut bits = self.0 as u8;
        std::iter::from_fn(move || {
            let direction = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(direction)
        })
    }
}

impl BitOr for Ways {
    type Output = Ways;

    fn bitor(self, other: Ways) -> Ways {
        Ways(self.0 | other.0)
    }
}

/// For each side, the ways to its king on which something has changed since it was last found safe.
#[derive(Clone, Copy)]
pub(crate) struct Watch([Ways; 2]);

impl Watch {
    pub(crate) const EVERYTHING: Watch = Watch([Ways::ALL; 2]);

    /// Notes a move that has just been made in `after`.
    pub(crate) fn note(&mut self, after: &Position, m: Move) {
        for side in Side::BOTH {
            let Some(royal) = after.royal(side) else { continue };
            let changed =
                Ways::between(royal, m.to()) | Ways::between(royal, m.from().unwrap_or(m.to()));
            self.0[side as usize] =
                if royal == m.to() { Ways::ALL } else { self.0[side as usize] | changed };
        }
    }

    pub(crate) fn ways(self, side: Side) -> Ways {
        self.0[side as usize]
    }

    pub(crate) fn found_safe(&mut self, side: Side) {
        self.0[side as usize] = Ways::NONE;
    }
}
