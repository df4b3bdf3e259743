//! What a line looks like, and which move number comes below it.

use super::heading::Heading;
use super::lexer::{Kind, Lexer, Token};
use super::numbering::Slot;
use crate::text::is_wordlike;

/// How much of a line it is judged by.
const SAMPLE: usize = 400;

/// What a line starts with, after any decoration.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Start {
    Nothing,
    Tag,
    /// A comment in braces, a bracket or an annotation.
    Punctuation,
    Result,
    /// A move number, and then a move or the line's end.
    Number(Slot),
    /// A move number, and then words.
    NumberedWords(Slot),
    Move,
    Words,
}

/// A line as far as its first words.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) start: Start,
    /// The moves before any words, outside brackets.
    pub(super) moves: usize,
    /// Whether it has words outside brackets and braces.
    pub(super) has_words: bool,
    /// Whether the words go on from a move without a blank, as in a sentence.
    pub(super) is_sentence: bool,
}

impl Shape {
    /// The shape of the line at the start of a text.
    pub(super) fn of(text: &str) -> Shape {
        let line = Lexer::new(text, 0).rest_of_line_up_to(SAMPLE);
        let mut lexer = Lexer::new(line, 0);
        let mut shape =
            Shape { start: start(lexer.clone()), moves: 0, has_words: false, is_sentence: false };
        let (mut depth, mut before) = (0usize, line);
        while let Some(token) = lexer.next_in_line() {
            match token.kind {
                Kind::Open => depth += 1,
                Kind::Close => depth = depth.saturating_sub(1),
                _ if depth > 0 => {}
                Kind::Move(_) => shape.moves += 1,
                Kind::Word if token.is_branch_mark() || token.resembles_move() => {}
                // The sample may end inside a move.
                Kind::Word
                    if lexer.rest().is_empty() && line.len() + 4 > SAMPLE && shape.moves > 1 => {}
                Kind::Word => {
                    shape.has_words = true;
                    shape.is_sentence =
                        before.starts_with(|ch| is_wordlike(ch) || "，,、".contains(ch));
                    break;
                }
                _ => {}
            }
            before = lexer.rest();
        }
        shape
    }
}

fn start(mut lexer: Lexer<'_>) -> Start {
    let Some(first) = lexer.next_in_line() else { return Start::Nothing };
    match first.kind {
        Kind::Tag(_) => Start::Tag,
        Kind::Result(_) => Start::Result,
        Kind::Move(_) => Start::Move,
        Kind::Word => Start::Words,
        // WXF marks a round with `!`, and a list's item may be `1) `.
        Kind::Number { slot, is_dotted } => {
            match std::iter::from_fn(|| lexer.next_in_line())
                .find(|token| !matches!(token.kind, Kind::Close))
            {
                Some(Token { kind: Kind::Move(_), .. }) => Start::Number(slot),
                _ if !is_dotted => Start::Words,
                Some(word @ Token { kind: Kind::Word, .. }) if word.resembles_move() => {
                    Start::Number(slot)
                }
                Some(Token { kind: Kind::Word | Kind::Number { .. }, .. }) => {
                    Start::NumberedWords(slot)
                }
                _ => Start::Number(slot),
            }
        }
        _ => Start::Punctuation,
    }
}

/// Finds the next numbered line, and remembers it, so that a text is searched only once.
#[derive(Clone, Copy)]
pub(super) struct Lookahead {
    /// How much of the text was left where the last search ended.
    left: usize,
    found: Option<Slot>,
}

impl Lookahead {
    pub(super) const NEW: Lookahead = Lookahead { left: usize::MAX, found: None };

    /// The number of the next line below the lexer's that starts with a numbered move, unless a tag
    /// or a variation's heading comes first. The lexer may only go forward between calls.
    pub(super) fn next_number(&mut self, lexer: &Lexer<'_>) -> Option<Slot> {
        if lexer.rest().len() <= self.left {
            let mut lexer = lexer.clone();
            self.found = loop {
                lexer.skip_line();
                if !lexer.skip_blanks() || Heading::scan(lexer.rest()).is_some() {
                    break None;
                }
                match Shape::of(lexer.rest()).start {
                    Start::Number(slot) => break Some(slot),
                    Start::Tag => break None,
                    _ => {}
                }
            };
            self.left = lexer.rest().len();
        }
        self.found
    }
}
