//! 81Dojo's JSON: an object whose `contents` is the game in CSA.

use std::fmt::Display;

use super::csa;
use super::json::{Documents, Value};
use crate::record::Builder;
use crate::text::trim;
use crate::{Field, Format, Place, Record, Severity, Variant, limits};

pub(super) fn sniff(head: &str) -> bool {
    let holds_csa = |(_, after): (&str, &str)| {
        let value = after.trim_start().strip_prefix(':').map(str::trim_start);
        value.is_some_and(|value| value.starts_with("\"V2") || value.starts_with("\"N+"))
    };
    head.starts_with(['{', '[']) && head.split_once("\"contents\"").is_some_and(holds_csa)
}

/// Reads one object, several in a row, or an array of them.
pub(super) fn read(text: &str, first_line: u64, found: &mut dyn FnMut(Record)) {
    // A game is held back until the next, as a fault that follows it is reported on it.
    let mut last: Option<Record> = None;
    for document in Documents::new(text, first_line) {
        for game in document.root().into_iter().flat_map(games) {
            match read_game(game) {
                Some(record) => last.replace(record).into_iter().for_each(&mut *found),
                None if document.damage.is_some() => {}
                None => report(&mut last, game.place(), "this has no game in \"contents\""),
            }
        }
        if let Some((place, damage)) = &document.damage {
            report(&mut last, *place, damage);
        }
    }
    last.into_iter().for_each(found);
}

/// The objects of an array, or else the value itself.
fn games(root: Value<'_>) -> impl Iterator<Item = Value<'_>> {
    root.elements().chain((root.token() == "{").then_some(root))
}

fn report(last: &mut Option<Record>, place: Place, cause: impl Display) {
    let record = last.get_or_insert_with(|| Builder::new(Format::Dojo, Variant::Shogi).finish());
    if record.problems().len() <= 2 * limits::PROBLEMS {
        record.report(place, Severity::Error, cause);
    }
}

fn read_game(game: Value) -> Option<Record> {
    let contents = game.get("contents")?.text()?;
    let has_ending = contents.lines().any(|line| trim(line).starts_with(['#', '%']));
    let ending = game.get("endtype").and_then(Value::text);
    let ending = ending.filter(|word| !has_ending && word.starts_with('#'));
    let text = [contents, ending.unwrap_or_default()].join("\n");
    let mut read = None;
    let headers = |builder: &mut Builder| describe(game, builder);
    csa::read_inside(Format::Dojo, &text, game.place(), headers, &mut |record| read = Some(record));
    read
}

/// Adds the headers that stand beside the CSA.
fn describe(game: Value, builder: &mut Builder) {
    let number = |key| game.get(key)?.text()?.parse::<i64>().ok();
    for (key, field) in [("blackrate", Field::FirstRating), ("whiterate", Field::SecondRating)] {
        // A provisional rating is negative.
        if let Some(rating) = number(key).filter(|_| builder.record().field(field).is_empty()) {
            builder.tag(key, &rating.unsigned_abs().to_string(), Some(field));
        }
    }
    if let Some(total) = number("totaltime") {
        let byoyomi = number("byoyomi").unwrap_or(0);
        builder.tag("TIME", &format!("{total}+{byoyomi}+0"), Some(Field::TimeControl));
    }
    for key in ["id", "gametype", "tournament_name"] {
        if let Some(text) = game.get(key).and_then(Value::text) {
            builder.tag(key, &text, None);
        }
    }
}
