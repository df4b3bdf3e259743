//! The notation that is shown where none is chosen.

use qifu_core::{Format, Node, Notation, Record, Variant};

use crate::Language;

/// The notation to show where none is chosen, if not the file's own: moves as the reader's fellow
/// players write them.
pub fn usual_notation(record: &Record, language: Language) -> Option<Notation> {
    let is_western = matches!(record.format(), Format::Psn | Format::ShogiPgn);
    match (record.variant(), language) {
        (Variant::Xiangqi, Language::Simplified) => Some(Notation::Chinese),
        (Variant::Xiangqi, Language::Traditional) => Some(Notation::Traditional),
        (Variant::Xiangqi, _) => None,
        (Variant::Shogi, _) if is_western && language != Language::English => {
            Some(Notation::Japanese)
        }
        (Variant::Shogi, _) => readable_notation(record),
    }
}

/// The notation that players write, where the file's own is meant for machines.
pub(crate) fn readable_notation(record: &Record) -> Option<Notation> {
    match (record.variant(), record.format()) {
        (Variant::Xiangqi, _) => {
            let first = record.root().next().map_or("", Node::text);
            is_coordinates(first).then_some(Notation::Chinese)
        }
        // A snippet's labels are its author's own words.
        (_, Format::Ki2 | Format::Psn | Format::ShogiPgn | Format::ShogiBoard) => None,
        _ => Some(Notation::Japanese),
    }
}

/// Whether a xiangqi move's text is nothing but squares, as `h2e2`, `H2-E2` and `7747` are.
fn is_coordinates(text: &str) -> bool {
    let count = |test: fn(&u8) -> bool| text.bytes().filter(test).count();
    let (letters, digits) = (count(u8::is_ascii_alphabetic), count(u8::is_ascii_digit));
    let has_two_squares = letters == 2 && text.as_bytes()[1].is_ascii_digit() && digits >= 2;
    text.is_ascii() && (letters == 0 || has_two_squares)
}

/// The notation of an opening tree's moves where none is chosen.
pub fn tree_notation(variant: Variant, language: Language) -> Notation {
    match (variant, language) {
        (Variant::Shogi, _) => Notation::Japanese,
        (_, Language::Traditional) => Notation::Traditional,
        _ => Notation::Chinese,
    }
}
