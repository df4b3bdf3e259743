//! As much of JSON as JKF and 81Dojo need. Values lie in a flat list, so that no depth of nesting recurses.

use std::borrow::Cow;
use std::fmt::{self, Write};
use std::iter;

use memchr::{memchr2, memmem};

use crate::Place;
use crate::text::{excerpt, is_blank, line_ends};

/// The [`Item::after`] of an array or object that the text never closes.
const UNCLOSED: usize = usize::MAX;

/// The most keys and values in a document. Real moves reach the limit of bytes first, but a file of
/// nothing but brackets would take forty times its size in memory.
const ITEMS: usize = 20_000_000;

struct Item<'a> {
    /// A string with its quotes, a number, a word, or an opening bracket.
    token: &'a str,
    line: u64,
    /// The index of the first item that is no part of this one.
    after: usize,
}

/// Why a document stops short.
pub(in crate::format) enum Damage<'a> {
    CutShort,
    TooLarge,
    Unexpected(&'a str),
}

impl fmt::Display for Damage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Damage::CutShort => f.write_str("the JSON is cut short"),
            Damage::TooLarge => {
                write!(f, "the JSON may have {ITEMS} values; the rest are left out")
            }
            Damage::Unexpected(token) => {
                write!(f, "the JSON cannot be read from {} on", excerpt(token))
            }
        }
    }
}

/// One array or object, or as much of it as comes before any damage.
pub(in crate::format) struct Document<'a> {
    items: Vec<Item<'a>>,
    pub(in crate::format) damage: Option<(Place, Damage<'a>)>,
}

impl Document<'_> {
    pub(in crate::format) fn root(&self) -> Option<Value<'_>> {
        (!self.items.is_empty()).then_some(Value { items: &self.items, index: 0 })
    }
}

/// The documents of a text. Commas are taken as blanks, since hands add and forget them.
pub(in crate::format) struct Documents<'a> {
    rest: &'a str,
    line: u64,
}

impl<'a> Documents<'a> {
    pub(in crate::format) fn new(text: &'a str, first_line: u64) -> Self {
        Documents { rest: text, line: first_line }
    }

    fn advance(&mut self, length: usize) -> &'a str {
        let (passed, rest) = self.rest.split_at(length);
        self.line += line_ends(passed);
        self.rest = rest;
        passed
    }

    fn skip_blanks(&mut self) {
        let rest = self.rest.trim_start_matches(|ch| ch == ',' || is_blank(ch));
        self.advance(self.rest.len() - rest.len());
    }

    /// The next token, unless the text may end inside it.
    fn peek(&mut self) -> Option<&'a str> {
        self.skip_blanks();
        let length = match self.rest.as_bytes().first()? {
            b'{' | b'}' | b'[' | b']' | b':' => 1,
            b'"' => string_length(self.rest.as_bytes())?,
            _ => self.rest.find(|ch| "{}[]:,\"".contains(ch) || is_blank(ch))?,
        };
        self.rest.get(..length)
    }

    fn fill(&mut self, items: &mut Vec<Item<'a>>, most: usize) -> Result<(), Damage<'a>> {
        let mut open: Vec<usize> = Vec::new();
        let mut has_key = false;
        loop {
            let token = self.peek().ok_or(Damage::CutShort)?;
            let holder = open.last().map(|&index| items[index].token);
            let is_key = holder == Some("{") && !has_key;
            let is_closing = matches!((holder, token), (Some("["), "]") | (Some("{"), "}"));
            let fits = match holder {
                None => matches!(token, "{" | "["),
                _ if is_closing => !has_key,
                _ if is_key => token.starts_with('"'),
                _ => is_value(token),
            };
            if !fits {
                return Err(Damage::Unexpected(token));
            } else if items.len() == most && !is_closing {
                return Err(Damage::TooLarge);
            }
            let line = self.line;
            self.advance(token.len());
            has_key = is_key && !is_closing;
            if let Some(closed) = open.pop_if(|_| is_closing) {
                items[closed].after = items.len();
            } else if matches!(token, "{" | "[") {
                open.push(items.len());
                items.push(Item { token, line, after: UNCLOSED });
            } else {
                items.push(Item { token, line, after: items.len() + 1 });
            }
            if has_key {
                match self.peek().ok_or(Damage::CutShort)? {
                    ":" => drop(self.advance(1)),
                    other => return Err(Damage::Unexpected(other)),
                }
            } else if open.is_empty() {
                return Ok(());
            }
        }
    }
}

impl<'a> Iterator for Documents<'a> {
    type Item = Document<'a>;

    fn next(&mut self) -> Option<Document<'a>> {
        self.skip_blanks();
        if self.rest.is_empty() {
            return None;
        }
        let mut items = Vec::new();
        let damage =
            self.fill(&mut items, ITEMS).err().map(|damage| (Place::Line(self.line), damage));
        if damage.is_some() && (items.is_empty() || !self.rest.starts_with('{')) {
            // An object that starts a line may be the next game.
            self.advance(memmem::find(self.rest.as_bytes(), b"\n{").unwrap_or(self.rest.len()));
        }
        Some(Document { items, damage })
    }
}

fn is_value(token: &str) -> bool {
    matches!(token, "{" | "[" | "true" | "false" | "null")
        || token.starts_with(|ch| matches!(ch, '"' | '-' | '0'..='9'))
}

fn string_length(bytes: &[u8]) -> Option<usize> {
    let mut at = 1;
    loop {
        at += memchr2(b'"', b'\\', bytes.get(at..)?)?;
        if bytes[at] == b'"' {
            return Some(at + 1);
        }
        at += 2;
    }
}

/// A value of any type. Asked for what its type lacks, it gives nothing.
#[derive(Clone, Copy)]
pub(in crate::format) struct Value<'a> {
    items: &'a [Item<'a>],
    index: usize,
}

impl<'a> Value<'a> {
    /// The value as the file has it; of an array or object, its opening bracket.
    pub(in crate::format) fn token(self) -> &'a str {
        self.items[self.index].token
    }

    pub(in crate::format) fn place(self) -> Place {
        Place::Line(self.items[self.index].line)
    }

    /// Whether all of the value comes before any damage.
    pub(super) fn is_whole(self) -> bool {
        self.items[self.index].after != UNCLOSED
    }

    fn inside(self, bracket: &str) -> impl Iterator<Item = Value<'a>> + use<'a> {
        let Value { items, index } = self;
        let end = if self.token() == bracket { items[index].after.min(items.len()) } else { 0 };
        let within = move |index: usize| (index < end).then_some(Value { items, index });
        iter::successors(within(index + 1), move |value| within(items[value.index].after))
    }

    pub(in crate::format) fn elements(self) -> impl Iterator<Item = Value<'a>> {
        self.inside("[")
    }

    pub(super) fn members(self) -> impl Iterator<Item = (Cow<'a, str>, Value<'a>)> {
        let mut values = self.inside("{");
        iter::from_fn(move || Some((values.next()?.text()?, values.next()?)))
    }

    /// A member, unless it is `null`.
    pub(in crate::format) fn get(self, key: &str) -> Option<Value<'a>> {
        let (_, value) = self.members().find(|(name, _)| name == key)?;
        (value.token() != "null").then_some(value)
    }

    /// A string's content, or a number as it is written.
    pub(in crate::format) fn text(self) -> Option<Cow<'a, str>> {
        match self.token() {
            "{" | "[" | "null" => None,
            token => {
                let content = token.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
                Some(unescape(content.unwrap_or(token)))
            }
        }
    }
}

fn unescape(mut rest: &str) -> Cow<'_, str> {
    if !rest.contains('\\') {
        return Cow::Borrowed(rest);
    }
    // An escape is a unit of UTF-16, and may be half of a character.
    let mut units: Vec<u16> = Vec::new();
    while let Some((before, escape)) = rest.split_once('\\') {
        let digits = escape.strip_prefix('u').and_then(|digits| digits.get(..4));
        let (unit, length) = match escape.as_bytes().first() {
            Some(b'n') => (10, 1),
            Some(b'r') => (13, 1),
            Some(b't') => (9, 1),
            Some(b'b') => (8, 1),
            Some(b'f') => (12, 1),
            Some(&ch @ (b'"' | b'\\' | b'/')) => (ch.into(), 1),
            _ => digits
                .and_then(|digits| u16::from_str_radix(digits, 16).ok())
                .map_or((b'\\'.into(), 0), |unit| (unit, 5)),
        };
        units.extend(before.encode_utf16().chain([unit]));
        rest = &escape[length..];
    }
    units.extend(rest.encode_utf16());
    Cow::Owned(String::from_utf16_lossy(&units))
}

/// A text as a JSON string.
pub(super) fn quoted(text: &str) -> String {
    let mut json = String::from('"');
    for ch in text.chars() {
        match ch {
            '"' | '\\' => json.extend(['\\', ch]),
            '\n' => json.push_str("\\n"),
            ..' ' => _ = write!(json, "\\u{:04x}", u32::from(ch)),
            _ => json.push(ch),
        }
    }
    json + "\""
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_past_the_limit_are_left_out() {
        let fill = |text| {
            let mut items = Vec::new();
            let outcome = Documents::new(text, 1).fill(&mut items, 3);
            (items.len(), matches!(outcome, Err(Damage::TooLarge)))
        };
        assert_eq!([fill("[[[]]]"), fill("[[[[]]]]")], [(3, false), (3, true)]);
    }
}
