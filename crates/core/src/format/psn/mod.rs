//! Portable Shogi Notation, and bare lists of Western moves. Shogi PGN has the same layout.

mod game;
mod lexer;
mod numbers;
mod prose;
mod sniff;
mod split;
mod start;
mod tags;
mod token;
mod words;
mod write;

pub(super) use sniff::detect;
use split::Games;
pub(super) use write::write_list;

use crate::record::settle;
use crate::{Format, Record};

pub(super) fn sniff(head: &str) -> bool {
    detect(head) == Some(Format::Psn)
}

pub(super) fn read(text: &str, first_line: u64, found: &mut dyn FnMut(Record)) {
    read_as(Format::Psn, text, first_line, found);
}

/// Reads every game of a text in PSN or in shogi PGN.
pub(super) fn read_as(format: Format, text: &str, first_line: u64, found: &mut dyn FnMut(Record)) {
    for lines in Games::new(format, text, first_line) {
        found(settle(|choices| game::read(format, &lines, choices)));
    }
}
