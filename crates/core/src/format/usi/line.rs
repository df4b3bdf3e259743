//! The line that the engines of both games take: `[position] (startpos | [s]fen FEN) [moves …]`.

use super::log;
use crate::shogi::notation::japanese;
use crate::shogi::scanner::Scanner;
use crate::text::{is_blank, trim};
use crate::{Ending, Format, Variant, xiangqi};

/// The protocol has the first two; the others are what engines' tools add.
const ENDINGS: [(&str, Ending); 6] = [
    ("resign", Ending::Resignation),
    ("win", Ending::Declaration),
    ("rep_draw", Ending::Repetition),
    ("draw", Ending::Draw),
    ("timeout", Ending::TimeUp),
    ("break", Ending::Suspended),
];

pub(super) enum Setup<'a> {
    /// The line has only moves.
    Unsaid,
    Even,
    Fen(&'a str),
}

pub(super) struct Line<'a> {
    pub(super) setup: Setup<'a>,
    moves: &'a str,
    /// A title in place of moves, and what follows a `;` or a `#`.
    pub(super) remarks: [&'a str; 2],
}

impl<'a> Line<'a> {
    /// Nothing for a blank line, one that is all remark, or one of an engine's other commands.
    pub(super) fn parse(text: &'a str) -> Option<Self> {
        let text = Some(log::without_prefix(trim(text))).filter(|text| !log::is_command(text))?;
        let (text, remark) = text.split_once([';', '#']).unwrap_or((text, ""));
        let text = Some(trim(text)).filter(|text| !text.is_empty() && !text.starts_with("//"))?;
        let text = after("position", text).unwrap_or(text);
        let named = after("sfen", text).or_else(|| after("fen", text));
        let (setup, rest) = match after("startpos", named.unwrap_or(text)) {
            Some(rest) => (Setup::Even, rest),
            None if named.is_none() && starts_moves(word(text).0) => (Setup::Unsaid, text),
            None => {
                let (fen, rest) = split_fen(named.unwrap_or(text));
                (Setup::Fen(fen), rest)
            }
        };
        let (moves, title) = match after("moves", rest) {
            Some(moves) => (moves, ""),
            None if is_title(rest) => ("", rest),
            None => (rest, ""),
        };
        Some(Line { setup, moves: trim(moves), remarks: [trim(title), trim(remark)] })
    }

    /// The moves and any ending, without move numbers.
    pub(super) fn words(&self) -> impl DoubleEndedIterator<Item = &'a str> {
        let is_number = |word: &str| word.bytes().all(|ch| ch == b'.' || ch.is_ascii_digit());
        let parts = |word: &'a str| word.split(move |ch| ch == '_' && word != "rep_draw");
        self.moves.split(is_blank).flat_map(parts).filter(move |word| !is_number(word))
    }

    /// The game, if the line shows it.
    pub(super) fn variant(&self) -> Option<Variant> {
        match self.setup {
            Setup::Fen(fen) => variant_of_board(word(fen).0),
            _ => variant_of_move(word(self.moves).0),
        }
    }

    /// Whether the line has neither a position nor moves.
    pub(super) fn is_words(&self) -> bool {
        matches!(self.setup, Setup::Fen(fen) if word(fen).0.matches('/').count() < 4)
    }

    pub(super) fn format(&self, variant: Variant) -> Format {
        match (variant, &self.setup, self.moves) {
            (Variant::Xiangqi, ..) => Format::Fen,
            (Variant::Shogi, Setup::Fen(_), "") => Format::Sfen,
            (Variant::Shogi, ..) => Format::Usi,
        }
    }

    /// The format of a line that can be nothing else. Bare xiangqi moves are PGN's.
    pub(super) fn evident_format(&self) -> Option<Format> {
        let variant = match self.setup {
            Setup::Even => self.variant().or(Some(Variant::Shogi)),
            Setup::Unsaid => self.variant().filter(|&variant| variant == Variant::Shogi),
            Setup::Fen(_) => self.variant(),
        };
        variant.map(|variant| self.format(variant))
    }
}

/// The first word of a text, and the rest. Sites write `_` for each blank.
fn word(text: &str) -> (&str, &str) {
    let is_gap = |ch| is_blank(ch) || ch == '_';
    let text = text.trim_start_matches(is_gap);
    text.split_at(text.find(is_gap).unwrap_or(text.len()))
}

fn after<'a>(keyword: &str, text: &'a str) -> Option<&'a str> {
    let (first, rest) = word(text);
    first.eq_ignore_ascii_case(keyword).then_some(rest)
}

/// Parts a FEN, which may lack any field but the board, from what follows.
fn split_fen(text: &str) -> (&str, &str) {
    // The side to move and shogi's hands are taken on trust, for the FEN's reader to judge.
    let lettered = match variant_of_board(word(text).0) {
        Some(Variant::Xiangqi) => 2,
        Some(Variant::Shogi) => 3,
        None => usize::MAX,
    };
    let mut rest = text;
    for index in 0.. {
        let (field, after) = word(rest);
        let is_field = match field.as_bytes() {
            [] => false,
            // Gote's two bishops and three golds, `2b3g`, look like a move.
            [b'1'..=b'9', b'b' | b'g', b'1'..=b'9', b'b' | b'g'] if index == 2 => true,
            _ if index < lettered => !starts_moves(field),
            chars => chars.iter().all(|&ch| ch == b'-' || ch.is_ascii_digit()),
        };
        if !is_field {
            break;
        }
        rest = after;
    }
    (trim(&text[..text.len() - rest.len()]), rest)
}

/// Whether the words after a position say something about it, as `第三局` and EPD's `bm h2e2` do.
fn is_title(text: &str) -> bool {
    let is_move = |word| {
        starts_moves(word)
            || xiangqi::notation::Written::whole(word).is_some()
            || japanese::Written::scan(&mut Scanner::new(word)).is_some()
    };
    let first = word(text).0;
    !is_move(first)
        && (first.bytes().all(|ch| ch.is_ascii_alphabetic()) || !text.split(is_blank).any(is_move))
}

/// Whether a line is an opening book's candidate: `MOVE REPLY SCORE DEPTH`.
pub(in crate::format) fn is_book_entry(line: &str) -> bool {
    let words: Vec<&str> = line.split(' ').take(4).collect();
    matches!(words[..], [first, _, score, depth]
        if variant_of_move(first).is_some() && score.parse::<i32>().is_ok() && depth.parse::<u32>().is_ok())
}

fn starts_moves(word: &str) -> bool {
    word.eq_ignore_ascii_case("moves") || variant_of_move(word).is_some() || ending(word).is_some()
}

pub(super) fn ending(word: &str) -> Option<Ending> {
    ENDINGS.iter().find(|(known, _)| *known == word).map(|&(_, ending)| ending)
}

pub(super) fn variant_of_move(word: &str) -> Option<Variant> {
    match word.as_bytes() {
        [b'1'..=b'9', b'a'..=b'i', b'1'..=b'9', b'a'..=b'i']
        | [b'1'..=b'9', b'a'..=b'i', b'1'..=b'9', b'a'..=b'i', b'+']
        | [b'A'..=b'Z', b'*', b'1'..=b'9', b'a'..=b'i'] => Some(Variant::Shogi),
        [b'a'..=b'i', b'0'..=b'9', b'a'..=b'i', b'0'..=b'9']
        | [b'a'..=b'i', b'1', b'0', b'a'..=b'i', b'1'..=b'9']
        | [b'a'..=b'i', b'1'..=b'9', b'a'..=b'i', b'1', b'0']
        | [b'a'..=b'i', b'1', b'0', b'a'..=b'i', b'1', b'0'] => Some(Variant::Xiangqi),
        _ => None,
    }
}

fn variant_of_board(board: &str) -> Option<Variant> {
    let is_board = board.bytes().all(|ch| ch.is_ascii_alphanumeric() || b"/+".contains(&ch));
    let rows = board.trim_end_matches('/').split('/').count();
    Variant::BOTH.into_iter().find(|game| is_board && rows == usize::from(game.rows()))
}
