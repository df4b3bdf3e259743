//! Making sure of an escape that rests on repetition.
//!
//! The search takes a repeated position for an escape, and keeps what follows from that, which is wrong
//! if that position has a mate after all. So the escape is followed through the whole graph of checks:
//! it is real if every check has a reply that leads to a position of that graph, or to a sure escape.

use std::collections::HashMap;

use qifu_core::Position;

use crate::children::{checks, evasions, key_of};
use crate::hand::Hand;
use crate::search::{GaveUp, Solver};
use crate::table::{Key, UNBOUNDED, Value};

/// The attacker's positions in the graph: the hands that go with each board.
#[derive(Default)]
struct Graph(HashMap<u64, Vec<Hand>>);

impl Graph {
    fn has(&self, key: Key) -> bool {
        self.0.get(&key.board).is_some_and(|hands| hands.iter().any(|hand| hand.covers(key.hand)))
    }

    fn add(&mut self, key: Key) {
        self.0.entry(key.board).or_default().push(key.hand);
    }
}

impl Solver<'_> {
    /// The length of some mate from a position, with the attacker to move, or none if there is none.
    pub(crate) fn any_mate(&mut self, position: &Position) -> Result<Option<u16>, GaveUp> {
        let key = key_of(position, self.attacker);
        loop {
            match self.settle(position, key, UNBOUNDED)? {
                Value::Mate(length, _) => return Ok(Some(length)),
                Value::Repeats if !self.is_closed(position, key)? => {
                    // A mate has been found on the way, so the next search knows more.
                    self.table.retain(|value| value != Value::Repeats);
                }
                _ => return Ok(None),
            }
        }
    }

    fn is_closed(&mut self, root: &Position, key: Key) -> Result<bool, GaveUp> {
        let (mut graph, mut pending) = (Graph::default(), vec![root.clone()]);
        graph.add(key);
        while let Some(position) = pending.pop() {
            for (_, checked) in checks(&position) {
                self.count_position()?;
                let key = key_of(&checked, self.attacker);
                if matches!(self.table.get(key, UNBOUNDED), Some(Value::Escape(..))) {
                    continue;
                }
                match self.escape(&checked, &graph)? {
                    Reply::Closes => {}
                    Reply::LeadsTo(next) => {
                        graph.add(key_of(&next, self.attacker));
                        pending.push(*next);
                    }
                    Reply::None => return Ok(false),
                }
            }
        }
        Ok(true)
    }

    fn escape(&mut self, checked: &Position, graph: &Graph) -> Result<Reply, GaveUp> {
        let mut replies: Vec<_> =
            evasions(checked).into_iter().map(|(_, it)| (key_of(&it, self.attacker), it)).collect();
        // Those that the search has not settled come last, as they must be searched now.
        replies.sort_by_cached_key(|&(key, _)| match self.table.get(key, UNBOUNDED) {
            Some(Value::Escape(..)) => 0,
            _ if graph.has(key) => 1,
            Some(Value::Repeats) => 2,
            _ => 3,
        });
        for (key, next) in replies {
            let value = match self.table.get(key, UNBOUNDED) {
                None | Some(Value::Open(_)) if !graph.has(key) => {
                    self.settle(&next, key, UNBOUNDED)?
                }
                known => known.unwrap_or(Value::Repeats),
            };
            match value {
                Value::Mate(..) => {}
                Value::Escape(..) => return Ok(Reply::Closes),
                _ if graph.has(key) => return Ok(Reply::Closes),
                _ => return Ok(Reply::LeadsTo(Box::new(next))),
            }
        }
        Ok(Reply::None)
    }
}

/// The defender's best answer to a check.
enum Reply {
    /// It leads to a sure escape, or back into the graph.
    Closes,
    /// It leads to a position that is yet to be followed.
    LeadsTo(Box<Position>),
    /// Every answer is mated.
    None,
}
