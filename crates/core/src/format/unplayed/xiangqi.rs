//! An unplayed move in PGN, or as the four digits of its points for DhtmlXQ and the binary formats.

use crate::text::{is_blank, narrow};
use crate::xiangqi::notation;
use crate::{Format, Move, Node, Notation, Record, Square};

/// What a move is quoted as if a binary file has a point off the board, and that point's digits.
const OFF_BOARD: (&str, &str) = ("?", "9999");

pub(super) fn spellings(
    record: &Record,
    format: Format,
    target: Option<Notation>,
) -> Vec<Option<String>> {
    let source = coordinates_of(record);
    let target = if target == Some(Notation::Uci) { Notation::Uci } else { Notation::Iccs };
    let spell = |node: Node| {
        let text = node.text();
        let m = source.and_then(|source| read(source, record, text));
        match (format, m) {
            // The same point has another name where the ranks are numbered in the other way.
            (Format::Pgn, Some(m)) if source != Some(target) => {
                let first_rank = u8::from(target == Notation::Uci);
                points(m, |at| {
                    format!("{}{}", char::from(b'a' + at.column()), first_rank + 9 - at.row())
                })
            }
            (Format::Pgn, _) => is_pgn_word(text).then(|| text.to_owned()),
            (_, Some(m)) => points(m, |at| format!("{}{}", at.column(), at.row())),
            _ if text == OFF_BOARD.0 => Some(OFF_BOARD.1.to_owned()),
            _ => (record.format() == Format::DhtmlXq && text.len() == 4).then(|| text.to_owned()),
        }
    };
    record.nodes().map(|node| node.is_unplayed().then(|| spell(node))?).collect()
}

fn read(notation: Notation, record: &Record, text: &str) -> Option<Move> {
    notation::read(notation, record.start(), text).ok()
}

/// How the record numbers its ranks, as its played moves show. `None` is a way that Qifu does not write.
fn coordinates_of(record: &Record) -> Option<Notation> {
    let ways = [Notation::Iccs, Notation::Uci];
    let mut played = record.nodes().filter(|node| node.played().is_some());
    match played.find(|node| ways.iter().any(|&way| read(way, record, node.text()).is_some())) {
        Some(node) => ways.into_iter().find(|&way| read(way, record, node.text()) == node.played()),
        None => Some(Notation::Iccs),
    }
}

fn points(m: Move, name: impl Fn(Square) -> String) -> Option<String> {
    Some(name(m.from()?) + &name(m.to()))
}

/// Whether a text is one word that is neither a number nor a mark, and opens or closes nothing.
fn is_pgn_word(text: &str) -> bool {
    let chars = || text.chars().map(narrow);
    chars().any(|ch| !ch.is_ascii_digit() && !ch.is_ascii_punctuation())
        && !chars().any(|ch| is_blank(ch) || "{}()[];".contains(ch))
}
