use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

use qifu_core::{Encoding, Record};

use crate::ReadError;
use crate::cutting::Extent;
use crate::error::Cause;

/// A chunk that has been read once.
#[derive(Debug)]
pub(crate) struct Part {
    pub extent: Extent,
    pub encoding: Encoding,
    /// How many games of the file come before it.
    pub games_before: u32,
    /// The [`checksum`] of its bytes.
    pub checksum: u32,
    /// The bytes, if the file cannot give them again.
    pub kept: Option<Vec<u8>>,
}

/// What tells that a file has changed under a row.
pub(crate) fn checksum(bytes: &[u8]) -> u32 {
    crc32fast::hash(bytes)
}

/// Where a game was found. It is small, and can read the game again.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) part: Arc<Part>,
    pub(crate) index: u32,
}

impl Game {
    /// The file's path, starting with the argument as it was given.
    pub fn path(&self) -> &str {
        &self.part.extent.source.path
    }

    /// The game's place in its file, from 1.
    pub fn number(&self) -> u32 {
        self.part.games_before.saturating_add(self.index + 1)
    }

    /// The encoding of the file's text.
    pub fn encoding(&self) -> Encoding {
        self.part.encoding
    }

    /// The file's place on disk, or its archive's. Standard input has none.
    pub fn file(&self) -> Option<&Path> {
        self.part.extent.source.file.as_deref()
    }

    /// The file's path below the folder or archive that was given.
    pub(crate) fn relative_path(&self) -> &str {
        self.part.extent.source.relative()
    }

    /// Whether the file itself was given, rather than its folder or archive.
    pub(crate) fn is_named(&self) -> bool {
        self.part.extent.source.is_named
    }

    /// Whether it lies in an archive or a compressed file.
    pub(crate) fn is_packed(&self) -> bool {
        !self.part.extent.source.route.is_empty()
    }

    pub(crate) fn is_in_file_of(&self, other: &Game) -> bool {
        Arc::ptr_eq(&self.part.extent.source, &other.part.extent.source)
    }

    /// Reads the game again, without going through the games before it.
    ///
    /// # Errors
    ///
    /// If the file is gone, or has changed.
    pub fn load(&self) -> Result<Record, ReadError> {
        if let Some((record, _)) = self.follow()? {
            return Ok(record);
        }
        let (extent, bytes) = (&self.part.extent, &self.bytes()?);
        let (mut count, mut wanted) = (0, None);
        _ = extent.read(bytes, &mut |record| {
            if count == self.index {
                wanted = Some(record);
            }
            count += 1;
        });
        wanted.ok_or_else(|| ReadError::new(self.path(), Cause::Changed))
    }

    /// The bytes of its chunk, as they were when it was listed.
    pub(crate) fn bytes(&self) -> Result<Cow<'_, [u8]>, ReadError> {
        let fail = |cause: Cause| ReadError::new(self.path(), cause);
        let bytes = match &self.part.kept {
            Some(bytes) => Cow::Borrowed(&bytes[..]),
            None => Cow::Owned(self.part.extent.fetch().map_err(|error| fail(error.into()))?),
        };
        if checksum(&bytes) == self.part.checksum { Ok(bytes) } else { Err(fail(Cause::Changed)) }
    }
}
