//! One game, statement by statement.

use super::board::{Board, Fault};
use super::comment;
use super::statement::{self, Statement, Statements, Written};
use super::verdict::Verdict;
use crate::record::Builder;
use crate::shogi::decoration::undecorated;
use crate::shogi::endings;
use crate::shogi::headers::csa_field;
use crate::shogi::reading::{end, keep, leave_out, take_turn};
use crate::shogi::relatives;
use crate::text::{Lines, excerpt, trim};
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
    verdict: Verdict<'a>,
    /// The length and the number of the ranks that are not as long as shogi's.
    short_ranks: (usize, usize),
}

impl<'a> Game<'a> {
    pub(super) fn new(format: Format) -> Self {
        Game {
            builder: Builder::new(format, Variant::Shogi),
            board: Board::default(),
            board_at: Place::Line(1),
            turn: None,
            is_under_way: false,
            has_content: false,
            has_name: [false; 2],
            strays: Vec::new(),
            verdict: Verdict::default(),
            short_ranks: (0, 0),
        }
    }

    pub(super) fn builder(&mut self) -> &mut Builder {
        &mut self.builder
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
            Statement::Rank(rank, cells) => {
                if cells.is_none() {
                    self.short_ranks =
                        (text.matches(['*', '+', '-', '.']).count(), self.short_ranks.1 + 1);
                }
                self.set_up(place, |board| board.set_rank(rank, cells));
            }
            Statement::Rating(side, rating) => {
                let (key, field) =
                    [("I+", Field::FirstRating), ("I-", Field::SecondRating)][side as usize];
                self.builder.tag(key, rating, Some(field));
            }
            Statement::Verdict(word) if self.has_content => {
                self.catch_up();
                self.verdict.read(&mut self.builder, place, text, word);
            }
            Statement::Pieces(side, list) => {
                self.set_up(place, |board| board.add_pieces(side, list))
            }
            Statement::Turn(side) if !self.is_under_way => self.turn = Some(side),
            Statement::Garbled(side) if is_past_title => self.play(place, text, side, None),
            Statement::Ending(word) if self.has_content => self.end(place, text, word),
            Statement::Separator | Statement::Version => {}
            _ if is_past_title || is_statement(text) => self.strays.push((place, text)),
            _ => keep(&mut self.builder, text),
        }
    }

    fn comment(&mut self, place: Place, text: &str) {
        match text.strip_prefix("summary:") {
            Some(summary) if self.has_content => {
                self.catch_up();
                self.verdict.close(&mut self.builder);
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
        end(&mut self.builder, place, text, ending.unwrap_or(Ending::Other));
    }

    /// Settles the start, and reports the lines that are now known to be inside the game.
    #[cold]
    fn catch_up(&mut self) {
        for (place, text) in self.strays.drain(..) {
            if is_statement(text) {
                leave_out(&mut self.builder, place, text);
            } else {
                self.builder.unread(place, text);
            }
        }
        if !std::mem::replace(&mut self.is_under_way, true) {
            if let Some(game) = relatives::on_board(self.short_ranks.0, self.short_ranks.1) {
                self.builder.refuse(self.board_at, game);
            }
            if let Err(fault) = self.board.check() {
                self.builder.error(self.board_at, fault);
            }
            self.builder.set_start(self.board.start());
            self.builder.set_turn(self.turn.unwrap_or(Side::First));
            self.has_content = true;
        }
    }

    /// Hands over the record, if there is one, and starts the next. Unless `is_parted`, that one
    /// follows directly, and any prose before it is its title.
    pub(super) fn finish(&mut self, is_parted: bool, found: &mut dyn FnMut(Record)) {
        let mut game = std::mem::replace(self, Game::new(self.builder.record().format()));
        if game.has_content {
            let titles = game.strays.extract_if(.., |(_, text)| !is_parted && !is_statement(text));
            titles.for_each(|(_, title)| keep(&mut self.builder, title));
            game.catch_up();
            game.verdict.close(&mut game.builder);
            found(game.builder.finish());
        }
    }
}

/// Whether a line is a statement that is damaged, decorated or out of place, and so no prose.
fn is_statement(text: &str) -> bool {
    let bare = undecorated(text).unwrap_or(trim(text));
    let mut is_known = false;
    Statements::default().each(bare, |statement, _| {
        is_known |=
            !matches!(statement, Statement::Unknown | Statement::Garbled(_) | Statement::Version);
    });
    let starts_as_one = matches!(
        bare.as_bytes(),
        [b'P', b'1'..=b'9' | b'+' | b'-' | b'I', ..] | [b'+' | b'-', b'0'..=b'9', ..]
    );
    is_known || starts_as_one
}
