//! The JSON Kifu Format.

mod codes;
mod game;
mod moves;
mod start;
mod write;

use super::json::{Documents, Value};
use codes::kind;
pub(super) use write::{unplayed, write};

use crate::record::settle;
use crate::shogi::headers::kif_field;
use crate::{Record, Severity};

/// Reads one game, several in a row, or an array of them.
pub(super) fn read(text: &str, first_line: u64, found: &mut dyn FnMut(Record)) {
    // A game is held back until the next, as damage that follows it is reported on it.
    let mut last: Option<Record> = None;
    let (mut is_damaged, mut above) = (false, None);
    for document in Documents::new(text, first_line) {
        for game in document.root().into_iter().flat_map(games) {
            let mut record = settle(|choices| game::read(game, choices));
            if let Some((place, cause)) = above.take() {
                record.report(place, Severity::Warning, cause);
            }
            last.replace(record).into_iter().for_each(&mut *found);
            is_damaged = false;
        }
        if let (Some(record), Some((place, damage))) = (&mut last, &document.damage)
            && !std::mem::replace(&mut is_damaged, true)
        {
            record.report(*place, Severity::Error, damage);
        }
        if let (None, None, Some((place, damage))) = (&last, &above, &document.damage) {
            above = Some((*place, damage.to_string()));
        }
    }
    last.into_iter().for_each(found);
}

/// Judges the start of any file.
pub(super) fn sniff(text: &str) -> bool {
    text.starts_with(['{', '['])
        && Documents::new(text, 1).next().is_some_and(|document| {
            document.root().is_some_and(|root| games(root).any(is_surely_a_game))
        })
}

fn games(root: Value<'_>) -> impl Iterator<Item = Value<'_>> {
    let is_game =
        |value: &Value| ["header", "initial", "moves"].iter().any(|key| value.get(key).is_some());
    root.elements().chain([root]).filter(is_game)
}

/// Other JSON has a `header` or `moves` too, so what is in them decides.
fn is_surely_a_game(game: Value) -> bool {
    let entries = || game.get("moves").into_iter().flat_map(Value::elements);
    let header = game.get("header").filter(|header| header.token() == "{");
    let names_a_piece = |entry: Value| kind(entry.get("move")?.get("piece")?);
    let is_start = |entry: Value| {
        entry.token() == "{" && entry.members().all(|(key, _)| key == "comments" || key == "time")
    };
    let mut keys = header.into_iter().flat_map(Value::members);
    entries().any(|entry| names_a_piece(entry).is_some())
        || (header.is_some() && entries().next().is_some_and(is_start))
        || keys.any(|(key, _)| kif_field(&key).is_some())
            && (!game.is_whole() || game.get("moves").is_some())
        || game.get("initial").is_some_and(start::is_known)
}
