//! Counting a position's pieces against a set's.

use crate::{Kind, Piece, Position, Side, Variant};

/// Whether both sides draw on one supply of a kind, as captured shogi pieces change sides.
pub(super) fn is_shared(kind: Kind) -> bool {
    kind.variant() == Variant::Shogi && kind != Kind::King
}

/// How many of a kind a set has: for one side, unless it is shared.
pub(super) fn in_set(kind: Kind) -> usize {
    match kind.unpromoted() {
        Kind::General | Kind::King => 1,
        Kind::Soldier => 5,
        Kind::Pawn => 18,
        Kind::Lance | Kind::Knight | Kind::Silver | Kind::Gold => 4,
        _ => 2,
    }
}

/// How many of those are on the board or in a hand.
pub(super) fn in_use(position: &Position, piece: Piece) -> usize {
    let kind = piece.kind().unpromoted();
    let counts = |other: Piece| {
        other.kind().unpromoted() == kind && (is_shared(kind) || other.side() == piece.side())
    };
    let held = Side::BOTH.map(|side| usize::from(position.in_hand(side, kind)));
    position.pieces().filter(|&(_, other)| counts(other)).count() + held[0] + held[1]
}
