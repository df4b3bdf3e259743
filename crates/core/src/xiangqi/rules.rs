//! How xiangqi's pieces move, and when a general is in danger.

use crate::{Illegal, Kind, Move, Piece, Position, Side, Square};

fn is_home_half(side: Side, square: Square) -> bool {
    (square.row() >= 5) == (side == Side::First)
}

fn is_palace(side: Side, square: Square) -> bool {
    let rows = if side == Side::First { 7..=9 } else { 0..=2 };
    (3..=5).contains(&square.column()) && rows.contains(&square.row())
}

/// Whether a piece goes from one point to another on an empty board.
pub(crate) fn goes(piece: Piece, from: Square, to: Square) -> bool {
    let side = piece.side();
    let (columns, rows) = from.delta(to);
    let shape = (columns.abs(), rows.abs());
    match piece.kind() {
        Kind::General => shape.0 + shape.1 == 1 && is_palace(side, to),
        Kind::Advisor => shape == (1, 1) && is_palace(side, to),
        Kind::Elephant => shape == (2, 2) && is_home_half(side, to),
        Kind::Horse => shape.0 * shape.1 == 2,
        Kind::Chariot | Kind::Cannon => (columns == 0) != (rows == 0),
        _ => {
            (columns, rows) == (0, side.forward()) || (shape == (1, 0) && !is_home_half(side, from))
        }
    }
}

/// Why a side's general cannot stay where it is.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(crate) fn danger(position: &Position, side: Side) -> Option<Illegal> {
    let (own, other) = (position.royal(side)?, position.royal(side.other()));
    if other.is_some_and(|other| {
        own.column() == other.column() && position.screens(own, other).is_empty()
    }) {
        return Some(Illegal::GeneralsFace);
    }
    position.is_attacked(side, own).then_some(Illegal::LeavesCheck(Kind::General))
}

#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(crate) fn judge_movement(position: &Position, piece: Piece, m: Move) -> Result<(), Illegal> {
    match m {
        Move::Board { promote: true, .. } => Err(Illegal::Promotion(piece.kind())),
        Move::Board { from, to, .. } if position.reaches(piece, from, to) => Ok(()),
        _ => Err(Illegal::Movement(piece.kind())),
    }
}
