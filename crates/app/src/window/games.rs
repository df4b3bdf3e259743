//! Lists of games, of which the page is sent only the rows in sight.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use qifu_core::Variant;
use qifu_files::{Column, HAS_THREADS, Order, Row, Table};
use qifu_store::Query;
use qifu_view::{Language, Message, cut, score};

use super::documents::{GameList, TableSource};
use super::state::Window;
use crate::error::Error;
use crate::game::{GameSource, OpenGame};
use crate::library::Hits;
use crate::protocol::{Arrangement, Found, GameRow, Id, Opened, Slice};
use crate::task::lock;
use crate::waiting::pause;

/// How often a table takes in rows. Reading goes on whether or not the page asks for any.
/// Without threads, taking rows is what reads them.
const TICK: Duration = Duration::from_micros(if HAS_THREADS { 5000 } else { 100 });

/// No cell is wider, so the rest of a text need not be sent.
const WIDEST_CELL: usize = 240;

/// The columns follow this many first rows as well as those in sight, so that they seldom shift.
const SAMPLE: usize = 200;

impl Window {
    pub(super) fn open_table(&self, paths: Vec<PathBuf>, is_preview: bool) -> Id {
        let (source, table) = self.start_table(paths, is_preview);
        let table = Arc::new(Mutex::new(table));
        let weak = Arc::downgrade(&table);
        let take_rows = move || {
            let table = weak.upgrade()?;
            let mut table = lock(&table);
            table.poll();
            table.is_loading().then_some(())
        };
        self.app.host.start(async move || {
            while take_rows().is_some() {
                pause(TICK).await;
            }
        });
        self.documents.lists.add(GameList::Table { source, table })
    }

    pub(super) fn start_table(
        &self,
        paths: Vec<PathBuf>,
        is_preview: bool,
    ) -> (TableSource, Table) {
        let source =
            TableSource { paths: paths.clone(), is_preview, changes: self.app.file_changes() };
        (source, if is_preview { self.app.preview_table(paths) } else { self.app.table(paths) })
    }

    pub(super) fn keys(&self, id: Id, rows: Range<usize>) -> Result<Vec<usize>, Error> {
        Ok(match &*self.documents.lists.get(id)? {
            GameList::Table { table, .. } => {
                let table = lock(table);
                (rows.start..rows.end.min(table.len())).map(|index| table.id(index)).collect()
            }
            GameList::Search { hits, .. } => {
                (rows.start..rows.end.min(lock(hits).list.len())).collect()
            }
        })
    }

    pub(super) fn arrange(&self, id: Id, by: &Arrangement) -> Result<(), Error> {
        if let GameList::Table { table, .. } = &*self.documents.lists.get(id)? {
            let (filter, order) = (self.app.filter(&by.criteria)?, order(by));
            let mut table = lock(table);
            if table.hides_copies() != by.criteria.hides_copies() {
                table.set_hides_copies(by.criteria.hides_copies());
            }
            if *table.filter() != filter {
                table.set_filter(filter);
            }
            if table.order() != order {
                table.set_order(order);
            }
        }
        Ok(())
    }

    pub(super) fn search(&self, query: Query, by: &Arrangement) -> Result<Option<Id>, Error> {
        let mut query = self.app.narrow(query, &by.criteria)?;
        query.order = order(by);
        let hits = Mutex::new(Hits { has_more: true, ..Hits::default() });
        self.app.library.ask(|_| {
            Ok(self.documents.lists.add(GameList::Search { query: Box::new(query), hits }))
        })
    }

    /// The hits, with enough beyond a row to scroll into.
    fn hits_up_to<'a>(
        &self,
        query: &Query,
        hits: &'a Mutex<Hits>,
        row: usize,
    ) -> Result<MutexGuard<'a, Hits>, Error> {
        let mut hits = lock(hits);
        if let Some(count) = hits.next_fetch(row) {
            *hits =
                self.app.library.ask(|store| Hits::fetch(store, query, count))?.unwrap_or_default();
        }
        Ok(hits)
    }

    pub(super) fn slice(
        &self,
        id: Id,
        range: Range<usize>,
        anchor: Option<usize>,
    ) -> Result<Slice, Error> {
        let language = self.language();
        Ok(match &*self.documents.lists.get(id)? {
            GameList::Table { table, .. } => {
                let table = lock(table);
                let (length, total) = (table.len(), table.total());
                Slice {
                    total,
                    loading: table.is_loading(),
                    count: language.games_of(length as u64, total as u64),
                    complaint: language.first_of(table.errors()),
                    anchor: anchor.and_then(|id| table.index_of(id)),
                    ..rows(range, length, |index| (table.id(index), table.row(index)), language)
                }
            }
            GameList::Search { query, hits } => {
                let hits = self.hits_up_to(query, hits, range.end)?;
                let slice =
                    rows(range, hits.list.len(), |index| (index, hits.list[index].row()), language);
                Slice { count: hits.count(language), ..slice }
            }
        })
    }

    pub(super) fn open_game(
        &self,
        id: Id,
        key: usize,
        step: isize,
    ) -> Result<Option<Opened>, Error> {
        let found = match &*self.documents.lists.get(id)? {
            GameList::Table { table, .. } => {
                let table = lock(table);
                let index = table.index_of(key).and_then(|index| index.checked_add_signed(step));
                let index = index.filter(|&index| index < table.len());
                index.map(|index| {
                    (
                        table.id(index),
                        index,
                        table.len(),
                        GameSource::File(table.game(index).clone()),
                    )
                })
            }
            GameList::Search { query, hits } => {
                let Some(index) = key.checked_add_signed(step) else { return Ok(None) };
                let hits = self.hits_up_to(query, hits, index)?;
                hits.source(index).map(|source| (index, index, hits.total, source))
            }
        };
        Ok(found.map(|(key, index, length, source)| {
            let game = source.open();
            let name = game.as_ref().map_or_else(|_| source.name(), OpenGame::name);
            let game = game.map(|game| self.add_game(game));
            Opened {
                found: Found { key, index, length, name },
                failure: game.as_ref().err().map(|error| error.message(self.language())),
                game: game.ok(),
            }
        }))
    }
}

fn order(by: &Arrangement) -> Order {
    let column = Column::ALL.iter().copied().find(|column| column.name() == by.column);
    let column = column.map(|column| if column == Column::Event { Column::Title } else { column });
    Order { column: column.unwrap_or_default(), descending: by.descending }
}

/// The rows in a range of a list, each of which has a key.
fn rows<'a>(
    range: Range<usize>,
    length: usize,
    row: impl Fn(usize) -> (usize, Row<'a>),
    language: Language,
) -> Slice {
    let range = range.start.min(length)..range.end.min(length);
    let sample = (0..length.min(SAMPLE)).chain(range.clone()).chain(length.checked_sub(1));
    let sample: Vec<Row> = sample.map(|index| row(index).1).collect();
    let has = |variant| sample.iter().any(|row| row.variant == variant);
    Slice {
        length,
        total: length,
        players: Message::players(has(Variant::Xiangqi), has(Variant::Shogi))
            .map(|heading| language.say(heading)),
        has_ratings: sample.iter().any(|row| row.ratings != [None, None]),
        has_titles: sample.iter().any(|row| !row.title.is_empty()),
        has_openings: sample.iter().any(|row| row.opening.is_some()),
        has_several_files: sample.iter().any(|row| row.path != sample[0].path),
        rows: range.map(row).map(|(key, row)| cells(key, row, language)).collect(),
        ..Slice::default()
    }
}

fn cells(key: usize, row: Row, language: Language) -> GameRow {
    let name = Some(row.title_and_event()).filter(|name| !name.is_empty());
    let name = name.unwrap_or_else(|| row.file_name().to_owned());
    GameRow {
        key,
        number: key + 1,
        first: cut(row.players[0], WIDEST_CELL).into(),
        first_rating: row.ratings[0],
        second: cut(row.players[1], WIDEST_CELL).into(),
        second_rating: row.ratings[1],
        result: language.result(row.outcome, row.variant, row.is_handicap),
        score: score(row.outcome),
        date: row.plain_date(),
        event: cut(&name, WIDEST_CELL).into(),
        opening: row.opening.map(|it| it.label(language as usize)).unwrap_or_default(),
        is_copy: row.is_copy,
        moves: row.moves,
        file: row.file_name().to_owned(),
    }
}
