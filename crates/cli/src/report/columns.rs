//! The table of games for people, lined up by the columns that a terminal gives each character.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anstyle::Style;
use qifu_core::{Side, Variant};
use qifu_files::Row;
use qifu_view::{Language, Message, cut, fit, printable, width};

use super::details::Marks;
use super::words::right_aligned;
use crate::console::Console;

/// The columns' widths are set by this many rows, so that the rest can stream.
const SAMPLE: usize = 1000;

const COUNT: usize = 12;
const TITLE: usize = 7;
const OPENING: usize = 9;
const GAP: &str = "  ";

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// Set to the right, and never cut. It has at least this much room in a long list.
    Figure(usize),
    /// Set to the left, and cut at this width.
    Words(usize),
}

use Shape::{Figure, Words};

const SHAPES: [Shape; COUNT] = [
    Figure(6),
    Words(28),
    Figure(4),
    Words(28),
    Figure(4),
    Words(8),
    Words(20),
    Words(40),
    Words(40),
    Words(32),
    Figure(5),
    Figure(0),
];

struct Cells {
    columns: [String; COUNT],
    path: String,
}

#[derive(Default)]
pub(crate) struct Columns {
    sample: Vec<Cells>,
    /// Each sampled game's variant and whether it has a handicap, which name the players' columns.
    kinds: Vec<(Variant, bool)>,
    /// Each column's width, 0 for one that is left out, and whether paths are shown.
    settled: Option<([usize; COUNT], bool)>,
    first_path: String,
    /// For hits, which all show their paths: the folders that are left off those, the longest first.
    folders: Vec<PathBuf>,
}

impl Columns {
    pub(super) fn with_paths_from(folders: Vec<PathBuf>) -> Columns {
        Columns { folders, ..Columns::default() }
    }

    pub(super) fn add(
        &mut self,
        console: &mut Console,
        row: Row,
        marks: Option<Marks>,
    ) -> io::Result<()> {
        let rating =
            |side: usize| row.ratings[side].map(|rating| rating.to_string()).unwrap_or_default();
        let language = console.language();
        let [title, event] = self.title_and_event(&row);
        let columns: [&str; COUNT] = [
            &row.number.to_string(),
            row.players[0],
            &rating(0),
            row.players[1],
            &rating(1),
            &language.result(row.outcome, row.variant, row.is_handicap),
            row.date,
            title,
            event,
            &row.opening.map(|it| it.label(language as usize)).unwrap_or_default(),
            &row.moves.to_string(),
            &marks.and_then(|marks| marks.ply).map(|ply| ply.to_string()).unwrap_or_default(),
        ];
        let short =
            self.folders.iter().find_map(|it| Path::new(row.path).strip_prefix(it).ok()?.to_str());
        let cells = Cells {
            columns: columns.map(|cell| printable(cell).into_owned()),
            path: printable(short.unwrap_or(row.path)).into_owned()
                + &marks.map(|marks| remarks(marks, language)).unwrap_or_default(),
        };
        if self.settled.is_some() {
            return self.print(console, &cells, Style::new());
        }
        self.kinds.push((row.variant, row.is_handicap));
        self.sample.push(cells);
        if self.sample.len() == SAMPLE { self.settle(console) } else { Ok(()) }
    }

    /// A game is named by its title; by its file, if it has no players or event either.
    fn title_and_event<'a>(&self, row: &Row<'a>) -> [&'a str; 2] {
        let is_nameless = row.event.is_empty() && row.players == ["", ""];
        if row.name() != row.title && !is_nameless {
            return ["", row.event];
        }
        match self.settled {
            Some((widths, _)) if widths[TITLE] == 0 => ["", row.name()],
            _ => [row.name(), if row.event == row.name() { "" } else { row.event }],
        }
    }

    pub(super) fn finish(mut self, console: &mut Console) -> io::Result<()> {
        match self.settled {
            Some(_) => {}
            None if self.sample.is_empty() => console.note("no games"),
            None => self.settle(console)?,
        }
        Ok(())
    }

    fn headings(&self, language: Language) -> Cells {
        let has = |wanted| self.kinds.iter().any(|&(variant, _)| variant == wanted);
        let [first, second] = match self.kinds.iter().all(|&(_, is_handicap)| is_handicap) {
            true => Side::BOTH.map(|side| language.side(side, Variant::Shogi, true)),
            false => Message::players(has(Variant::Xiangqi), has(Variant::Shogi))
                .map(|heading| language.say(heading)),
        };
        let columns = [
            "#",
            first,
            language.say(Message::Rating),
            second,
            language.say(Message::Rating),
            language.say(Message::Result),
            language.say(Message::Date),
            &language.translate("Title"),
            language.say(Message::Event),
            language.say(Message::Opening),
            language.say(Message::Moves),
            &language.translate("Ply"),
        ];
        Cells { columns: columns.map(str::to_owned), path: language.say(Message::File).to_owned() }
    }

    /// Sets the widths, and prints the headings and the sample.
    fn settle(&mut self, console: &mut Console) -> io::Result<()> {
        let (headings, sample) =
            (self.headings(console.language()), std::mem::take(&mut self.sample));
        let may_grow = sample.len() == SAMPLE;
        let mut widths: [usize; COUNT] = std::array::from_fn(|n| {
            let widest = sample.iter().map(|cells| width(&cells.columns[n])).max().unwrap_or(0);
            let wanted = match SHAPES[n] {
                Figure(least) if may_grow => widest.max(least),
                Figure(_) => widest,
                // A later row's title can stand in the event's column.
                Words(_) if n == TITLE && widest == 0 => 0,
                Words(most) if may_grow => widest.clamp(most / 2, most),
                Words(most) => widest.min(most),
            };
            if wanted == 0 { 0 } else { wanted.max(width(&headings.columns[n])) }
        });
        self.first_path = sample.first().map(|cells| cells.path.clone()).unwrap_or_default();
        let has_paths =
            !self.folders.is_empty() || sample.iter().any(|cells| cells.path != self.first_path);
        if let Some(room) = console.columns() {
            let path = sample
                .iter()
                .map(|cells| width(&cells.path))
                .max()
                .filter(|_| has_paths)
                .unwrap_or(0);
            squeeze(&mut widths, room.saturating_sub(path.min(room / 3)));
        }
        self.settled = Some((widths, has_paths));
        self.print(
            console,
            &Cells {
                path: if has_paths { headings.path } else { self.first_path.clone() },
                ..headings
            },
            Style::new().bold(),
        )?;
        sample.iter().try_for_each(|cells| self.print(console, cells, Style::new()))
    }

    fn print(&self, console: &mut Console, cells: &Cells, style: Style) -> io::Result<()> {
        let Some((widths, has_paths)) = self.settled else { return Ok(()) };
        let shown = (0..SHAPES.len()).filter(|&n| widths[n] > 0).map(|n| match SHAPES[n] {
            Figure(_) => right_aligned(&cells.columns[n], widths[n]),
            Words(_) => fit(&cells.columns[n], widths[n]),
        });
        let mut line = shown.collect::<Vec<_>>().join(GAP);
        if has_paths || cells.path != self.first_path {
            let room = console
                .columns()
                .map_or(usize::MAX, |room| room.saturating_sub(width(&line) + GAP.len()).max(12));
            line = format!("{line}{GAP}{}", tail(&cells.path, room));
        }
        console.paint(style, line)?;
        writeln!(console)
    }
}

/// What follows a hit's path.
fn remarks(marks: Marks, language: Language) -> String {
    let all = [
        (marks.in_variation, "variation"),
        (marks.mirrored, "mirrored"),
        (marks.copy, "copy"),
        (marks.stale, "changed"),
    ];
    let words: Vec<_> =
        all.iter().filter(|(holds, _)| *holds).map(|&(_, word)| language.translate(word)).collect();
    if words.is_empty() { String::new() } else { format!("{GAP}({})", words.join(", ")) }
}

/// Narrows the widest columns of words until the table fits, or they would be unreadable.
fn squeeze(widths: &mut [usize; COUNT], room: usize) {
    while widths.iter().filter(|&&width| width > 0).map(|width| width + GAP.len()).sum::<usize>()
        > room
    {
        let words = (0..SHAPES.len()).filter(|&n| matches!(SHAPES[n], Words(_)) && widths[n] > 10);
        let Some(widest) = words.max_by_key(|&n| widths[n]) else {
            widths[OPENING] = 0;
            return;
        };
        widths[widest] -= 1;
    }
}

/// The end of a path, which says more than its start.
fn tail(path: &str, columns: usize) -> String {
    let reversed: String = path.chars().rev().collect();
    cut(&reversed, columns).chars().rev().collect()
}
