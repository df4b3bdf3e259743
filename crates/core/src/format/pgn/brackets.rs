//! Comments in braces, and variations and remarks in round brackets.

use super::game::{Game, Stage, Variation};
use super::layout::Shape;
use super::lexer::{Kind, Lexer, Token};
use crate::text::{Lines, narrow, trim};
use crate::{Place, limits};

/// How far along its line a remark's closing bracket is looked for, in characters.
const LONGEST_REMARK: usize = 500;

impl<'a> Game<'a, '_> {
    pub(super) fn comment(&mut self, text: &'a str) {
        let text = trim(text);
        if self.opens_variation {
            self.waiting.push(text);
        } else {
            Lines::new(text, 0).for_each(|(_, line)| self.builder.comment(line));
        }
    }

    pub(super) fn release_comments(&mut self) {
        std::mem::take(&mut self.waiting).into_iter().for_each(|text| self.comment(text));
    }

    pub(super) fn braced_comment(&mut self, token: &Token<'a>, is_closed: bool) {
        self.comment(token.text);
        if !is_closed {
            let cause = "a comment is never closed; add } where it should end";
            self.builder.error(Place::Line(token.line), cause);
            self.stage = Stage::Ended;
            self.numbering = Default::default();
            if let Some(variation) = std::mem::take(&mut self.variations).first() {
                self.report_unclosed(variation.line);
            }
        }
    }

    /// Reads what a round bracket opens. `before` is the lexer in front of the bracket.
    pub(super) fn open(&mut self, token: &Token<'a>, before: Lexer<'a>) {
        let inside = closed_in_line(self.lexer.rest());
        if self.variations.len() >= limits::DEPTH {
            let cause =
                format!("variations may be {} deep; deeper ones are left out", limits::DEPTH);
            self.builder.error(Place::Line(token.line), cause);
            self.take_brackets(token.line);
        } else if self.opens_moves(inside.map(|(text, _)| text)) {
            self.open_variation(token.line);
        } else if let Some((remark, length)) = inside {
            self.lexer.advance(length);
            self.remark(remark, Place::Line(token.line));
        } else if self.is_tagged() {
            let remark = self.take_brackets(token.line);
            self.remark(remark, Place::Line(token.line));
        } else {
            self.lexer = before;
            self.read_prose(false);
        }
    }

    /// Whether the bracket just read holds moves that replace one. In text without tags, a bracket
    /// that has words too only quotes its moves.
    fn opens_moves(&self, inside: Option<&str>) -> bool {
        let mut tokens = self.lexer.clone().take(4);
        let first = tokens.find(|token| !matches!(token.kind, Kind::Number { .. }));
        let is_move = first.is_none_or(|token| match token.kind {
            Kind::Word => token.resembles_move(),
            Kind::Close | Kind::Result(_) => false,
            _ => true,
        });
        let has_words = || Shape::of(inside.unwrap_or(self.lexer.rest())).has_words;
        self.stage == Stage::Moves && is_move && (self.is_tagged() || !has_words())
    }

    fn open_variation(&mut self, line: u64) {
        let (numbering, opens_variation) = (self.numbering, self.opens_variation);
        self.variations.push(Variation {
            mark: self.builder.mark(),
            line,
            numbering,
            opens_variation,
        });
        if !self.opens_variation {
            self.builder.back();
            self.numbering = numbering.back();
        }
        self.opens_variation = true;
    }

    pub(super) fn close(&mut self, token: &Token<'a>) {
        let Some(variation) = self.variations.pop() else {
            // `1) h2e2` is a move number.
            if self.numbering.written.is_none() {
                self.builder.warn(Place::Line(token.line), "a ) closes no variation");
            }
            return;
        };
        self.builder.restore(variation.mark);
        (self.opens_variation, self.numbering) = (variation.opens_variation, variation.numbering);
        if !self.opens_variation {
            self.release_comments();
        }
    }

    /// Passes over the text up to the bracket that closes the one just read, and returns it.
    fn take_brackets(&mut self, line: u64) -> &'a str {
        let (start, mut depth) = (self.lexer.clone(), 1usize);
        loop {
            let before = self.lexer.clone();
            match self.lexer.next().map(|token| token.kind) {
                Some(Kind::Open) => depth += 1,
                Some(Kind::Close) if depth == 1 => return before.since(&start),
                Some(Kind::Close) => depth -= 1,
                Some(Kind::Result(_)) if matches!(self.lexer.peek(), Some(Kind::Close)) => {}
                None
                | Some(Kind::Tag(_) | Kind::Result(_) | Kind::Comment { is_closed: false }) => {
                    self.lexer = before;
                    self.report_unclosed(line);
                    return self.lexer.since(&start);
                }
                Some(_) => {}
            }
        }
    }

    pub(super) fn report_unclosed(&mut self, line: u64) {
        self.builder
            .error(Place::Line(line), "a variation is never closed; add ) where it should end");
    }
}

/// What an open bracket holds, and the length with its closing one, if that is on the same line.
fn closed_in_line(text: &str) -> Option<(&str, usize)> {
    let mut depth = 1;
    for (at, ch) in text.char_indices().take(LONGEST_REMARK) {
        match narrow(ch) {
            '\n' | '\r' | '{' => break,
            '(' => depth += 1,
            ')' if depth == 1 => return Some((&text[..at], at + ch.len_utf8())),
            ')' => depth -= 1,
            _ => {}
        }
    }
    None
}
