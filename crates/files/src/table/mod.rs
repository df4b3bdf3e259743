//! The table of games, with its filters and its order.

mod filter;
mod loader;
mod matcher;
mod openings;
mod order;
mod row;
mod sought;
mod texts;

use std::path::PathBuf;
use std::time::Duration;

pub use filter::Filter;
use loader::{Arrival, Loader};
pub use matcher::{Marks, Matcher};
pub use openings::{Named, opening_headers};
pub use order::{Column, Order};
use qifu_core::Record;
use row::{EVENT, FIRST, SECOND};
pub use row::{Figures, Row, Summary};
use rustc_hash::FxHashMap;
use texts::Texts;

use crate::{Game, Options, ReadError};

#[derive(Debug)]
struct Entry {
    game: Game,
    texts: [u32; 4],
    title: u32,
    is_handicap: bool,
    figures: Figures,
    time: Option<u32>,
    named: Named,
    opening_headers: u32,
    /// The id of the first of its copies, which may be its own.
    original: u32,
}

/// A row for each game, but not its moves: those are read again when a game is opened.
///
/// An *index* counts the rows that the filter lets through, in the chosen order. An *id* is a
/// game's place in the input, which no filter or order changes.
///
/// ```
/// use qifu_files::{Column, Order, Table};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("games.pgn");
/// # std::fs::write(&path, "[Red \"Ren\"]\n1. h2e2 *\n[Red \"Ida\"]\n1. c3c4 *")?;
/// let mut table = Table::open(vec![path], Default::default());
/// table.wait();
/// table.set_order(Order { column: Column::First, descending: false });
/// assert_eq!(table.row(0).players[0], "Ida");
/// assert_eq!(table.load(0)?.root().next().unwrap().text(), "c3c4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Table {
    entries: Vec<Entry>,
    texts: Texts,
    errors: Vec<ReadError>,
    matcher: Matcher,
    /// What the filter makes of each text.
    marks: Vec<Marks>,
    /// The id of the first game with each main line.
    originals: FxHashMap<u64, u32>,
    /// While copies are hidden: by an original's id, whether it or a copy is on show.
    is_shown: Option<Vec<bool>>,
    order: Order,
    /// The ids of the rows on show.
    shown: Vec<u32>,
    /// How many entries `shown` has taken into account.
    arranged: usize,
    loader: Option<Loader>,
}

impl Table {
    /// Starts to read the games under some paths on other threads. Rows appear with each
    /// [`poll`](Table::poll), and dropping the table stops the reading.
    pub fn open(paths: Vec<PathBuf>, options: Options) -> Table {
        Table { loader: Some(Loader::start(paths, options)), ..Table::default() }
    }

    /// Takes in the rows that have arrived, without waiting, and tells whether anything changed.
    pub fn poll(&mut self) -> bool {
        let Some(mut loader) = self.loader.take() else { return false };
        let mut has_rows = false;
        let taken = loader.take_some(|arrival| {
            self.receive(arrival);
            has_rows = true;
        });
        let is_done = taken.is_break();
        self.loader = Some(loader).filter(|_| !is_done);
        // Sorting takes longer as the table grows, so it is done less and less often.
        if is_done
            || self.order == Order::default()
            || self.entries.len() > self.arranged + self.arranged / 16
        {
            self.arrange();
        }
        has_rows || is_done
    }

    /// Waits until everything is read.
    pub fn wait(&mut self) {
        if let Some(loader) = self.loader.take() {
            loader.take_all(|arrival| self.receive(arrival));
        }
        self.arrange();
    }

    /// Whether more rows may come.
    pub fn is_loading(&self) -> bool {
        self.loader.is_some()
    }

    /// The files that could not be read.
    pub fn errors(&self) -> &[ReadError] {
        &self.errors
    }

    /// How many games there are, whatever the filter.
    pub fn total(&self) -> usize {
        self.entries.len()
    }

    /// How many rows pass the filter.
    pub fn len(&self) -> usize {
        self.shown.len()
    }

    /// Whether no row passes the filter.
    pub fn is_empty(&self) -> bool {
        self.shown.is_empty()
    }

    /// The row at an index.
    ///
    /// # Panics
    ///
    /// If the index is not below [`len`](Table::len), as do the other methods that take one.
    pub fn row(&self, index: usize) -> Row<'_> {
        let entry = &self.entries[self.id(index)];
        Row::new(
            entry.game.path(),
            entry.game.number(),
            entry.texts.map(|id| self.texts.get(id)),
            entry.figures,
        )
        .with(self.texts.get(entry.title), entry.is_handicap)
        .marked(entry.named.opening, entry.original as usize != self.id(index))
    }

    /// Where the game at an index is.
    pub fn game(&self, index: usize) -> &Game {
        &self.entries[self.id(index)].game
    }

    /// Reads the game at an index.
    ///
    /// # Errors
    ///
    /// If its file is gone, or has changed.
    pub fn load(&self, index: usize) -> Result<Record, ReadError> {
        self.game(index).load()
    }

    /// The id of the game at an index.
    pub fn id(&self, index: usize) -> usize {
        self.shown[index] as usize
    }

    /// The index of the game with an id, if it passes the filter.
    pub fn index_of(&self, id: usize) -> Option<usize> {
        self.shown.iter().position(|&shown| shown as usize == id)
    }

    /// The filter in force.
    pub fn filter(&self) -> &Filter {
        self.matcher.filter()
    }

    /// Shows only the games that a filter accepts.
    pub fn set_filter(&mut self, filter: Filter) {
        self.matcher = Matcher::new(&filter);
        self.marks.clear();
        self.set_hides_copies(self.hides_copies());
    }

    /// Whether only the first of a set of copies is shown.
    pub fn hides_copies(&self) -> bool {
        self.is_shown.is_some()
    }

    /// Hides or shows the [copies](Row::is_copy).
    pub fn set_hides_copies(&mut self, hides_copies: bool) {
        self.is_shown = hides_copies.then(Vec::new);
        self.shown.clear();
        self.arranged = 0;
        self.arrange();
    }

    /// The order in force.
    pub fn order(&self) -> Order {
        self.order
    }

    /// Sorts the rows.
    pub fn set_order(&mut self, order: Order) {
        self.order = order;
        self.admit();
        self.sort();
    }

    fn receive(&mut self, arrival: Arrival) {
        match arrival {
            Ok((
                game,
                Summary { texts, title, is_handicap, figures, time, named, opening_headers, group },
            )) => {
                let original = *self.originals.entry(group).or_insert(self.entries.len() as u32);
                self.entries.push(Entry {
                    game,
                    texts: texts.map(|text| self.texts.add(text)),
                    title: self.texts.add(title),
                    is_handicap,
                    figures,
                    time,
                    named,
                    opening_headers: self.texts.add(opening_headers),
                    original,
                });
            }
            Err(error) => self.errors.push(error),
        }
    }

    fn arrange(&mut self) {
        if self.admit() && self.order != Order::default() {
            self.sort();
        }
    }

    /// Puts the new entries that pass the filter on show, at the end, and tells whether any did.
    fn admit(&mut self) -> bool {
        let Table { matcher, marks, is_shown, .. } = self;
        if matcher.tests_texts() {
            marks.extend(self.texts.since(marks.len()).map(|text| matcher.marks(text)));
        }
        is_shown.iter_mut().for_each(|it| it.resize(self.entries.len(), false));
        let mut accepts = |entry: &Entry| {
            let texts = [entry.texts[FIRST], entry.texts[SECOND], entry.opening_headers];
            let marks = texts.map(|id| marks.get(id as usize).copied().unwrap_or_default());
            let is_first =
                |all: &mut Vec<bool>| !std::mem::replace(&mut all[entry.original as usize], true);
            matcher.sides(marks, || (entry.figures, entry.named)) != [false; 2]
                && is_shown.as_mut().is_none_or(is_first)
        };
        let before = self.shown.len();
        let new = (self.arranged as u32..).zip(&self.entries[self.arranged..]);
        self.shown.extend(new.filter(|(_, entry)| accepts(entry)).map(|(id, _)| id));
        self.arranged = self.entries.len();
        self.shown.len() > before
    }

    fn sort(&mut self) {
        let column = self.order.column;
        let is_text = column == Column::Title || column.text().is_some();
        let ranks = if is_text { self.texts.ranks() } else { Vec::new() };
        let rank = |text: u32| ranks[text as usize];
        let key = |id: u32| {
            let entry = &self.entries[id as usize];
            let rank = match column {
                Column::Title => rank(entry.title).or_else(|| rank(entry.texts[EVENT])),
                Column::Opening => entry.named.opening.map(|it| it.index() as u32),
                _ => column.text().and_then(|text| rank(entry.texts[text])),
            };
            let time = entry.time.map(|seconds| Duration::from_secs(seconds.into()));
            self.order.timed_key(id, &entry.figures, rank, time)
        };
        let mut keys: Vec<u128> = self.shown.iter().map(|&id| key(id)).collect();
        keys.sort_unstable();
        self.shown = keys.into_iter().map(|key| key as u32).collect();
    }
}

impl Extend<(Game, Summary)> for Table {
    /// Adds games that the caller has read with [`scan`](crate::scan).
    fn extend<I: IntoIterator<Item = (Game, Summary)>>(&mut self, games: I) {
        games.into_iter().for_each(|game| self.receive(Ok(game)));
        self.arrange();
    }
}
