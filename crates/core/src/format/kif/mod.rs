//! KIF and KI2, which differ only in how they write moves, and BOD, which is a diagram alone.

mod diagram;
mod entry;
mod game;
mod line;
mod moves;
mod sniff;
mod split;
mod start;
mod summary;
mod write;

use game::Game;
use line::Line;
pub(crate) use sniff::{sniff, sniff_plain};
use split::Scout;
pub(super) use summary::{WINNER, winner_in_header};
pub(super) use write::{headers, write};

use crate::text::Lines;
use crate::{Format, Place, Record};

/// Reads every game of a text. `format` is kept only by games that have no moves to tell by.
pub(super) fn read(format: Format, text: &str, first_line: u64, found: &mut dyn FnMut(Record)) {
    let mut lines = Lines::new(text, first_line);
    let mut scout = Scout::new(format);
    let mut game = Game::new(scout.format(lines.clone()));
    loop {
        if super::HURRIES {
            game.read_usual_moves(&mut lines);
        }
        let from_here = lines.clone();
        let Some((number, text)) = lines.next() else { break };
        let line = Line::parse(text);
        if scout.is_next_game(&game, &line, number, &from_here) {
            let next = Game::new(scout.format(from_here));
            std::mem::replace(&mut game, next).finish(found);
        }
        game.read(Place::Line(number), &line, text);
    }
    game.finish(found);
}
