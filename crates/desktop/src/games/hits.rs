//! The games that a search of the library finds, fetched as the user scrolls.

use std::ops::Range;
use std::sync::{Mutex, MutexGuard};

use qifu_store::{Hit, Query};
use qifu_view::Language;
use tauri::WebviewWindow;

use super::table::Arrangement;
use super::{Found, Games, Slice};
use crate::failure::{Answer, lock, off_thread};
use crate::game::Game;
use crate::library;
use crate::shelf::{self, Id};

const FIRST_FETCH: usize = 200;

pub(crate) struct Hits {
    query: Query,
    /// The hits so far, and whether there are more.
    found: Mutex<(Vec<Hit>, bool)>,
}

impl Hits {
    /// The hits, with enough beyond a row to scroll into.
    fn reaching(&self, row: usize) -> Answer<MutexGuard<'_, (Vec<Hit>, bool)>> {
        let mut found = lock(&self.found);
        if found.1 && row + FIRST_FETCH / 2 > found.0.len() {
            let count = FIRST_FETCH.max(found.0.len() * 2);
            let fetched =
                library::filled_store()?.map(|store| store.find_first(&self.query, count));
            *found = fetched.transpose()?.unwrap_or_default();
        }
        Ok(found)
    }

    pub(super) fn slice(&self, range: Range<usize>, language: Language) -> Answer<Slice> {
        let (hits, has_more) = &*self.reaching(range.end)?;
        let length = hits.len();
        let count = language.found(length as u64, *has_more);
        let slice = Slice { length, total: length, count, ..Slice::default() };
        Ok(slice.fill(range, |index| (index, hits[index].row()), language))
    }

    pub(super) fn open(&self, key: usize, step: isize) -> Answer<Option<(Found, Answer<Game>)>> {
        let Some(index) = key.checked_add_signed(step) else { return Ok(None) };
        let found = self.reaching(index)?;
        let (length, hit) = (found.0.len(), found.0.get(index).cloned());
        drop(found);
        Ok(hit.map(|hit| {
            let name = hit.row().file_name().to_owned();
            let game = hit.load().map(|record| {
                Game::new(record, hit.ply).read_from(hit.row().path.as_ref(), hit.row().number)
            });
            (Found { key: index, index, length, name }, game.map_err(Into::into))
        }))
    }
}

/// Starts a search, unless the library is empty.
fn search(window: &WebviewWindow, mut query: Query, by: &Arrangement) -> Answer<Option<Id>> {
    (query.filter, query.order) = (by.filter(), by.order());
    let hits = Games::Hits(Box::new(Hits { query, found: Mutex::new((Vec::new(), true)) }));
    Ok(library::filled_store()?.map(|_| shelf::put::<Games>(window, hits)))
}

#[tauri::command]
pub(crate) async fn find(
    window: WebviewWindow,
    text: String,
    arrangement: Arrangement,
) -> Answer<Option<Id>> {
    let mut query = Query::default();
    query.text = text;
    off_thread(move || search(&window, query, &arrangement)).await
}

#[tauri::command]
pub(crate) async fn find_position(
    window: WebviewWindow,
    fen: String,
    arrangement: Arrangement,
) -> Answer<Option<Id>> {
    let mut query = Query::default();
    // Copies count once, as in the tree.
    (query.position, query.unique) = (Some(qifu_core::Position::from_fen(&fen)?), true);
    off_thread(move || search(&window, query, &arrangement)).await
}
