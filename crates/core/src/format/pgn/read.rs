//! Finds the games of a text, between whatever else it holds.

use super::game::{self, Reading};
use super::lexer::{Kind, Lexer};
use crate::record::Builder;
use crate::xiangqi::notation::Ranks;
use crate::{Format, Place, Record, Severity, Variant};

/// How many tokens tell a list of moves from prose that mentions a move.
const LOOKAHEAD: usize = 24;

pub(crate) fn read(text: &str, first_line: u64, found: &mut dyn FnMut(Record)) {
    read_as(Format::Pgn, text, first_line, found);
}

/// Reads PGN that stands for a file in some format.
pub(crate) fn read_as(format: Format, text: &str, first_line: u64, found: &mut dyn FnMut(Record)) {
    let mut lexer = Lexer::new(text, first_line);
    while let Some(line) = find_game(&mut lexer) {
        let Reading { record, evidence } = read_game(format, &mut lexer);
        let Some(foreign) = evidence.foreign() else {
            found(record);
            continue;
        };
        let mut refused = Builder::new(format, Variant::Xiangqi);
        record.tags().for_each(|tag| refused.tag(tag.name, tag.value, tag.field));
        refused.set_outcome(record.outcome());
        refused.error(Place::Line(line), foreign);
        found(refused.finish());
    }
}

/// Moves the lexer to the start of the next game, and gives that line's number.
pub(super) fn find_game(lexer: &mut Lexer<'_>) -> Option<u64> {
    let mut follows_game = true;
    loop {
        let mut after = lexer.clone();
        let token = after.next()?;
        let starts = match token.kind {
            Kind::Tag(_) => true,
            Kind::Header(_) => below_heading(lexer).is_some_and(|moves| starts_moves(&moves)),
            Kind::Number { is_one: true, is_dotted: true } => starts_moves(lexer),
            Kind::Number { .. } | Kind::Move(_) | Kind::Comment { .. } => {
                (token.starts_line || follows_game) && starts_moves(lexer)
            }
            _ => false,
        };
        if starts {
            return Some(token.line);
        }
        (*lexer, follows_game) = (after, false);
    }
}

/// The lexer after any titles and plain headers, unless they go on for too long.
pub(super) fn below_heading<'a>(lexer: &Lexer<'a>) -> Option<Lexer<'a>> {
    let (mut lexer, mut is_in_title) = (lexer.clone(), false);
    for _ in 0..LOOKAHEAD {
        let before = lexer.clone();
        let token = lexer.next()?;
        match token.kind {
            Kind::Header(_) => {}
            Kind::Word if token.starts_line => is_in_title = true,
            Kind::Tag(_) => return Some(before),
            _ if is_in_title && !token.starts_line => {}
            _ => return Some(before),
        }
    }
    None
}

/// Whether a line that starts with move 1 comes next, below a heading or not.
pub(super) fn starts_from_one(lexer: &Lexer<'_>) -> bool {
    below_heading(lexer).is_some_and(|moves| {
        moves.clone().next().is_some_and(|token| {
            token.starts_line && matches!(token.kind, Kind::Number { is_one: true, .. })
        }) && starts_moves(&moves)
    })
}

/// Whether a game without tags starts here.
fn starts_moves(lexer: &Lexer<'_>) -> bool {
    let (mut moves, mut words, mut is_numbered, mut is_first_line) = (0, 0, false, true);
    for token in lexer.clone().take(LOOKAHEAD) {
        is_first_line &= moves == 0 || !token.starts_line;
        match token.kind {
            Kind::Move(_) => moves += 1,
            Kind::Number { .. } if moves == 0 => is_numbered = true,
            // What came before was a title that quotes moves.
            Kind::Number { is_one: true, .. } if !is_numbered && token.starts_line => return false,
            Kind::Word | Kind::Header(_) | Kind::Open if moves == 0 => return false,
            Kind::Word if token.resembles_move() => {}
            Kind::Word if is_first_line && moves < if is_numbered { 2 } else { 4 } => return false,
            Kind::Word if moves >= 4 => return true,
            Kind::Word => words += 1,
            Kind::Tag(_) | Kind::Header(_) => return moves > words && (is_numbered || moves > 2),
            Kind::Result(_) => break,
            _ => {}
        }
    }
    moves > words
}

/// Reads a game with the numbering of the ranks that it shows, or else that plays better.
pub(super) fn read_game<'a>(format: Format, lexer: &mut Lexer<'a>) -> Reading<'a> {
    let mut again = lexer.clone();
    let from_zero = game::read(format, lexer, Ranks::FromZero);
    match from_zero.evidence.ranks() {
        Some(Ranks::FromZero) => from_zero,
        Some(Ranks::FromOne) => game::read(format, &mut again, Ranks::FromOne),
        None if from_zero.record.problems().is_empty() => from_zero,
        None => {
            let from_one = game::read(format, &mut again, Ranks::FromOne);
            let is_better = legal_moves(&from_one.record) > legal_moves(&from_zero.record);
            if is_better { from_one } else { from_zero }
        }
    }
}

/// How many of a record's moves were played without a warning.
pub(super) fn legal_moves(record: &Record) -> usize {
    let played = record.nodes().filter(|node| node.played().is_some()).count();
    let problems = record.problems().iter();
    played - problems.filter(|p| p.severity == Severity::Warning && p.node.is_some()).count()
}
