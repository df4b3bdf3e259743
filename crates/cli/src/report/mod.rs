//! A list of games as a table, as JSON lines or as CSV.

mod branches;
mod columns;
mod contents;
mod details;
mod json;
mod openings;
pub(crate) mod player;
pub(crate) mod shapes;
mod spreadsheet;
mod words;

use std::io;

pub(crate) use branches::Branches;
use columns::Columns;
pub(crate) use contents::Contents;
pub(crate) use contents::score_and_mate;
pub(crate) use details::{Details, Layout};
use qifu_core::Encoding;
use qifu_files::{ReadError, Row};
use qifu_store::Store;
pub(crate) use words::{counted, right_aligned};

use crate::console::Console;
use crate::failure::Failure;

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
    pub(crate) fn of_hits(
        layout: &Layout,
        store: &Store,
        console: &mut Console,
    ) -> Result<Listing, Failure> {
        Ok(match layout {
            _ if layout.is_json() => Listing::Json,
            Layout { csv: true, .. } => spreadsheet::hits_header(console).map(|()| Listing::Csv)?,
            _ => {
                let above_roots =
                    store.paths()?.into_iter().filter_map(|it| Some(it.parent()?.to_owned()));
                let mut folders: Vec<_> = above_roots.chain(std::env::current_dir()).collect();
                folders.sort_by_key(|it| std::cmp::Reverse(it.as_os_str().len()));
                Listing::Columns(Columns::with_paths_from(folders))
            }
        })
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
