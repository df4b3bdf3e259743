//! Playing the defender against someone who is solving a problem.

use qifu_core::{Move, Position};

use crate::children::{evasions, key_of};
use crate::search::{GaveUp, Solver};
use crate::table::{UNBOUNDED, Value};

/// How many plies useless interpositions may add to a book's answer.
const MOST_UNCOUNTED: u16 = 16;
/// How many positions are searched to find whether one defence escapes for good.
const ESCAPE_BUDGET: u64 = 300;

/// The best that the defender has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Nothing: it is mate.
    Mated,
    /// The longest defence, after which there is a mate in so many plies.
    Delays(Move, u16),
    /// A defence after which there is no mate in time.
    Holds(Move),
}

impl Solver<'_> {
    /// The plies that a solver may take after a check, where a book takes so many. They are more if
    /// the book leaves out interpositions, or the best defence.
    pub fn allowance(&mut self, checked: &Position, recorded: u16) -> u16 {
        let bounds = (recorded..=recorded.saturating_add(MOST_UNCOUNTED)).step_by(2);
        let found = bounds.map_while(|bound| Some((bound, self.within(checked, bound).ok()?)));
        found
            .filter(|(_, length)| length.is_some())
            .map(|(bound, _)| bound)
            .next()
            .unwrap_or(recorded)
    }

    /// Whether a check mates within so many more plies.
    ///
    /// # Errors
    ///
    /// If the search reaches a limit first.
    pub fn mates_within(&mut self, checked: &Position, plies: u16) -> Result<bool, GaveUp> {
        Ok(self.within(checked, plies)?.is_some())
    }

    /// The answer to a check that has to mate within so many more plies.
    ///
    /// # Errors
    ///
    /// If the search reaches a limit first.
    pub fn reply(&mut self, checked: &Position, plies: u16) -> Result<Reply, GaveUp> {
        let Some(mut length) = self.within(checked, plies)? else {
            return self.defence(checked, plies).map(Reply::Holds);
        };
        while length > 0
            && let Some(shorter) = self.within(checked, length - 2)?
        {
            length = shorter;
        }
        let line = self.line(checked, length)?;
        Ok(line.first().map_or(Reply::Mated, |&first| Reply::Delays(first, length - 1)))
    }

    /// One that escapes for good if a short search shows any, and else one that lasts long enough.
    fn defence(&mut self, checked: &Position, plies: u16) -> Result<Move, GaveUp> {
        let (mut lasting, mut replies) = (None, evasions(checked));
        // Taking the checking piece is the answer that a pupil sees at once.
        replies.sort_by_key(|(reply, _)| checked.piece_at(reply.to()).is_none());
        for (reply, defended) in replies {
            // Which piece is interposed seldom matters, and there may be dozens.
            let is_more = lasting.is_some() && reply.from().is_none();
            if is_more || (plies > 0 && self.within(&defended, plies - 1)?.is_some()) {
                continue;
            }
            self.most_searched = self.searched + ESCAPE_BUDGET;
            let value = self.settle(&defended, key_of(&defended, self.attacker), UNBOUNDED);
            self.most_searched = u64::MAX;
            match value {
                Ok(Value::Mate(..)) => lasting = lasting.or(Some(reply)),
                Ok(_) => return Ok(reply),
                Err(GaveUp) => lasting = Some(reply),
            }
        }
        lasting.ok_or(GaveUp)
    }
}
