//! Telling one state of a file from another.

use std::fs::Metadata;
use std::time::UNIX_EPOCH;

/// One state of a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp {
    /// Its size.
    pub length: u64,
    /// The time of a long file on disk, in nanoseconds, and the checksum of any other.
    pub mark: u64,
}

impl Stamp {
    pub(crate) fn of_bytes(bytes: &[u8]) -> Stamp {
        Stamp { length: bytes.len() as u64, mark: crc32fast::hash(bytes).into() }
    }

    pub(crate) fn of_metadata(file: &Metadata) -> Stamp {
        let time = file.modified().unwrap_or(UNIX_EPOCH);
        let time = time.duration_since(UNIX_EPOCH).unwrap_or_else(|before| before.duration());
        Stamp { length: file.len(), mark: time.as_nanos() as u64 }
    }
}
