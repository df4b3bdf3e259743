//! Reads the games of a text, each in the dialect in which it plays best.

use super::evidence::{Evidence, Foreign};
use super::game::{Cursor, Dialect, Game, Stage};
use super::layout::Lookahead;
use super::lexer::Lexer;
use crate::record::{Builder, settle};
use crate::text::{excerpt, is_wordlike};
use crate::xiangqi::notation::Ranks;
use crate::{Format, Place, Record, Severity, Variant};

/// A game as it was read in one dialect.
pub(super) struct Reading<'a> {
    pub(super) record: Record,
    pub(super) evidence: Evidence<'a>,
    /// The line on which its text starts.
    line: u64,
    text: &'a str,
    /// Whether it has tags, moves or a position, and is not only words.
    is_game: bool,
}

pub(crate) fn read(text: &str, first_line: u64, found: &mut dyn FnMut(Record)) {
    read_as(Format::Pgn, text, first_line, found);
}

/// Reads PGN that stands for a file in some format.
pub(crate) fn read_as(format: Format, text: &str, first_line: u64, found: &mut dyn FnMut(Record)) {
    let mut last: Option<Record> = None;
    for reading in readings(format, text, first_line) {
        if reading.is_game {
            last.replace(reading.into_record()).into_iter().for_each(&mut *found);
        } else if let Some(last) = last.as_mut().filter(|_| reading.text.contains(is_wordlike)) {
            let words = excerpt(reading.text.lines().next().unwrap_or_default());
            let cause = format_args!("the text from \"{words}\" on has no moves, and is not read");
            last.report(Place::Line(reading.line), Severity::Warning, cause);
        }
    }
    last.into_iter().for_each(found);
}

/// Every part of a text is in one reading.
pub(super) fn readings(
    format: Format,
    text: &str,
    first_line: u64,
) -> impl Iterator<Item = Reading<'_>> {
    let mut cursor = Cursor { lexer: Lexer::new(text, first_line), lookahead: Lookahead::NEW };
    std::iter::from_fn(move || {
        cursor.lexer.skip_blanks().then_some(())?;
        let reading;
        (reading, cursor) = read_best(format, &cursor);
        Some(reading)
    })
}

/// Reads a game in the usual dialect and then in the others that it may be in, unless it plays
/// without a fault.
fn read_best<'a>(format: Format, start: &Cursor<'a>) -> (Reading<'a>, Cursor<'a>) {
    let usual = Dialect { ranks: Ranks::FromZero, is_vietnamese: false };
    let mut best = read_game(format, start, usual);
    if best.0.record.problems().is_empty() && !best.0.evidence.counts_from_one() {
        return best;
    }
    let evidence = &best.0.evidence;
    let is_stated = evidence.counts_from_one();
    let vietnamese = evidence.may_be_vietnamese.then_some(Dialect { is_vietnamese: true, ..usual });
    let others: Vec<_> =
        evidence.other_ranks().map(|ranks| Dialect { ranks, ..usual }).chain(vietnamese).collect();
    for dialect in others {
        let other = read_game(format, start, dialect);
        let is_better = legal_moves(&other.0.record) > legal_moves(&best.0.record);
        if is_better || (is_stated && dialect.ranks == Ranks::FromOne) {
            best = other;
        }
    }
    best
}

fn read_game<'a>(
    format: Format,
    start: &Cursor<'a>,
    dialect: Dialect,
) -> (Reading<'a>, Cursor<'a>) {
    let (mut evidence, mut end, mut is_game) = (Evidence::default(), start.clone(), false);
    let record = settle(|choices| {
        let mut game = Game::new(format, start.clone(), dialect, choices);
        game.read();
        is_game = game.is_tagged() || game.stage != Stage::Head || game.evidence.has_position;
        (evidence, end) = (game.evidence, Cursor { lexer: game.lexer, lookahead: game.lookahead });
        game.builder.finish()
    });
    let (line, text) = (start.lexer.line(), end.lexer.since(&start.lexer));
    (Reading { record, evidence, line, text, is_game }, end)
}

impl Reading<'_> {
    /// The record or, for another game than xiangqi, its headers and one error.
    fn into_record(self) -> Record {
        let Some(foreign) = self.evidence.foreign() else { return self.record };
        let mut refused = Builder::new(self.record.format(), Variant::Xiangqi);
        self.record.tags().for_each(|tag| refused.tag(tag.name, tag.value, tag.field));
        refused.set_outcome(self.record.outcome());
        let place = Place::Line(self.line);
        match foreign {
            Foreign::Known(name) => refused.refuse(place, name),
            Foreign::Variant(name) => refused.error(
                place,
                format_args!(
                    "this game's variant is \"{}\", not xiangqi; its moves are left out",
                    excerpt(name)
                ),
            ),
        }
        refused.finish()
    }
}

/// How many of a record's moves were played without a warning.
pub(super) fn legal_moves(record: &Record) -> usize {
    let played = record.nodes().filter(|node| node.played().is_some()).count();
    let problems = record.problems().iter();
    played - problems.filter(|p| p.severity == Severity::Warning && p.node.is_some()).count()
}
