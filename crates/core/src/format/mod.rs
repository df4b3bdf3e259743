//! The file formats, a module each.

mod boundary;
mod csa;
mod damage;
mod detect;
mod dhtmlxq;
mod kif;
mod pgn;
mod reader;
mod splitter;

pub use detect::Unrecognised;
pub use reader::{Decode, Reader};
pub use splitter::{Chunk, Cut, Splitter};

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

    /// The name as people write it.
    pub const fn title(self) -> &'static str {
        match self {
            Format::Pgn => "PGN",
            Format::DhtmlXq => "DhtmlXQ",
            Format::Kif => "KIF",
            Format::Ki2 => "KI2",
            Format::Csa => "CSA",
        }
    }

    /// The format that a file's ending promises, without the dot and in any letter case.
    pub fn from_ending(ending: &str) -> Option<Format> {
        Some(match ending.to_ascii_lowercase().as_str() {
            "pgn" => Format::Pgn,
            "dhtmlxq" | "ubb" => Format::DhtmlXq,
            "kif" | "kifu" => Format::Kif,
            "ki2" | "ki2u" => Format::Ki2,
            "csa" => Format::Csa,
            _ => return None,
        })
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

    fn read_each(self, text: &str, first_line: u64, found: &mut dyn FnMut(Record)) {
        match self {
            Format::Pgn => pgn::read(text, first_line, found),
            Format::DhtmlXq => dhtmlxq::read(text, first_line, found),
            Format::Kif | Format::Ki2 => kif::read(self, text, first_line, found),
            Format::Csa => csa::read(text, first_line, found),
        }
    }
}
