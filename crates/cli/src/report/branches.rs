//! The moves played in a position, as a table with bars or as JSON.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Style};
use qifu_core::{Move, Notation, Position, Side, Variant};
use qifu_files::BookMove;
use qifu_store::{Branch, Tree};
use qifu_view::{Language, Message, cut, fit, grouped, side_name, tree_notation, width};
use serde::Serialize;

use super::json;
use super::openings::OpeningEntry;
use super::words::{counted, right_aligned};
use crate::console::Console;

const BAR: usize = 20;
/// The first player's wins, the draws and the second's wins, where there is no colour.
const SHADES: [&str; 3] = ["█", "░", "▓"];
const LONGEST_NAME: usize = 48;

pub(crate) struct Branches<'a> {
    position: &'a Position,
    tree: &'a Tree,
    notation: Notation,
    /// An engine's book, if one was given.
    book: Option<Vec<BookMove>>,
}

#[derive(Serialize)]
struct TreeLine<'a> {
    variant: &'a str,
    position: String,
    games: u64,
    opening: Option<OpeningEntry>,
    moves: Vec<MoveEntry<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    book: Option<Vec<BookEntry>>,
}

#[derive(Serialize)]
struct BookEntry {
    r#move: String,
    coordinates: String,
    score: Option<i32>,
    depth: Option<u32>,
    count: Option<u64>,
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
    opening: Option<OpeningEntry>,
    reaches: Option<&'a str>,
}

impl<'a> Branches<'a> {
    pub(crate) fn new(
        position: &'a Position,
        tree: &'a Tree,
        notation: Option<Notation>,
        book: Option<Vec<BookMove>>,
        language: Language,
    ) -> Self {
        let usual = tree_notation(position.variant(), language);
        Branches { position, tree, notation: notation.unwrap_or(usual), book }
    }

    /// Whether it has nothing to show.
    pub(crate) fn is_empty(&self) -> bool {
        self.tree.games == 0 && self.book.iter().all(Vec::is_empty)
    }

    fn write(&self, played: Move) -> String {
        self.notation.write(self.position, played, None)
    }

    pub(crate) fn json(&self, out: &mut Console) -> io::Result<()> {
        let in_book = |it: &BookMove| BookEntry {
            r#move: self.write(it.played),
            coordinates: it.played.coordinates(self.position.variant()),
            score: it.score,
            depth: it.depth,
            count: it.count,
        };
        let line = TreeLine {
            variant: self.position.variant().name(),
            position: self.position.fen(),
            games: self.tree.games,
            opening: self.tree.opening.map(|it| OpeningEntry::new(it, out.language())),
            moves: self.tree.branches.iter().map(|it| self.entry(it, out.language())).collect(),
            book: self.book.as_ref().map(|moves| moves.iter().map(in_book).collect()),
        };
        json::write_line(out, &line)
    }

    fn entry(&self, branch: &'a Branch, language: Language) -> MoveEntry<'a> {
        let mut next = self.position.clone();
        MoveEntry {
            r#move: self.write(branch.played),
            coordinates: branch.played.coordinates(self.position.variant()),
            position: next.play(branch.played).ok().map(|_| next.fen()),
            games: branch.games,
            first_wins: branch.first_wins,
            draws: branch.draws,
            second_wins: branch.second_wins,
            first_year: branch.years.map(|(first, _)| first),
            last_year: branch.years.map(|(_, last)| last),
            notable: None,
            opening: branch.opening.map(|it| OpeningEntry::new(it, language)),
            reaches: branch.feature.map(|it| it.code()),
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
        let opening = self.tree.opening.map(|it| format!(" · {}", it.label(language as usize)));
        writeln!(console, "{caption}{}", opening.unwrap_or_default())?;
        let is_played = |m| self.tree.branches.iter().any(|branch| branch.played == m);
        let book_only: Vec<Move> =
            self.book.iter().flatten().map(|it| it.played).filter(|&m| !is_played(m)).collect();
        if self.tree.branches.is_empty() && book_only.is_empty() {
            return writeln!(console, "{}", language.say(Message::NoneGoesOn));
        }
        let [played, games, draw, years, name, book] = [
            Message::TreeMove,
            Message::TreeGames,
            Message::TreeDraws,
            Message::TreeYears,
            Message::Opening,
            Message::BookScore,
        ]
        .map(|heading| language.say(heading));
        let book = if self.book.is_some() { book } else { "" };
        let headings = [played, book, games, &language.translate("Share"), first, draw, second]
            .map(str::to_owned);
        let rows = self.tree.branches.iter().map(|branch| self.cells(branch.played, Some(branch)));
        let rows: Vec<_> = rows.chain(book_only.into_iter().map(|m| self.cells(m, None))).collect();
        let widths = std::array::from_fn(|n| {
            rows.iter().chain([&headings]).map(|cells| width(&cells[n])).max().unwrap_or(0)
        });
        let bold = Style::new().bold();
        console.paint(bold, line(&headings, widths) + "  ")?;
        self.key([first, draw, second], console)?;
        console.paint(bold, format_args!("  {}  {name}", fit(years, 9)))?;
        writeln!(console)?;
        for (branch, cells) in self.tree.branches.iter().zip(&rows) {
            write!(console, "{}  ", line(cells, widths))?;
            self.bar(branch, console)?;
            let name = self.tree.name(branch, language as usize);
            let end = format!("  {}  {}", fit(&branch.period(), 9), cut(&name, LONGEST_NAME));
            writeln!(console, "{}", end.trim_end())?;
        }
        let mut unplayed = rows.iter().skip(self.tree.branches.len());
        unplayed.try_for_each(|cells| writeln!(console, "{}", line(cells, widths).trim_end()))
    }

    fn cells(&self, played: Move, branch: Option<&Branch>) -> [String; 7] {
        let in_book = self.book.iter().flatten().find(|it| it.played == played);
        let score =
            in_book.map(|it| it.score.map_or("·".to_owned(), |score| format!("{score:+}")));
        let counts =
            branch.map(|it| [it.games, it.first_wins, it.draws, it.second_wins].map(grouped));
        let [games, wins, draws, losses] = counts.unwrap_or_default();
        let share = branch.map(|it| self.tree.share(it)).unwrap_or_default();
        [self.write(played), score.unwrap_or_default(), games, share, wins, draws, losses]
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
fn line(cells: &[String; 7], widths: [usize; 7]) -> String {
    let figures = (1..cells.len())
        .filter(|&n| widths[n] > 0)
        .map(|n| format!("  {}", right_aligned(&cells[n], widths[n])));
    std::iter::once(fit(&cells[0], widths[0])).chain(figures).collect()
}
