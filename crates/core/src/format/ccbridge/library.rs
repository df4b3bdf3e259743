//! Finds the games of a library by its index, as the bytes come.
//!
//! Searching for the games' signature instead would bring deleted ones back.

use std::collections::VecDeque;
use std::ops::Range;

use super::bytes::number;
use super::old_library;
use super::slot::{self, BLOCKS, LIVE, SLOT_COUNT, STATE};
use crate::limits;

const INDEX: u64 = slot::INDEX as u64;
const SLOT: u64 = slot::SLOT as u64;
/// The start of a slot: its state, its place in the display, and its number of blocks.
const SLOT_HEAD: u64 = 12;
const BLOCK: u64 = slot::BLOCK as u64;

/// What the bytes at hand start with.
pub(crate) enum Part {
    /// A game of this length, or the place where one is missing.
    Game(usize),
    /// This many bytes of no game.
    Other(usize),
    /// It takes this many bytes to detect it.
    Unknown(usize),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Library {
    slots: u64,
    slots_read: u64,
    blocks: u64,
    /// Where the live games lie that are still to come.
    games: VecDeque<Range<u64>>,
}

impl Library {
    /// Looks at the bytes from `offset` on. If they are the last, the answer is never unknown.
    ///
    /// While a game is still to come, the last byte is held back: if the file is cut short, that
    /// byte stands for the missing games, and reading it gives the error.
    pub(crate) fn next(&mut self, bytes: &[u8], offset: u64, is_end: bool) -> Part {
        if !is_end && bytes.len() < BLOCK as usize {
            return Part::Unknown(BLOCK as usize);
        }
        if offset == 0 && bytes.starts_with(old_library::SIGNATURE) {
            // The older kind is packed as a whole, and has no index.
            let is_enough = is_end || bytes.len() > limits::BYTES;
            let wanted = (2 * bytes.len()).min(limits::BYTES + 1);
            return if is_enough { Part::Game(bytes.len()) } else { Part::Unknown(wanted) };
        } else if offset == 0 {
            self.slots = number(bytes, SLOT_COUNT).unwrap_or(u32::MAX).into();
        }
        self.read_slots(bytes, offset);
        let game = match self.games.front() {
            _ if self.slots_read < self.slots => self.next_slot()..self.next_slot(),
            Some(game) => game.clone(),
            None => return Part::Other(bytes.len()),
        };
        let spare = bytes.len().saturating_sub(1);
        let gap = game.start.saturating_sub(offset).min(spare as u64) as usize;
        // One byte past the limit shows that a game is too long.
        let length = (game.end - game.start).min(limits::BYTES as u64 + 1) as usize;
        if gap > 0 {
            Part::Other(gap)
        } else if !is_end && length > spare {
            Part::Unknown(length + 1)
        } else if self.slots_read < self.slots || spare == 0 {
            Part::Game(bytes.len())
        } else {
            self.games.pop_front();
            Part::Game(length.min(if self.games.is_empty() { bytes.len() } else { spare }))
        }
    }

    fn next_slot(&self) -> u64 {
        INDEX + SLOT * self.slots_read
    }

    fn read_slots(&mut self, bytes: &[u8], offset: u64) {
        let first_block = INDEX + SLOT * self.slots;
        let end = offset + bytes.len() as u64;
        while self.slots_read < self.slots && self.next_slot() + SLOT_HEAD <= end {
            let slot = &bytes[(self.next_slot() - offset) as usize..];
            let at = |blocks: u64| blocks.saturating_mul(BLOCK).saturating_add(first_block);
            let start = at(self.blocks);
            self.blocks += u64::from(number(slot, BLOCKS).unwrap_or(0));
            if number(slot, STATE) == Some(LIVE) {
                self.games.push_back(start..at(self.blocks));
            }
            self.slots_read += 1;
        }
    }
}
