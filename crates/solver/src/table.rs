//! What is known of the positions that a search has met.
//!
//! An entry is keyed by the board alone, with the attacker's hand beside it: a mate holds with more in
//! that hand, and an escape with less.

use crate::hand::Hand;

/// The plies left in a search that has no bound.
pub(crate) const UNBOUNDED: u16 = u16::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    /// There is a mate in at most so many plies, with at least this hand.
    Mate(u16, Hand),
    /// There is none in so many plies, with at most this hand.
    Escape(u16, Hand),
    /// There is none, if there is none in some positions that were still being searched.
    Repeats,
    /// The proof and disproof numbers: how many positions must yet be settled, at the least.
    Open([u32; 2]),
}

/// A position, as the table knows it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Key {
    /// A hash of the board and the side to move.
    pub(crate) board: u64,
    /// The attacker's.
    pub(crate) hand: Hand,
}

#[derive(Clone, Copy)]
struct Entry {
    key: Key,
    value: Value,
    /// The bound for which an open value holds.
    plies: u16,
    /// One more than the index of the bucket's next entry.
    next: u32,
}

pub(crate) struct Table {
    buckets: Vec<u32>,
    entries: Vec<Entry>,
    capacity: usize,
}

impl Table {
    /// It starts small, so that a short problem costs microseconds.
    pub(crate) fn new(bytes: usize) -> Table {
        let capacity = (bytes / (size_of::<Entry>() + 2 * size_of::<u32>())).clamp(64, 1 << 30);
        Table { buckets: vec![0; 256], entries: Vec::new(), capacity: 1 << capacity.ilog2() }
    }

    fn bucket(&self, board: u64) -> usize {
        board as usize & (self.buckets.len() - 1)
    }

    /// What is known of a position with so many plies left.
    pub(crate) fn get(&self, key: Key, plies: u16) -> Option<Value> {
        let (mut link, mut unsettled) = (self.buckets[self.bucket(key.board)], None);
        while let Some(entry) = self.entries.get((link as usize).wrapping_sub(1)) {
            link = entry.next;
            match entry.value {
                _ if entry.key.board != key.board => {}
                Value::Mate(length, hand) if length <= plies && key.hand.covers(hand) => {
                    return Some(entry.value);
                }
                Value::Escape(length, hand) if length >= plies && hand.covers(key.hand) => {
                    return Some(entry.value);
                }
                Value::Open(_) | Value::Repeats
                    if entry.key.hand == key.hand && entry.plies == plies =>
                {
                    unsettled = Some(entry.value);
                }
                _ => {}
            }
        }
        unsettled
    }

    /// Returns false if there is no room, even without the entries that are only guides.
    pub(crate) fn put(&mut self, key: Key, plies: u16, value: Value) -> bool {
        let mut link = self.buckets[self.bucket(key.board)];
        while let Some(entry) = self.entries.get_mut((link as usize).wrapping_sub(1)) {
            link = entry.next;
            let is_outdated = match (entry.value, value) {
                (Value::Open(_) | Value::Repeats, _) => {
                    entry.key.hand == key.hand && entry.plies == plies
                }
                (Value::Mate(old, had), Value::Mate(new, hand)) => new <= old && had.covers(hand),
                (Value::Escape(old, had), Value::Escape(new, hand)) => {
                    new >= old && hand.covers(had)
                }
                _ => false,
            };
            if entry.key.board == key.board && is_outdated {
                *entry = Entry { key, value, plies, next: entry.next };
                return true;
            }
        }
        if self.entries.len() == self.capacity {
            self.retain(|value| !matches!(value, Value::Open(_)));
            if self.entries.len() > self.capacity / 8 * 7 {
                return false;
            }
        } else if 2 * self.entries.len() >= self.buckets.len() {
            self.buckets = vec![0; (4 * self.buckets.len()).min(2 * self.capacity)];
            self.retain(|_| true);
        }
        let bucket = self.bucket(key.board);
        self.entries.push(Entry { key, value, plies, next: self.buckets[bucket] });
        self.buckets[bucket] = self.entries.len() as u32;
        true
    }

    pub(crate) fn retain(&mut self, keeps: impl Fn(Value) -> bool) {
        self.entries.retain(|entry| keeps(entry.value));
        self.buckets.fill(0);
        for index in 0..self.entries.len() {
            let bucket = self.bucket(self.entries[index].key.board);
            self.entries[index].next =
                std::mem::replace(&mut self.buckets[bucket], index as u32 + 1);
        }
    }
}
