use crate::Record;
use crate::text::line_ends;

/// The places where decoding failed, handed out to the records that show them.
pub(super) struct Damage<'a> {
    rest: &'a str,
    line: u64,
}

const REPLACEMENT: &str = "\u{fffd}";

impl<'a> Damage<'a> {
    pub(super) fn new(text: &'a str, first_line: u64) -> Self {
        let is_damaged = memchr::memmem::find(text.as_bytes(), REPLACEMENT.as_bytes()).is_some();
        Damage { rest: if is_damaged { text } else { "" }, line: first_line }
    }

    /// The line of the first damage in the next record of the text.
    pub(super) fn line_in(&mut self, record: &Record) -> Option<u64> {
        if self.rest.is_empty() {
            return None;
        }
        let notes = record.nodes().flat_map(|node| [node.text(), node.comment()]);
        let texts = record.tags().map(|tag| tag.value).chain(notes);
        let mut first = None;
        for _ in texts.flat_map(|text| text.matches(REPLACEMENT)) {
            let Some((before, after)) = self.rest.split_once(REPLACEMENT) else { break };
            self.line += line_ends(before);
            self.rest = after;
            first.get_or_insert(self.line);
        }
        first
    }
}
