//! Writing a changed file: the old bytes are copied round the new, and the whole takes the old one's name.

use std::error::Error;
use std::fs::File;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use super::journal::{Renumbering, Write, key};
use super::original::Content;
use super::{Anchor, Refusal, Rewrite, Stamp};
use crate::cutting::HEAD;
use crate::{NewFile, ReadError, WriteError};

/// Takes the new bytes of a file that is held in memory.
pub type SaveHeld<'a> = &'a dyn Fn(&Path, &[u8]) -> Result<(), Box<dyn Error + Send + Sync>>;

/// A change that has been written.
#[derive(Debug)]
pub struct Done {
    /// The way back to the game that was replaced or added.
    pub anchor: Option<Anchor>,
    numbers: Renumbering,
}

impl Done {
    /// A game's new number, unless it was deleted.
    pub fn follow(&self, number: u32) -> Option<u32> {
        self.numbers.follow(number)
    }
}

impl Rewrite {
    /// Writes the file, whole or not at all.
    ///
    /// # Errors
    ///
    /// If the disk refuses, or another program has changed the file meanwhile.
    pub fn commit(mut self, save_held: SaveHeld) -> Result<Done, Refusal> {
        if self.is_empty() {
            return Ok(Done { anchor: None, numbers: self.numbers });
        }
        let (path, journal) = (self.original.path.clone(), self.original.options.journal.clone());
        let (after, held, mut files) = match &self.original.content {
            Content::Held(_) => {
                let bytes: Arc<[u8]> = self.new_bytes()?.into();
                let files = journal.lock();
                save_held(&path, &bytes).map_err(Refusal::Held)?;
                (Stamp::of_bytes(&bytes), Some(bytes), files)
            }
            Content::Disk(old, metadata) => {
                let mut new = NewFile::create(&path, true)?;
                self.fill(&mut new, old)?;
                let written = new.settle(metadata.modified().unwrap_or(UNIX_EPOCH))?;
                let stamp = match written.len() < HEAD as u64 {
                    true => Stamp::of_bytes(&self.new_bytes()?),
                    false => Stamp::of_metadata(&written),
                };
                let files = journal.lock();
                if !self.original.is_current() {
                    return Err(Refusal::Changed);
                }
                self.original.make_way();
                new.finish()?;
                (stamp, None, files)
            }
        };
        let (before, numbers) = (self.original.stamp(), self.numbers.clone());
        let history = files.entry(key(&path)).or_default();
        history.held = held;
        history.writes.push(Write { before, after, numbers, resized: self.resized() });
        drop(files);
        self.anchor.iter_mut().for_each(|anchor| anchor.address.stamp = after);
        Ok(Done { anchor: self.anchor, numbers: self.numbers })
    }

    fn fill(&self, new: &mut NewFile, old: &File) -> Result<(), WriteError> {
        if let Some(entries) = &self.library {
            return new.append_with(|out| self.original.write_library(entries, out));
        }
        let mut copied = 0;
        for (range, bytes) in &self.splices {
            new.copy(old, copied..range.start)?;
            new.append(bytes)?;
            copied = range.end;
        }
        new.copy(old, copied..self.original.stamp().length)
    }

    /// Each range that changes and its new length, if every game stays in its place and its encoding.
    pub(super) fn resized(&self) -> Option<Vec<(Range<u64>, u64)>> {
        let stays = self.numbers.removed.is_empty() && self.numbers.inserted.is_empty();
        let is_all = |(range, _): &(Range<u64>, _)| *range == (0..self.original.stamp().length);
        let lengths = self.splices.iter().map(|(range, new)| (range.clone(), new.len() as u64));
        (stays && self.library.is_none() && !self.splices.iter().any(is_all))
            .then(|| lengths.collect())
    }

    fn new_bytes(&self) -> Result<Vec<u8>, ReadError> {
        let original = &self.original;
        let old = |range| original.bytes(range).map_err(|it| ReadError::io(&original.path, it));
        let (mut bytes, mut copied) = (Vec::new(), 0);
        if let Some(entries) = &self.library {
            let written = original.write_library(entries, &mut bytes);
            return written.map(|()| bytes).map_err(|it| ReadError::io(&original.path, it));
        }
        for (range, new) in &self.splices {
            bytes.extend(old(copied..range.start)?);
            bytes.extend(new);
            copied = range.end;
        }
        bytes.extend(old(copied..original.stamp().length)?);
        Ok(bytes)
    }
}
