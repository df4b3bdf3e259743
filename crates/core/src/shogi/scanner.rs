//! Reading a line character by character, whatever the width of its digits, brackets and spaces.

use crate::text::{digit, is_blank, narrow};

/// What is left of a line. A copy is a place to come back to.
#[derive(Clone, Copy)]
pub(crate) struct Scanner<'a>(&'a str);

impl<'a> Scanner<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Scanner(text)
    }

    pub(crate) fn rest(self) -> &'a str {
        self.0
    }

    /// What has been read since `earlier`.
    pub(crate) fn since(self, earlier: Scanner<'a>) -> &'a str {
        &earlier.0[..earlier.0.len() - self.0.len()]
    }

    /// The next character, narrowed.
    #[inline]
    pub(crate) fn peek(self) -> Option<char> {
        self.0.chars().next().map(narrow)
    }

    /// Steps over the next character if `meaning` gives it one. The character is narrowed first.
    #[inline]
    pub(crate) fn take<T>(&mut self, meaning: impl FnOnce(char) -> Option<T>) -> Option<T> {
        let mut chars = self.0.chars();
        let value = meaning(narrow(chars.next()?))?;
        self.0 = chars.as_str();
        Some(value)
    }

    /// Steps over a character or its full-width twin.
    #[inline]
    pub(crate) fn eat(&mut self, ch: char) -> bool {
        match self.0.as_bytes() {
            [0xef, ..] => self.take(|next| (next == ch).then_some(())).is_some(),
            _ => self.0.strip_prefix(ch).map(|rest| self.0 = rest).is_some(),
        }
    }

    #[inline]
    pub(crate) fn eat_word(&mut self, word: &str) -> bool {
        self.0.strip_prefix(word).map(|rest| self.0 = rest).is_some()
    }

    /// Reads something of several characters, or else stays in place.
    #[inline]
    pub(crate) fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let value = read(&mut ahead)?;
        *self = ahead;
        Some(value)
    }

    #[inline]
    pub(crate) fn skip_blanks(&mut self) -> &mut Self {
        self.0 = self.0.trim_ascii_start();
        // Printable ASCII, kanji and most full-width characters need no decoding.
        if !matches!(self.0.as_bytes(), [] | [b'!'..=b'~' | 0xe4..=0xe9, ..] | [0xef, 0xbc, ..]) {
            self.skip_rare_blanks();
        }
        self
    }

    #[inline(never)]
    fn skip_rare_blanks(&mut self) {
        self.0 = self.0.trim_start_matches(is_blank);
    }

    /// Whether only blanks are left.
    pub(crate) fn is_done(mut self) -> bool {
        self.skip_blanks().0.is_empty()
    }

    /// A digit of either width, or a kanji numeral.
    #[inline]
    pub(crate) fn digit(&mut self) -> Option<u8> {
        self.take(digit)
    }

    /// A number whose digits have one width, so that `1７六歩` is move 1.
    #[inline]
    pub(crate) fn number(&mut self) -> Option<u32> {
        let mut value = 0u32;
        let mut length = 0;
        while let Some(byte @ b'0'..=b'9') = self.0.as_bytes().get(length) {
            value = value.saturating_mul(10).saturating_add((byte - b'0').into());
            length += 1;
        }
        if length == 0 {
            return self.wide_number();
        }
        self.0 = &self.0[length..];
        Some(value)
    }

    fn wide_number(&mut self) -> Option<u32> {
        let mut value = None;
        while !self.0.starts_with(|ch: char| ch.is_ascii())
            && let Some(next) = self.take(|ch| ch.to_digit(10))
        {
            value = Some(value.unwrap_or(0u32).saturating_mul(10).saturating_add(next));
        }
        value
    }

    /// A count in digits, or in kanji from 一 to 九十九.
    pub(crate) fn count(&mut self) -> Option<u32> {
        self.number().or_else(|| {
            let first = self.digit();
            let has_tens = self.eat('十');
            let tens = has_tens.then(|| first.unwrap_or(1) * 10 + self.digit().unwrap_or(0));
            tens.or(first).map(u32::from)
        })
    }

    /// A decimal point and its digits, as thousandths; 0 if there is none.
    #[inline]
    pub(crate) fn thousandths(&mut self) -> u64 {
        let (mut value, mut weight) = (0, 100);
        if self.eat('.') {
            while let Some(next) = self.take(|ch| ch.to_digit(10)) {
                value += u64::from(next) * weight;
                weight /= 10;
            }
        }
        value
    }
}
