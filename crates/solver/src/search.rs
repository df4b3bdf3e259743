//! Depth-first proof-number search (df-pn), with or without a bound on the plies.
//!
//! With a bound, a result does not depend on the way to a position, since a shortest mate repeats
//! none. Without one, a repetition counts as an escape for now, and `closure` checks that afterwards.

use std::ops::ControlFlow;

use qifu_core::{Move, Position, Side};

use crate::children::{Child, declines_promotion, has_evasion};
use crate::hand::Hand;
use crate::table::{Key, Table, UNBOUNDED, Value};

/// Sums stop short of this, so it is a threshold that is never reached.
const INFINITE: u32 = u32::MAX;
/// A line is not followed further, so that the stack of a thread holds it.
const DEEPEST: usize = 600;
/// How many positions are searched between two questions about stopping.
const POLL: u64 = 256;

/// What a search may use.
pub struct Limits<'a> {
    /// Bytes for the table of positions.
    pub memory: usize,
    /// Asked every fraction of a millisecond whether to give up.
    pub should_stop: Box<dyn Fn() -> bool + 'a>,
}

impl Default for Limits<'_> {
    fn default() -> Self {
        Limits { memory: 256 << 20, should_stop: Box::new(|| false) }
    }
}

/// The search ran out of time or memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GaveUp;

/// Searches one problem, and the positions that can follow from it. It keeps what it has learnt.
pub struct Solver<'a> {
    pub(crate) attacker: Side,
    pub(crate) table: Table,
    /// The positions on the way to the one that is being searched without a bound.
    pub(crate) path: Vec<Key>,
    /// How many positions have been searched, and the count at which to give up.
    pub(crate) searched: u64,
    pub(crate) most_searched: u64,
    should_stop: Box<dyn Fn() -> bool + 'a>,
    /// The moves of every position on the path, end to end.
    children: Vec<Child>,
}

/// A position that is being searched.
#[derive(Clone, Copy)]
struct Node<'a> {
    position: &'a Position,
    key: Key,
    plies: u16,
    attacks: bool,
}

impl Node<'_> {
    fn plies_after(&self) -> u16 {
        if self.plies == UNBOUNDED { UNBOUNDED } else { self.plies - 1 }
    }
}

/// What a position's moves add up to, while none of them settles it.
struct Tally {
    /// The most promising move, with its number for the mover and for the opponent.
    best: usize,
    numbers: [u32; 2],
    /// The mover's number of the next most promising.
    second: u32,
    /// The opponent's numbers together: every move has to be met.
    sum: u32,
}

impl<'a> Solver<'a> {
    /// A solver for a problem, whose side to move attacks.
    pub fn new(problem: &Position, limits: Limits<'a>) -> Solver<'a> {
        Solver {
            attacker: problem.turn(),
            table: Table::new(limits.memory),
            path: Vec::new(),
            searched: 0,
            most_searched: u64::MAX,
            should_stop: limits.should_stop,
            children: Vec::new(),
        }
    }

    /// Searches a position until it is settled. Where the defender is to move, it is in check.
    pub(crate) fn settle(
        &mut self,
        position: &Position,
        key: Key,
        plies: u16,
    ) -> Result<Value, GaveUp> {
        let depth = self.path.len();
        let value = self.search(position, key, plies, [INFINITE; 2]);
        self.children.clear();
        self.path.truncate(depth);
        value
    }

    pub(crate) fn count_position(&mut self) -> Result<(), GaveUp> {
        self.searched += 1;
        let stops = self.searched.is_multiple_of(POLL) && (self.should_stop)();
        if stops || self.searched > self.most_searched { Err(GaveUp) } else { Ok(()) }
    }

    /// Searches until the position is settled, or its proof or disproof number reaches a threshold.
    fn search(
        &mut self,
        position: &Position,
        key: Key,
        plies: u16,
        thresholds: [u32; 2],
    ) -> Result<Value, GaveUp> {
        self.count_position()?;
        let node = Node { position, key, plies, attacks: position.turn() == self.attacker };
        if self.path.len() >= DEEPEST {
            return if plies == UNBOUNDED { Ok(Value::Repeats) } else { Err(GaveUp) };
        }
        let first = self.children.len();
        self.path.push(key);
        if node.attacks {
            self.add_checks(node)
        } else {
            self.add_evasions(node)
        }
        let own = usize::from(!node.attacks);
        let in_order = |mine, theirs| if node.attacks { [mine, theirs] } else { [theirs, mine] };
        let value = loop {
            let Tally { best, numbers, second, sum } = match self.tally(node, first) {
                ControlFlow::Break(value) => break value,
                ControlFlow::Continue(tally) => tally,
            };
            if numbers[0] >= thresholds[own] || sum >= thresholds[1 - own] {
                break Value::Open(in_order(numbers[0], sum));
            }
            // Staying a little past the second best saves going back and forth between the two.
            let mine = thresholds[own].min(second.saturating_add(second / 2).saturating_add(1));
            let theirs = (thresholds[1 - own] - sum).saturating_add(numbers[1]);
            let (child, mut after) = (self.children[best], position.clone());
            _ = after.play(child.played);
            let value =
                self.search(&after, child.key, node.plies_after(), in_order(mine, theirs))?;
            self.children[best].value = Some(value);
        };
        self.path.pop();
        self.children.truncate(first);
        if self.table.put(key, plies, value) { Ok(value) } else { Err(GaveUp) }
    }

    fn add_checks(&mut self, node: Node) {
        let (plies, mut earlier) = (node.plies_after(), None);
        _ = node.position.each_check(&mut |played, after| {
            let mut child = Child::new(node.position, node.key, played, after, true);
            let known = if plies > 0 { self.look_up(child.key, plies) } else { None };
            let value = known.unwrap_or_else(|| {
                let (flights, held) = (after.flights(), Hand::of(after, after.turn()));
                if flights == 0 && !has_evasion(after) {
                    Value::Mate(0, needed(Hand::default(), child.key.hand, held))
                } else if plies == 0 {
                    // An interposition may be all that saves the king.
                    let spare = if flights > 0 { held } else { Hand::default() };
                    Value::Escape(0, child.key.hand.plus(spare))
                } else {
                    let doubt =
                        if declines_promotion(node.position, played, earlier) { 6 } else { 0 };
                    Value::Open([1 + flights + doubt, 1])
                }
            });
            (child.value, earlier) = (Some(value), Some(played));
            self.children.push(child);
            if matches!(value, Value::Mate(..)) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
    }

    fn add_evasions(&mut self, node: Node) {
        _ = node.position.each_evasion(&mut |played, after| {
            self.children.push(Child::new(node.position, node.key, played, after, false));
            ControlFlow::Continue(())
        });
    }

    fn look_up(&self, key: Key, plies: u16) -> Option<Value> {
        let known = self.table.get(key, plies);
        let repeats = |earlier: &Key| earlier.board == key.board && earlier.hand.covers(key.hand);
        let is_settled = matches!(known, Some(Value::Mate(..) | Value::Escape(..)));
        if plies == UNBOUNDED && !is_settled && self.path.iter().any(repeats) {
            return Some(Value::Repeats);
        }
        known
    }

    /// The position's value if its moves settle it, and else which to search next.
    fn tally(&mut self, node: Node, first: usize) -> ControlFlow<Value, Tally> {
        let mut tally =
            Tally { best: usize::MAX, numbers: [INFINITE; 2], second: INFINITE, sum: 0 };
        let (own, mut open_drop) = (usize::from(!node.attacks), None);
        for index in first..self.children.len() {
            let child = self.children[index];
            // The drops on one square are much alike, so each waits until the one before is mated.
            let drop = Some(child.played.to())
                .filter(|_| !node.attacks && matches!(child.played, Move::Drop { .. }));
            if drop.is_some() && drop == open_drop {
                continue;
            }
            let value = child.value.or_else(|| self.look_up(child.key, node.plies_after()));
            let value = *self.children[index].value.insert(value.unwrap_or(Value::Open([1, 1])));
            match value {
                Value::Mate(length, hand) if node.attacks => {
                    return ControlFlow::Break(Value::Mate(length + 1, child.hand_before(hand)));
                }
                Value::Escape(length, hand) if !node.attacks => {
                    let all = node.key.hand.plus(Hand::of(node.position, node.position.turn()));
                    return ControlFlow::Break(Value::Escape(
                        length.saturating_add(1),
                        hand.min(all),
                    ));
                }
                Value::Repeats if !node.attacks => return ControlFlow::Break(Value::Repeats),
                Value::Open(both) => {
                    let numbers = [both[own], both[1 - own]];
                    tally.sum = tally.sum.saturating_add(numbers[1]).min(INFINITE / 2);
                    tally.second = tally.second.min(numbers[0].max(tally.numbers[0]));
                    if numbers[0] < tally.numbers[0] {
                        (tally.best, tally.numbers) = (index, numbers);
                    }
                    open_drop = drop;
                }
                _ => {}
            }
        }
        match tally.best {
            usize::MAX => ControlFlow::Break(self.all_fail(node, first)),
            _ => ControlFlow::Continue(tally),
        }
    }

    /// The value of a position in which every move fails, with the hand for which that still holds.
    fn all_fail(&self, node: Node, first: usize) -> Value {
        let (own, held) = (node.key.hand, Hand::of(node.position, self.attacker.other()));
        let children = self.children[first..].iter();
        if !node.attacks {
            let (length, hand) =
                children.fold((0, Hand::default()), |(most, all), child| match child.value {
                    Some(Value::Mate(length, hand)) => (most.max(length + 1), all.max(hand)),
                    _ => (most, all),
                });
            return Value::Mate(length, needed(hand, own, held));
        }
        // With a kind that it now lacks, the attacker would have checks that were not tried.
        let (mut least, mut most) = (UNBOUNDED, own.plus(held).where_held(own, Hand::default()));
        for child in children {
            let Some(Value::Escape(length, hand)) = child.value else { return Value::Repeats };
            (least, most) =
                (least.min(length.saturating_add(1)), most.min(child.hand_before(hand)));
        }
        Value::Escape(least, most)
    }
}

/// The hand that a mate needs, if its moves use some. Of a kind that the defender lacks, the attacker
/// must hold as many as now, or the defender would have one to interpose.
fn needed(used: Hand, own: Hand, defenders: Hand) -> Hand {
    used.where_held(defenders, own)
}
