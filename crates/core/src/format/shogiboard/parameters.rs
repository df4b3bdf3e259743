//! What a call, or an element's attributes, say about a board.

use crate::{Place, Severity};

/// The parameters that make up a record.
#[rustfmt::skip]
const OF_RECORD: [&str; 18] = [
    "sOnBoard", "gOnBoard", "sOnHand", "gOnHand", "markerAt", "moves", "startAt", "tesuu",
    "sName", "gName", "caption", "comment", "file", "kifuID", "url", "src",
    "mysteryMoves", "type",
];

/// The name of a parameter of the record, in its proper letter case.
pub(super) fn known(name: &str) -> Option<&'static str> {
    OF_RECORD.into_iter().find(|known| known.eq_ignore_ascii_case(name))
}

#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    pub text: &'a str,
    pub line: u64,
}

impl Value<'_> {
    pub(super) fn place(self) -> Place {
        Place::Line(self.line)
    }
}

pub(super) struct Parameters<'a> {
    /// Where the call starts.
    pub place: Place,
    /// What was wrong with the call itself.
    pub faults: Vec<(Place, Severity, String)>,
    values: Vec<(&'static str, Value<'a>)>,
}

impl<'a> Parameters<'a> {
    pub(super) fn new(line: u64) -> Self {
        Parameters { place: Place::Line(line), faults: Vec::new(), values: Vec::new() }
    }

    /// Of two values for a name, the later counts.
    pub(super) fn set(&mut self, name: &'static str, text: &'a str, line: u64) {
        self.values.retain(|(other, _)| *other != name);
        self.values.push((name, Value { text, line }));
    }

    pub(super) fn get(&self, name: &str) -> Option<Value<'a>> {
        self.values.iter().find(|(own, _)| *own == name).map(|&(_, value)| value)
    }

    /// A value, unless it is blank.
    pub(super) fn filled(&self, name: &str) -> Option<Value<'a>> {
        self.get(name).filter(|value| !value.text.trim().is_empty())
    }
}
