//! Shogi written as chess PGN, as PyChess does. White is sente, and the moves are algebraic.

use super::psn;
use crate::{Format, Record};

pub(super) fn sniff(head: &str) -> bool {
    head.contains('[') && psn::detect(head) == Some(Format::ShogiPgn)
}

pub(super) fn read(text: &str, first_line: u64, found: &mut dyn FnMut(Record)) {
    psn::read_as(Format::ShogiPgn, text, first_line, found);
}
