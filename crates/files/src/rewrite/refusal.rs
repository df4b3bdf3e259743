//! Why a file is not changed.

use qifu_core::{Format, Unwritable};

use crate::{ReadError, WriteError};

/// Why a file is not changed.
#[derive(Debug)]
pub enum Refusal {
    /// The file's format cannot take the game at all.
    Unwritable(Unwritable),
    /// The game with this number cannot be told from the text round it.
    Entangled(u32),
    /// The new bytes would be read as other games than are meant.
    Misread,
    /// A file in this format holds one game.
    OneGameOnly(Format),
    /// The library is damaged, or of the older kind that is packed as a whole.
    OldLibrary,
    /// No game would be left.
    NoGameLeft,
    /// The file is an archive, or compressed.
    Packed,
    /// Another program is changing the file, or has just done so.
    Changed,
    /// It could not be read.
    Read(ReadError),
    /// It could not be written.
    Write(WriteError),
    /// Whoever holds the file in memory did not take it.
    Held(Box<dyn std::error::Error + Send + Sync>),
}

impl From<Unwritable> for Refusal {
    fn from(why: Unwritable) -> Refusal {
        Refusal::Unwritable(why)
    }
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Refusal {
        Refusal::Read(error)
    }
}

impl From<WriteError> for Refusal {
    fn from(error: WriteError) -> Refusal {
        Refusal::Write(error)
    }
}
