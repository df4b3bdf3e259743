//! The moves played in a position, as a table with bars or as JSON.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Style};
use qifu_core::{Notation, Position, Side, Variant};
use qifu_store::{Branch, Tree};
use qifu_view::{Language, Message, cut, fit, grouped, printable, side_name, tree_notation, width};
use serde::Serialize;

use super::json;
use super::words::{counted, right_aligned};
use crate::console::Console;

const BAR: usize = 20;
/// The first player's wins, the draws and the second's wins, where there is no colour.
const SHADES: [&str; 3] = ["█", "░", "▓"];
const LONGEST_NAME: usize = 28;

pub(crate) struct Branches<'a> {
    position: &'a Position,
    tree: &'a Tree,
    notation: Notation,
}

#[derive(Serialize)]
struct TreeLine<'a> {
    variant: &'a str,
    position: String,
    games: u64,
    moves: Vec<MoveEntry<'a>>,
}

#[derive(Serialize)]
struct MoveEntry<'a> {
    r#move: String,
    coordinates: String,
    position: Option<String>,
    games: u64,
    first_wins: u64,
    draws: u64,
    second_wins: u64,
    first_year: Option<u16>,
    last_year: Option<u16>,
    notable: Option<&'a str>,
}

impl<'a> Branches<'a> {
    pub(crate) fn new(
        position: &'a Position,
        tree: &'a Tree,
        notation: Option<Notation>,
        language: Language,
    ) -> Self {
        let usual = tree_notation(position.variant(), language);
        Branches { position, tree, notation: notation.unwrap_or(usual) }
    }

    pub(crate) fn json(&self, out: &mut impl Write) -> io::Result<()> {
        let line = TreeLine {
            variant: self.position.variant().name(),
            position: self.position.fen(),
            games: self.tree.games,
            moves: self.tree.branches.iter().map(|branch| self.entry(branch)).collect(),
        };
        json::write_line(out, &line)
    }

    fn entry(&self, branch: &'a Branch) -> MoveEntry<'a> {
        let mut next = self.position.clone();
        MoveEntry {
            r#move: self.notation.write(self.position, branch.played, None),
            coordinates: branch.played.coordinates(self.position.variant()),
            position: next.play(branch.played).ok().map(|_| next.fen()),
            games: branch.games,
            first_wins: branch.first_wins,
            draws: branch.draws,
            second_wins: branch.second_wins,
            first_year: branch.years.map(|(first, _)| first),
            last_year: branch.years.map(|(_, last)| last),
            notable: branch.notable.as_deref(),
        }
    }

    pub(crate) fn table(&self, console: &mut Console) -> io::Result<()> {
        let language = console.language();
        let [first, second] =
            Side::BOTH.map(|side| side_name(side, self.position.variant(), language));
        let turn = [first, second][self.position.turn() as usize];
        let game = by_game(self.position, "Xiangqi", "Shogi");
        let games = counted((self.tree.games, "game"));
        let caption = console.translate(format_args!("{game}, {turn} to move: {games}"));
        writeln!(console, "{caption}")?;
        if self.tree.branches.is_empty() {
            return writeln!(console, "{}", language.say(Message::NoneGoesOn));
        }
        let [played, games, draw, years, notable] = [
            Message::TreeMove,
            Message::TreeGames,
            Message::TreeDraws,
            Message::TreeYears,
            Message::TreeNotable,
        ]
        .map(|heading| language.say(heading));
        let headings =
            [played, games, &language.translate("Share"), first, draw, second].map(str::to_owned);
        let rows: Vec<_> = self.tree.branches.iter().map(|branch| self.cells(branch)).collect();
        let widths = std::array::from_fn(|n| {
            rows.iter().chain([&headings]).map(|cells| width(&cells[n])).max().unwrap_or(0)
        });
        let bold = Style::new().bold();
        console.paint(bold, line(&headings, widths) + "  ")?;
        self.key([first, draw, second], console)?;
        console.paint(bold, format_args!("  {}  {notable}", fit(years, 9)))?;
        writeln!(console)?;
        for (branch, cells) in self.tree.branches.iter().zip(&rows) {
            write!(console, "{}  ", line(cells, widths))?;
            self.bar(branch, console)?;
            let name = printable(branch.notable.as_deref().unwrap_or_default());
            let end = format!("  {}  {}", fit(&branch.period(), 9), cut(&name, LONGEST_NAME));
            writeln!(console, "{}", end.trim_end())?;
        }
        Ok(())
    }

    fn cells(&self, branch: &Branch) -> [String; 6] {
        let [games, wins, draws, losses] =
            [branch.games, branch.first_wins, branch.draws, branch.second_wins].map(grouped);
        let share = self.tree.share(branch);
        [self.notation.write(self.position, branch.played, None), games, share, wins, draws, losses]
    }

    fn bar(&self, branch: &Branch, console: &mut Console) -> io::Result<()> {
        let Some(lengths) = branch.bar(BAR) else {
            return console.paint(Style::new().dimmed(), "·".repeat(BAR));
        };
        (0..3).try_for_each(|result| self.stripe(result, lengths[result], console))
    }

    /// Names the bar's parts, in as much room as it takes.
    fn key(&self, names: [&str; 3], console: &mut Console) -> io::Result<()> {
        for (result, room) in [7, 6, BAR - 13].into_iter().enumerate() {
            self.stripe(result, 1, console)?;
            console.paint(Style::new().bold(), fit(names[result], room - 1))?;
        }
        Ok(())
    }

    fn stripe(&self, result: usize, length: usize, console: &mut Console) -> io::Result<()> {
        // Vermilion or boxwood, grey and slate: each shows on a dark ground and on a light one.
        let colour = [by_game(self.position, 167, 179), 248, 61][result];
        let character = if console.has_colour() { "▆" } else { SHADES[result] };
        console.paint(Ansi256Color(colour).on_default(), character.repeat(length))
    }
}

fn by_game<T>(position: &Position, xiangqi: T, shogi: T) -> T {
    if position.variant() == Variant::Xiangqi { xiangqi } else { shogi }
}

/// The move to the left, and the figures to the right.
fn line(cells: &[String; 6], widths: [usize; 6]) -> String {
    let figures = (1..cells.len()).map(|n| format!("  {}", right_aligned(&cells[n], widths[n])));
    std::iter::once(fit(&cells[0], widths[0])).chain(figures).collect()
}
