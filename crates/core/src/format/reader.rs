//! From a file's bytes to its records.

use std::borrow::Cow;

use crate::features::ALL_FORMATS;
use memchr::memmem;

use super::boundary::boundaries;
use super::damage::Damage;
use super::decoder::{Decode, Decoder};
use super::{Chunk, Splitter, ccbridge, ccm, colour, mxq, wrapping, xqf};
use super::{Unrecognised, detect};
use crate::encoding::plain_utf8;
use crate::{Action, Encoding, Format, Place, Record, Severity};

/// Reads a file's bytes, whatever their format and encoding.
///
/// ```
/// use qifu_core::{Encoding, Format, Reader};
///
/// fn decode(bytes: &[u8], encoding: Encoding) -> String {
///     let tables = encoding_rs::Encoding::for_label(encoding.name().as_bytes()).unwrap();
///     tables.decode(bytes).0.into_owned()
/// }
///
/// let (bytes, ..) = encoding_rs::SHIFT_JIS.encode("先手：青柳\n▲７六歩 △３四歩");
/// let mut records = Vec::new();
/// let kind = Reader::new(decode).read(&bytes, &mut |record| records.push(record))?;
/// assert_eq!(kind, (Format::Ki2, Encoding::ShiftJis));
/// assert_eq!(records[0].plies(), 2);
/// # Ok::<(), qifu_core::Unrecognised>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Reader {
    /// The caller's tables. They weigh more than this whole library, and a browser has its own.
    pub decode: Decode,
    /// The format to try if the content is not recognised, as from the file extension.
    pub presumed: Option<Format>,
    /// The encoding, if it is not to be detected from the content.
    pub encoding: Option<Encoding>,
}

impl Reader {
    /// A reader that detects everything from the content.
    pub fn new(decode: Decode) -> Reader {
        Reader { decode, presumed: None, encoding: None }
    }

    /// Reads every game of a file, and returns the format and the encoding.
    ///
    /// # Errors
    ///
    /// If there is no game at all. What is wrong inside a game is one of its [`Record::problems`].
    pub fn read(
        &self,
        bytes: &[u8],
        found: &mut dyn FnMut(Record),
    ) -> Result<(Format, Encoding), Unrecognised> {
        self.read_chunk(Chunk::default(), bytes, found)
    }

    /// Judges a file that is too large to read in one go by its first few kilobytes. Text must be
    /// [ASCII-compatible](Encoding::is_ascii_compatible). A web page is taken on trust, since a game
    /// may be anywhere in it.
    ///
    /// # Errors
    ///
    /// If the file is no record.
    pub fn split(&self, head: &[u8]) -> Result<Splitter, Unrecognised> {
        if let Some(format) = detect::binary_format(head) {
            return Ok(Splitter::new(format?, Encoding::Utf8));
        }
        let (text, encoding) = self.text(head, None);
        let format = detect::text_format(&text);
        if ALL_FORMATS && !wrapping::parts(&text, format)?.is_empty() {
            return Ok(Splitter::uncut(encoding));
        }
        let format = match format {
            Err(Unrecognised::Unknown) if detect::is_markup(&text) => {
                return Ok(Splitter::for_page(encoding));
            }
            Err(Unrecognised::Unknown | Unrecognised::Empty) => {
                self.presumed.ok_or(Unrecognised::Unknown)?
            }
            found => found?,
        };
        Ok(Splitter::new(format, encoding))
    }

    /// Does what [`read`](Reader::read) does, for a chunk that a [`Splitter`] has cut.
    ///
    /// # Errors
    ///
    /// If there is no game in this chunk.
    pub fn read_chunk(
        &self,
        chunk: Chunk,
        bytes: &[u8],
        found: &mut dyn FnMut(Record),
    ) -> Result<(Format, Encoding), Unrecognised> {
        let binary = chunk.format.map(Ok).or_else(|| detect::binary_format(bytes)).transpose()?;
        let mut found_in_binary = |mut record: Record| {
            chunk.report_length(&mut record, || Place::Byte(chunk.offset + bytes.len() as u64));
            found(record);
        };
        let decoder = Decoder { decode: self.decode, encoding: self.encoding };
        match binary.filter(|_| ALL_FORMATS) {
            Some(Format::Xqf) => {
                let encoding = xqf::read(bytes, &decoder, &mut found_in_binary);
                return Ok((Format::Xqf, encoding));
            }
            Some(Format::Mxq) => {
                let encoding = mxq::read(bytes, &decoder, &mut found_in_binary);
                return Ok((Format::Mxq, encoding));
            }
            Some(Format::Ccm) => {
                ccm::read(bytes, &mut found_in_binary);
                return Ok((Format::Ccm, Encoding::Utf8));
            }
            Some(format @ (Format::Cbr | Format::Cbl)) => {
                let encoding =
                    ccbridge::read(format, bytes, chunk.offset, &decoder, &mut found_in_binary)?;
                return Ok((format, encoding));
            }
            _ => {}
        }
        let (mut good, mut is_mixed) = (0, false);
        let kind = self.read_text(chunk, bytes, &mut |record, is_garbled| {
            is_mixed |= is_garbled && self.encoding.is_none();
            if !is_mixed {
                good += 1;
                found(record);
            }
        });
        let (format, encoding) =
            kind.map_err(|why| if chunk.is_too_long { Unrecognised::TooLong } else { why })?;
        if is_mixed && !ALL_FORMATS {
            return Err(Unrecognised::Unknown);
        } else if is_mixed {
            self.read_apart(
                Chunk { format: Some(format), likely: None, ..chunk },
                bytes,
                good,
                found,
            );
        }
        Ok((format, encoding))
    }

    /// Reads each game in its own encoding, for files in several that were joined into one. Some
    /// have been `given` already.
    fn read_apart(
        &self,
        mut chunk: Chunk,
        bytes: &[u8],
        mut given: usize,
        found: &mut dyn FnMut(Record),
    ) {
        let mut ends: Vec<usize> =
            chunk.format.into_iter().flat_map(|format| boundaries(format, bytes)).collect();
        ends.insert(0, bytes.len());
        let mut start = 0;
        for end in ends.into_iter().rev() {
            _ = self.read_text(chunk, &bytes[start..end], &mut |record, _| match given {
                0 => found(record),
                _ => given -= 1,
            });
            (chunk, start) = (chunk.after(&bytes[start..end]), end);
        }
    }

    /// Gives each record, and whether it looks as if the encoding were wrong.
    fn read_text(
        &self,
        chunk: Chunk,
        bytes: &[u8],
        found: &mut dyn FnMut(Record, bool),
    ) -> Result<(Format, Encoding), Unrecognised> {
        let (text, encoding) = self.text(bytes, chunk.likely);
        let format = chunk.format.map_or_else(|| detect::text_format(&text), Ok);
        let may_wrap = ALL_FORMATS && chunk.format.is_none();
        let parts = if may_wrap { wrapping::parts(&text, format)? } else { Vec::new() };
        let (format, is_guess) = match (parts.first(), format, self.presumed) {
            (Some(part), ..) => (part.format, false),
            (None, Err(Unrecognised::Unknown), Some(presumed)) => (presumed, true),
            (None, format, _) => (format?, false),
        };
        let first_line = chunk.lines_before + 1;
        let line_at = |at: usize| Place::Line(chunk.after(&text.as_bytes()[..at]).lines_before + 1);
        let mut damage = matches!(text, Cow::Owned(_)).then(|| Damage::new(&text, first_line));
        let mut stranger = stranger(format, &text).filter(|_| parts.is_empty());
        let (mut games, mut last_line) = (0, None);
        let mut give = |mut record: Record| {
            if is_guess && record.plies() == 0 && record.tags().next().is_none() {
                return;
            }
            let damaged_line = damage.as_mut().and_then(|damage| damage.line_in(&record));
            if let Some(line) = damaged_line {
                let cause =
                    format_args!("some bytes are not valid {}, and show as �", encoding.name());
                record.report(Place::Line(line), Severity::Warning, cause);
            }
            if let Some((at, other)) = stranger.take() {
                let cause = format_args!(
                    "a {} game in a {} file is not read; give it a file of its own",
                    other.title(),
                    format.title()
                );
                record.report(line_at(at), Severity::Warning, cause);
            }
            chunk.report_length(&mut record, || {
                *last_line.get_or_insert_with(|| line_at(text.len()))
            });
            games += 1;
            let is_stuck = record.root().next().is_some_and(|first| {
                first.action() == Action::Unplayed && !first.text().is_ascii()
            });
            found(record, (is_stuck || damaged_line.is_some()) && encoding.is_ascii_compatible());
        };
        // A file that holds only other games gets one message. Among ours, each keeps its place.
        let mut others = chunk.format.is_none().then(Vec::new);
        let mut sort = |record: Record| match &mut others {
            Some(others) if record.other_game().is_some() => others.push(record),
            _ => others.take().into_iter().flatten().chain([record]).for_each(&mut give),
        };
        if parts.is_empty() {
            format.read_each(&text, first_line, &mut sort);
        }
        parts.iter().for_each(|part| part.read(first_line, &mut sort));
        match others.iter().flatten().find_map(Record::other_game) {
            Some(name) => Err(Unrecognised::OtherGame(name)),
            None if games == 0 => Err(Unrecognised::NoGames(format)),
            None => Ok((format, encoding)),
        }
    }

    fn text<'a>(&self, bytes: &'a [u8], likely: Option<Encoding>) -> (Cow<'a, str>, Encoding) {
        if self.encoding.or(likely).is_none()
            && let Some(text) = plain_utf8(bytes)
        {
            return (Cow::Borrowed(text), Encoding::Utf8);
        }
        let encoding = self.encoding.or(likely).unwrap_or_else(|| Encoding::detect(bytes));
        let text = match encoding {
            Encoding::Utf8 => {
                let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
                simdutf8::basic::from_utf8(bytes)
                    .map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
            }
            _ => Cow::Owned((self.decode)(bytes, encoding)),
        };
        let plain = if ALL_FORMATS { colour::plain(&text) } else { None };
        (plain.map_or(text, Cow::Owned), encoding)
    }
}

/// Where a game of the other xiangqi format starts, as in a saved forum thread.
fn stranger(format: Format, text: &str) -> Option<(usize, Format)> {
    let (marker, other) = match format {
        Format::Pgn => ("[DhtmlXQ_movelist]", Format::DhtmlXq),
        Format::DhtmlXq => ("\n[Red \"", Format::Pgn),
        _ => return None,
    };
    memmem::find(text.as_bytes(), marker.as_bytes()).map(|at| (at + 1, other))
}
