//! Where a game is, and what it was like when it was read.

use std::ops::Range;
use std::path::{Path, PathBuf};

use qifu_core::{Chunk, Encoding, Record};

use super::journal::key;
use super::stretch::Stretch;
use super::{Likeness, Original, Refusal, Stamp, Style};
use crate::cutting::Extent;
use crate::error::Cause;
use crate::game::Part;
use crate::{Game, Options, ReadError};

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

/// All that it takes to put a game back.
#[derive(Clone, Debug)]
pub struct Anchor {
    /// Where it was.
    pub address: Address,
    /// What it was like.
    pub likeness: Likeness,
    /// The whole checksums of its neighbours that resemble it, and must not be taken for it.
    pub twins: Vec<u64>,
    /// Whether it was its file's only game.
    pub is_alone: bool,
    /// How its file was written.
    pub style: Style,
}

impl Game {
    /// Where it was when it was listed, unless that is in an archive or a compressed file.
    #[doc(hidden)]
    pub fn address(&self) -> Option<Address> {
        let Part { extent, checksum, .. } = &*self.part;
        let short = Stamp { length: extent.length as u64, mark: (*checksum).into() };
        (!self.is_packed()).then(|| Address {
            path: self.file().unwrap_or(Path::new(self.path())).to_owned(),
            stamp: extent.stamp.unwrap_or(short),
            number: self.number(),
            near: Some(Near::of(&self.part)),
        })
    }

    /// Does what [`load`](Game::load) does, and also gives the way back, if there is one.
    ///
    /// # Errors
    ///
    /// If the file is gone, or has changed.
    #[doc(hidden)]
    pub fn open(&self) -> Result<(Record, Option<Anchor>), ReadError> {
        let Some(address) = self.address() else { return Ok((self.load()?, None)) };
        let found = match self.follow()? {
            None => Stretch::new(Near::of(&self.part), self.bytes()?.into_owned()).take(&address),
            found => found,
        };
        let (record, anchor) = found.ok_or_else(|| ReadError::new(self.path(), Cause::Changed))?;
        Ok((record, Some(anchor)))
    }

    /// The game as it is now, if this program has written its file since it was listed.
    pub(crate) fn follow(&self) -> Result<Option<(Record, Anchor)>, ReadError> {
        let Extent { journal, reader, transcoded, .. } = &self.part.extent;
        let files = journal.lock();
        let Some(listed) = self.address().filter(|_| !files.is_empty()) else { return Ok(None) };
        let Some(history) = files.get(&key(&listed.path)) else { return Ok(None) };
        let options = Options {
            encoding: transcoded.or(reader.encoding),
            held_files: history.held.iter().map(|it| (listed.path.clone(), it.clone())).collect(),
            journal: journal.clone(),
            ..Options::default()
        };
        drop(files);
        let changed = || ReadError::new(self.path(), Cause::Changed);
        let read_error = |why| if let Refusal::Read(error) = why { error } else { changed() };
        let original = Original::read(&listed.path, options).map_err(read_error)?;
        let address = journal.follow(&listed, original.stamp()).ok_or_else(changed)?;
        if address.stamp == listed.stamp || address.stamp != original.stamp() {
            return Ok(None);
        }
        let stretch = original.stretch(&address).map_err(read_error)?;
        stretch.take(&address).map(Some).ok_or_else(changed)
    }
}
