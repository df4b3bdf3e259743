//! KIF and KI2, which differ only in how they write moves, and BOD, which is a diagram alone.

mod diagram;
mod entry;
mod game;
mod line;
mod marked;
mod moves;
mod preamble;
mod sniff;
mod split;
mod start;
mod summary;
mod typed;
mod write;

use crate::features::FAST_PATHS;
use game::Game;
use line::Line;
pub(crate) use sniff::{sniff, sniff_plain};
use split::Scout;
pub(super) use summary::{WINNER, winner_in_header};
pub(super) use write::{headers, without_unwritable, write};

use crate::record::settle;
use crate::text::Lines;
use crate::{Format, Place, Record};

/// Reads every game of a text. `format` is kept only by games that have no moves to detect it by.
pub(super) fn read(format: Format, text: &str, first_line: u64, found: &mut dyn FnMut(Record)) {
    let mut lines = Lines::new(text, first_line);
    let mut scout = Scout::new(format);
    let mut has_more = true;
    while has_more {
        let format = scout.format(lines.clone());
        let (start, mut has_content) = ((lines.clone(), scout.clone()), false);
        let record = settle(|choices| {
            (lines, scout) = start.clone();
            let mut game = Game::new(format, choices);
            has_more = read_game(&mut game, &mut lines, &mut scout);
            has_content = game.has_content();
            game.finish()
        });
        if has_content {
            found(record);
        }
    }
}

/// Reads up to the next game, and returns whether there is one.
fn read_game<'a>(game: &mut Game<'a, '_>, lines: &mut Lines<'a>, scout: &mut Scout) -> bool {
    loop {
        if FAST_PATHS {
            game.read_usual_moves(lines);
        }
        let from_here = lines.clone();
        let Some((number, text)) = lines.next() else { return false };
        let line = Line::parse(text);
        if scout.is_next_game(game, &line, number, &from_here) {
            *lines = from_here;
            return true;
        }
        game.read(Place::Line(number), &line, text);
    }
}
