//! One game, line by line.

mod prose;

use super::entry::{Content, KifMove};
use super::line::Line;
use super::marked::Marked;
use super::moves::Moves;
use super::preamble::Preamble;
use super::start::Start;
use super::summary::{WINNER, ending_in_comment, winner_in_header};
use crate::record::{Builder, Choices};
use crate::shogi::decoration::undecorated;
use crate::shogi::headers::kif_field;
use crate::shogi::relatives;
use crate::text::{Lines, trim_end};
use crate::{Format, Outcome, Place, Record, Side, Variant};

/// The bookmark that asks for the record to be opened at its move.
const OPEN_HERE: &str = "読み込み時表示";

pub(super) struct Game<'a, 'c> {
    builder: Builder,
    choices: &'c mut Choices,
    start: Start<'a>,
    /// Present from the first entry on, when the start is settled.
    moves: Option<Moves>,
    /// The keys met so far that have a known meaning, each once.
    keys: Vec<&'a str>,
    has_heading: bool,
    has_content: bool,
    preamble: Preamble<'a>,
    /// Whether the first move has a number, so that a line without one is prose.
    is_numbered: bool,
    /// The winner that a header names.
    winner: Option<Side>,
    /// The result that a comment gives, and how long the main line then was.
    commented: Option<(Outcome, usize)>,
}

impl<'a, 'c> Game<'a, 'c> {
    pub(super) fn new(format: Format, choices: &'c mut Choices) -> Self {
        Game {
            choices,
            builder: Builder::new(format, Variant::Shogi),
            start: Start::new(),
            moves: None,
            keys: Vec::new(),
            has_heading: false,
            has_content: false,
            preamble: Preamble::default(),
            is_numbered: false,
            winner: None,
            commented: None,
        }
    }

    pub(super) fn builder(&self) -> &Builder {
        &self.builder
    }

    pub(super) fn start(&self) -> &Start<'a> {
        &self.start
    }

    pub(super) fn moves(&self) -> Option<&Moves> {
        self.moves.as_ref()
    }

    pub(super) fn has_header(&self, key: &str) -> bool {
        self.keys.contains(&key)
    }

    /// Whether there was anything but prose.
    pub(super) fn has_content(&self) -> bool {
        self.has_content
    }

    /// Whether the headers are over.
    pub(super) fn is_under_way(&self) -> bool {
        self.has_heading || self.moves.is_some()
    }

    /// Takes the lines that go on with moves and comments in the usual way, as nearly all do. Move 1 is left
    /// to [`read`](Game::read), since it may start another game.
    #[inline(never)]
    pub(super) fn read_usual_moves(&mut self, lines: &mut Lines<'a>) {
        let scan = |text| KifMove::scan_usual(text).filter(|(entry, _)| entry.number != Some(1));
        while let Some(moves) =
            self.moves.as_mut().filter(|moves| !moves.is_adrift() && !self.builder.is_full())
        {
            while !self.builder.is_full()
                && let Some((number, entry)) = lines.next_as(scan)
            {
                moves.add(&mut self.builder, self.choices, Place::Line(number), &entry);
            }
            let number = lines.number();
            let Some(comment) = lines.next_after('*') else { break };
            self.comment(Place::Line(number), trim_end(comment));
        }
    }

    #[inline]
    pub(super) fn read(&mut self, place: Place, line: &Line<'a>, text: &'a str) {
        match (&mut self.moves, line) {
            (Some(moves), Line::Variation(number)) => {
                moves.branch(&mut self.builder, place, *number);
            }
            (Some(moves), _) if moves.is_adrift() || self.builder.is_full() => {}
            (Some(moves), Line::Move(entry)) if entry.is_understood() => {
                moves.add(&mut self.builder, self.choices, place, entry);
            }
            _ => self.read_other(place, line, text),
        }
    }

    fn read_other(&mut self, place: Place, line: &Line<'a>, text: &'a str) {
        if self.moves.is_none() && self.start.read(&mut self.builder, place, line) {
            self.has_content |= !matches!(line, Line::Frame);
            self.preamble.keep_titles(&mut self.builder);
            return;
        }
        let takes_moves = || self.is_under_way() || line.opens_moves();
        match *line {
            Line::Blank | Line::Remark | Line::Signature | Line::Variation(_) => {}
            Line::Comment(comment) => self.comment(place, comment),
            Line::Bookmark(name) => self.bookmark(name),
            Line::Flip => self.builder.set_flipped(),
            Line::Heading => {
                self.preamble.keep_titles(&mut self.builder);
                (self.has_heading, self.has_content) = (true, true);
            }
            Line::Header(key, value) if self.takes_header(key, text) => match undecorated(key) {
                Some(_) => self.read_decorated(place, text),
                None => self.header(key, value),
            },
            Line::Typed(key, value) if !self.is_under_way() => self.header(key, value),
            Line::Players(players) if self.moves.is_none() => {
                self.preamble.add_players(&mut self.builder, players);
            }
            // Chu shogi's records write the source as （←7九）.
            Line::Move(_) if self.moves.is_none() && text.contains("（←") => {
                self.builder.refuse(place, relatives::CHU_SHOGI);
            }
            Line::Move(ref entry) if takes_moves() && self.takes(entry) => self.add(place, entry),
            Line::Marked(entries) if self.takes_all(entries) => self.add_all(place, entries),
            Line::Summary(summary) if self.has_content => self.sum_up(place, summary),
            _ if self.is_under_way() => self.read_prose(place, line, text),
            _ => self.preamble.add(place, line, text),
        }
    }

    fn header(&mut self, key: &'a str, value: &str) {
        if key == WINNER {
            self.winner = winner_in_header(value);
        }
        let field = kif_field(key);
        if field.is_some() && !self.has_header(key) {
            self.keys.push(key);
        }
        self.builder.tag(key, value, field);
        self.has_content = true;
        self.preamble.keep_titles(&mut self.builder);
    }

    fn comment(&mut self, place: Place, comment: &str) {
        if comment.ends_with("**") {
            self.check_bold(place, comment);
        }
        self.builder.comment(comment);
        if let Some(ending) = ending_in_comment(comment)
            && self.builder.node().depth() == 0
        {
            let outcome = ending.outcome(self.builder.position().turn());
            self.commented = Some((outcome, self.builder.ply() as usize));
        }
    }

    fn bookmark(&mut self, name: &str) {
        if name == OPEN_HERE {
            self.builder.open_here();
        }
        self.builder.bookmark(name);
    }

    fn add(&mut self, place: Place, entry: &KifMove) {
        match entry.content {
            Content::Remark => self.builder.comment(entry.text),
            Content::Unknown if entry.number.is_none() && entry.side.is_none() => {
                self.builder.unread(place, entry.text);
            }
            _ => {
                self.begin(Some(entry));
                if let Some(moves) = &mut self.moves {
                    moves.add(&mut self.builder, self.choices, place, entry);
                }
            }
        }
    }

    fn add_all(&mut self, place: Place, entries: Marked) {
        entries.for_each(|entry| self.add(place, &entry));
        entries.summary.into_iter().for_each(|summary| self.sum_up(place, summary));
    }

    fn sum_up(&mut self, place: Place, summary: &str) {
        let (moves, builder) = self.begin(None);
        moves.sum_up(builder, place, summary);
    }

    /// Settles the start, if no entry has done so yet.
    fn begin(&mut self, entry: Option<&KifMove>) -> (&mut Moves, &mut Builder) {
        if self.moves.is_none() {
            self.preamble.close(&mut self.builder);
            self.is_numbered = entry.is_some_and(|entry| entry.number.is_some());
        }
        self.has_content = true;
        let Game { moves, start, builder, .. } = self;
        let moves = moves.get_or_insert_with(|| {
            // Only a diagram lets the numbers start in the middle of a game.
            let number = entry.and_then(|entry| entry.number);
            let first = number.filter(|_| start.diagram().has_board());
            let before = first.map_or(start.elapsed(), |first| first.saturating_sub(1));
            start.settle(builder, before);
            if let Some(KifMove { content: Content::Move(written), .. }) = entry
                && let Some(piece) = written.from.and_then(|at| builder.position().piece_at(at))
                && start.is_turn_open()
            {
                builder.set_turn(piece.side());
            }
            Moves::new(before.saturating_add(1))
        });
        (moves, builder)
    }

    pub(super) fn finish(mut self) -> Record {
        self.begin(None);
        let record = self.builder.record();
        let commented = self.commented.filter(|&(_, ply)| ply == record.root().line().count());
        let implied = self.winner.map(Outcome::Win).or(commented.map(|(outcome, _)| outcome));
        if let (Outcome::Unknown, Some(outcome)) = (record.outcome(), implied) {
            self.builder.set_outcome(outcome);
        }
        self.builder.finish()
    }
}
