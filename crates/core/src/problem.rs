use std::fmt;

use crate::NodeId;

/// Where in a file something is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A line of a text, from 1.
    Line(u64),
    /// An offset in a binary file, from 0.
    Byte(u64),
}

impl fmt::Display for Place {
    /// What follows `PATH:` in a message: `14` for a line, `byte 1040` for an offset.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Place::Line(line) => write!(f, "{line}"),
            Place::Byte(offset) => write!(f, "byte {offset}"),
        }
    }
}

/// How much a problem matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The record is whole, but odd: an illegal move was played as written, say.
    Warning,
    /// Part of the record could not be read or played.
    Error,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Severity::Warning => "warning",
            Severity::Error => "error",
        })
    }
}

/// Something wrong with a record. It displays as `14: error: cause`, to follow a path and a colon.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// Where the file has it.
    pub place: Place,
    /// Whether anything was lost.
    pub severity: Severity,
    /// The cause, in English. It may quote the file, control characters and all.
    pub cause: String,
    /// The move that it is about, if it is about one.
    pub node: Option<NodeId>,
}

impl Problem {
    /// A problem that is about no move in particular.
    pub fn new(place: Place, severity: Severity, cause: impl Into<String>) -> Problem {
        Problem { place, severity, cause: cause.into(), node: None }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}: {}", self.place, self.severity, self.cause)
    }
}
