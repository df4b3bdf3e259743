//! Finding the other mates of a problem, so that a pupil who plays one is not told that it is wrong.

use qifu_core::{Move, Position, Variant};
use qifu_solver::{GaveUp, Reply, Solver};

/// A move that forces mate, and how it goes on unless it mates at once.
pub(crate) struct MatingLine {
    pub(crate) played: Move,
    /// The defence that lasts longest, and every move that mates after it.
    pub(crate) defence: Option<(Move, Vec<MatingLine>)>,
}

/// The search has looked at as many positions as it may.
#[derive(Clone, Copy)]
pub(crate) struct OutOfBudget;

/// What comes of a check.
pub(crate) enum Tried {
    Mates(MatingLine),
    /// This defence leaves no mate in time.
    Fails(Move),
}

/// Tries a check that has to mate within so many more plies. Each move of its lines takes of `room`.
pub(crate) fn try_check(
    solver: &mut Solver,
    position: &Position,
    (played, plies): (Move, u16),
    room: &mut usize,
) -> Result<Tried, GaveUp> {
    let checked = after(position, played);
    let defence = match solver.reply(&checked, plies)? {
        Reply::Holds(defence) => return Ok(Tried::Fails(defence)),
        Reply::Mated => None,
        Reply::Delays(reply, left) => {
            let (defended, mut lines) = (after(&checked, reply), Vec::new());
            for next in
                defended.legal_moves().into_iter().filter(|&m| after(&defended, m).in_check())
            {
                if solver.mates_within(&after(&defended, next), left - 1)?
                    && let Tried::Mates(line) =
                        try_check(solver, &defended, (next, left - 1), room)?
                {
                    lines.push(line);
                }
            }
            Some((reply, lines))
        }
    };
    *room = room.checked_sub(1 + usize::from(defence.is_some())).ok_or(GaveUp)?;
    Ok(Tried::Mates(MatingLine { played, defence }))
}

/// An exhaustive search to a fixed depth, for the quiet moves that the solver leaves out.
pub(crate) struct MateSearch {
    /// How many more positions may have their moves listed.
    pub(crate) budget: u32,
    /// Whether the attacker may play quiet moves throughout. In xiangqi one may always come just
    /// before the mate.
    pub(crate) allows_quiet: bool,
}

impl MateSearch {
    /// How a move mates within so many plies, itself included, if it does.
    pub(crate) fn line(
        &mut self,
        position: &Position,
        played: Move,
        plies: u32,
    ) -> Result<Option<MatingLine>, OutOfBudget> {
        let Some(plies) = self.shortest(position, played, plies)? else { return Ok(None) };
        if plies == 1 {
            return Ok(Some(MatingLine { played, defence: None }));
        }
        let attacked = after(position, played);
        let replies = self.moves(&attacked)?;
        // One reply at least needs all the plies, since no fewer were enough.
        for reply in replies {
            let defended = after(&attacked, reply);
            if plies == 3 || !self.can_mate(&defended, plies - 4)? {
                let mut lines = Vec::new();
                for next in self.moves(&defended)? {
                    lines.extend(self.line(&defended, next, plies - 2)?);
                }
                return Ok(Some(MatingLine { played, defence: Some((reply, lines)) }));
            }
        }
        Ok(None)
    }

    fn shortest(
        &mut self,
        position: &Position,
        played: Move,
        most: u32,
    ) -> Result<Option<u32>, OutOfBudget> {
        for plies in (1..=most).step_by(2) {
            if self.mates(position, played, plies)? {
                return Ok(Some(plies));
            }
        }
        Ok(None)
    }

    fn mates(
        &mut self,
        position: &Position,
        played: Move,
        plies: u32,
    ) -> Result<bool, OutOfBudget> {
        let attacked = after(position, played);
        let may_be_quiet =
            position.variant() == Variant::Xiangqi && (self.allows_quiet || plies <= 3);
        if !may_be_quiet && !attacked.in_check() {
            return Ok(false);
        }
        if attacked.is_mated() || plies < 3 {
            return Ok(attacked.is_mated());
        }
        for reply in self.moves(&attacked)? {
            if !self.can_mate(&after(&attacked, reply), plies - 2)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn can_mate(&mut self, position: &Position, plies: u32) -> Result<bool, OutOfBudget> {
        let moves = self.moves(position)?;
        // A mate in one is the commonest way out, and the cheapest to see.
        for plies in if plies > 1 { vec![1, plies] } else { vec![1] } {
            for &played in &moves {
                if self.mates(position, played, plies)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn moves(&mut self, position: &Position) -> Result<Vec<Move>, OutOfBudget> {
        self.budget = self.budget.checked_sub(1).ok_or(OutOfBudget)?;
        Ok(position.legal_moves())
    }
}

/// The position after a legal move.
pub(crate) fn after(position: &Position, played: Move) -> Position {
    let mut after = position.clone();
    _ = after.play(played);
    after
}
