//! Reading JSON into a flat list of values, so that no depth of nesting recurses.
//!
//! `json-event-parser` is used, not `serde_json`, which recurses: JKF nests three levels for each fork.

use std::fmt;

use super::strings::is_bad_string;
use json_event_parser::{JsonEvent, LowLevelJsonParser};
use memchr::memmem;

use super::value::{Item, UNCLOSED, Value};
use crate::Place;
use crate::text::{excerpt, is_blank, line_ends};

/// The most keys and values in a document. Real moves reach the limit of bytes first, but a file of
/// nothing but brackets would take forty times its size in memory.
const ITEMS: usize = 20_000_000;

/// Why a document stops short.
pub(crate) enum Damage<'a> {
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
pub(crate) struct Document<'a> {
    items: Vec<Item<'a>>,
    pub(crate) damage: Option<(Place, Damage<'a>)>,
}

impl Document<'_> {
    pub(crate) fn root(&self) -> Option<Value<'_>> {
        (!self.items.is_empty()).then_some(Value { items: &self.items, index: 0 })
    }
}

/// The documents of a text. Commas are taken as blanks, since hands add and forget them.
pub(crate) struct Documents<'a> {
    rest: &'a str,
    line: u64,
}

impl<'a> Documents<'a> {
    pub(crate) fn new(text: &'a str, first_line: u64) -> Self {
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

    /// The damage at the start of the rest.
    fn unexpected(&self) -> Damage<'a> {
        let length = self.rest.find(|ch| "{}[]:,".contains(ch) || is_blank(ch));
        let end = self.rest.ceil_char_boundary(length.unwrap_or(self.rest.len()).max(1));
        Damage::Unexpected(&self.rest[..end])
    }

    /// The next event and the length of its token. A colon has no event.
    fn parse(
        &mut self,
        parser: &mut LowLevelJsonParser,
        follows_value: bool,
    ) -> Result<(Option<JsonEvent<'a>>, usize), Damage<'a>> {
        self.skip_blanks();
        // JSON forbids the zero in `"s": 07`.
        while let [b'0', b'0'..=b'9', ..] = self.rest.as_bytes() {
            self.advance(1);
        }
        if follows_value && !self.rest.starts_with([']', '}']) {
            _ = parser.parse_next(b",", false);
        }
        let input = if self.rest.starts_with(':') { ":" } else { self.rest };
        let parsed = parser.parse_next(input.as_bytes(), false);
        let (mut event, length) = (parsed.event, parsed.consumed_bytes);
        if input.starts_with('"') && matches!(event, Some(Err(_))) && is_bad_string(input) {
            // It is repaired when its text is asked for; the parser only has to know that it is there.
            event = parser.parse_next(b"\"\"", false).event;
        }
        match event.transpose() {
            Ok(None) if length == 0 => Err(Damage::CutShort),
            Ok(event) => Ok((event, length)),
            Err(_) => Err(self.unexpected()),
        }
    }

    fn fill(&mut self, items: &mut Vec<Item<'a>>, most: usize) -> Result<(), Damage<'a>> {
        use JsonEvent::{EndArray, EndObject, ObjectKey, StartArray, StartObject};

        if !self.rest.starts_with(['{', '[']) {
            return Err(self.unexpected());
        }
        let mut parser = LowLevelJsonParser::new().with_max_stack_size(usize::MAX);
        let mut open: Vec<usize> = Vec::new();
        let mut follows_value = false;
        loop {
            let (event, length) = self.parse(&mut parser, follows_value)?;
            let (token, line) = (&self.rest[..length], self.line);
            follows_value = !matches!(event, None | Some(StartArray | StartObject | ObjectKey(_)));
            match event {
                None => {}
                Some(EndArray | EndObject) => {
                    open.pop().into_iter().for_each(|closed| items[closed].after = items.len());
                }
                _ if items.len() == most => return Err(Damage::TooLarge),
                Some(StartArray | StartObject) => {
                    open.push(items.len());
                    items.push(Item { token, line, after: UNCLOSED });
                }
                Some(_) => items.push(Item { token, line, after: items.len() + 1 }),
            }
            self.advance(length);
            if open.is_empty() {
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
