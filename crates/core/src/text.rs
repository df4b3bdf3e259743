//! Small things that every text reader needs.

use std::borrow::Cow;

use crate::char_table::CharTable;

/// The lines of a text with their numbers. A line ends in LF, CR LF or a lone CR.
#[derive(Clone)]
pub(crate) struct Lines<'a> {
    rest: &'a str,
    number: u64,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(text: &'a str, first_line: u64) -> Self {
        Lines { rest: text, number: first_line }
    }

    /// The number of the next line.
    pub(crate) fn number(&self) -> u64 {
        self.number
    }

    /// Takes the next line if it starts with a character, and gives the rest of it.
    #[inline]
    pub(crate) fn next_after(&mut self, ch: char) -> Option<&'a str> {
        self.rest.starts_with(ch).then(|| self.next())??.1.strip_prefix(ch)
    }

    /// Takes the next line if `scan` reads the whole of it, which saves searching for its end.
    /// `scan` is given all that is left, and returns how many bytes it has read.
    #[inline]
    pub(crate) fn next_as<T>(
        &mut self,
        scan: impl FnOnce(&'a str) -> Option<(T, usize)>,
    ) -> Option<(u64, T)> {
        let (value, end) = scan(self.rest)?;
        let line_end = match self.rest.as_bytes().get(end..)? {
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            _ => return None,
        };
        self.rest = self.rest.get(end + line_end..)?;
        self.number += 1;
        Some((self.number - 1, value))
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = (u64, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        if self.rest.is_empty() {
            return None;
        }
        let bytes = self.rest.as_bytes();
        let end = memchr::memchr2(b'\n', b'\r', bytes).unwrap_or(bytes.len());
        let line_end = match bytes[end..] {
            [] => 0,
            [b'\r', b'\n', ..] => 2,
            // CR LF that went through a second conversion to CR LF.
            [b'\r', b'\r', b'\n', ..] => 3,
            _ => 1,
        };
        let line = &self.rest[..end];
        self.rest = &self.rest[end + line_end..];
        self.number += 1;
        Some((self.number - 1, line))
    }
}

/// How many lines end in a text.
pub(crate) fn line_ends(text: &str) -> u64 {
    memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64
}

/// White space, U+3000 included, and the invisible characters that editors and pasting leave behind.
pub(crate) fn is_blank(ch: char) -> bool {
    ch.is_whitespace() || is_invisible(ch)
}

/// Byte-order and direction marks, joiners, soft hyphens, variation selectors and DOS's end of file.
pub(crate) fn is_invisible(ch: char) -> bool {
    matches!(
        ch,
        '\0' | '\u{1a}'
            | '\u{ad}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{fe0e}'
            | '\u{fe0f}'
            | '\u{feff}'
    )
}

#[inline]
pub(crate) fn trim(text: &str) -> &str {
    match text.as_bytes() {
        [b'!'..=b'~' | 0xe4..=0xe9, ..] => trim_end(text),
        _ => trim_end(text).trim_start_matches(is_blank),
    }
}

#[inline]
pub(crate) fn trim_end(text: &str) -> &str {
    // Printable ASCII and kanji need no decoding.
    match text.as_bytes() {
        [.., b'!'..=b'~'] | [.., 0xe4..=0xe9, _, _] => text,
        _ => text.trim_end_matches(is_blank),
    }
}

/// The ASCII twin of a full-width letter, digit or symbol; any other character as it is.
pub(crate) fn narrow(ch: char) -> char {
    match ch {
        '！'..='～' => char::from((ch as u32 - 0xfee0) as u8),
        _ => ch,
    }
}

/// The numerals for 1 to 9 that Chinese and Japanese share.
pub(crate) const NUMERALS: [char; 9] = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];

/// The ASCII and full-width digits, and [`NUMERALS`].
pub(crate) static DIGITS: CharTable<u8, 72> = CharTable::new(&[
    (&['0', '０'], 0),
    (&['1', '１', '一'], 1),
    (&['2', '２', '二'], 2),
    (&['3', '３', '三'], 3),
    (&['4', '４', '四'], 4),
    (&['5', '５', '五'], 5),
    (&['6', '６', '六'], 6),
    (&['7', '７', '七'], 7),
    (&['8', '８', '八'], 8),
    (&['9', '９', '九'], 9),
]);

#[inline]
pub(crate) fn digit(ch: char) -> Option<u8> {
    DIGITS.of(ch)
}

/// The full-width digit for 0 to 9.
pub(crate) fn wide_digit(value: u8) -> char {
    char::from_u32('０' as u32 + u32::from(value)).unwrap_or('０')
}

/// The start of a text, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> Cow<'_, str> {
    match text.char_indices().nth(40) {
        Some((end, _)) => Cow::Owned(format!("{}…", &text[..end])),
        None => Cow::Borrowed(text),
    }
}

/// Whether a character is a letter, a digit or a CJK character, near enough. `char::is_alphanumeric` would
/// bring its tables into the web board's download.
pub(crate) fn is_wordlike(ch: char) -> bool {
    match narrow(ch) {
        ch @ '\0'..='¿' => ch.is_ascii_alphanumeric(),
        ch => {
            !matches!(ch, '×' | '÷' | '\u{2000}'..='\u{3004}' | '\u{3008}'..='\u{303f}' | '・' | '\u{fe00}'..='\u{ff65}' | '\u{ffe0}'..='\u{1ffff}')
        }
    }
}
