//! Where one game ends and the next begins, in files that were simply joined.

use super::entry::KifMove;
use super::game::Game;
use super::line::Line;
use super::sniff::without_moves;
use crate::shogi::headers::kif_field;
use crate::text::Lines;
use crate::{Action, Ending, Field, Format};

/// Looks ahead of the reader, and remembers how far, so that it passes no line twice.
#[derive(Clone)]
pub(super) struct Scout {
    format: Format,
    /// The line whose moves decided the format.
    format_detected_at: Option<u64>,
    /// The lines before this one are known to belong to the current game.
    same_game_until: u64,
}

impl Scout {
    pub(super) fn new(format: Format) -> Scout {
        Scout { format, format_detected_at: None, same_game_until: 0 }
    }

    /// The form of the first moves in `lines`.
    pub(super) fn format(&mut self, lines: Lines) -> Format {
        for (number, text) in lines.clone() {
            if self.format_detected_at.is_some_and(|detected_at| number <= detected_at) {
                return self.format;
            }
            if let Some(format) = Line::format_of(text) {
                (self.format, self.format_detected_at) = (format, Some(number));
                return format;
            }
        }
        (self.format, self.format_detected_at) =
            (without_moves(lines, self.format), Some(u64::MAX));
        self.format
    }

    /// Whether `line`, which is the first of `lines`, starts another game.
    #[inline]
    pub(super) fn is_next_game(
        &mut self,
        game: &Game,
        line: &Line,
        number: u64,
        lines: &Lines,
    ) -> bool {
        if !game.is_under_way() {
            return game.start().diagram().is_closed() && repeats_the_head(game, line);
        }
        match line {
            Line::Marked(_) if !is_over(game) => false,
            Line::Move(entry) if entry.is_understood() => is_first_move_again(game, entry),
            Line::Blank | Line::Comment(_) | Line::Bookmark(_) => false,
            Line::Summary(_) | Line::Variation(_) => false,
            _ => number >= self.same_game_until && self.leads_to_a_game(game, lines.clone()),
        }
    }

    /// Headers and prose belong to the next game if there is one; otherwise they trail this one.
    fn leads_to_a_game(&mut self, game: &Game, lines: Lines) -> bool {
        let has_moves = game.moves().is_some();
        let (mut has_head, mut is_named) = (false, [false; 2]);
        for (number, text) in lines {
            self.same_game_until = number;
            match Line::parse(text) {
                Line::Signature => return true,
                Line::Rank(_) => return has_moves || game.start().diagram().is_closed(),
                Line::Heading => return has_head || is_at_line_end(game),
                Line::Header(key, _) => has_head |= key == "手合割" || is_repeated(game, key),
                Line::Players(players) => {
                    is_named = [0, 1].map(|side| is_named[side] || players.names[side].is_some());
                    has_head |= has_moves && is_named == [true; 2];
                }
                Line::Move(entry) if entry.is_understood() => {
                    return is_first_move_again(game, &entry);
                }
                line @ Line::Marked(_) if line.opens_moves() => {
                    return has_moves && (has_head || is_over(game));
                }
                Line::Summary(_) | Line::Variation(_) => return false,
                _ => {}
            }
        }
        self.same_game_until = u64::MAX;
        false
    }
}

#[inline]
fn is_first_move_again(game: &Game, entry: &KifMove) -> bool {
    entry.number == Some(1)
        && game.moves().is_some_and(|moves| !moves.expects(1) && !moves.is_adrift())
}

/// Whether the reader stands after a line's last entry, and not at the start of a variation.
fn is_at_line_end(game: &Game) -> bool {
    game.moves().is_some() && game.builder().node().next().is_none()
}

fn is_over(game: &Game) -> bool {
    let is_adjourned = |ending| matches!(ending, Ending::Suspended | Ending::Sealed);
    matches!(game.builder().node().action(), Action::End(ending) if !is_adjourned(ending))
}

/// Whether a header says again what a game says only once.
fn is_repeated(game: &Game, key: &str) -> bool {
    kif_field(key).is_some_and(|field| {
        let is_player = matches!(field, Field::First | Field::Second);
        (is_player && game.moves().is_some()) || game.has_header(key)
    })
}

/// Whether a line that follows a whole diagram belongs to another.
fn repeats_the_head(game: &Game, line: &Line) -> bool {
    match *line {
        Line::Signature | Line::Rank(_) => true,
        Line::Hand(side, _) => game.start().diagram().has_hand(side),
        Line::Header(key, _) => is_repeated(game, key),
        _ => false,
    }
}
