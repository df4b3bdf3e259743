//! The file formats, a module each.

mod csa;
mod dhtmlxq;
mod kif;
mod pgn;

use crate::{Record, Variant};

/// A file format for game records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Xiangqi PGN, in any notation.
    Pgn,
    /// The format of xiangqi web sites, alone or inside HTML.
    DhtmlXq,
    /// Kakinoki's shogi format, with numbered moves.
    Kif,
    /// Kakinoki's shogi format, with moves as books print them.
    Ki2,
    /// The Computer Shogi Association's format.
    Csa,
}

impl Format {
    /// The name in lower case, as options and JSON give it.
    pub const fn name(self) -> &'static str {
        match self {
            Format::Pgn => "pgn",
            Format::DhtmlXq => "dhtmlxq",
            Format::Kif => "kif",
            Format::Ki2 => "ki2",
            Format::Csa => "csa",
        }
    }

    /// The game that it records.
    pub const fn variant(self) -> Variant {
        match self {
            Format::Pgn | Format::DhtmlXq => Variant::Xiangqi,
            Format::Kif | Format::Ki2 | Format::Csa => Variant::Shogi,
        }
    }

    /// Reads every game of a text in this format.
    pub fn read(self, text: &str) -> Vec<Record> {
        let mut records = Vec::new();
        self.read_each(text, 1, &mut |record| records.push(record));
        records
    }

    /// Reads the games of a text that starts at `first_line` of its file, one at a time.
    pub fn read_each(self, text: &str, first_line: u64, found: &mut dyn FnMut(Record)) {
        match self {
            Format::Pgn => pgn::read(text, first_line, found),
            Format::DhtmlXq => dhtmlxq::read(text, first_line, found),
            Format::Kif | Format::Ki2 => kif::read(self, text, first_line, found),
            Format::Csa => csa::read(text, first_line, found),
        }
    }
}
