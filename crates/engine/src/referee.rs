//! When a game that is being played is over. Xiangqi follows the Asian rules, as its engines do.

use qifu_core::{Kind, Move, Outcome, Position, Setup, Side, Square, Variant};

/// The plies after which a game of shogi is a draw.
const SHOGI_LIMIT: usize = 1000;
/// The same without a capture in xiangqi, and how many checks of a side count towards that.
const XIANGQI_LIMIT: usize = 120;
const COUNTED_CHECKS: usize = 10;

/// What ends a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// The side to move is mated.
    Checkmate,
    /// It has no legal move, though it is not in check.
    Stalemate,
    /// A position has come back too often.
    Repetition,
    /// The same, and one side has checked all the while.
    PerpetualCheck,
    /// The same, and one side has attacked one piece all the while.
    PerpetualChase,
    /// The game has gone on too long.
    MoveLimit,
}

/// The rule that ends a game after some legal moves, if any does, and the result.
pub fn end_by_rule(start: &Position, moves: &[Move]) -> Option<(Rule, Outcome)> {
    let mut positions = vec![start.clone()];
    for &m in moves {
        let mut next = positions[positions.len() - 1].clone();
        _ = next.play(m);
        positions.push(next);
    }
    let (now, is_shogi) = (&positions[moves.len()], start.variant() == Variant::Shogi);
    if now.legal_moves().is_empty() {
        let rule = if now.in_check() { Rule::Checkmate } else { Rule::Stalemate };
        return Some((rule, Outcome::Win(now.turn().other())));
    }
    let mut same = (0..positions.len()).rev().filter(|&ply| positions[ply].repeats(now));
    if let Some(first) = same.nth(if is_shogi { 3 } else { 2 }) {
        return Some(judge_cycle(&positions[first..], &moves[first..]));
    }
    let is_too_long = match is_shogi {
        true => moves.len() >= SHOGI_LIMIT,
        false => quiet_plies(&positions) >= XIANGQI_LIMIT,
    };
    is_too_long.then_some((Rule::MoveLimit, Outcome::Draw))
}

fn judge_cycle(positions: &[Position], moves: &[Move]) -> (Rule, Outcome) {
    let loses = |rule, is_guilty: [bool; 2]| match is_guilty {
        [true, false] => (rule, Outcome::Win(Side::Second)),
        [false, true] => (rule, Outcome::Win(Side::First)),
        _ => (Rule::Repetition, Outcome::Draw),
    };
    if positions[0].variant() == Variant::Shogi || positions.iter().any(Position::in_check) {
        let checks = |side| positions.iter().filter(|it| it.turn() != side).all(Position::in_check);
        loses(Rule::PerpetualCheck, Side::BOTH.map(checks))
    } else {
        loses(Rule::PerpetualChase, Side::BOTH.map(|side| chases(positions, moves, side)))
    }
}

/// Whether each of a side's moves makes a new threat to one and the same piece.
fn chases(positions: &[Position], moves: &[Move], side: Side) -> bool {
    let mut suspects: Vec<Square> = positions[0].pieces().map(|(at, _)| at).collect();
    for (pair, m) in positions.windows(2).zip(moves) {
        if pair[0].turn() == side {
            let [before, after] = [&pair[0], &pair[1]].map(|it| threatened(it, side));
            suspects.retain(|at| after.contains(at) && !before.contains(at));
        }
        suspects.iter_mut().filter(|at| Some(**at) == m.from()).for_each(|at| *at = m.to());
    }
    !suspects.is_empty()
}

/// The pieces that a side could take with gain, if it were to move.
fn threatened(position: &Position, side: Side) -> Vec<Square> {
    use Kind::*;
    let with_turn = |side| {
        let mut setup = Setup::new(position);
        setup.set_turn(side);
        setup.position().clone()
    };
    let (own, others) = (with_turn(side), with_turn(side.other()));
    let is_threat = |m: &Move| {
        let (from, to) = (m.from()?, m.to());
        let is_across = (to.row() < 5) == (side == Side::Second);
        Some(match (own.piece_at(from)?.kind(), own.piece_at(to)?.kind()) {
            (General | Soldier, _) | (_, General) => false,
            (_, Soldier) if !is_across => false,
            (Horse | Cannon, Chariot) | (Advisor | Elephant, Chariot | Horse | Cannon) => true,
            (taker, taken) if taker == taken && others.is_legal(Move::new(to, from)) => false,
            _ => {
                let mut after = own.clone();
                after.play(*m).ok()?;
                after.legal_moves().iter().all(|reply| reply.to() != to)
            }
        })
    };
    own.legal_moves().into_iter().filter(|m| is_threat(m) == Some(true)).map(Move::to).collect()
}

/// The plies since the last capture. A check beyond the tenth does not count, nor does its answer.
fn quiet_plies(positions: &[Position]) -> usize {
    let count = positions[positions.len() - 1].pieces().count();
    let since = || positions.iter().filter(|it| it.pieces().count() == count).skip(1);
    let checks = |side| since().filter(|it| it.turn() == side && it.in_check()).count();
    let surplus: usize =
        Side::BOTH.map(|it| checks(it).saturating_sub(COUNTED_CHECKS)).iter().sum();
    since().count().saturating_sub(2 * surplus)
}

/// Whether the side to move wins by declaring, under shogi's 27-point rule.
pub fn may_declare(position: &Position) -> bool {
    let side = position.turn();
    let is_far = |at: Square| if side == Side::First { at.row() < 3 } else { at.row() > 5 };
    let entered = position.pieces().filter(|&(at, piece)| piece.side() == side && is_far(at));
    let kinds: Vec<Kind> = entered.map(|(_, piece)| piece.kind()).collect();
    let worth = |kind: Kind| match kind.unpromoted() {
        Kind::King => 0,
        Kind::Rook | Kind::Bishop => 5,
        _ => 1,
    };
    let held = position.hand(side).map(|(kind, count)| worth(kind) * u32::from(count));
    let points: u32 = kinds.iter().map(|&kind| worth(kind)).chain(held).sum();
    kinds.contains(&Kind::King)
        && kinds.len() > 10
        && points >= if side == Side::First { 28 } else { 27 }
        && !position.in_check()
}
