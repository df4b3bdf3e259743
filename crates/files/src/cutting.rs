//! Reading a file as chunks of whole games.

use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use crate::reading::PROMISED_HEAD;
use qifu_core::{Chunk, Cut, Encoding, Reader, Record, Splitter, Unrecognised};

use crate::error::Cause;
use crate::found::Found;
use crate::reading::{Ending, fill, read_at_least};
use crate::rewrite::{Journal, Stamp};
use crate::source::Source;
use crate::{Options, ReadError, text};

/// A file that is no longer is read in one go; a longer one is judged by this much.
pub(crate) const HEAD: usize = 32 << 10;

/// How much is read of a file that the user named, before it is called no record.
const LONG_HEAD: usize = 1 << 20;

/// Where some whole games lie in a file, and how to read them.
#[derive(Clone, Debug)]
pub(crate) struct Extent {
    pub source: Arc<Source>,
    pub reader: Reader,
    /// The file's own encoding, where it was turned into UTF-8 before it was cut. The offset and
    /// the length are then those of the UTF-8.
    pub transcoded: Option<Encoding>,
    pub chunk: Chunk,
    pub length: usize,
    /// That of a long file. A short one's follows from its bytes, which spares asking the system.
    pub stamp: Option<Stamp>,
    pub journal: Journal,
}

impl Extent {
    /// All of a file, with a length that is still to be found.
    pub(crate) fn of(source: Source, options: &Options) -> Extent {
        let (reader, source) = (source.reader(options), Arc::new(source));
        let (chunk, journal) = (Chunk::default(), options.journal.clone());
        Extent { source, reader, transcoded: None, chunk, length: 0, stamp: None, journal }
    }

    /// Reads the games in this extent's bytes, and returns their encoding.
    pub(crate) fn read(
        &self,
        bytes: &[u8],
        found: &mut dyn FnMut(Record),
    ) -> Result<Encoding, Unrecognised> {
        let (_, encoding) = self.reader.read_chunk(self.chunk, bytes, found)?;
        Ok(self.transcoded.unwrap_or(encoding))
    }

    /// Gets this extent's bytes from the file again.
    pub(crate) fn fetch(&self) -> io::Result<Vec<u8>> {
        let (mut bytes, offset) = (Vec::new(), self.chunk.offset());
        match self.transcoded {
            None => self.source.open_at(offset, |input| fill(input, &mut bytes, self.length))?,
            Some(encoding) => self.source.open_at(0, |input| {
                let mut input = text::transcode(input, encoding);
                io::copy(&mut input.by_ref().take(offset), &mut io::sink())?;
                fill(&mut input, &mut bytes, self.length)
            })?,
        }
        Ok(bytes)
    }
}

/// A chunk on its way to be parsed.
pub(crate) struct Job {
    pub extent: Extent,
    pub bytes: Vec<u8>,
    pub is_first: bool,
    /// Whether the file has been read to its end without a failure.
    pub is_last: bool,
}

impl Job {
    /// A file that is short enough to need no cutting.
    pub(crate) fn whole(source: Source, bytes: Vec<u8>, options: &Options) -> Job {
        let extent = Extent { length: bytes.len(), ..Extent::of(source, options) };
        Job { extent, bytes, is_first: true, is_last: true }
    }
}

pub(crate) type Emit<'a> = dyn FnMut(Result<Job, ReadError>) -> ControlFlow<()> + 'a;

/// Reads a file to its end. What comes before a failure is still given. `head` is room to read into,
/// used for file after file, so that a small one costs only its own size.
pub(crate) fn cut(
    found: Result<Found, ReadError>,
    options: &Options,
    head: &mut [u8; HEAD],
    emit: &mut Emit,
) -> ControlFlow<()> {
    let (mut extent, input) = match found {
        Ok(Found { source, content, .. }) => (Extent::of(source, options), content),
        Err(error) => return emit(Err(error)),
    };
    let (length, ending) = read_at_least(input, head, HEAD);
    if ending.is_none() {
        extent.stamp = stamp_of_long(&extent.source, options);
    }
    let buffer = head[..length].to_vec();
    let mut cutter = Cutter { extent, buffer, ending, is_first: true, emit };
    if cutter.ending.is_none() && cutter.extent.reader.presumed.is_some() {
        cutter.fill(input, PROMISED_HEAD);
    }
    if cutter.ending.is_some() {
        return cutter.whole();
    }
    let encoding = options.encoding.unwrap_or_else(|| Encoding::detect(&cutter.buffer));
    if encoding.is_ascii_compatible() {
        return cutter.split(input);
    }
    cutter.extent.reader.encoding = Some(Encoding::Utf8);
    cutter.extent.transcoded = Some(encoding);
    let head = io::Cursor::new(std::mem::take(&mut cutter.buffer));
    let mut input = text::transcode(head.chain(input), encoding);
    cutter.fill(&mut input, HEAD);
    cutter.split(&mut input)
}

/// That of a file that fills a [`HEAD`], unless it is packed or a pipe.
pub(crate) fn stamp_of_long(source: &Source, options: &Options) -> Option<Stamp> {
    match &source.file {
        _ if !source.route.is_empty() => None,
        Some(file) => file.metadata().ok().map(|file| Stamp::of_metadata(&file)),
        None => options.held_files.get(Path::new(&source.path)).map(|it| Stamp::of_bytes(it)),
    }
}

struct Cutter<'a, 'e> {
    extent: Extent,
    buffer: Vec<u8>,
    ending: Ending,
    is_first: bool,
    emit: &'a mut Emit<'e>,
}

impl Cutter<'_, '_> {
    fn fill(&mut self, input: &mut dyn Read, length: usize) {
        let outcome = fill(input, &mut self.buffer, length);
        if outcome.is_err() || self.buffer.len() < length {
            self.ending = Some(outcome);
        }
    }

    fn whole(mut self) -> ControlFlow<()> {
        let length = self.buffer.len();
        self.give(length, Chunk::default())?;
        self.finish(length as u64)
    }

    fn split(mut self, input: &mut dyn Read) -> ControlFlow<()> {
        match self.extent.reader.split(&self.buffer) {
            Ok(splitter) => self.stream(input, splitter),
            Err(_) if self.ending.is_some() => self.whole(),
            Err(Unrecognised::Unknown)
                if self.extent.source.is_named && self.buffer.len() < LONG_HEAD =>
            {
                self.fill(input, LONG_HEAD);
                self.split(input)
            }
            Err(why) => self
                .extent
                .source
                .complaint(why)
                .map_or(ControlFlow::Continue(()), |e| (self.emit)(Err(e))),
        }
    }

    fn stream(mut self, input: &mut dyn Read, mut splitter: Splitter) -> ControlFlow<()> {
        let mut offset = 0;
        while self.ending.is_none() || !self.buffer.is_empty() {
            match splitter.cut(&self.buffer, self.ending.is_some()) {
                Cut::Wait(length) => self.fill(input, length),
                Cut::Take(length, chunk) => {
                    offset += length as u64;
                    self.give(length, chunk)?;
                }
                Cut::Skip(length) => {
                    offset += length as u64;
                    self.buffer.drain(..length);
                }
                Cut::Endless(line) => return self.fail(Cause::Endless(line)),
            }
        }
        self.finish(offset)
    }

    fn give(&mut self, length: usize, chunk: Chunk) -> ControlFlow<()> {
        let rest = self.buffer.split_off(length);
        let bytes = std::mem::replace(&mut self.buffer, rest);
        let extent = Extent { chunk, length, ..self.extent.clone() };
        let is_last = self.buffer.is_empty() && matches!(self.ending, Some(Ok(())));
        (self.emit)(Ok(Job {
            extent,
            bytes,
            is_first: std::mem::take(&mut self.is_first),
            is_last,
        }))
    }

    fn finish(mut self, offset: u64) -> ControlFlow<()> {
        match self.ending.take() {
            Some(Err(error)) if offset == 0 => self.fail(Cause::Io(error)),
            Some(Err(error)) => self.fail(Cause::Interrupted(offset, error)),
            _ => ControlFlow::Continue(()),
        }
    }

    fn fail(self, cause: Cause) -> ControlFlow<()> {
        (self.emit)(Err(ReadError::new(&self.extent.source.path, cause)))
    }
}
