//! The table of the games under some paths.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use qifu_core::{Outcome, Side};
use qifu_files::{Column, Filter, Options, Order, Table};
use qifu_view::Language;
use serde::Deserialize;
use tauri::WebviewWindow;

use super::{Found, Games, Slice};
use crate::failure::{Answer, lock, off_thread};
use crate::game::Game;
use crate::place::{self, Place};
use crate::shelf::{self, Id};

/// How often rows are taken in. Reading goes on whether or not the page asks for any.
const TICK: Duration = Duration::from_millis(5);

pub(crate) struct Shown {
    pub paths: Vec<PathBuf>,
    pub table: Arc<Mutex<Table>>,
}

impl Shown {
    pub(super) fn slice(
        &self,
        range: Range<usize>,
        anchor: Option<usize>,
        language: Language,
    ) -> Slice {
        let table = lock(&self.table);
        let (length, total) = (table.len(), table.total());
        let slice = Slice {
            length,
            total,
            loading: table.is_loading(),
            count: language.games_of(length as u64, total as u64),
            complaint: language.first_of(table.errors()),
            anchor: anchor.and_then(|id| table.index_of(id)),
            ..Slice::default()
        };
        slice.fill(range, |index| (table.id(index), table.row(index)), language)
    }

    pub(super) fn open(&self, key: usize, step: isize) -> Option<(Found, Answer<Game>)> {
        let table = lock(&self.table);
        let length = table.len();
        let index =
            table.index_of(key)?.checked_add_signed(step).filter(|&index| index < length)?;
        let (key, name) = (table.id(index), table.row(index).file_name().to_owned());
        let game = table.game(index).clone();
        drop(table);
        let game = game
            .load()
            .map(|record| Game::new(record, None).read_from(game.path().as_ref(), game.number()));
        Some((Found { key, index, length, name }, game.map_err(Into::into)))
    }
}

#[tauri::command]
pub(crate) fn table(window: WebviewWindow, places: Vec<Place>, preview: bool) -> Id {
    let (paths, mut options) = (place::paths(places), Options::default());
    options.spares_the_cloud = preview;
    let table = Arc::new(Mutex::new(Table::open(paths.clone(), options)));
    let weak = Arc::downgrade(&table);
    let take_rows = move || {
        let table = weak.upgrade()?;
        let mut table = lock(&table);
        table.poll();
        table.is_loading().then_some(())
    };
    thread::spawn(move || {
        while take_rows().is_some() {
            thread::sleep(TICK);
        }
    });
    shelf::put::<Games>(&window, Games::Table(Shown { paths, table }))
}

/// The fields above a table, and the heading that was clicked.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Arrangement {
    player: String,
    result: String,
    from_year: Option<u16>,
    to_year: Option<u16>,
    min_rating: Option<u16>,
    column: String,
    descending: bool,
}

impl Arrangement {
    pub(super) fn filter(&self) -> Filter {
        let outcomes = [
            Outcome::Win(Side::First),
            Outcome::Win(Side::Second),
            Outcome::Draw,
            Outcome::Unknown,
        ];
        let mut filter = Filter::default();
        filter.player.clone_from(&self.player);
        filter.outcome = outcomes.into_iter().find(|outcome| outcome.as_str() == self.result);
        (filter.from_year, filter.to_year) = (self.from_year, self.to_year);
        filter.min_rating = self.min_rating;
        filter
    }

    pub(super) fn order(&self) -> Order {
        let column = Column::ALL.iter().copied().find(|column| column.name() == self.column);
        Order { column: column.unwrap_or_default(), descending: self.descending }
    }
}

#[tauri::command]
pub(crate) async fn arrange(window: WebviewWindow, id: Id, arrangement: Arrangement) -> Answer<()> {
    off_thread(move || {
        if let Games::Table(shown) = &*shelf::get::<Games>(&window, id)? {
            let (mut table, filter) = (lock(&shown.table), arrangement.filter());
            if *table.filter() != filter {
                table.set_filter(filter);
            }
            if table.order() != arrangement.order() {
                table.set_order(arrangement.order());
            }
        }
        Ok(())
    })
    .await
}
