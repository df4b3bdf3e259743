//! Where a game lies in its file.

use std::ops::Range;
use std::path::PathBuf;

use qifu_core::{Chunk, Encoding};

use super::journal::key;
use super::{Journal, Stamp};
use crate::cutting::Extent;
use crate::game::Part;

/// A game's place in one state of its file.
#[derive(Clone, Debug)]
pub struct Address {
    /// The file.
    pub path: PathBuf,
    /// Its state.
    pub stamp: Stamp,
    /// The game's number, from 1.
    pub number: u32,
    pub(super) near: Option<Near>,
}

impl Address {
    /// A place that has to be looked for from the file's start.
    pub fn new(path: PathBuf, stamp: Stamp, number: u32) -> Address {
        Address { path, stamp, number, near: None }
    }

    /// Where the game has gone on the way to the file's state `now`, unless it was deleted. If
    /// another program has written in between, the address stays at the state before that.
    pub fn follow(&self, journal: &Journal, now: Stamp) -> Option<Address> {
        let (files, mut address) = (journal.lock(), self.clone());
        let writes = files.get(&key(&self.path)).map_or(&[][..], |history| &history.writes);
        let first = writes.iter().rposition(|write| write.before == self.stamp);
        for write in &writes[first.unwrap_or(writes.len())..] {
            if address.stamp == now || address.stamp != write.before {
                break;
            }
            address.stamp = write.after;
            address.number = write.numbers.follow(address.number)?;
            address.near = address.near.and_then(|near| near.after(write.resized.as_ref()?));
        }
        Some(address)
    }
}

/// The chunk that has a game, which spares reading those before it.
#[derive(Clone, Debug)]
pub(super) struct Near {
    pub extent: Extent,
    pub range: Range<u64>,
    pub encoding: Encoding,
    pub games_before: u32,
}

impl Near {
    pub(super) fn of(part: &Part) -> Near {
        let (start, &Part { encoding, games_before, .. }) = (part.extent.chunk.offset(), part);
        let range = start..start + part.extent.length as u64;
        Near { extent: part.extent.clone(), range, encoding, games_before }
    }

    /// The same games, once some ranges of the file have other lengths.
    pub(super) fn after(self, resized: &[(Range<u64>, u64)]) -> Option<Near> {
        let shifted = |at: u64| {
            resized.iter().take_while(|(old, _)| old.start < at).try_fold(at, |to, (old, new)| {
                (old.end <= at).then(|| to + new - (old.end - old.start))
            })
        };
        // A short file is judged anew, and the offsets of a transcoded one are not the file's.
        let is_cut = self.extent.chunk != Chunk::default() && self.extent.transcoded.is_none();
        let range = shifted(self.range.start)?..shifted(self.range.end)?;
        is_cut.then_some(Near { range, ..self })
    }
}
