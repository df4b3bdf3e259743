//! The notation that a record is written in, so that new moves match it.

use super::Record;
use crate::{Move, Notation, Position, Square};

/// So many moves settle a record's notation.
const SAMPLE: usize = 16;

impl Record {
    /// The notation of the file's own moves or, where that is none of Qifu's, the one that players
    /// write. There is none if the format holds only coordinates.
    pub fn notation(&self) -> Option<Notation> {
        if self
            .root()
            .next()
            .is_some_and(|first| first.played().is_some() && first.text().is_empty())
        {
            return None;
        }
        let all = Notation::ALL.iter().filter(|notation| notation.variant() == self.variant());
        let mut scores: Vec<(Notation, usize)> = all.map(|&notation| (notation, 0)).collect();
        let (mut position, mut previous) = (self.start().clone(), None);
        for (node, m) in self.root().line().map_while(|it| Some((it, it.played()?))).take(SAMPLE) {
            position.set_turn(node.side());
            for (notation, score) in &mut scores {
                *score += usize::from(notation.read(&position, node.text(), previous) == Ok(m));
                *score += usize::from(notation.write(&position, m, previous) == node.text());
            }
            node.advance(&mut position);
            previous = Some(m.to());
        }
        // Of equals this takes the last, and each game's usual notation is listed first.
        scores.into_iter().rev().max_by_key(|&(_, score)| score).map(|(notation, _)| notation)
    }

    /// A new move's text.
    pub(super) fn spell(&self, before: &Position, m: Move, previous: Option<Square>) -> String {
        self.notation().map(|notation| notation.write(before, m, previous)).unwrap_or_default()
    }
}
