//! Deciding, by the layout round it, whether a line holds moves of the game.

use std::ops::ControlFlow::{self, Break, Continue};

use super::game::{Game, Quotation, Stage};
use super::heading::{self, Heading};
use super::layout::{Shape, Start};
use super::lexer::{Kind, LONGEST_LINE};
use super::numbering::Slot;
use super::tags::Role;
use super::{header, title};
use crate::Outcome;
use crate::text::{excerpt, trim};
use crate::xiangqi::{diagram, start};

/// After more quoted lines than this, the game's next number more likely goes on with them.
const SHORT_QUOTATION: usize = 3;

/// What is done with a line.
enum Verdict {
    Moves,
    Words,
    /// It is kept as a comment, though it may be moves of the game.
    Undecided,
    NextGame,
}

impl<'a> Game<'a, '_> {
    /// Returns whether the line at the lexer is to be read as moves, and otherwise takes what it has.
    /// Breaks if it starts the next game.
    pub(super) fn holds_moves(&mut self) -> ControlFlow<(), bool> {
        if self.is_usual_line() {
            return Continue(true);
        }
        if self.stage != Stage::Head
            && let Some(heading) = Heading::scan(self.lexer.rest())
        {
            self.start_variation(heading);
            return Continue(false);
        }
        let shape = Shape::of(self.lexer.rest());
        let stage = self.stage;
        let verdict = match stage {
            _ if shape.start == Start::Tag => Verdict::Moves,
            Stage::Head if self.take_start() => return Continue(false),
            Stage::Head if self.opens_moves_here(shape) => Verdict::Moves,
            Stage::Head => Verdict::Words,
            Stage::Moves => self.judge(shape),
            Stage::Ended if self.opens_next_game(shape) => Verdict::NextGame,
            Stage::Ended if self.lexer.rest().starts_with(['{', ';']) => Verdict::Moves,
            Stage::Ended => Verdict::Words,
        };
        match verdict {
            Verdict::Moves => return Continue(true),
            Verdict::NextGame => return Break(()),
            Verdict::Words => return self.take_words(shape),
            Verdict::Undecided => {
                let line = self.lexer.rest_of_line();
                self.warn_undecided(&excerpt(trim(line)), self.place());
                self.comment(line);
                self.lexer.skip_line();
            }
        }
        Continue(false)
    }

    /// Whether this is PGN, and the line starts with the next move's number or ends the game.
    fn is_usual_line(&self) -> bool {
        let is_next = |slot| match self.stage {
            Stage::Head => slot == Slot::FIRST,
            _ => self.numbering.next == Some(slot),
        };
        let mut lexer = self.lexer.clone();
        self.is_tagged()
            && self.stage != Stage::Ended
            && self.lexer.rest().starts_with(|ch: char| ch.is_ascii_digit())
            && match lexer.next_in_line().map(|token| token.kind) {
                Some(Kind::Number { slot, is_dotted }) => is_dotted && is_next(slot),
                Some(Kind::Result(_)) => lexer.next_in_line().is_none(),
                _ => false,
            }
    }

    /// Takes a diagram or a bare FEN, and returns whether the line had one.
    fn take_start(&mut self) -> bool {
        let line = trim(self.lexer.rest_of_line_up_to(LONGEST_LINE));
        if diagram::is_rank(line) {
            self.take_diagram();
        } else if line.contains('/')
            && line.split_whitespace().count() <= 6
            && start::from_fen(line).is_ok()
        {
            self.set_start(line, self.place());
            self.lexer.skip_line();
        } else {
            return false;
        }
        true
    }

    fn judge(&mut self, shape: Shape) -> Verdict {
        match shape.start {
            Start::Number(slot) => self.judge_numbered(slot, shape),
            Start::NumberedWords(slot) if self.numbering.expects(slot) && !self.goes_on_below() => {
                let is_last_sentence = self.next_number().is_none()
                    && !self.is_tagged()
                    && !title::is_title(self.lexer.rest_of_line_up_to(LONGEST_LINE));
                if is_last_sentence { Verdict::Words } else { Verdict::Moves }
            }
            Start::Move => self.judge_unnumbered(shape),
            // A mistyped move.
            Start::Words if !shape.has_words && !self.goes_on_below() => Verdict::Moves,
            Start::Result if !shape.has_words => Verdict::Moves,
            // A list's item, as in `(二)车九进一，又忌…`.
            Start::Punctuation if !self.is_tagged() && shape.moves > 0 && self.opens_bracket() => {
                if shape.is_sentence || self.goes_on_below() {
                    Verdict::Words
                } else {
                    Verdict::Moves
                }
            }
            Start::Punctuation => Verdict::Moves,
            _ => Verdict::Words,
        }
    }

    fn opens_bracket(&self) -> bool {
        matches!(self.lexer.peek(), Some(Kind::Open))
    }

    fn judge_numbered(&mut self, slot: Slot, shape: Shape) -> Verdict {
        let Some(expected) = self.numbering.next else {
            let starts_again =
                slot == Slot::FIRST && self.heading.is_none() && self.opens_list(shape, false);
            return if starts_again { Verdict::NextGame } else { Verdict::Moves };
        };
        let quotation = std::mem::take(&mut self.quotation);
        let is_quoted = quotation.last.is_some_and(|last| slot > last)
            && (shape.is_sentence || !quotation.is_sentences);
        let verdict = if self.numbering.expects(slot) {
            let is_repeated = (shape.has_words || is_quoted) && self.next_number() == Some(slot);
            if is_repeated || (is_quoted && quotation.lines > SHORT_QUOTATION) {
                Verdict::Words
            } else if is_quoted && self.next_number().is_none() {
                if shape.is_sentence { Verdict::Words } else { Verdict::Undecided }
            } else {
                Verdict::Moves
            }
        } else if slot == Slot::FIRST && self.starts_again(shape) {
            Verdict::NextGame
        } else if self.is_tagged() && !shape.has_words {
            Verdict::Moves
        } else if is_quoted || (shape.has_words && (slot < expected || self.goes_on_below())) {
            Verdict::Words
        } else if self.goes_on_below() || shape.is_sentence {
            Verdict::Undecided
        } else if slot > expected || self.next_number().is_some_and(|next| next > expected) {
            // A move is missing or the number is mistyped, and playing it says so.
            Verdict::Moves
        } else {
            Verdict::Undecided
        };
        let is_item = matches!(verdict, Verdict::Words) && (is_quoted || shape.is_sentence);
        if matches!(verdict, Verdict::Undecided) || is_item {
            let lines = if is_quoted { quotation.lines + 1 } else { 1 };
            let is_sentences = shape.is_sentence && (!is_quoted || quotation.is_sentences);
            self.quotation = Quotation { lines, last: Some(slot), is_sentences };
        }
        verdict
    }

    /// Whether a line with move 1 starts another game.
    fn starts_again(&mut self, shape: Shape) -> bool {
        let is_past_one = self.numbering.next.is_some_and(|next| next.number > 1);
        let is_quoted =
            self.numbering.next.is_some_and(|next| next.number > 2) && self.goes_on_below();
        is_past_one && !is_quoted && self.is_first_round(0) && self.opens_list(shape, false)
    }

    fn judge_unnumbered(&mut self, shape: Shape) -> Verdict {
        let verdict = match self.numbering.next {
            _ if self.numbering.written.is_some() || (self.is_tagged() && !shape.has_words) => {
                Verdict::Moves
            }
            None if self.opens_variation && shape.has_words => Verdict::Words,
            None if shape.is_sentence && shape.moves < 4 => Verdict::Words,
            None => Verdict::Moves,
            Some(_) if shape.is_sentence || self.quotation.last.is_some() => Verdict::Words,
            Some(next) => match self.next_number() {
                // The round's number comes again below, with its reply.
                Some(below) if below.number == next.number => Verdict::Words,
                Some(below) if below > next => Verdict::Moves,
                _ if next.is_reply && self.wraps => Verdict::Moves,
                _ if shape.has_words => Verdict::Words,
                _ if self.has_prose || self.evidence.has_header => Verdict::Undecided,
                _ => Verdict::Moves,
            },
        };
        self.wraps |= matches!(verdict, Verdict::Moves);
        verdict
    }

    /// Takes a line that does not start with moves. Returns whether moves follow its words.
    fn take_words(&mut self, shape: Shape) -> ControlFlow<(), bool> {
        let line = trim(self.lexer.rest_of_line_up_to(LONGEST_LINE));
        if self.stage != Stage::Head && self.heads_next_game(line) {
            return Break(());
        }
        if let Some(outcome) = heading::main_line(line) {
            if self.builder.record().outcome() == Outcome::Unknown {
                self.builder.set_outcome(outcome);
            }
        } else if shape.start != Start::Nothing
            && !heading::is_boilerplate(line)
            && !self.is_header_line(line)
        {
            return Continue(self.read_prose(true));
        }
        self.lexer.advance(self.lexer.rest_of_line_up_to(LONGEST_LINE).len());
        Continue(false)
    }

    /// Takes a line of headers. Below the moves, those are only what the head lacks.
    fn is_header_line(&mut self, line: &'a str) -> bool {
        let is_lacking = |game: &Self, header: &header::Header| match header.role {
            Some(Role::Result) => {
                game.builder.record().outcome() == Outcome::Unknown && game.heading.is_none()
            }
            Some(Role::Field(field)) => !game.has_field(field),
            _ => false,
        };
        let may_be = match self.stage {
            Stage::Head => !self.has_first_move(line),
            _ => {
                header::scan(line).first().is_some_and(|header| is_lacking(self, header))
                    && !self.goes_on_below()
            }
        };
        may_be && self.take_headers(line)
    }

    pub(super) fn has_field(&self, field: crate::Field) -> bool {
        !self.builder.record().field(field).is_empty()
            || self.headers.iter().any(|own| own.field() == Some(field))
    }

    fn start_variation(&mut self, heading: Heading) {
        self.opens_variation = false;
        self.release_comments();
        (self.heading, self.stage, self.opens_variation) = (Some(heading), Stage::Moves, true);
        (self.numbering, self.quotation) = Default::default();
        self.lexer.skip_line();
    }
}
