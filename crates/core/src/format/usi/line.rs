//! The line that the engines of both games take: `[position] (startpos | [s]fen FEN) [moves …]`.

use crate::record::Builder;
use crate::text::{Lines, excerpt, is_blank, trim};
use crate::{Ending, Format, Notation, Place, Position, Record, Variant};

/// The protocol has the first two; the others are what engines' tools add.
const ENDINGS: [(&str, Ending); 6] = [
    ("resign", Ending::Resignation),
    ("win", Ending::Declaration),
    ("rep_draw", Ending::Repetition),
    ("draw", Ending::Draw),
    ("timeout", Ending::TimeUp),
    ("break", Ending::Suspended),
];

/// How many lines a text is judged by.
const SAMPLE: usize = 8;

enum Setup<'a> {
    /// The line has only moves.
    Unsaid,
    Even,
    Fen(&'a str),
}

struct Line<'a> {
    setup: Setup<'a>,
    moves: &'a str,
    /// What follows a `;` or a `#`.
    remark: &'a str,
}

impl<'a> Line<'a> {
    fn parse(text: &'a str) -> Self {
        let (text, remark) = text.split_once([';', '#']).unwrap_or((text, ""));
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
        Line { setup, moves: trim(after("moves", rest).unwrap_or(rest)), remark: trim(remark) }
    }

    /// The game, if the line shows it.
    fn variant(&self) -> Option<Variant> {
        match self.setup {
            Setup::Fen(fen) => variant_of_board(word(fen).0),
            _ => variant_of_move(word(self.moves).0),
        }
    }

    fn format(&self, variant: Variant) -> Format {
        match (variant, &self.setup, self.moves) {
            (Variant::Xiangqi, ..) => Format::Fen,
            (Variant::Shogi, Setup::Fen(_), "") => Format::Sfen,
            (Variant::Shogi, ..) => Format::Usi,
        }
    }

    /// The format of a line that can be nothing else. Bare xiangqi moves are PGN's.
    fn evident_format(&self) -> Option<Format> {
        let variant = match self.setup {
            Setup::Even => self.variant().or(Some(Variant::Shogi)),
            Setup::Unsaid => self.variant().filter(|&variant| variant == Variant::Shogi),
            Setup::Fen(_) => self.variant(),
        };
        variant.map(|variant| self.format(variant))
    }

    /// Moves may stand under their position, or each on a line of its own.
    fn continues(&self, last: &Line) -> bool {
        let is_short = |line: &Line| word(line.moves).1.is_empty();
        matches!(self.setup, Setup::Unsaid)
            && (last.moves.is_empty() || (is_short(last) && is_short(self)))
    }

    fn begin(&self, presumed: Variant, place: Place) -> Builder {
        let variant = self.variant().unwrap_or(presumed);
        let mut builder = Builder::new(self.format(variant), variant);
        if let Setup::Fen(fen) = self.setup {
            match Position::from_fen(fen) {
                Ok(start) => builder.set_start(start),
                Err(why) => {
                    let cause = if fen.contains('/') {
                        format!("the position cannot be read: {why}")
                    } else {
                        format!("\"{}\" is no position and no move", excerpt(fen))
                    };
                    builder.error(place, cause);
                    builder.lose_start();
                }
            }
        }
        builder
    }

    fn play(&self, builder: &mut Builder, place: Place) {
        let variant = builder.position().variant();
        let notation = if variant == Variant::Shogi { Notation::Usi } else { Notation::Iccs };
        for text in self.moves.split(is_blank).filter(|text| !text.is_empty()) {
            if let Some(ending) = ending(text) {
                builder.end(place, text, ending);
                continue;
            }
            let m = notation.read(builder.position(), text, None);
            builder.play(place, if m.is_ok() { "" } else { text }, |_| m);
        }
        if !self.remark.is_empty() {
            builder.comment(self.remark);
        }
    }
}

/// The format of a text whose first line, or else most of whose first lines, are of this kind.
pub(in crate::format) fn sniff(start: &str) -> Option<Format> {
    let formats = || lines(start, 1).take(SAMPLE).map(|(_, line)| line.evident_format());
    formats().next()?.or_else(|| {
        // What opens a record of another format is no damaged line.
        let may_be_damaged = start.starts_with(|sign: char| sign.is_ascii_alphanumeric());
        let is_most = may_be_damaged && formats().flatten().count() * 2 >= formats().count();
        is_most.then(|| formats().flatten().next())?
    })
}

/// Reads a record from each line. `presumed` is the game of a line that does not show its own.
pub(in crate::format) fn read(
    presumed: Variant,
    text: &str,
    first_line: u64,
    found: &mut dyn FnMut(Record),
) {
    let mut lines = lines(text, first_line).peekable();
    while let Some((place, line)) = lines.next() {
        let mut builder = line.begin(presumed, place);
        line.play(&mut builder, place);
        let mut last = line;
        while let Some((place, line)) = lines.next_if(|(_, next)| next.continues(&last)) {
            line.play(&mut builder, place);
            last = line;
        }
        found(builder.finish());
    }
}

fn lines(text: &str, first_line: u64) -> impl Iterator<Item = (Place, Line<'_>)> {
    Lines::new(text, first_line)
        .map(|(number, line)| (Place::Line(number), trim(line)))
        .filter(|(_, line)| {
            !(line.is_empty() || line.starts_with(['#', ';']) || line.starts_with("//"))
        })
        .map(|(place, line)| (place, Line::parse(line)))
}

/// The first word of a text, and the rest.
fn word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(is_blank);
    text.split_at(text.find(is_blank).unwrap_or(text.len()))
}

fn after<'a>(keyword: &str, text: &'a str) -> Option<&'a str> {
    let (first, rest) = word(text);
    first.eq_ignore_ascii_case(keyword).then_some(rest)
}

/// Parts a FEN, which may lack any field but the board, from what follows.
fn split_fen(text: &str) -> (&str, &str) {
    let mut rest = text;
    // Gote's two bishops and three golds, `2b3g`, look like a move.
    let (hand, after_hand) = word(word(word(text).1).1);
    if matches!(hand.as_bytes(), [b'1'..=b'9', b'b' | b'g', b'1'..=b'9', b'b' | b'g']) {
        rest = after_hand;
    }
    while !word(rest).0.is_empty() && !starts_moves(word(rest).0) {
        rest = word(rest).1;
    }
    (trim(&text[..text.len() - rest.len()]), rest)
}

fn starts_moves(word: &str) -> bool {
    word.eq_ignore_ascii_case("moves") || variant_of_move(word).is_some() || ending(word).is_some()
}

fn ending(word: &str) -> Option<Ending> {
    ENDINGS.iter().find(|(known, _)| *known == word).map(|&(_, ending)| ending)
}

fn variant_of_move(word: &str) -> Option<Variant> {
    match word.as_bytes() {
        [b'1'..=b'9', b'a'..=b'i', b'1'..=b'9', b'a'..=b'i']
        | [b'1'..=b'9', b'a'..=b'i', b'1'..=b'9', b'a'..=b'i', b'+']
        | [b'A'..=b'Z', b'*', b'1'..=b'9', b'a'..=b'i'] => Some(Variant::Shogi),
        [b'a'..=b'i', b'0'..=b'9', b'a'..=b'i', b'0'..=b'9'] => Some(Variant::Xiangqi),
        _ => None,
    }
}

fn variant_of_board(board: &str) -> Option<Variant> {
    let is_board = board.bytes().all(|sign| sign.is_ascii_alphanumeric() || b"/+".contains(&sign));
    let rows = board.trim_end_matches('/').split('/').count();
    Variant::BOTH.into_iter().find(|game| is_board && rows == game.rows().into())
}
