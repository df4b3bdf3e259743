//! One game, token by token.

mod variations;

use super::numbers::Numbers;
use super::prose::{is_suspect, next_numbers};
use super::token::{Kind, Line, Token, Written};
use super::{start, tags};
use crate::record::{Builder, Choices, Mark};
use crate::shogi::reading::{end, end_with, has_ended, keep, take_turn};
use crate::text::{Lines, excerpt, trim};
use crate::{Ending, Format, Outcome, Place, Record, Side, Variant};

/// Shogidokoro has one word for a draw by impasse and a win by declaration, and adds this comment.
const DECLARED: &str = "入玉宣言により勝ち";

struct Game<'a, 'c> {
    builder: Builder,
    choices: &'c mut Choices,
    is_pgn: bool,
    has_moves: bool,
    numbers: Numbers,
    /// Whether the number just read shows that an odd number of moves is missing.
    lacks_move: bool,
    /// Where each open bracket returns to.
    open: Vec<(Mark, Numbers)>,
    /// How many brackets are open in a variation that is left out.
    adrift: usize,
    /// The comments before a variation's first move, while that is awaited.
    opening: Option<Vec<&'a str>>,
    /// The results that the tag and the end of the moves state.
    stated: Vec<(Place, Outcome)>,
    /// Whether a result has followed the moves.
    is_over: bool,
}

pub(super) fn read(format: Format, lines: &[Line], choices: &mut Choices) -> Record {
    let mut builder = Builder::new(format, Variant::Shogi);
    let is_set = start::read(format, lines, &mut builder);
    let first =
        lines.iter().find_map(Line::move_number).filter(|_| is_set).map_or(1, |first| first.0);
    let first_side = start::first_move(lines).and_then(|first| first.side());
    let gote_starts = first_side.unwrap_or(builder.position().turn()) == Side::Second;
    let is_western = matches!(start::first_move(lines), Some(Written::Western(_)));
    let mut game = Game {
        builder,
        choices,
        is_pgn: format == Format::ShogiPgn && !is_western,
        has_moves: start::first_move(lines).is_some(),
        numbers: Numbers::new(first, gote_starts),
        lacks_move: false,
        open: Vec::new(),
        adrift: 0,
        opening: None,
        stated: Vec::new(),
        is_over: false,
    };
    for (index, next_number) in next_numbers(lines).into_iter().enumerate() {
        game.read_line(&lines[index..], next_number);
    }
    game.finish(Place::Line(lines.last().map_or(1, |line| line.number)))
}

impl<'a> Game<'a, '_> {
    /// Reads the first of some lines.
    fn read_line(&mut self, lines: &[Line<'a>], next_number: Option<(u32, bool)>) {
        let Some(line) = lines.first() else { return };
        let place = Place::Line(line.number);
        if self.adrift == 0 && self.is_quoted(line, next_number) {
            return self.builder.unread(place, line.text);
        }
        let is_declared =
            || lines[..lines.len().min(2)].iter().any(|line| line.text.contains(DECLARED));
        for &token in &line.tokens {
            match token.kind {
                _ if self.builder.is_full() => return,
                Kind::End(Ending::Impasse, _) if is_declared() => {
                    self.read(Token { kind: Kind::End(Ending::Declaration, None), ..token });
                }
                _ => self.read(token),
            }
        }
        let format = self.builder.record().format();
        let is_title = self.builder.record().node_count() == 1 && line.tokens.is_empty();
        // With no move below it, a numbered line is more likely moves in another notation.
        let may_be_moves =
            !self.has_moves && line.words.starts_with(|ch: char| ch.is_ascii_digit());
        if is_title && !may_be_moves && !is_suspect(format, line.words) {
            keep(&mut self.builder, line.words);
        } else {
            self.builder.unread(place, line.words);
        }
    }

    /// Whether the numbering shows that a line's moves are quoted in a comment: the game goes on from
    /// the next numbered line without them.
    fn is_quoted(&self, line: &Line, next: Option<(u32, bool)>) -> bool {
        let (ply, numbers, has_words) = (self.builder.ply(), &self.numbers, !line.words.is_empty());
        let is_number = |token: &Token| matches!(token.kind, Kind::Number { .. });
        match (line.tokens.first().map(|token| token.kind), line.move_number()) {
            (_, Some(number)) if has_words => {
                let is_done = next.is_none_or(|next| numbers.may_be_next(ply, next));
                next == Some(number) || (is_done && !numbers.may_be_next(ply, number))
            }
            (Some(Kind::Move(_)), _) if !line.tokens.iter().any(is_number) => {
                next.is_some_and(|next| numbers.must_be_next(ply, next))
                    || (has_words && numbers.is_due(ply))
                    || (self.is_over && self.builder.node().depth() == 0)
            }
            _ => false,
        }
    }

    fn read(&mut self, Token { kind, text, line }: Token<'a>) {
        let place = Place::Line(line);
        match kind {
            Kind::Variation(number) => self.branch(place, number),
            Kind::Open if self.adrift > 0 => self.adrift += 1,
            Kind::Close if self.adrift > 0 => self.adrift -= 1,
            _ if self.adrift > 0 => {}
            Kind::Tag(name) => self.tag(place, name, text),
            Kind::Number { number, is_second } => self.number(place, number, is_second),
            Kind::Move(written) => self.play(place, text, written),
            Kind::End(ending, loser) => self.end(place, text, ending, loser),
            Kind::Clock(clock) => self.builder.set_clock(clock),
            Kind::Annotation(annotation) => self.builder.annotate(annotation),
            Kind::Comment { is_closed } => {
                if !is_closed {
                    self.builder
                        .error(place, "this comment has no }, so any moves in it are not played");
                }
                match &mut self.opening {
                    Some(comments) => comments.push(text),
                    None => self.comment(text),
                }
            }
            Kind::Open => self.open(place),
            Kind::Close => self.close(place),
            Kind::Result(outcome) if self.builder.node().depth() == 0 => {
                self.stated.push((place, outcome));
                self.is_over = self.builder.ply() > 0;
            }
            Kind::Result(_) => self.comment(text),
        }
    }

    fn tag(&mut self, place: Place, name: &str, value: &str) {
        if tags::is_unknown(value) {
            return;
        }
        let is_result = name.eq_ignore_ascii_case("Result");
        match tags::outcome(value).filter(|_| is_result) {
            Some(outcome) => self.stated.push((place, outcome)),
            None if is_result => {
                self.builder.warn(place, format_args!("{} is no known result", excerpt(value)));
                self.builder.tag(name, value, None);
            }
            None if tags::is_structural(name) => {}
            None => {
                let value = value.replace("\\\"", "\"").replace("\\\\", "\\");
                self.builder.tag(name, &value, tags::field(name, self.is_pgn));
            }
        }
    }

    fn comment(&mut self, text: &str) {
        Lines::new(trim(text), 0).for_each(|(_, line)| self.builder.comment(trim(line)));
    }

    /// How many moves lead to here. Play that is resumed takes the ending's number.
    fn moves_made(&self) -> u32 {
        self.builder.ply() - u32::from(has_ended(&self.builder))
    }

    fn number(&mut self, place: Place, number: u32, is_second: bool) {
        let ply = self.moves_made();
        let is_single = self.numbers.counts_single_moves();
        match self.numbers.take(ply, (number, is_second)) {
            Ok(()) => {}
            Err(expected) if expected == number => {
                let cause = format_args!("move {number} has a move too many or too few");
                self.builder.warn(place, cause);
            }
            Err(expected) => {
                self.builder.check_number(place, number, expected);
                self.lacks_move = is_single && number.saturating_sub(expected) % 2 == 1;
            }
        }
    }

    fn play(&mut self, place: Place, text: &str, written: Written) {
        self.numbers.take_move(self.moves_made());
        if let Some(side) = written.side() {
            take_turn(&mut self.builder, place, side);
        }
        let resolved = written.resolve(self.builder.position());
        self.builder.play_or_choose(self.choices, place, text, resolved, |position| {
            written.candidates(position)
        });
        self.stepped();
    }

    fn end(&mut self, place: Place, text: &str, ending: Ending, loser: Option<Side>) {
        // The number shows who resigned, even if the move before it is missing.
        if self.lacks_move {
            self.builder.set_turn(self.builder.position().turn().other());
        }
        match loser.map(|loser| Outcome::Win(loser.other())) {
            Some(outcome) => end_with(&mut self.builder, place, text, Some(ending), outcome),
            None => end(&mut self.builder, place, text, ending),
        }
        self.stepped();
    }

    fn stepped(&mut self) {
        self.lacks_move = false;
        if let Some(comments) = self.opening.take() {
            comments.into_iter().for_each(|text| self.comment(text));
            self.builder.end_comment_before();
        }
    }

    fn finish(mut self, end: Place) -> Record {
        self.keep_opening();
        if !self.open.is_empty() {
            self.builder.warn(end, "a variation has no ), so the moves after its ( are all in it");
        }
        for (place, stated) in
            self.stated.into_iter().rev().filter(|pair| pair.1 != Outcome::Unknown)
        {
            let implied = self.builder.record().outcome();
            if implied != Outcome::Unknown && implied != stated {
                self.builder.warn(
                    place,
                    format_args!("the result is {stated} here, but {implied} after the moves"),
                );
            }
            self.builder.set_outcome(stated);
        }
        self.builder.finish()
    }
}
