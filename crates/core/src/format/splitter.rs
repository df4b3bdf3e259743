//! Cutting a large file between games, so that it streams and many threads can read it.

use super::boundary::boundaries;
use super::ccbridge::{Library, Part};
use crate::{Encoding, Format, Place, Record, Severity, limits};

/// The size at which a chunk is cut: small enough to stay in the cache while it is parsed.
const CHUNK: usize = 32 << 10;

/// How far past the limit of one game the next is looked for.
const SEARCH: u64 = 4 * limits::BYTES as u64;

/// Where some whole games lie in a file, and what is known of them. The default is a whole file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chunk {
    pub(super) format: Option<Format>,
    /// The encoding of the file's head, which is better evidence than a short last chunk.
    pub(super) likely: Option<Encoding>,
    pub(super) lines_before: u64,
    pub(super) offset: u64,
    pub(super) is_too_long: bool,
}

impl Chunk {
    /// Where it starts in the file.
    pub fn offset(&self) -> u64 {
        self.offset
    }

    /// How many lines of the file come before it.
    #[doc(hidden)]
    pub fn lines_before(&self) -> u64 {
        self.lines_before
    }

    /// A chunk that was cut before, from what was kept of it.
    #[doc(hidden)]
    pub fn resumed(format: Format, likely: Encoding, lines_before: u64, offset: u64) -> Chunk {
        Chunk {
            format: Some(format),
            likely: Some(likely),
            lines_before,
            offset,
            is_too_long: false,
        }
    }

    /// Says so on a record if this chunk was cut off at the limit.
    pub(super) fn report_length(self, record: &mut Record, end: impl FnOnce() -> Place) {
        if self.is_too_long {
            let cause = format_args!(
                "a game may take {} MB; the rest of this one is left out",
                limits::BYTES >> 20
            );
            record.report(end(), Severity::Error, cause);
        }
    }

    /// What follows the first `bytes` of this chunk.
    pub(super) fn after(self, bytes: &[u8]) -> Chunk {
        let lines = match memchr::memchr_iter(b'\n', bytes).count() {
            0 => memchr::memchr_iter(b'\r', bytes).count(),
            lines => lines,
        };
        Chunk {
            lines_before: self.lines_before + lines as u64,
            offset: self.offset + bytes.len() as u64,
            ..self
        }
    }
}

/// What to do with the bytes that a [`Splitter`] has looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// Read on until there are this many, or the file ends.
    Wait(usize),
    /// Take this many off the front, for [`Reader::read_chunk`](crate::Reader::read_chunk).
    Take(usize, Chunk),
    /// Throw this many away.
    Skip(usize),
    /// Stop: the game that starts at this line is many times the limit.
    Endless(u64),
}

/// Finds where to cut a file, given its bytes as they come. [`Reader::split`](crate::Reader::split) makes one.
///
/// ```
/// use qifu_core::{Cut, Reader};
///
/// let text = "[Red \"Ren\"]\n1. h2e2 *\n\n".repeat(20_000);
/// let reader = Reader::new(|bytes, _| String::from_utf8_lossy(bytes).into_owned());
/// let (mut rest, mut arrived, mut games) = (text.as_bytes(), 4096, 0);
/// let mut splitter = reader.split(&rest[..arrived])?;
/// while !rest.is_empty() {
///     match splitter.cut(&rest[..arrived], arrived == rest.len()) {
///         Cut::Wait(length) => arrived = length.min(rest.len()),
///         Cut::Take(length, chunk) => {
///             reader.read_chunk(chunk, &rest[..length], &mut |_record| games += 1)?;
///             (rest, arrived) = (&rest[length..], arrived - length);
///         }
///         Cut::Skip(length) => (rest, arrived) = (&rest[length..], arrived - length),
///         Cut::Endless(_) => break,
///     }
/// }
/// assert_eq!(games, 20_000);
/// # Ok::<(), qifu_core::Unrecognised>(())
/// ```
#[derive(Clone, Debug)]
pub struct Splitter {
    /// The format by whose boundaries it cuts, if the file can be cut.
    format: Option<Format>,
    /// What starts at the front of the caller's bytes.
    front: Chunk,
    wanted: usize,
    /// The start of the overlong game whose rest is being passed over.
    skipping: Option<Chunk>,
    /// The index of a CBL file, which says where its games are.
    library: Option<Library>,
}

impl Splitter {
    pub(super) fn new(format: Format, encoding: Encoding) -> Splitter {
        // An ASCII head says nothing of the rest.
        let likely = Some(encoding).filter(|&encoding| encoding != Encoding::Utf8);
        let front = Chunk { format: Some(format), likely, ..Chunk::default() };
        let library = (format == Format::Cbl).then(Library::default);
        Splitter { format: Some(format), front, wanted: CHUNK, skipping: None, library }
    }

    /// For a web page whose head shows no game. It is cut where DhtmlXQ starts, and each chunk's
    /// format is detected from the whole chunk.
    pub(super) fn for_page(encoding: Encoding) -> Splitter {
        let mut splitter = Splitter::new(Format::DhtmlXq, encoding);
        splitter.front.format = None;
        splitter
    }

    /// For text that wraps its records, which is read as a whole.
    pub(super) fn uncut(encoding: Encoding) -> Splitter {
        Splitter { format: None, ..Splitter::for_page(encoding) }
    }

    /// Looks at the bytes that have been neither taken nor skipped. Once `is_end` is true it never
    /// waits, and the caller goes on until none are left.
    pub fn cut(&mut self, bytes: &[u8], is_end: bool) -> Cut {
        if let Some(library) = &mut self.library {
            let (length, cut) = match library.next(bytes, self.front.offset, is_end) {
                Part::Game(length) if length > limits::BYTES => {
                    let chunk = Chunk { is_too_long: true, ..self.front };
                    (limits::BYTES, Cut::Take(limits::BYTES, chunk))
                }
                Part::Game(length) => (length, Cut::Take(length, self.front)),
                Part::Other(length) => (length, Cut::Skip(length)),
                Part::Unknown(wanted) => (0, Cut::Wait(wanted)),
            };
            self.front.offset += length as u64;
            return cut;
        }
        if !is_end && bytes.len() < self.wanted {
            return Cut::Wait(self.wanted);
        }
        let cut = match self.skipping {
            Some(game) => self.pass_over(game, bytes, is_end),
            None if is_end => Cut::Take(bytes.len(), self.front),
            None => self.between_games(bytes),
        };
        if let Cut::Take(length, _) | Cut::Skip(length) = cut {
            self.front = self.front.after(&bytes[..length]);
            self.wanted = bytes.len() - length + CHUNK;
        }
        cut
    }

    fn between_games(&mut self, bytes: &[u8]) -> Cut {
        if let Some(end) = self.format.and_then(|format| boundaries(format, bytes).next()) {
            Cut::Take(end, self.front)
        } else if bytes.len() <= limits::BYTES {
            self.wanted = (2 * bytes.len()).min(limits::BYTES + 1);
            Cut::Wait(self.wanted)
        } else {
            self.skipping = Some(self.front);
            Cut::Take(limits::BYTES, Chunk { is_too_long: true, ..self.front })
        }
    }

    fn pass_over(&mut self, game: Chunk, bytes: &[u8], is_end: bool) -> Cut {
        /// A boundary is detected by the lines before it, so some are kept for the next look.
        const OVERLAP: usize = 4 << 10;
        match self.format.and_then(|format| boundaries(format, bytes).last()) {
            Some(next_game) => {
                self.skipping = None;
                Cut::Skip(next_game)
            }
            None if is_end => Cut::Skip(bytes.len()),
            None if self.front.offset - game.offset > SEARCH => Cut::Endless(game.lines_before + 1),
            None => Cut::Skip(bytes.len() - OVERLAP),
        }
    }
}
