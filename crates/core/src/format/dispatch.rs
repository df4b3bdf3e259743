//! Handing a text to the reader of its format.

use super::Format::{self, *};
use super::{
    ccbridge, csa, dhtmlxq, dojo, fen, jkf, kif, pfc, pgn, psn, qq_che, shogi_pgn, shogiboard, usi,
    wars, wxf,
};
use crate::Record;
use crate::features::{ALL_FORMATS, SHOGI_FORMATS, XIANGQI_FORMATS};

impl Format {
    /// Reads every game of a text in this format. A binary format has none: see [`Reader`].
    pub fn read(self, text: &str) -> Vec<Record> {
        let mut records = Vec::new();
        self.read_each(text, 1, &mut |record| records.push(record));
        records
    }

    pub(super) fn read_each(self, text: &str, first_line: u64, found: &mut dyn FnMut(Record)) {
        match self {
            Pgn if XIANGQI_FORMATS => pgn::read(text, first_line, found),
            DhtmlXq if ALL_FORMATS => dhtmlxq::read(text, first_line, found),
            Cbf if ALL_FORMATS => ccbridge::read_xml(text, first_line, found),
            Wxf if ALL_FORMATS => wxf::read(text, first_line, found),
            Fen => fen::read(text, first_line, found),
            Kif | Ki2 | Bod if SHOGI_FORMATS => kif::read(self, text, first_line, found),
            Csa if SHOGI_FORMATS => csa::read(text, first_line, found),
            Jkf if ALL_FORMATS => jkf::read(text, first_line, found),
            Usi | Sfen if SHOGI_FORMATS => usi::read(text, first_line, found),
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
