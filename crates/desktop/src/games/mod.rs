//! Lists of games, of which the page is sent only the rows in sight.

pub(crate) mod hits;
pub(crate) mod table;

use std::ops::Range;

use qifu_core::Variant;
use qifu_files::Row;
use qifu_view::{Language, Message, cut, score};
use serde::Serialize;
use serde_json::{Value, json};
use tauri::WebviewWindow;

use crate::failure::{Answer, off_thread};
use crate::game::Game;
use crate::session::language;
use crate::shelf::{self, Id};

/// No cell is wider, so the rest of a text need not cross.
const WIDEST_CELL: usize = 240;

/// A table of files' games, or the hits of a search.
pub(crate) enum Games {
    Table(table::Shown),
    Hits(Box<hits::Hits>),
}

/// Some rows, and how the whole list stands.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Slice {
    rows: Vec<Value>,
    /// How many rows pass the filter, and how many there are.
    length: usize,
    total: usize,
    loading: bool,
    /// Those counts in words.
    count: String,
    complaint: String,
    /// Where the game that the page keeps its cursor on now is.
    anchor: Option<usize>,
    players: [&'static str; 2],
    has_ratings: bool,
    has_several_files: bool,
}

impl Slice {
    /// Takes the rows in a range. The columns follow those and the first few, so they seldom shift.
    fn fill<'a>(
        mut self,
        range: Range<usize>,
        row: impl Fn(usize) -> (usize, Row<'a>),
        language: Language,
    ) -> Slice {
        let range = range.start.min(self.length)..range.end.min(self.length);
        let sample =
            (0..self.length.min(200)).chain(range.clone()).chain(self.length.checked_sub(1));
        let sample: Vec<Row> = sample.map(|index| row(index).1).collect();
        let has = |variant| sample.iter().any(|row| row.variant == variant);
        self.players =
            Message::players(has(Variant::Xiangqi), has(Variant::Shogi)).map(|m| language.say(m));
        self.has_ratings = sample.iter().any(|row| row.ratings != [None, None]);
        self.has_several_files = sample.iter().any(|row| row.path != sample[0].path);
        self.rows = range.map(row).map(|(key, row)| cells(key, row)).collect();
        self
    }
}

fn cells(key: usize, row: Row) -> Value {
    json!({
        "key": key,
        "number": key + 1,
        "first": cut(row.players[0], WIDEST_CELL),
        "first-rating": row.ratings[0],
        "second": cut(row.players[1], WIDEST_CELL),
        "second-rating": row.ratings[1],
        "result": score(row.outcome),
        "date": row.plain_date(),
        "event": cut(row.event, WIDEST_CELL),
        "moves": row.moves,
        "file": row.file_name(),
    })
}

#[tauri::command]
pub(crate) async fn games_rows(
    window: WebviewWindow,
    id: Id,
    first: usize,
    count: usize,
    anchor: Option<usize>,
) -> Answer<Slice> {
    let range = first..first.saturating_add(count);
    off_thread(move || match &*shelf::get::<Games>(&window, id)? {
        Games::Table(table) => Ok(table.slice(range, anchor, language())),
        Games::Hits(hits) => hits.slice(range, language()),
    })
    .await
}

/// A game's place in its list.
#[derive(Serialize)]
pub(crate) struct Found {
    key: usize,
    index: usize,
    length: usize,
    name: String,
}

/// Reads the game so many rows from the one with a key, if there is one. One that cannot be read
/// still has its place, so that the user can go on to the next.
#[tauri::command]
pub(crate) async fn games_open(
    window: WebviewWindow,
    id: Id,
    key: usize,
    step: isize,
) -> Answer<Option<Value>> {
    off_thread(move || {
        let opened: Option<(Found, Answer<Game>)> = match &*shelf::get::<Games>(&window, id)? {
            Games::Table(table) => table.open(key, step),
            Games::Hits(hits) => hits.open(key, step)?,
        };
        Ok(opened.map(|(found, game)| match game {
            Ok(game) => json!({ "found": found, "game": shelf::put::<Game>(&window, game) }),
            Err(failure) => json!({ "found": found, "failure": failure }),
        }))
    })
    .await
}
