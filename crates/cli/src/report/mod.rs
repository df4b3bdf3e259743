//! A list of games as a table, as JSON lines or as CSV.

mod branches;
mod columns;
mod contents;
mod json;
mod spreadsheet;

use std::io;

pub(crate) use branches::Branches;
use clap::Args;
use columns::Columns;
pub(crate) use contents::Contents;
use qifu_core::{Encoding, Format, Problem, Record, Side, Variant};
use qifu_files::{ReadError, Row};
use qifu_store::Hit;
use qifu_view::{Language, grouped, side_name};
use serde::Serialize;

use crate::console::Console;

#[derive(Args)]
pub(crate) struct Layout {
    /// Print a JSON object for each game, one to a line
    #[arg(long)]
    json: bool,
    /// Print CSV, in which no cell can be taken for a formula
    #[arg(long, conflicts_with_all = ["json", "moves"])]
    csv: bool,
    /// Print JSON that also has each game's main line, with its times and comments
    #[arg(long)]
    pub(crate) moves: bool,
}

impl Layout {
    pub(crate) fn is_table(&self) -> bool {
        !self.is_json() && !self.csv
    }

    pub(crate) fn is_json(&self) -> bool {
        self.json || self.moves
    }
}

/// What a search says of a game.
#[derive(Clone, Copy, Serialize)]
struct Marks {
    #[serde(skip_serializing_if = "Option::is_none")]
    ply: Option<usize>,
    mirrored: bool,
    copy: bool,
    group: u64,
    stale: bool,
}

/// What programs are told of a game besides its row.
pub(crate) struct Details {
    format: Format,
    plies: usize,
    nodes: usize,
    final_position: String,
    problems: Vec<Problem>,
    contents: Option<Contents>,
    marks: Option<Marks>,
}

impl Details {
    pub(crate) fn of(record: &Record, layout: &Layout) -> Details {
        Details {
            format: record.format(),
            plies: record.plies(),
            nodes: record.move_count(),
            final_position: record.final_position().fen(),
            problems: record.problems().to_vec(),
            contents: layout.is_json().then(|| Contents::of(record, layout.moves)),
            marks: None,
        }
    }

    pub(crate) fn of_hit(hit: &Hit, contents: Option<Contents>) -> Details {
        Details {
            format: hit.format,
            plies: hit.plies,
            nodes: hit.nodes,
            final_position: hit.final_position.fen(),
            problems: hit.problems.clone(),
            contents,
            marks: Some(Marks {
                ply: hit.ply,
                mirrored: hit.is_mirrored,
                copy: hit.is_copy,
                // JavaScript and spreadsheets round a longer number.
                group: hit.group >> 15,
                stale: hit.is_stale,
            }),
        }
    }
}

/// A list that is being printed.
pub(crate) enum Listing {
    Columns(Columns),
    Json,
    Csv,
}

impl Listing {
    pub(crate) fn start(layout: &Layout, console: &mut Console) -> io::Result<Listing> {
        match layout {
            _ if layout.is_json() => Ok(Listing::Json),
            Layout { csv: true, .. } => spreadsheet::header(console).map(|()| Listing::Csv),
            _ => Ok(Listing::Columns(Columns::default())),
        }
    }

    /// Starts a list of what a search finds.
    pub(crate) fn of_hits(layout: &Layout, console: &mut Console) -> io::Result<Listing> {
        match layout {
            _ if layout.is_json() => Ok(Listing::Json),
            Layout { csv: true, .. } => spreadsheet::hits_header(console).map(|()| Listing::Csv),
            _ => Ok(Listing::Columns(Columns::with_whole_paths())),
        }
    }

    pub(crate) fn game(
        &mut self,
        console: &mut Console,
        row: Row,
        encoding: Encoding,
        details: &Details,
    ) -> io::Result<()> {
        match self {
            Listing::Columns(columns) => columns.add(console, row, details.marks),
            Listing::Json => json::game(console, row, encoding, details),
            Listing::Csv => spreadsheet::game(console, row, encoding, details),
        }
    }

    pub(crate) fn error(&mut self, console: &mut Console, error: &ReadError) -> io::Result<()> {
        console.note(error);
        if matches!(self, Listing::Json) { json::error(console, error) } else { Ok(()) }
    }

    pub(crate) fn finish(self, console: &mut Console) -> io::Result<()> {
        match self {
            Listing::Columns(columns) => columns.finish(console),
            Listing::Json | Listing::Csv => Ok(()),
        }
    }
}

fn side_names(variant: Variant) -> [&'static str; 2] {
    Side::BOTH.map(|side| side_name(side, variant, Language::English))
}

/// `1 game`, `2,500 games`.
pub(crate) fn counted((count, noun): (u64, &str)) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}
