//! What Chinese and WXF both say: a piece, which one of its kind, a direction and a number.

use std::hint::select_unpredictable;

use super::readings::choose;
use super::stack::{Order, Stack, column, file};
use crate::{Kind, Move, Piece, Position, Square, Unplayable};

/// A move as its own side sees it.
#[derive(Clone, Copy)]
pub(crate) struct Relative {
    pub(super) kind: Kind,
    pub(super) which: Which,
    pub(super) direction: Direction,
    /// The ranks moved, or the target's file.
    pub(super) number: u8,
}

/// Which piece of its kind moves.
#[derive(Clone, Copy)]
pub(super) enum Which {
    /// The one on this file.
    File(u8),
    /// The one with this place among those that share a file, whatever file that is.
    Doubled(Order),
    /// The one with this place on this file.
    Both(Order, u8),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Forward,
    Back,
    Across,
}

/// The ranks that an advisor, an elephant or a horse moves, by its kind and the files that it moves.
const SLANTS: [[i8; 4]; 8] = {
    let mut slants = [[0; 4]; 8];
    slants[Kind::Advisor as usize] = [0, 1, 0, 0];
    slants[Kind::Elephant as usize] = [0, 0, 2, 0];
    slants[Kind::Horse as usize] = [0, 2, 1, 0];
    slants
};

impl Relative {
    #[inline]
    pub(super) fn resolve(self, position: &Position) -> Result<Move, Unplayable> {
        let piece = Piece::new(position.turn(), self.kind);
        let target = |from| self.target(piece, from);
        let on = |file| Stack::on(position, piece, file);
        let doubled = || Stack::doubled(position, piece);
        match self.which {
            Which::File(file) => choose(position, piece, on(file).squares, target),
            Which::Both(order, file) => {
                choose(position, piece, on(file).at(order).into_iter(), target)
            }
            Which::Doubled(Order::Nth(place)) => {
                let from = doubled().flatten().nth(usize::from(place) - 1);
                choose(position, piece, from.into_iter(), target)
            }
            Which::Doubled(order) => {
                choose(position, piece, doubled().filter_map(move |stack| stack.at(order)), target)
            }
        }
    }

    /// Whether a move is one that this may mean.
    pub(super) fn fits(self, position: &Position, m: Move) -> bool {
        let piece = Piece::new(position.turn(), self.kind);
        m.from().is_some_and(|from| {
            let own_file = file(piece.side(), from);
            let is_at = |order| Stack::on(position, piece, own_file).at(order) == Some(from);
            let is_named = match self.which {
                Which::File(file) => file == own_file,
                Which::Both(order, file) => file == own_file && is_at(order),
                Which::Doubled(order) => is_at(order),
            };
            is_named
                && position.piece_at(from) == Some(piece)
                && self.target(piece, from) == Ok(m.to())
        })
    }

    #[inline]
    fn target(self, piece: Piece, from: Square) -> Result<Square, Unplayable> {
        let side = piece.side();
        let to_file = column(side, self.number) as i8 - from.column() as i8;
        let (is_straight, is_across) =
            (goes_straight(self.kind), self.direction == Direction::Across);
        let slant = SLANTS[self.kind as usize % 8][usize::from(to_file.unsigned_abs()).min(3)];
        if !is_straight & (is_across | (slant == 0)) {
            return Err(Unplayable::NoSuchPiece(piece));
        }
        let counts_ranks = is_straight & !is_across;
        let (columns, ranks) =
            select_unpredictable(counts_ranks, (0, self.number as i8), (to_file, slant));
        let step = if self.direction == Direction::Back { -side.forward() } else { side.forward() };
        from.offset(columns, ranks * step).ok_or(Unplayable::OffBoard)
    }

    /// The ways to describe a move, the most usual first. A crooked move fits none of them.
    pub(super) fn describe(
        position: &Position,
        piece: Piece,
        from: Square,
        to: Square,
    ) -> impl Iterator<Item = Relative> {
        let (side, kind) = (piece.side(), piece.kind());
        let advance = from.delta(to).1 * side.forward();
        let direction = match advance {
            1.. => Direction::Forward,
            0 => Direction::Across,
            _ => Direction::Back,
        };
        let counts_ranks = goes_straight(kind) && advance != 0;
        let number = if counts_ranks { advance.unsigned_abs() } else { file(side, to) };
        let names = names(position, piece, from).into_iter().flatten();
        names.map(move |which| Relative { kind, which, direction, number })
    }
}

/// The ways to single out the piece on a square, the most usual first.
fn names(position: &Position, piece: Piece, at: Square) -> [Option<Which>; 5] {
    let file = file(piece.side(), at);
    let stack = Stack::on(position, piece, file);
    let doubled = || Stack::doubled(position, piece);
    let place_in = |squares: &mut dyn Iterator<Item = Square>| {
        (1..=9).zip(squares).find(|&(_, square)| square == at).map(|(place, _)| Order::Nth(place))
    };
    let word = [Order::Front, Order::Rear, Order::Middle]
        .into_iter()
        .find(|&order| stack.len() <= 3 && stack.at(order) == Some(at))
        .filter(|_| doubled().count() == 1);
    // Of two advisors or elephants on a file, only one can go a given way.
    let is_plain = stack.len() == 1 || matches!(piece.kind(), Kind::Advisor | Kind::Elephant);
    [
        is_plain.then_some(Which::File(file)),
        word.filter(|_| stack.len() == 2).map(Which::Doubled),
        place_in(&mut stack.clone()).map(|order| Which::Both(order, file)),
        word.map(Which::Doubled),
        place_in(&mut doubled().flatten()).map(Which::Doubled),
    ]
}

fn goes_straight(kind: Kind) -> bool {
    !matches!(kind, Kind::Advisor | Kind::Elephant | Kind::Horse)
}
