//! The Computer Shogi Association's format, versions 1 to 3.

mod board;
mod comment;
mod game;
mod statement;
mod verdict;
mod write;

use crate::features::FAST_PATHS;
use game::Game;
pub(super) use statement::Written;
use statement::{Statement, Statements};
pub(super) use write::write;

use crate::record::Builder;
use crate::shogi::evidence::Evidence;
use crate::text::Lines;
use crate::{Format, Place, Record};

/// Reads every game of a text, whether or not a `/` parts them.
pub(super) fn read(text: &str, first_line: u64, found: &mut dyn FnMut(Record)) {
    let mut game = Game::new(Format::Csa);
    let mut statements = Statements::default();
    let mut lines = Lines::new(text, first_line);
    while let Some((number, line)) = lines.next() {
        statements.each(line, |statement, text| {
            if game.is_ended_by(&statement) {
                game.finish(matches!(statement, Statement::Separator), found);
            }
            game.read(Place::Line(number), statement, text);
        });
        if FAST_PATHS {
            game.read_usual_moves(&mut lines);
        }
    }
    game.finish(true, found);
}

/// Reads the one game that another format holds at `place`. `describe` adds that format's headers.
pub(super) fn read_inside(
    format: Format,
    text: &str,
    place: Place,
    describe: impl FnOnce(&mut Builder),
    found: &mut dyn FnMut(Record),
) {
    let mut game = Game::new(format);
    let mut statements = Statements::default();
    for (_, line) in Lines::new(text, 1) {
        statements.each(line, |statement, text| game.read(place, statement, text));
    }
    describe(game.builder());
    game.finish(true, found);
}

/// Judges the start of any file.
pub(crate) fn sniff(text: &str) -> bool {
    weigh(text, Evidence::is_ample).is_record()
}

/// Judges only by the first lines, which must leave no doubt.
pub(crate) fn sniff_plain(text: &str) -> bool {
    weigh(text, Evidence::is_plain_or_not).is_plain()
}

fn weigh(text: &str, is_enough: fn(&Evidence) -> bool) -> Evidence {
    let mut evidence = Evidence::default();
    let mut statements = Statements::default();
    let mut names = 0;
    for (_, line) in Lines::new(text, 1) {
        statements.each(line, |statement, text| match statement {
            Statement::Move(_) | Statement::Even(_) => evidence.proofs += 1,
            Statement::Rank(_, Some(_)) => evidence.proofs += 1,
            // The rank of a smaller board, whose game is to be named.
            Statement::Rank(_, None) if text.contains("OU") => evidence.proofs += 1,
            Statement::Pieces(_, pieces) if board::is_piece_list(pieces) => evidence.proofs += 1,
            Statement::Name(..) => names += 1,
            Statement::Version | Statement::Time(_) => evidence.hints += 1,
            Statement::Comment(_) if text.starts_with("'''") => evidence.add_foreign(text),
            Statement::Garbled(_) | Statement::Unknown => evidence.add_foreign(text),
            _ => {}
        });
        if is_enough(&evidence) {
            break;
        }
    }
    // Long notes may keep the board out of sight.
    evidence.proofs += usize::from(names >= 2 && evidence.hints > 0);
    evidence.hints += names;
    evidence
}
