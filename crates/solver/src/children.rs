//! The moves of a position in a search, and the keys of the positions that they lead to.

use std::ops::ControlFlow;

use qifu_core::{Kind, Move, Piece, Position, Side, Square};

use crate::hand::Hand;
use crate::table::{Key, Value};

const TURN: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone, Copy)]
pub(crate) struct Child {
    pub(crate) played: Move,
    pub(crate) key: Key,
    /// None until it is looked up.
    pub(crate) value: Option<Value>,
    /// What the move takes out of the attacker's hand, and what it puts in.
    pub(crate) dropped: Hand,
    pub(crate) taken: Hand,
}

fn hash(square: Square, piece: Option<Piece>) -> u64 {
    let Some(piece) = piece else { return 0 };
    let number = 1 + square.index() as u64 * 64 + piece.kind() as u64 * 2 + piece.side() as u64;
    // SplitMix64's finaliser.
    let mixed = number.wrapping_mul(TURN);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

pub(crate) fn key_of(position: &Position, attacker: Side) -> Key {
    let turn = if position.turn() == attacker { 0 } else { TURN };
    let board = position.pieces().fold(turn, |board, (at, piece)| board ^ hash(at, Some(piece)));
    Key { board, hand: Hand::of(position, attacker) }
}

impl Child {
    pub(crate) fn new(
        before: &Position,
        key: Key,
        played: Move,
        after: &Position,
        attacks: bool,
    ) -> Child {
        let (to, taken) = (played.to(), before.piece_at(played.to()));
        let left = played.from().map_or(0, |from| hash(from, before.piece_at(from)));
        let board = key.board ^ TURN ^ left ^ hash(to, taken) ^ hash(to, after.piece_at(to));
        let (dropped, taken) = match played {
            Move::Drop { kind, .. } if attacks => (Hand::one(kind), Hand::default()),
            _ => (
                Hand::default(),
                taken.filter(|_| attacks).map(|it| Hand::one(it.kind())).unwrap_or_default(),
            ),
        };
        let key = Key { board, hand: key.hand.plus(taken).minus(dropped) };
        Child { played, key, value: None, dropped, taken }
    }

    /// The attacker's hand before the move that gives this one after it.
    pub(crate) fn hand_before(&self, after: Hand) -> Hand {
        after.plus(self.dropped).minus(self.taken)
    }
}

/// Whether a move leaves unpromoted a piece that only gains by promoting. Such moves seldom matter.
pub(crate) fn declines_promotion(before: &Position, played: Move, earlier: Option<Move>) -> bool {
    let Move::Board { from, to, promote: false } = played else { return false };
    earlier == Some(Move::Board { from, to, promote: true })
        && before
            .piece_at(from)
            .is_some_and(|it| matches!(it.kind(), Kind::Pawn | Kind::Bishop | Kind::Rook))
}

pub(crate) fn checks(position: &Position) -> Vec<(Move, Position)> {
    let mut all = Vec::new();
    _ = position.each_check(&mut |m, after| {
        all.push((m, after.clone()));
        ControlFlow::Continue(())
    });
    all
}

pub(crate) fn evasions(position: &Position) -> Vec<(Move, Position)> {
    let mut all = Vec::new();
    _ = position.each_evasion(&mut |m, after| {
        all.push((m, after.clone()));
        ControlFlow::Continue(())
    });
    all
}

pub(crate) fn has_evasion(position: &Position) -> bool {
    position.each_evasion(&mut |_, _| ControlFlow::Break(())).is_break()
}
