//! From a file's bytes to its records.

use std::borrow::Cow;

use super::detect::{self, Unrecognised};
use crate::{Encoding, Format, Place, Record, Severity, limits};

/// Turns bytes in an encoding other than UTF-8 into text, with U+FFFD for what is not valid.
pub type Decode = fn(&[u8], Encoding) -> String;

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
    /// The format, if it is not to be told from the content.
    pub format: Option<Format>,
    /// The format to try if the content tells nothing, as from the file's ending.
    pub presumed: Option<Format>,
    /// The encoding, if it is not to be told from the content.
    pub encoding: Option<Encoding>,
    /// The line of the file at which the bytes start.
    pub first_line: u64,
}

impl Reader {
    /// A reader of whole files that tells everything from the content.
    pub fn new(decode: Decode) -> Reader {
        Reader { decode, format: None, presumed: None, encoding: None, first_line: 1 }
    }

    /// Tells the format and the encoding of a file from its first few kilobytes. A web page counts
    /// as DhtmlXQ, since a game may be anywhere in it.
    ///
    /// # Errors
    ///
    /// If the file is no record.
    pub fn identify(&self, head: &[u8]) -> Result<(Format, Encoding), Unrecognised> {
        let (text, encoding) = self.text(head);
        match self.format_of(&text) {
            Err(Unrecognised::Unknown) if detect::is_markup(&text) => {
                Ok((Format::DhtmlXq, encoding))
            }
            Err(Unrecognised::Unknown | Unrecognised::Empty) => {
                self.presumed.map(|format| (format, encoding)).ok_or(Unrecognised::Unknown)
            }
            found => found.map(|format| (format, encoding)),
        }
    }

    /// Reads every game, and returns the format and the encoding.
    ///
    /// # Errors
    ///
    /// If there is no game at all. What is wrong inside a game is one of its [`Record::problems`].
    pub fn read(
        &self,
        bytes: &[u8],
        found: &mut dyn FnMut(Record),
    ) -> Result<(Format, Encoding), Unrecognised> {
        let (text, encoding) = self.text(bytes);
        let (format, is_guess) = match (self.format_of(&text), self.presumed) {
            (Err(Unrecognised::Unknown), Some(presumed)) => (presumed, true),
            (format, _) => (format?, false),
        };
        let mut damage = matches!(text, Cow::Owned(_)).then(|| Damage::new(&text, self.first_line));
        let mut games = 0;
        format.read_each(&text, self.first_line, &mut |mut record| {
            if is_guess && record.plies() == 0 && record.tags().next().is_none() {
                return;
            }
            if let Some(line) = damage.as_mut().and_then(|damage| damage.line_in(&record)) {
                let cause =
                    format_args!("some bytes are not valid {}, and show as �", encoding.name());
                record.report(Place::Line(line), Severity::Warning, cause);
            }
            games += 1;
            found(record);
        });
        if games > 0 { Ok((format, encoding)) } else { Err(Unrecognised::NoGames(format)) }
    }

    fn format_of(&self, text: &str) -> Result<Format, Unrecognised> {
        self.format.map_or_else(|| detect::text_format(text), Ok)
    }

    fn text<'a>(&self, bytes: &'a [u8]) -> (Cow<'a, str>, Encoding) {
        let encoding = self.encoding.unwrap_or_else(|| Encoding::detect(bytes));
        let text = match encoding {
            Encoding::Utf8 => {
                let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
                simdutf8::basic::from_utf8(bytes)
                    .map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
            }
            _ => Cow::Owned((self.decode)(bytes, encoding)),
        };
        (text, encoding)
    }
}

impl Record {
    /// Notes that the game was cut off at a line, for being longer than [`limits::BYTES`].
    pub fn mark_too_long(&mut self, line: u64) {
        let cause = format_args!(
            "a game may take {} MB; the rest of this one is left out",
            limits::BYTES >> 20
        );
        self.report(Place::Line(line), Severity::Error, cause);
    }
}

/// The places where decoding failed, handed out to the records that show them.
struct Damage<'a> {
    rest: &'a str,
    line: u64,
}

impl<'a> Damage<'a> {
    const SIGN: &'static str = "\u{fffd}";

    fn new(text: &'a str, first_line: u64) -> Self {
        let is_damaged = memchr::memmem::find(text.as_bytes(), Self::SIGN.as_bytes()).is_some();
        Damage { rest: if is_damaged { text } else { "" }, line: first_line }
    }

    /// The line of the first damage in the next record of the text.
    fn line_in(&mut self, record: &Record) -> Option<u64> {
        if self.rest.is_empty() {
            return None;
        }
        let texts = record
            .tags()
            .map(|tag| tag.value)
            .chain(record.nodes().flat_map(|n| [n.text(), n.comment()]));
        let count: usize = texts.map(|text| text.matches(Self::SIGN).count()).sum();
        let mut first = None;
        for _ in 0..count {
            let Some((before, after)) = self.rest.split_once(Self::SIGN) else { break };
            self.line += memchr::memchr_iter(b'\n', before.as_bytes()).count() as u64;
            self.rest = after;
            first.get_or_insert(self.line);
        }
        first
    }
}
