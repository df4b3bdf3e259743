//! Cutting a file between games, so that it streams and many cores can read it.

use std::io::{self, Read};
use std::ops::ControlFlow;
use std::sync::Arc;

use qifu_core::{Encoding, Format, Reader, Record, Unrecognised, limits};

use crate::error::Cause;
use crate::source::Source;
use crate::{Options, ReadError, text};

/// A file that is no longer is read in one go; a longer one is judged by this much before more is read.
const HEAD: usize = 32 << 10;

/// The size at which a chunk is cut: small enough to stay in the cache while it is parsed.
pub(crate) const CHUNK: usize = 128 << 10;

/// How far past the limit of one game the next is looked for.
const SEARCH: u64 = 4 * limits::BYTES as u64;

/// Where some whole games lie in a file, and how to read them.
#[derive(Clone, Debug)]
pub(crate) struct Extent {
    pub source: Arc<Source>,
    pub reader: Reader,
    /// The file's own encoding, where it was turned into UTF-8 before it was cut. The offset and
    /// the length are then those of the UTF-8.
    pub transcoded: Option<Encoding>,
    pub offset: u64,
    pub length: usize,
    /// Whether the last game was cut off at the limit.
    pub is_too_long: bool,
    pub is_last: bool,
}

pub(crate) struct Chunk {
    pub extent: Extent,
    pub bytes: Vec<u8>,
}

impl Extent {
    /// Reads the games in this extent's bytes, and returns their encoding.
    pub(crate) fn read(
        &self,
        bytes: &[u8],
        found: &mut dyn FnMut(Record),
    ) -> Result<Encoding, Unrecognised> {
        let (_, encoding) = self.reader.read(bytes, &mut |mut record| {
            if self.is_too_long {
                record.mark_too_long(self.reader.first_line + count_lines(bytes));
            }
            found(record);
        })?;
        Ok(self.transcoded.unwrap_or(encoding))
    }

    /// Gets this extent's bytes from the file again.
    pub(crate) fn fetch(&self) -> io::Result<Vec<u8>> {
        let mut input: Box<dyn Read> = match self.transcoded {
            None => Box::new(self.source.open_at(self.offset)?),
            Some(encoding) => {
                let mut input = text::transcode(self.source.open_at(0)?, encoding);
                io::copy(&mut input.by_ref().take(self.offset), &mut io::sink())?;
                Box::new(input)
            }
        };
        let mut bytes = Vec::new();
        fill(&mut input, &mut bytes, self.length)?;
        Ok(bytes)
    }
}

pub(crate) type Emit<'a> = dyn FnMut(Result<Chunk, ReadError>) -> ControlFlow<()> + 'a;

/// Reads a file to its end as chunks. What comes before a failure is still given.
pub(crate) fn cut(
    source: Source,
    input: &mut dyn Read,
    options: &Options,
    emit: &mut Emit,
) -> ControlFlow<()> {
    let reader = source.reader(options);
    let source = Arc::new(source);
    let extent = Extent {
        source,
        reader,
        transcoded: None,
        offset: 0,
        length: 0,
        is_too_long: false,
        is_last: false,
    };
    let mut cutter = Cutter { extent, buffer: Vec::new(), emit };
    let outcome = fill(input, &mut cutter.buffer, HEAD);
    if !matches!(outcome, Ok(Fill::Full)) {
        return cutter.finish(outcome.err());
    }
    let (format, encoding) = match reader.identify(&cutter.buffer) {
        Ok(kind) => kind,
        Err(why) => {
            return cutter
                .extent
                .source
                .complaint(why)
                .map_or(ControlFlow::Continue(()), |e| emit(Err(e)));
        }
    };
    cutter.extent.reader.format = Some(format);
    if encoding.is_ascii_compatible() {
        // An ASCII head says nothing of the rest, so UTF-8 is left for each chunk to confirm.
        cutter.extent.reader.encoding =
            options.encoding.or(Some(encoding).filter(|&e| e != Encoding::Utf8));
        cutter.stream(input, format)
    } else {
        cutter.extent.reader.encoding = Some(Encoding::Utf8);
        cutter.extent.transcoded = Some(encoding);
        let head = io::Cursor::new(std::mem::take(&mut cutter.buffer));
        cutter.stream(&mut text::transcode(head.chain(input), encoding), format)
    }
}

struct Cutter<'a, 'e> {
    /// Where the buffer starts.
    extent: Extent,
    buffer: Vec<u8>,
    emit: &'a mut Emit<'e>,
}

impl Cutter<'_, '_> {
    fn stream(mut self, input: &mut dyn Read, format: Format) -> ControlFlow<()> {
        let mut wanted = CHUNK;
        loop {
            let outcome = fill(input, &mut self.buffer, wanted);
            if !matches!(outcome, Ok(Fill::Full)) {
                return self.finish(outcome.err());
            }
            if let Some(end) = format.last_boundary(&self.buffer) {
                self.give(end, false)?;
                wanted = self.buffer.len() + CHUNK;
            } else if wanted < limits::BYTES {
                wanted = (2 * wanted).min(limits::BYTES);
            } else {
                let line = self.extent.reader.first_line;
                self.give(self.buffer.len(), true)?;
                if let Err(cause) = self.skip_game(input, format, line) {
                    return (self.emit)(Err(ReadError::new(&self.extent.source.path, cause)));
                }
                wanted = self.buffer.len() + CHUNK;
            }
        }
    }

    /// Passes over the rest of a game that is past the limit.
    fn skip_game(&mut self, input: &mut dyn Read, format: Format, line: u64) -> Result<(), Cause> {
        const OVERLAP: usize = 4 << 10;
        let give_up = self.extent.offset + SEARCH;
        while self.extent.offset < give_up {
            let filled = fill(input, &mut self.buffer, CHUNK)?;
            let boundaries = std::iter::successors(format.last_boundary(&self.buffer), |&end| {
                format.last_boundary(&self.buffer[..end])
            });
            let next_game =
                boundaries.last().or((filled == Fill::Ended).then_some(self.buffer.len()));
            self.take(next_game.unwrap_or(self.buffer.len().saturating_sub(OVERLAP)));
            if next_game.is_some() {
                return Ok(());
            }
        }
        Err(Cause::Endless(line))
    }

    /// Removes the start of the buffer, and returns it.
    fn take(&mut self, length: usize) -> Vec<u8> {
        let rest = self.buffer.split_off(length);
        let bytes = std::mem::replace(&mut self.buffer, rest);
        self.extent.offset += length as u64;
        self.extent.reader.first_line += count_lines(&bytes);
        bytes
    }

    fn give(&mut self, length: usize, is_too_long: bool) -> ControlFlow<()> {
        let extent = Extent { length, is_too_long, ..self.extent.clone() };
        let bytes = self.take(length);
        (self.emit)(Ok(Chunk { extent, bytes }))
    }

    fn finish(self, failure: Option<io::Error>) -> ControlFlow<()> {
        let Cutter { extent, buffer: bytes, emit } = self;
        let end = extent.offset + bytes.len() as u64;
        let failure = failure.map(|error| {
            ReadError::new(
                &extent.source.path,
                if end == 0 { Cause::Io(error) } else { Cause::Interrupted(end, error) },
            )
        });
        emit(Ok(Chunk {
            extent: Extent { length: bytes.len(), is_last: failure.is_none(), ..extent },
            bytes,
        }))?;
        failure.map_or(ControlFlow::Continue(()), |error| emit(Err(error)))
    }
}

#[derive(PartialEq)]
enum Fill {
    Full,
    Ended,
}

/// Reads until the buffer has a length. After an error, the buffer has what came before it.
fn fill(input: &mut dyn Read, buffer: &mut Vec<u8>, length: usize) -> io::Result<Fill> {
    let missing = length.saturating_sub(buffer.len());
    buffer.reserve(missing.min(CHUNK));
    input.take(missing as u64).read_to_end(buffer)?;
    Ok(if buffer.len() < length { Fill::Ended } else { Fill::Full })
}

fn count_lines(bytes: &[u8]) -> u64 {
    match memchr::memchr_iter(b'\n', bytes).count() {
        0 => memchr::memchr_iter(b'\r', bytes).count() as u64,
        lines => lines as u64,
    }
}
