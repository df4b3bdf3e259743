//! Deciding where a game's moves start, and where the next game does.

use super::game::{Game, Stage};
use super::layout::{Shape, Start};
use super::lexer::{LONGEST_LINE, Lexer};
use super::numbering::Slot;
use super::tags::Role;
use super::{header, heading, title};
use crate::text::trim;
use crate::xiangqi::diagram;

/// The most lines of title above a game that follows another.
const TITLE_LINES: usize = 3;

/// How much of a line is looked at to detect a title or a header.
const LONGEST_TITLE: usize = 400;

/// How far below a line the rest of its list is looked for.
const LIST_LINES: usize = 8;

impl Game<'_, '_> {
    /// Whether the first moves are on this line, which may as well be a title that quotes some.
    pub(super) fn opens_moves_here(&mut self, shape: Shape) -> bool {
        let is_announced =
            self.is_tagged() || self.evidence.has_header || self.evidence.has_position;
        match shape.start {
            Start::Punctuation => {
                self.is_tagged() || self.lexer.rest().starts_with(['{', '｛', ';'])
            }
            Start::Result => self.is_tagged() && !shape.has_words,
            Start::Number(_) | Start::Move if self.is_tagged() && !shape.has_words => true,
            Start::NumberedWords(slot) => self.is_tagged() && self.next_number() != Some(slot),
            Start::Words if self.is_tagged() => shape.moves > 0 && !shape.has_words,
            _ => self.opens_list(shape, is_announced),
        }
    }

    /// Whether a list of moves without tags starts on this line.
    pub(super) fn opens_list(&mut self, shape: Shape, is_announced: bool) -> bool {
        match shape.start {
            Start::Number(_) if shape.is_sentence && self.is_item_above_game() => false,
            Start::Number(slot) => match self.next_number() {
                Some(next) if next <= slot && !next.is_reply => {
                    !shape.has_words && slot == Slot::FIRST
                }
                Some(next) if next.number <= slot.number + 1 => true,
                _ => shape.moves >= 2 || (shape.moves == 1 && (is_announced || !shape.has_words)),
            },
            Start::Move if shape.moves >= 4 => true,
            Start::Move if shape.is_sentence => false,
            Start::Move if self.line_below(1).start == Start::Move => true,
            Start::Move => !shape.has_words && self.next_number() != Some(Slot::FIRST),
            _ => false,
        }
    }

    pub(super) fn opens_next_game(&mut self, shape: Shape) -> bool {
        let is_first = !matches!(shape.start, Start::Number(slot) if slot.number > 1);
        // The rest of a variation that had nowhere to go is no game.
        let is_stray = self.heading.is_some() && shape.start != Start::Number(Slot::FIRST);
        is_first && !is_stray && !shape.is_sentence && self.opens_list(shape, false)
    }

    /// Whether move 1 comes again below, after nothing but sentences.
    fn is_item_above_game(&self) -> bool {
        let mut shapes = (1..=LIST_LINES).map(|count| self.line_below(count));
        let plain =
            shapes.find(|shape| matches!(shape.start, Start::Number(_)) && !shape.is_sentence);
        plain.is_some_and(|shape| shape.start == Start::Number(Slot::FIRST))
    }

    /// Whether the line so far below starts another game with its move 1. A sentence does not, and
    /// nor does one round alone below a game that has headers.
    pub(super) fn is_first_round(&self, count: usize) -> bool {
        let shape = self.line_below(count);
        let is_numbered = |count| matches!(self.line_below(count).start, Start::Number(_));
        shape.start == Start::Number(Slot::FIRST)
            && !shape.is_sentence
            && (!self.evidence.has_header
                || shape.moves > 2
                || (count + 1..count + LIST_LINES).any(is_numbered))
    }

    fn line_below(&self, count: usize) -> Shape {
        Shape::of(below(&self.lexer, count).rest())
    }

    /// Whether a line of words is the first of the next game's head.
    pub(super) fn heads_next_game(&mut self, line: &str) -> bool {
        let is_past_one =
            self.stage == Stage::Ended || self.numbering.next.is_none_or(|next| next.number > 1);
        if !is_past_one || self.opens_variation || heading::is_boilerplate(line) {
            return false;
        }
        let starts_below = self.next_number().is_some_and(|slot| slot.number == 1);
        let is_header = |line: &str| match header::scan(line).first().and_then(|header| header.role)
        {
            Some(Role::Result) | None => starts_below && diagram::is_rank(line),
            Some(Role::Field(field)) => starts_below || self.has_field(field),
            Some(_) => starts_below,
        };
        let line_below = |count| trim(below(&self.lexer, count).rest_of_line_up_to(LONGEST_TITLE));
        let first = (0..=TITLE_LINES).find(|&count| {
            let line = line_below(count);
            let is_words = matches!(Shape::of(line).start, Start::Words | Start::Nothing);
            !is_words || is_header(line) || !title::is_title(line) || !header::scan(line).is_empty()
        });
        let heads =
            first.is_some_and(|count| is_header(line_below(count)) || self.is_first_round(count));
        let is_labelled = Shape::of(line).start == Start::Words && self.has_first_move(line);
        (heads || is_labelled && self.next_number().is_some_and(|slot| slot.number == 2))
            && (starts_below || !self.goes_on_below())
    }
}

/// A lexer at a later line that is not blank.
fn below<'a>(lexer: &Lexer<'a>, count: usize) -> Lexer<'a> {
    let mut lexer = lexer.clone();
    for _ in 0..count {
        lexer.advance(lexer.rest_of_line_up_to(LONGEST_LINE).len());
        lexer.skip_blanks();
    }
    lexer
}
