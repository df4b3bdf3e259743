//! Reading a listed game so that it can be put back.

use std::path::Path;

use qifu_core::Record;

use super::address::Near;
use super::journal::key;
use super::stretch::Stretch;
use super::{Address, Anchor, Original, Refusal, Stamp};
use crate::cutting::Extent;
use crate::error::Cause;
use crate::game::Part;
use crate::{Game, Options, ReadError};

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
        let address = listed.follow(journal, original.stamp()).ok_or_else(changed)?;
        if address.stamp == listed.stamp || address.stamp != original.stamp() {
            return Ok(None);
        }
        let stretch = original.stretch(&address).map_err(read_error)?;
        stretch.take(&address).map(Some).ok_or_else(changed)
    }
}
