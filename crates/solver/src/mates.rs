//! The shortest mate, and its line against the longest defence.

use qifu_core::{Move, Position};

use crate::children::{checks, evasions, key_of};
use crate::search::{GaveUp, Solver};
use crate::table::Value;

impl Solver<'_> {
    /// Whether the attacker, who is to move, has a mate of any length.
    ///
    /// # Errors
    ///
    /// If the search reaches a limit first.
    pub fn has_mate(&mut self, position: &Position) -> Result<bool, GaveUp> {
        Ok(self.any_mate(position)?.is_some())
    }

    /// The attacker's shortest mate, against the longest defence, or none if there is none.
    ///
    /// # Errors
    ///
    /// If the search reaches a limit first.
    pub fn shortest(&mut self, position: &Position) -> Result<Option<Vec<Move>>, GaveUp> {
        let Some(mut most) = self.any_mate(position)? else { return Ok(None) };
        // A proof is seldom the shortest. Bounds that are too low fail quickly, so they come first.
        let mut least = 1;
        while least < most {
            let bound = (least + (most - least) / 8 * 2).min(most - 2);
            match self.within(position, bound)? {
                Some(length) => most = length,
                None => least = bound + 2,
            }
        }
        self.line(position, most).map(Some)
    }

    /// The length of a mate in at most so many plies, if there is one.
    pub(crate) fn within(
        &mut self,
        position: &Position,
        plies: u16,
    ) -> Result<Option<u16>, GaveUp> {
        let key = key_of(position, self.attacker);
        let value = match self.table.get(key, plies) {
            Some(value @ (Value::Mate(..) | Value::Escape(..))) => value,
            _ if plies == 0 => return Ok(evasions(position).is_empty().then_some(0)),
            _ => self.settle(position, key, plies)?,
        };
        Ok(if let Value::Mate(length, _) = value { Some(length) } else { None })
    }

    /// The moves of a mate whose exact length is known. Each is legal, as only such moves are listed.
    pub(crate) fn line(&mut self, start: &Position, length: u16) -> Result<Vec<Move>, GaveUp> {
        let (mut position, mut line) = (start.clone(), Vec::new());
        for left in (0..length).rev() {
            let attacks = position.turn() == self.attacker;
            // A longest defence is one after which no quicker mate is left.
            let bound = if attacks { Some(left) } else { left.checked_sub(2) };
            let mut moves = if attacks { checks(&position) } else { evasions(&position) };
            moves.sort_by_cached_key(|(_, after)| {
                match bound.and_then(|bound| self.table.get(key_of(after, self.attacker), bound)) {
                    Some(Value::Mate(..)) => 2 * u8::from(!attacks),
                    Some(Value::Escape(..)) => 2 * u8::from(attacks),
                    _ => 1,
                }
            });
            let mut chosen = None;
            for (played, after) in moves {
                if bound.map_or(Ok(false), |it| self.within(&after, it).map(|it| it.is_some()))?
                    == attacks
                {
                    chosen = Some((played, after));
                    break;
                }
            }
            let (played, after) = chosen.ok_or(GaveUp)?;
            line.push(played);
            position = after;
        }
        Ok(line)
    }
}
