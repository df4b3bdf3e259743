//! How shogi's pieces move, promote and drop, and when a king is in danger.

use crate::{Illegal, Kind, Move, Piece, Position, Side, Square};

/// Whether a piece goes from one square to another on an empty board.
pub(crate) fn goes(piece: Piece, from: Square, to: Square) -> bool {
    let (columns, rows) = from.delta(to);
    let (aside, ahead) = (columns.abs(), rows * piece.side().forward());
    let (is_straight, is_diagonal) = (aside * ahead == 0, aside == ahead.abs());
    let is_step = aside.max(ahead.abs()) == 1;
    match piece.kind() {
        Kind::Pawn => (aside, ahead) == (0, 1),
        Kind::Lance => aside == 0 && ahead > 0,
        Kind::Knight => (aside, ahead) == (1, 2),
        Kind::Silver => is_step && (ahead == 1 || is_diagonal),
        Kind::Bishop => is_diagonal,
        Kind::Rook => is_straight,
        Kind::King => is_step,
        Kind::PromotedBishop => is_step || is_diagonal,
        Kind::PromotedRook => is_step || is_straight,
        _ => is_step && (ahead == 1 || is_straight),
    }
}

#[inline]
fn ranks_ahead(side: Side, square: Square) -> u8 {
    if side == Side::First { square.row() } else { 8u8.saturating_sub(square.row()) }
}

#[inline]
pub(crate) fn can_promote(piece: Piece, from: Square, to: Square) -> bool {
    piece.kind().promoted().is_some()
        & (ranks_ahead(piece.side(), from).min(ranks_ahead(piece.side(), to)) < 3)
}

/// Whether a piece could never move again from a square.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(crate) fn is_dead(piece: Piece, at: Square) -> bool {
    let kind = piece.kind();
    let needed =
        u8::from(matches!(kind, Kind::Pawn | Kind::Lance)) + 2 * u8::from(kind == Kind::Knight);
    ranks_ahead(piece.side(), at) < needed
}

#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(crate) fn danger(position: &Position, side: Side) -> Option<Illegal> {
    position.is_attacked(side, position.royal(side)?).then_some(Illegal::LeavesCheck(Kind::King))
}

#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(crate) fn judge_movement(position: &Position, piece: Piece, m: Move) -> Result<(), Illegal> {
    match m {
        Move::Board { from, to, .. } if !position.reaches(piece, from, to) => {
            Err(Illegal::Movement(piece.kind()))
        }
        Move::Board { from, to, promote: true } if can_promote(piece, from, to) => Ok(()),
        Move::Board { promote: true, .. } => Err(Illegal::Promotion(piece.kind())),
        _ if is_dead(piece, m.to()) => Err(Illegal::DeadPiece(piece.kind())),
        Move::Drop { kind, to }
            if (kind == Kind::Pawn) & !position.family_in(piece, to.column()).is_empty() =>
        {
            Err(Illegal::TwoPawns)
        }
        _ => Ok(()),
    }
}

/// Whether the move that led to a position was a mate by dropping a pawn.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(crate) fn is_pawn_drop_mate(after: &Position, piece: Piece, m: Move) -> bool {
    let side = piece.side();
    let Move::Drop { kind, to } = m else { return false };
    let faces_king = Piece::code(to.offset(0, side.forward()).and_then(|at| after.piece_at(at)))
        == Piece::code(Some(Piece::new(side.other(), Kind::King)));
    (kind == Kind::Pawn) & faces_king && has_no_reply(after)
}

/// No drop can answer a pawn's check, so only moves on the board are tried.
#[cold]
fn has_no_reply(position: &Position) -> bool {
    // The king itself can nearly always answer.
    let king = position.royal(position.turn()).into_iter();
    let steps =
        king.flat_map(|at| position.geometry().sight(at).near.map(move |to| Move::new(at, to)));
    !steps.chain(position.board_moves()).any(|reply| position.is_legal(reply))
}
