//! One game, statement by statement.

use super::board::{Board, Fault};
use super::comment;
use super::statement::{self, Statement, Written};
use crate::record::{Builder, limits};
use crate::shogi::endings;
use crate::shogi::headers::csa_field;
use crate::shogi::reading::{leave_out, take_turn};
use crate::text::{Lines, excerpt};
use crate::{Clock, Ending, Field, Format, Place, Record, Side, Unplayable, Variant};

pub(super) struct Game<'a> {
    builder: Builder,
    board: Board,
    /// Where the board's last statement was.
    board_at: Place,
    turn: Option<Side>,
    /// Whether a move or an ending has settled the start.
    is_under_way: bool,
    has_content: bool,
    has_name: [bool; 2],
    /// Lines not understood, which are harmless if they turn out to be the next game's title.
    strays: Vec<(Place, &'a str)>,
}

impl<'a> Game<'a> {
    pub(super) fn new() -> Self {
        Game {
            builder: Builder::new(Format::Csa, Variant::Shogi),
            board: Board::default(),
            board_at: Place::Line(1),
            turn: None,
            is_under_way: false,
            has_content: false,
            has_name: [false; 2],
            strays: Vec::new(),
        }
    }

    /// Whether a statement can only belong to another game.
    #[inline]
    pub(super) fn is_ended_by(&self, statement: &Statement) -> bool {
        let is_set_up = self.is_under_way || (self.turn.is_some() && self.board.is_begun());
        match *statement {
            Statement::Separator => true,
            Statement::Version => self.is_under_way || self.board.is_begun(),
            Statement::Name(side, _) => {
                self.is_under_way || (self.board.is_begun() && self.has_name[side as usize])
            }
            Statement::Even(_) => is_set_up || self.board.is_whole(),
            Statement::Rank(rank, _) => {
                self.is_under_way || (self.board.is_whole() && self.board.has_rank(rank))
            }
            Statement::Pieces(_, pieces) => self.is_under_way && !pieces.is_empty(),
            _ => false,
        }
    }

    /// Takes the lines that are a move or a time alone, as nearly all are.
    #[inline(never)]
    pub(super) fn read_usual_moves(&mut self, lines: &mut Lines<'a>) {
        while let Some((number, (written, text, millis))) = lines.next_as(statement::usual_move) {
            self.play(Place::Line(number), text, written.side, Some(written));
            if let Some(millis) = millis.or_else(|| Some(lines.next_as(statement::usual_time)?.1)) {
                self.builder.set_clock(Clock::from_millis(millis, None));
            }
        }
    }

    pub(super) fn read(&mut self, place: Place, statement: Statement<'a, '_>, text: &'a str) {
        match statement {
            Statement::Move(written) => self.play(place, text, written.side, Some(written)),
            Statement::Time(millis) if self.is_under_way => {
                self.builder.set_clock(Clock::from_millis(millis, None));
            }
            _ => self.read_other(place, statement, text),
        }
    }

    fn read_other(&mut self, place: Place, statement: Statement<'a, '_>, text: &'a str) {
        let is_past_title = self.is_under_way || self.board.is_begun();
        match statement {
            Statement::Comment(text) => self.comment(place, text),
            Statement::Name(side, name) => self.name(side, name),
            Statement::Header(key, value) => self.header(key, value),
            Statement::Even(removed) => self.set_up(place, |board| board.set_even(removed)),
            Statement::Rank(rank, cells) => self.set_up(place, |board| board.set_rank(rank, cells)),
            Statement::Pieces(side, list) => {
                self.set_up(place, |board| board.add_pieces(side, list))
            }
            Statement::Turn(side) if !self.is_under_way => self.turn = Some(side),
            Statement::Garbled(side) if is_past_title => self.play(place, text, side, None),
            Statement::Ending(word) if self.has_content => self.end(place, text, word),
            Statement::Unknown | Statement::Turn(_) if is_past_title => self.stray(place, text),
            Statement::Unknown | Statement::Garbled(_) if self.has_content && is_coded(text) => {
                self.stray(place, text);
            }
            _ => {}
        }
    }

    fn comment(&mut self, place: Place, text: &str) {
        match text.strip_prefix("summary:") {
            Some(summary) if self.has_content => {
                self.catch_up();
                comment::read_summary(&mut self.builder, place, summary);
            }
            _ => comment::read(&mut self.builder, text),
        }
    }

    fn name(&mut self, side: Side, name: &str) {
        let (key, field) = [("N+", Field::First), ("N-", Field::Second)][side as usize];
        self.builder.tag(key, name, Some(field));
        (self.has_content, self.has_name[side as usize]) = (true, true);
    }

    fn header(&mut self, key: &str, value: &str) {
        if key.eq_ignore_ascii_case("NOTE") {
            let parts: Vec<String> = value.split(r"\\").map(|p| p.replace(r"\n", "\n")).collect();
            self.builder.tag(key, &parts.join(r"\"), None);
        } else {
            self.builder.tag(key, value, csa_field(key));
        }
        self.has_content = true;
    }

    fn set_up(&mut self, place: Place, change: impl FnOnce(&mut Board) -> Result<(), Fault>) {
        (self.has_content, self.board_at) = (true, place);
        if let Err(fault) = change(&mut self.board) {
            self.builder.error(place, fault);
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn play(&mut self, place: Place, text: &str, side: Side, written: Option<Written>) {
        if !self.is_under_way || !self.strays.is_empty() {
            self.catch_up();
        }
        take_turn(&mut self.builder, place, side);
        self.builder
            .play(place, text, |position| written.ok_or(Unplayable::NotAMove)?.resolve(position));
    }

    fn end(&mut self, place: Place, text: &str, word: &str) {
        self.catch_up();
        let ending = endings::from_csa(word, self.builder.position().turn());
        if ending.is_none() {
            self.builder.warn(place, format_args!("{} is no known ending", excerpt(text)));
        }
        self.builder.end(place, text, ending.unwrap_or(Ending::Other));
    }

    fn stray(&mut self, place: Place, text: &'a str) {
        if self.strays.len() <= limits::PROBLEMS {
            self.strays.push((place, text));
        }
    }

    /// Settles the start, and reports the lines that are now known to be inside the game.
    #[cold]
    fn catch_up(&mut self) {
        for (place, text) in self.strays.drain(..) {
            leave_out(&mut self.builder, place, text);
        }
        if !std::mem::replace(&mut self.is_under_way, true) {
            if let Err(fault) = self.board.check() {
                self.builder.error(self.board_at, fault);
            }
            self.builder.set_start(self.board.start());
            self.builder.set_turn(self.turn.unwrap_or(Side::First));
            self.has_content = true;
        }
    }

    /// Hands over the record, if there is one. Unless `is_parted`, another game follows directly.
    pub(super) fn finish(mut self, is_parted: bool, found: &mut dyn FnMut(Record)) {
        if self.has_content {
            self.strays.retain(|&(_, text)| is_parted || is_coded(text));
            self.catch_up();
            found(self.builder.finish());
        }
    }
}

/// Whether a line starts as a move or a part of the board does, and so is no prose.
fn is_coded(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [b'+' | b'-' | b'P', b'0'..=b'9', ..] | [b'P', b'+' | b'-' | b'I', ..]
    )
}
