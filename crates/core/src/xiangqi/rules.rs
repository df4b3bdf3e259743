//! How xiangqi's pieces move, and when a general is in danger.

use crate::sight::{DIRECTIONS, Ways};
use crate::{Illegal, Kind, Move, Piece, Position, Side, Square, Variant};

const STRAIGHT: [(i8, i8); 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];
const DIAGONAL: [(i8, i8); 4] = [(-1, -1), (1, -1), (-1, 1), (1, 1)];

fn is_home_half(side: Side, square: Square) -> bool {
    (square.row() >= 5) == (side == Side::First)
}

fn is_palace(side: Side, square: Square) -> bool {
    let rows = if side == Side::First { 7..=9 } else { 0..=2 };
    (3..=5).contains(&square.column()) && rows.contains(&square.row())
}

pub(crate) fn reaches(position: &Position, piece: Piece, from: Square, to: Square) -> bool {
    let side = piece.side();
    let (columns, rows) = from.delta(to);
    let shape = (columns.abs(), rows.abs());
    let is_straight = (columns == 0) != (rows == 0);
    let screens = || from.between(to).filter(|&square| position.piece_at(square).is_some()).count();
    // Half a horse's or an elephant's move, rounded towards the start, is its leg or its eye.
    let is_free =
        || from.offset(columns / 2, rows / 2).is_some_and(|at| position.piece_at(at).is_none());
    match piece.kind() {
        Kind::General => shape.0 + shape.1 == 1 && is_palace(side, to),
        Kind::Advisor => shape == (1, 1) && is_palace(side, to),
        Kind::Elephant => shape == (2, 2) && is_home_half(side, to) && is_free(),
        Kind::Horse => shape.0 * shape.1 == 2 && is_free(),
        Kind::Chariot => is_straight && screens() == 0,
        Kind::Cannon => is_straight && screens() == usize::from(position.piece_at(to).is_some()),
        Kind::Soldier => {
            (columns, rows) == (0, side.forward()) || (shape == (1, 0) && !is_home_half(side, from))
        }
        _ => false,
    }
}

/// What threatens a general of `side` on a square, along some ways.
pub(crate) fn danger(position: &Position, side: Side, at: Square, ways: Ways) -> Option<Illegal> {
    const CHECK: Option<Illegal> = Some(Illegal::LeavesCheck(Kind::General));
    let enemy = |kind| Piece::new(side.other(), kind);
    for (columns, rows) in ways.among(Ways::STRAIGHT).directions().map(|n| DIRECTIONS[n]) {
        let ray = at.ray(Variant::Xiangqi, columns, rows);
        let mut met = ray.filter_map(|square| Some((square, position.piece_at(square)?)));
        let Some((square, nearest)) = met.next() else { continue };
        if nearest == enemy(Kind::General) && columns == 0 {
            return Some(Illegal::GeneralsFace);
        }
        if nearest == enemy(Kind::Chariot)
            || (nearest == enemy(Kind::Soldier) && reaches(position, nearest, square, at))
            || met.next().is_some_and(|(_, behind)| behind == enemy(Kind::Cannon))
        {
            return CHECK;
        }
    }
    if !ways.has_leaps() {
        return None;
    }
    // A horse's leg is the point diagonally next to its target.
    for (columns, rows) in DIAGONAL {
        let holds = |columns, rows, piece| {
            at.offset(columns, rows).is_some_and(|s| position.piece_at(s) == piece)
        };
        let horse = Some(enemy(Kind::Horse));
        if (holds(2 * columns, rows, horse) || holds(columns, 2 * rows, horse))
            && holds(columns, rows, None)
        {
            return CHECK;
        }
    }
    None
}

pub(crate) fn judge_movement(position: &Position, piece: Piece, m: Move) -> Result<(), Illegal> {
    match m {
        Move::Board { promote: true, .. } => Err(Illegal::Promotion(piece.kind())),
        Move::Board { from, to, .. } if reaches(position, piece, from, to) => Ok(()),
        _ => Err(Illegal::Movement(piece.kind())),
    }
}

pub(crate) fn judge_aftermath(after: &Position, mover: Side, ways: Ways) -> Result<(), Illegal> {
    after.royal(mover).and_then(|at| danger(after, mover, at, ways)).map_or(Ok(()), Err)
}

/// Every move that a piece of the side to move could make by its movement alone.
pub(crate) fn candidates(position: &Position) -> Vec<Move> {
    let mut moves = Vec::with_capacity(64);
    for (from, piece) in position.pieces().filter(|(_, piece)| piece.side() == position.turn()) {
        let mut consider =
            |to| moves.extend(reaches(position, piece, from, to).then_some(Move::new(from, to)));
        let mut step = |(columns, rows)| from.offset(columns, rows).map(&mut consider);
        match piece.kind() {
            Kind::Advisor => _ = DIAGONAL.map(step),
            Kind::Elephant => _ = DIAGONAL.map(|(columns, rows)| step((2 * columns, 2 * rows))),
            Kind::Horse => {
                _ = DIAGONAL.map(|(columns, rows)| {
                    [(2 * columns, rows), (columns, 2 * rows)].map(&mut step)
                })
            }
            Kind::General | Kind::Soldier => _ = STRAIGHT.map(step),
            _ => STRAIGHT
                .iter()
                .flat_map(|&(x, y)| from.ray(Variant::Xiangqi, x, y))
                .for_each(consider),
        }
    }
    moves
}
