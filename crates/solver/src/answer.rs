//! Judging a problem: whether its recorded answer is sound, and whether it has others.

use qifu_core::Kind::{Bishop, Lance, Rook};
use qifu_core::{Move, Position};

use crate::children::{checks, evasions, key_of};
use crate::search::{GaveUp, Solver};
use crate::table::{UNBOUNDED, Value};

/// How many positions are searched to find whether one other check mates, and for all of them.
const COOK_BUDGETS: [u64; 2] = [2_000, 100_000];

/// What is wrong with an answer. Each has the ply of the move in question, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The move is illegal.
    Illegal(usize),
    /// The attacker's move is no check.
    Quiet(usize),
    /// After the attacker's move the king has a way out.
    Escapes(usize),
    /// The answer stops here, before the mate.
    Unfinished(usize),
}

/// Another check that mates, where a line has its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cook {
    /// The ply that it is played at, from 1.
    pub ply: usize,
    /// The move.
    pub played: Move,
}

impl Solver<'_> {
    /// The first fault of an answer to a problem. It may end where only useless interpositions are left.
    ///
    /// # Errors
    ///
    /// If the search reaches a limit first.
    pub fn fault(&mut self, problem: &Position, answer: &[Move]) -> Result<Option<Fault>, GaveUp> {
        let mut position = problem.clone();
        for (ply, &played) in (1..).zip(answer) {
            if !position.is_legal(played) || position.play(played).is_err() {
                return Ok(Some(Fault::Illegal(ply)));
            } else if position.turn() == self.attacker {
                continue;
            } else if !position.in_check() {
                return Ok(Some(Fault::Quiet(ply)));
            }
            for (_, defended) in evasions(&position) {
                if !self.has_mate(&defended)? {
                    return Ok(Some(Fault::Escapes(ply)));
                }
            }
        }
        let is_over = position.turn() != self.attacker && self.is_as_good_as_mated(&position)?;
        Ok((!is_over).then_some(Fault::Unfinished(answer.len())))
    }

    /// Whether all that the side in check can do is to interpose a piece that is just taken.
    fn is_as_good_as_mated(&mut self, position: &Position) -> Result<bool, GaveUp> {
        let mut tried = None;
        for (reply, defended) in evasions(position) {
            let moved = reply.from().and_then(|from| position.piece_at(from));
            if position.piece_at(reply.to()).is_some()
                || moved.is_some_and(|it| it.kind().letter() == 'K')
            {
                return Ok(false);
            }
            // No piece is dropped by the attacker here, so which one is taken makes no difference.
            if moved.is_none() && tried.replace(reply.to()) == Some(reply.to()) {
                continue;
            }
            self.count_position()?;
            let mut is_useless = false;
            for (_, taken) in checks(&defended).into_iter().filter(|(it, _)| it.to() == reply.to())
            {
                is_useless = is_useless || self.is_as_good_as_mated(&taken)?;
            }
            if !is_useless {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The other checks along a mating line that mate too, as far as a short search of each shows.
    ///
    /// As composers do, it allows any last move, a choice of promotion or of a drop's distance, and a
    /// detour that comes back to a position of the line.
    pub fn cooks(&mut self, problem: &Position, line: &[Move]) -> Vec<Cook> {
        let mut positions = vec![problem.clone()];
        for &played in line {
            let mut next = positions[positions.len() - 1].clone();
            _ = next.play(played);
            positions.push(next);
        }
        // The line's positions count as repetitions, so what is known of their mates must go.
        self.table.retain(|value| matches!(value, Value::Escape(..)));
        self.path = positions.iter().map(|it| key_of(it, self.attacker)).collect();
        let (mut cooks, end) = (Vec::new(), self.searched + COOK_BUDGETS[1]);
        for (index, &own) in line.iter().enumerate().step_by(2).take(line.len() / 2) {
            for (played, checked) in checks(&positions[index]) {
                self.most_searched = end.min(self.searched + COOK_BUDGETS[0]);
                let key = key_of(&checked, self.attacker);
                if !is_alike(own, played)
                    && matches!(self.settle(&checked, key, UNBOUNDED), Ok(Value::Mate(..)))
                {
                    cooks.push(Cook { ply: index + 1, played });
                }
            }
        }
        (self.path, self.most_searched) = (Vec::new(), u64::MAX);
        self.table.retain(|value| value != Value::Repeats);
        cooks
    }
}

/// Whether two checks differ only in promoting, or in how far away a piece is dropped.
fn is_alike(own: Move, other: Move) -> bool {
    match (own, other) {
        (Move::Drop { kind, to }, Move::Drop { kind: other_kind, to: other_to }) => {
            let (columns, rows) =
                (to.column().abs_diff(other_to.column()), to.row().abs_diff(other_to.row()));
            let is_in_line = match kind {
                Bishop => columns == rows,
                Rook | Lance => columns == 0 || rows == 0,
                _ => to == other_to,
            };
            kind == other_kind && is_in_line
        }
        _ => (own.from(), own.to()) == (other.from(), other.to()),
    }
}
