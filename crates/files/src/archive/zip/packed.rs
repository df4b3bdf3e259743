//! Small members, taken out as they are so that several threads can unpack them.

use std::cell::RefCell;
use std::io::Read;

use flate2::{Decompress, FlushDecompress, Status};

use super::entry::{DEFLATE, ZipMember};
use crate::archive::stream::Stream;
use crate::reading::PROMISED_HEAD;

/// The inflater's fast loop runs only while there is room for the longest match.
const SLACK: usize = 512;

/// The compressed bytes of a member that says it is small enough to be read in one go.
pub(crate) struct Packed {
    data: Vec<u8>,
    size: usize,
    checksum: u32,
}

impl Packed {
    /// Copies the data that a stream is at, and leaves the stream there.
    pub(super) fn peek(stream: &mut Stream<impl Read>, entry: &ZipMember) -> Option<Packed> {
        let small = |length: u64| (length < PROMISED_HEAD as u64).then_some(length as usize);
        let (length, size) = (small(entry.length?)?, small(entry.size)?);
        let checksum = entry.checksum.filter(|_| entry.method == DEFLATE)?;
        Some(Packed { data: stream.peek(length).to_vec(), size, checksum })
    }

    /// About how much memory the member takes, packed or not.
    pub(crate) fn weight(&self) -> usize {
        self.size.max(self.data.len())
    }

    /// The member's bytes, unless it is damaged or longer than it says.
    pub(crate) fn unpack(&self) -> Option<Vec<u8>> {
        thread_local! {
            // Making one costs more than a small member does.
            static INFLATER: RefCell<Decompress> = RefCell::new(Decompress::new(false));
        }
        let mut bytes = Vec::with_capacity(self.size + SLACK);
        let status = INFLATER.with_borrow_mut(|inflater| {
            inflater.reset(false);
            inflater.decompress_vec(&self.data, &mut bytes, FlushDecompress::Finish).ok()
        })?;
        let is_sound = status == Status::StreamEnd && crc32fast::hash(&bytes) == self.checksum;
        is_sound.then_some(bytes)
    }
}
