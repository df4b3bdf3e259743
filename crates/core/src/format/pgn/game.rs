//! Reads one game, from its first token to its last.

use super::evidence::Evidence;
use super::header;
use super::lexer::{Kind, Lexer, Token};
use super::read::starts_from_one;
use super::tags::{self, Role};
use crate::format::HURRIES;
use crate::record::{Builder, Mark};
use crate::text::{Lines, excerpt, is_wordlike, trim};
use crate::xiangqi::notation::{Ranks, Written};
use crate::xiangqi::result::outcome;
use crate::xiangqi::start;
use crate::{Field, Format, Outcome, Place, Record, Unplayable, Variant, limits};

/// A game as it was read with one numbering of the ranks.
pub(super) struct Reading<'a> {
    pub(super) record: Record,
    pub(super) evidence: Evidence<'a>,
}

/// Reads the game that starts at the lexer, and leaves the lexer after it.
pub(super) fn read<'a>(format: Format, lexer: &mut Lexer<'a>, ranks: Ranks) -> Reading<'a> {
    let mut game = Game {
        lexer: lexer.clone(),
        builder: Builder::new(format, Variant::Xiangqi),
        evidence: Evidence::default(),
        ranks,
        first_tag: None,
        variations: Vec::new(),
        has_moves: false,
        is_past_move_one: false,
        opens_variation: false,
        moves_since_number: None,
        waiting: Vec::new(),
    };
    game.read();
    *lexer = game.lexer;
    Reading { record: game.builder.finish(), evidence: game.evidence }
}

struct Game<'a> {
    lexer: Lexer<'a>,
    builder: Builder,
    evidence: Evidence<'a>,
    ranks: Ranks,
    first_tag: Option<&'a str>,
    variations: Vec<Variation>,
    has_moves: bool,
    /// Whether the main line has had a move number above 1.
    is_past_move_one: bool,
    /// Whether the innermost variation has no move yet.
    opens_variation: bool,
    /// `None` until there is a move number with a dot.
    moves_since_number: Option<u8>,
    /// Comments that open a variation, and wait for its first move.
    waiting: Vec<&'a str>,
}

/// A variation that is being read, and what to go back to after it.
struct Variation {
    mark: Mark,
    line: u64,
    opens_variation: bool,
}

impl<'a> Game<'a> {
    fn read(&mut self) {
        loop {
            let before = self.lexer.clone();
            let Some(token) = self.lexer.next() else { break };
            match token.kind {
                Kind::Move(written) => {
                    self.play(&token, Some(written));
                    self.play_usual_moves();
                }
                Kind::Header(name) if self.takes_header(name) => self.header(name, &token),
                Kind::Number { is_one: true, .. } | Kind::Header(_) | Kind::Word
                    if self.starts_again(&token, &before) =>
                {
                    self.lexer = before;
                    break;
                }
                Kind::Number { is_one, is_dotted } => self.number(is_one, is_dotted),
                Kind::Tag(name) if self.starts_next_game(name) => {
                    self.lexer = before;
                    break;
                }
                Kind::Tag(name) => self.tag(name, trim(token.text), Place::Line(token.line)),
                Kind::Comment { is_closed: true } => self.comment(token.text),
                Kind::Comment { is_closed: false } => {
                    self.comment(token.text);
                    let cause = "a comment is never closed; add } where it should end";
                    self.builder.error(Place::Line(token.line), cause);
                    break;
                }
                Kind::Annotation(value) if !self.opens_variation => self.builder.annotate(value),
                Kind::Annotation(_) => {}
                Kind::Open if self.variations.len() >= limits::DEPTH => {
                    self.skip_variation(token.line)
                }
                Kind::Open if self.opens_remark() => {
                    let remark = self.take_brackets(token.line);
                    self.comment(remark);
                }
                Kind::Open => self.open(token.line),
                Kind::Close => self.close(&token),
                Kind::Result(_) if self.goes_on() => {}
                Kind::Result(outcome) => break self.end(outcome, token.line),
                Kind::Word if self.is_meant_as_move(&token) => self.play(&token, None),
                Kind::Word | Kind::Header(_) => self.prose(&token, &before),
            }
        }
        if let Some(variation) = self.variations.first() {
            self.report_unclosed(variation.line);
        }
    }

    /// A game without moves or a result ends where its first tag comes again.
    fn starts_next_game(&self, name: &str) -> bool {
        self.has_moves || self.first_tag.is_some_and(|first| first.eq_ignore_ascii_case(name))
    }

    /// A game without a result ends where the numbers start again, or at the heading above that.
    fn starts_again(&self, token: &Token<'_>, before: &Lexer<'_>) -> bool {
        let is_new = match token.kind {
            Kind::Header(_) => true,
            _ => self.is_past_move_one,
        };
        is_new && token.starts_line && self.variations.is_empty() && starts_from_one(before)
    }

    fn number(&mut self, is_one: bool, is_dotted: bool) {
        self.is_past_move_one |= !is_one && self.has_moves && self.variations.is_empty();
        if is_dotted {
            self.moves_since_number = Some(0);
        }
    }

    /// Of the plain headers, only a result may stand below its moves.
    fn takes_header(&self, name: &str) -> bool {
        !self.has_moves
            || (header::role(name) == Some(Role::Result)
                && self.variations.is_empty()
                && self.builder.record().outcome() == Outcome::Unknown)
    }

    fn header(&mut self, name: &str, token: &Token<'a>) {
        self.apply(header::role(name), name, token.text, Place::Line(token.line));
    }

    fn tag(&mut self, name: &'a str, value: &'a str, place: Place) {
        let role = tags::role(name);
        self.first_tag.get_or_insert(name);
        self.evidence.has_known_tag |= role.is_some();
        self.evidence.is_xiangqi |=
            role == Some(Role::Field(Field::First)) && name.len() == "Red".len();
        self.apply(role, name, value, place);
    }

    fn apply(&mut self, role: Option<Role>, name: &str, value: &'a str, place: Place) {
        if tags::is_unknown(value) {
            return;
        }
        match role {
            Some(Role::Game | Role::Variant) if self.evidence.note_name(value) => {}
            Some(Role::Variant) => self.evidence.other_variant = Some(value),
            Some(Role::Fen) => self.set_start(value, place),
            Some(Role::Notation) => self.evidence.named_ranks = tags::ranks(value),
            Some(Role::Layout) => {}
            Some(Role::Result) => match outcome(value) {
                Some(outcome) => self.builder.set_outcome(outcome),
                None => self.builder.tag(name, value, None),
            },
            Some(Role::Field(field)) => self.keep_tag(name, value, Some(field)),
            Some(Role::Game) | None => self.keep_tag(name, value, None),
        }
    }

    fn keep_tag(&mut self, name: &str, value: &str, field: Option<Field>) {
        if value.as_bytes().contains(&b'\\') {
            self.builder.tag(name, &value.replace("\\\"", "\""), field);
        } else {
            self.builder.tag(name, value, field);
        }
    }

    fn set_start(&mut self, fen: &str, place: Place) {
        let start = start::from_fen(fen);
        self.evidence.is_xiangqi |= start.is_ok();
        self.evidence.is_chess |= !self.evidence.is_xiangqi && fen.split('/').count() == 8;
        start::set(&mut self.builder, start, place);
    }

    #[inline(never)]
    fn play_usual_moves(&mut self) {
        while HURRIES && let Some((written, token, is_numbered)) = self.lexer.usual_move() {
            if is_numbered {
                self.number(false, true);
            }
            self.play(&token, Some(written));
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn play(&mut self, token: &Token<'a>, written: Option<Written>) {
        if let Some(written) = written {
            self.evidence.note_move(written, token.text);
        }
        let resolved = match written {
            Some(written) => written.resolve(self.builder.position(), self.ranks),
            None => Err(Unplayable::NotAMove),
        };
        self.builder.play(Place::Line(token.line), token.text, |_| resolved);
        self.has_moves = true;
        self.moves_since_number = self.moves_since_number.map(|moves| moves.saturating_add(1));
        if self.opens_variation {
            self.opens_variation = false;
            self.release_comments();
            self.builder.end_comment_before();
        }
    }

    fn comment(&mut self, text: &'a str) {
        let text = trim(text);
        if self.opens_variation {
            self.waiting.push(text);
        } else {
            Lines::new(text, 0).for_each(|(_, line)| self.builder.comment(line));
        }
    }

    fn release_comments(&mut self) {
        std::mem::take(&mut self.waiting).into_iter().for_each(|text| self.comment(text));
    }

    /// Whether the bracket just read holds words, or moves that have no move to replace.
    fn opens_remark(&self) -> bool {
        let is_prose = |next: Token<'_>| matches!(next.kind, Kind::Word) && !next.resembles_move();
        !self.has_moves || self.lexer.clone().next().is_some_and(is_prose)
    }

    fn skip_variation(&mut self, line: u64) {
        let cause = format!("variations may be {} deep; deeper ones are left out", limits::DEPTH);
        self.builder.error(Place::Line(line), cause);
        self.take_brackets(line);
    }

    fn open(&mut self, line: u64) {
        self.variations.push(Variation {
            mark: self.builder.mark(),
            line,
            opens_variation: self.opens_variation,
        });
        if !self.opens_variation {
            self.builder.back();
        }
        (self.opens_variation, self.moves_since_number) = (true, None);
    }

    fn close(&mut self, token: &Token<'a>) {
        let Some(variation) = self.variations.pop() else {
            return self.builder.warn(Place::Line(token.line), "a ) closes no variation");
        };
        self.builder.restore(variation.mark);
        (self.opens_variation, self.moves_since_number) = (variation.opens_variation, None);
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

    fn report_unclosed(&mut self, line: u64) {
        self.builder
            .error(Place::Line(line), "a variation is never closed; add ) where it should end");
    }

    /// Whether the result just read ends only a variation, or is a mark in the middle of the game.
    fn goes_on(&self) -> bool {
        let mut ahead = self.lexer.clone().take(4).map(|token| token.kind);
        match ahead.find(|kind| !matches!(kind, Kind::Comment { .. })) {
            Some(Kind::Close) => !self.variations.is_empty(),
            Some(Kind::Number { is_one, is_dotted: true }) => {
                !is_one && matches!(ahead.next(), Some(Kind::Move(_)))
            }
            _ => false,
        }
    }

    fn end(&mut self, outcome: Outcome, line: u64) {
        match self.builder.record().outcome() {
            Outcome::Unknown => self.builder.set_outcome(outcome),
            tagged if outcome != tagged && outcome != Outcome::Unknown => self.builder.warn(
                Place::Line(line),
                format_args!("the moves end in {outcome}, but the Result tag says {tagged}"),
            ),
            _ => {}
        }
        if let Some(Token {
            kind: Kind::Comment { is_closed: true },
            starts_line: false,
            text,
            ..
        }) = self.lexer.clone().next()
        {
            self.lexer.next();
            self.comment(text);
        }
    }

    /// To pass over a word in a move's place would give every later move to the wrong side.
    fn is_meant_as_move(&self, word: &Token<'_>) -> bool {
        match self.moves_since_number {
            Some(0) => self.has_moves || !word.text.chars().all(|sign| sign == '-'),
            Some(1) if matches!(self.lexer.peek(), Some(Kind::Number { is_dotted: true, .. })) => {
                true
            }
            _ => word.resembles_move() && (self.has_moves || !self.is_title()),
        }
    }

    fn is_title(&self) -> bool {
        !matches!(self.lexer.peek(), Some(Kind::Move(_)))
    }

    /// Words outside braces are a title where no move has come yet or none follows, and otherwise
    /// a comment.
    fn prose(&mut self, first: &Token<'a>, start: &Lexer<'a>) {
        let next = loop {
            let mut ahead = self.lexer.clone();
            match ahead.next() {
                Some(token) if self.starts_again(&token, &self.lexer) => break None,
                Some(Token {
                    kind: Kind::Word | Kind::Number { is_dotted: false, .. }, ..
                }) => {}
                Some(Token {
                    kind: Kind::Move(_) | Kind::Annotation(_),
                    starts_line: false,
                    ..
                }) if first.starts_line && self.moves_since_number != Some(1) => {}
                next => break next.map(|token| token.kind),
            }
            self.lexer = ahead;
        };
        let text = trim(self.lexer.since(start));
        if self.has_moves
            && !matches!(next, None | Some(Kind::Tag(_)))
            && text.contains(is_wordlike)
        {
            let cause = format!("\"{}\" is not a move; it is kept as a comment", excerpt(text));
            self.builder.warn(Place::Line(first.line), cause);
            self.comment(text);
        }
    }
}
