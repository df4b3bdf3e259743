//! Reads a game line by line, and a line of moves token by token.

use std::ops::ControlFlow::{self, Break, Continue};

use super::game::{Game, Stage};
use super::lexer::{Kind, Lexer, Token};
use super::numbering::Slot;
use super::tags;
use crate::features::ALL_FORMATS;
use crate::text::trim;
use crate::{Outcome, Place};

impl<'a> Game<'a, '_> {
    /// Reads up to the next game.
    pub(super) fn read(&mut self) {
        while self.lexer.skip_blanks() && self.read_line().is_continue() {}
        if let Some(variation) = self.variations.first() {
            self.report_unclosed(variation.line);
        }
        self.opens_variation = false;
        self.release_comments();
        self.keep_headers();
    }

    fn read_line(&mut self) -> ControlFlow<()> {
        if let Some((name, value, rest)) = tags::scan(self.lexer.rest()) {
            self.tag(name, trim(value))?;
            self.lexer.advance(self.lexer.rest().len() - rest.len());
            return Continue(());
        }
        if self.variations.is_empty() && !self.holds_moves()? {
            return Continue(());
        }
        loop {
            let before = self.lexer.clone();
            let Some(token) = self.lexer.next_in_line() else { return Continue(()) };
            match token.kind {
                Kind::Tag(name) if self.tag(name, trim(token.text)).is_break() => {
                    self.lexer = before;
                    return Break(());
                }
                Kind::Tag(_) => {}
                Kind::Comment { is_closed } => self.braced_comment(&token, is_closed),
                // What follows a result is judged as a line of its own.
                _ if self.stage == Stage::Ended => {
                    self.lexer = before;
                    return Continue(());
                }
                _ => self.read_token(&token, before),
            }
        }
    }

    fn read_token(&mut self, token: &Token<'a>, before: Lexer<'a>) {
        match token.kind {
            Kind::Move(written) => {
                self.play(token, Some(written));
                self.play_usual_moves();
            }
            Kind::Number { slot, is_dotted } if self.is_move_number(slot, is_dotted) => {
                self.numbering.written = Some(slot).filter(|_| !self.passes(token, slot));
            }
            Kind::Annotation(value) if !self.opens_variation => self.builder.annotate(value),
            Kind::Annotation(_) => {}
            Kind::Open => self.open(token, before),
            Kind::Close => self.close(token),
            Kind::Result(_) if self.goes_on() => self.remark_on_result(token),
            Kind::Result(outcome) => self.end(outcome, token.line),
            Kind::Word if token.is_branch_mark() && self.stage == Stage::Moves => {}
            Kind::Word if self.is_meant_as_move(token) => self.play(token, None),
            _ => {
                self.lexer = before;
                self.read_prose(false);
            }
        }
    }

    /// Lets a side pass, if its number has the null move `--`, and returns whether it did.
    fn passes(&mut self, number: &Token<'a>, slot: Slot) -> bool {
        let own = Slot { is_reply: number.text.contains("..."), ..slot };
        let passes = ALL_FORMATS
            && self.is_tagged()
            && self.lexer.rest().starts_with("-- ")
            && self.stage == Stage::Moves
            && self.numbering.next == Some(own);
        if passes {
            self.builder.set_turn(self.builder.position().turn().other());
            self.numbering.advance();
        }
        passes
    }

    /// Whether a number is a move's, and not the start of words such as `2018年` or `3.5分`.
    fn is_move_number(&self, slot: Slot, is_dotted: bool) -> bool {
        match self.lexer.clone().find(|token| !matches!(token.kind, Kind::Close)) {
            Some(Token { kind: Kind::Move(_), line, .. }) => is_dotted || line == self.lexer.line(),
            Some(word @ Token { kind: Kind::Word, .. }) if !word.resembles_move() => {
                is_dotted && (self.numbering.expects(slot) || self.numbering.next.is_none())
            }
            _ => is_dotted,
        }
    }

    /// To pass over a word in a move's place would give every later move to the wrong side.
    fn is_meant_as_move(&self, word: &Token<'_>) -> bool {
        let ends_round = || match (self.numbering.next, self.lexer.peek()) {
            (Some(next), Some(Kind::Number { slot, is_dotted: true })) => slot.number > next.number,
            _ => false,
        };
        let is_title =
            self.stage == Stage::Head && !matches!(self.lexer.peek(), Some(Kind::Move(_)));
        let has_room = self.is_tagged() || self.numbering.next.is_none_or(|next| next.is_reply);
        self.numbering.written.is_some()
            || (self.numbering.awaits_reply() && word.text.chars().nth(8).is_none() && ends_round())
            || (word.resembles_move() && has_room && !is_title)
    }

    /// Whether the result just read ends only a variation, or is a mark in the middle of the game.
    fn goes_on(&mut self) -> bool {
        let mut ahead = self.lexer.clone().take(4).map(|token| token.kind);
        match ahead.find(|kind| !matches!(kind, Kind::Comment { .. })) {
            _ if self.heading.is_some() => true,
            Some(Kind::Close) => !self.variations.is_empty(),
            Some(Kind::Number { slot, is_dotted: true }) => {
                (slot.number > 1 || slot.is_reply) && matches!(ahead.next(), Some(Kind::Move(_)))
            }
            Some(Kind::Tag(_)) | None => false,
            _ => self.stage == Stage::Head || self.goes_on_below(),
        }
    }

    fn remark_on_result(&mut self, result: &Token<'a>) {
        if result.text != "*" {
            self.comment(result.text);
        }
    }

    pub(super) fn end(&mut self, outcome: Outcome, line: u64) {
        match self.builder.record().outcome() {
            Outcome::Unknown => self.builder.set_outcome(outcome),
            tagged if outcome != tagged && outcome != Outcome::Unknown => self.builder.warn(
                Place::Line(line),
                format_args!("the moves end in {outcome}, but the Result tag says {tagged}"),
            ),
            _ => {}
        }
        if let Some(variation) = std::mem::take(&mut self.variations).first() {
            self.report_unclosed(variation.line);
        }
        self.stage = Stage::Ended;
    }
}
