//! Files as each side counts them, 1 to 9 from its own right, and the like pieces on one.

use crate::squares::Squares;
use crate::{Piece, Position, Side, Square};

pub(super) fn column(side: Side, file: u8) -> u8 {
    if side == Side::First { 9 - file } else { file - 1 }
}

pub(super) fn file(side: Side, square: Square) -> u8 {
    if side == Side::First { 9 - square.column() } else { square.column() + 1 }
}

/// The like pieces on one file, from the front.
#[derive(Clone)]
pub(super) struct Stack {
    side: Side,
    pub(super) squares: Squares,
}

impl Stack {
    #[inline]
    pub(super) fn on(position: &Position, piece: Piece, file: u8) -> Stack {
        Stack::in_column(position, piece, column(piece.side(), file))
    }

    #[inline]
    pub(super) fn in_column(position: &Position, piece: Piece, column: u8) -> Stack {
        Stack { side: piece.side(), squares: position.family_in(piece, column) }
    }

    /// The files that hold more than one, from the side's right.
    pub(super) fn doubled(
        position: &Position,
        piece: Piece,
    ) -> impl Iterator<Item = Stack> + Clone {
        (1..10).map(move |file| Stack::on(position, piece, file)).filter(|stack| stack.len() > 1)
    }

    pub(super) fn len(&self) -> usize {
        self.squares.count()
    }

    pub(super) fn at(&self, order: Order) -> Option<Square> {
        let index = match (order, self.len()) {
            (_, ..2) => return None,
            (Order::Front, _) => 0,
            (Order::Middle, len) => (len % 2 == 1).then_some(len / 2)?,
            (Order::Rear, len) => len - 1,
            (Order::Nth(place), _) => usize::from(place) - 1,
        };
        self.clone().nth(index)
    }
}

impl Iterator for Stack {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let front = if self.side == Side::First {
            self.squares.first()
        } else {
            self.squares.last_square()
        };
        front.inspect(|&front| self.squares.toggle(front))
    }
}

/// A place on a file. The front is nearer the opponent.
#[derive(Clone, Copy)]
pub(super) enum Order {
    Front,
    Middle,
    Rear,
    /// From 1 at the front. With no file given, the count runs on over the doubled files.
    Nth(u8),
}
