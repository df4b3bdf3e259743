//! The file formats, a module each.

mod boundary;
mod ccbridge;
mod ccm;
mod colour;
mod csa;
mod damage;
mod detect;
mod dhtmlxq;
mod dojo;
mod facts;
mod fen;
mod fit;
mod jkf;
mod kif;
mod loss;
mod mxq;
mod not_records;
mod other_games;
mod pfc;
mod pgn;
mod psn;
mod qq_che;
mod reader;
mod shogi_pgn;
mod shogiboard;
mod splitter;
mod unplayed;
mod usi;
mod wars;
mod wrapping;
mod writer;
mod wxf;
mod xml;
mod xqf;

pub use detect::Unrecognised;
pub use loss::Loss;
pub use reader::{Decode, Reader};
pub use splitter::{Chunk, Cut, Splitter};
pub use writer::{Encode, Unwritable, Writer, Written};

use crate::Record;

/// A file format for game records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Xiangqi PGN, in any notation.
    Pgn,
    /// The format of xiangqi web sites, alone or inside HTML.
    DhtmlXq,
    /// XQStudio's binary format.
    Xqf,
    /// One game of CCBridge, binary.
    Cbr,
    /// A library of CCBridge games, binary.
    Cbl,
    /// One game of CCBridge, in XML.
    Cbf,
    /// The World Xiangqi Federation's text file.
    Wxf,
    /// Xiangqi positions, one to a line.
    Fen,
    /// Kakinoki's shogi format, with numbered moves.
    Kif,
    /// Kakinoki's shogi format, with moves as books print them.
    Ki2,
    /// The Computer Shogi Association's format.
    Csa,
    /// The JSON Kifu Format.
    Jkf,
    /// Shogi games as an engine is given them, one to a line.
    Usi,
    /// Shogi positions, one to a line.
    Sfen,
    /// A shogi diagram as KIF draws it.
    Bod,
    /// The calls and move lists of `renderShogiBoard`.
    ShogiBoard,
    /// The binary format of the Movesky (弈天) xiangqi server.
    Mxq,
    /// The numbers that QQ's xiangqi saves.
    Che,
    /// The binary format of the China Games Centre (中国游戏中心).
    Ccm,
    /// Pengfei's (鹏飞) xiangqi format, in XML.
    Pfc,
    /// Portable Shogi Notation, and bare lists of Western moves.
    Psn,
    /// Shogi written as chess PGN, as PyChess does.
    ShogiPgn,
    /// The move list of Shogi Wars.
    Wars,
    /// 81Dojo's JSON, which holds CSA.
    Dojo,
}

use Format::*;

/// Whether this build reads more than PGN, KIF, KI2, BOD, CSA and lines of FEN or USI. The web board
/// has a lighter build for those, from which the linker drops every other reader.
const ALL_FORMATS: bool = cfg!(feature = "all-formats");

/// Whether readers try a short path for the usual move. In a browser its bytes cost more than it saves.
pub(crate) const FAST_PATHS: bool = cfg!(not(target_family = "wasm"));

impl Format {
    /// Reads every game of a text in this format. A binary format has none: see [`Reader`].
    pub fn read(self, text: &str) -> Vec<Record> {
        let mut records = Vec::new();
        self.read_each(text, 1, &mut |record| records.push(record));
        records
    }

    fn read_each(self, text: &str, first_line: u64, found: &mut dyn FnMut(Record)) {
        match self {
            Pgn => pgn::read(text, first_line, found),
            DhtmlXq if ALL_FORMATS => dhtmlxq::read(text, first_line, found),
            Cbf if ALL_FORMATS => ccbridge::read_xml(text, first_line, found),
            Wxf if ALL_FORMATS => wxf::read(text, first_line, found),
            Fen => fen::read(text, first_line, found),
            Kif | Ki2 | Bod => kif::read(self, text, first_line, found),
            Csa => csa::read(text, first_line, found),
            Jkf if ALL_FORMATS => jkf::read(text, first_line, found),
            Usi | Sfen => usi::read(text, first_line, found),
            ShogiBoard if ALL_FORMATS => shogiboard::read(text, first_line, found),
            Che if ALL_FORMATS => qq_che::read(text, first_line, found),
            Pfc if ALL_FORMATS => pfc::read(text, first_line, found),
            Psn if ALL_FORMATS => psn::read(text, first_line, found),
            ShogiPgn if ALL_FORMATS => shogi_pgn::read(text, first_line, found),
            Wars if ALL_FORMATS => wars::read(text, first_line, found),
            Dojo if ALL_FORMATS => dojo::read(text, first_line, found),
            _ => {}
        }
    }
}
