//! The games that a search finds, fetched as the user scrolls.

use qifu_core::Position;
use qifu_store::{Hit, Query, Store};
use qifu_view::Language;

use crate::game::GameSource;

/// The first hits of a search.
#[derive(Clone, Debug, Default)]
pub struct Hits {
    /// The hits so far.
    pub list: Vec<Hit>,
    /// Whether there are more.
    pub has_more: bool,
    /// How many there are in all.
    pub total: usize,
}

impl Hits {
    /// How many are fetched at first.
    pub const FIRST_FETCH: usize = 200;

    /// Fetches so many.
    ///
    /// # Errors
    ///
    /// If the store cannot be read, or the query is cancelled.
    pub fn fetch(store: &Store, query: &Query, count: usize) -> Result<Hits, qifu_store::Error> {
        let (list, has_more) = store.find_first(query, count)?;
        let total = if has_more { store.count(query)? as usize } else { list.len() };
        Ok(Hits { list, has_more, total })
    }

    /// How many to fetch next, if the user is at a row near the end of these.
    pub fn next_fetch(&self, row: usize) -> Option<usize> {
        let runs_out = self.has_more && row + Hits::FIRST_FETCH / 2 > self.list.len();
        runs_out.then(|| Hits::FIRST_FETCH.max(self.list.len() * 2))
    }

    /// How many there are, in words.
    pub fn count(&self, language: Language) -> String {
        language.games(self.total as u64)
    }

    /// The game at a row.
    pub fn source(&self, row: usize) -> Option<GameSource> {
        self.list.get(row).map(|hit| GameSource::Hit(Box::new(hit.clone())))
    }
}

/// The search for the games that reach a position. Copies count once, as in the opening tree.
pub fn reaching(position: Position) -> Query {
    let mut query = Query::default();
    (query.position, query.unique) = (Some(position), true);
    query
}
