//! One game: its headers and its tree.

use super::codes::{kind, side};
use super::{moves, start};
use crate::format::json::Value;
use crate::format::kif::{WINNER, winner_in_header};
use crate::record::{Builder, Choices};
use crate::shogi::endings;
use crate::shogi::headers::kif_field;
use crate::shogi::notation::japanese::Written;
use crate::shogi::reading::{self, play_or_choose, take_turn};
use crate::shogi::scanner::Scanner;
use crate::text::excerpt;
use crate::{Clock, Ending, Format, Outcome, Position, Record, Side, Unplayable, Variant};

/// The keys that an entry may have.
const KEYS: [&str; 5] = ["move", "special", "comments", "time", "forks"];

pub(super) fn read(game: Value, choices: &mut Choices) -> Record {
    let mut builder = Builder::new(Format::Jkf, Variant::Shogi);
    for (key, value) in game.get("header").into_iter().flat_map(Value::members) {
        match value.text() {
            Some(text) if key != "手合割" => builder.tag(&key, &text, kif_field(&key)),
            None if value.token() != "null" => {
                builder
                    .warn(value.place(), format_args!("the header {} is no text", excerpt(&key)));
            }
            _ => {}
        }
    }
    start::read(&mut builder, game);
    game.get("moves").into_iter().for_each(|main| read_tree(&mut builder, choices, main));
    let winner = || winner_in_header(&game.get("header")?.get(WINNER)?.text()?);
    if let (Outcome::Unknown, Some(side)) = (builder.record().outcome(), winner()) {
        builder.set_outcome(Outcome::Win(side));
    }
    builder.finish()
}

/// Reads a line to its end before its forks, so that each move comes before its alternatives.
fn read_tree(builder: &mut Builder, choices: &mut Choices, main: Value) {
    let has_sources = has_sources(main, builder.position());
    let mut pending = Vec::new();
    let mut next = Some(main);
    while let Some(line) = next.take() {
        if line.token() != "[" {
            builder.error(line.place(), "a line of moves must be an array");
        }
        for entry in line.elements() {
            let has_stepped = read_entry(builder, choices, entry, has_sources);
            if builder.is_full() {
                return;
            }
            if let Some(forks) = entry.get("forks") {
                if forks.token() != "[" {
                    builder.error(forks.place(), "forks must be an array of lines");
                }
                let after = builder.mark();
                if has_stepped {
                    builder.back();
                }
                pending.push((builder.mark(), forks.elements()));
                builder.restore(after);
            }
            if let (Some(_), Some(special)) =
                (entry.get("move").filter(|_| has_stepped), entry.get("special"))
            {
                end(builder, special);
            }
        }
        while next.is_none()
            && let Some((before, mut forks)) = pending.pop()
        {
            next = forks.next();
            builder.restore(before.clone());
            pending.extend(next.map(|_| (before, forks)));
        }
    }
}

/// Whether a move without `from` is a drop. A file made from KI2 has no `from` at all, but then not
/// every piece that it names is in a hand.
fn has_sources(main: Value, start: &Position) -> bool {
    let moves = || main.elements().filter_map(|entry| entry.get("move"));
    let is_held = |m: Value| {
        let held = |kind| Side::BOTH.into_iter().any(|side| start.in_hand(side, kind) > 0);
        m.get("piece").and_then(kind).is_some_and(held)
    };
    moves().any(|m| m.get("from").is_some()) || moves().all(is_held)
}

/// Returns whether the entry is a move or an ending, and not only notes.
fn read_entry(
    builder: &mut Builder,
    choices: &mut Choices,
    entry: Value,
    has_sources: bool,
) -> bool {
    let (m, special) = (entry.get("move"), entry.get("special"));
    match (m, special) {
        // What is cut off could have changed the move.
        (Some(m), _) if !m.is_whole() => return false,
        (Some(m), _) => play(builder, choices, m, has_sources),
        (None, Some(special)) => end(builder, special),
        _ if !matches!(entry.token(), "{" | "null") => {
            builder.error(entry.place(), "each entry of a line must be an object");
        }
        // A move's fields, or a misspelt key, in place of `move`.
        _ if entry.members().any(|(key, _)| !KEYS.contains(&&*key)) && builder.ply() > 0 => {
            builder.warn(
                entry.place(),
                "this entry has no \"move\" and no \"special\", and is passed over",
            );
        }
        _ => {}
    }
    let comments = entry.get("comments").into_iter().flat_map(|all| all.elements().chain([all]));
    for comment in comments.filter_map(Value::text) {
        builder.comment(&comment.replace("\r\n", "\n").replace('\r', "\n"));
    }
    let has_stepped = m.or(special).is_some();
    if let Some(clock) =
        entry.get("time").filter(|time| has_stepped && time.is_whole()).and_then(clock)
    {
        builder.set_clock(clock);
    }
    has_stepped
}

fn play(builder: &mut Builder, choices: &mut Choices, m: Value, has_sources: bool) {
    if let Some(side) = m.get("color").and_then(side) {
        take_turn(builder, m.place(), side);
    }
    let text = moves::text(m, builder.position(), has_sources).unwrap_or_else(|| "?".to_owned());
    let previous = builder.last_target();
    let mut scanner = Scanner::new(&text);
    match Written::scan(&mut scanner).filter(|_| scanner.is_done()) {
        Some(written) => play_or_choose(builder, choices, m.place(), &text, written, previous),
        None => builder.play(m.place(), &text, |_| Err(Unplayable::NotAMove)),
    }
}

fn end(builder: &mut Builder, special: Value) {
    let text = special.text().unwrap_or_default();
    let word = text.trim_start_matches('%');
    let ending = endings::from_csa(word, builder.position().turn()).or(endings::from_kif(word));
    if ending.is_none() {
        builder.warn(special.place(), format_args!("{} is no known ending", excerpt(&text)));
    }
    reading::end(builder, special.place(), &text, ending.unwrap_or(Ending::Other));
}

fn clock(time: Value) -> Option<Clock> {
    Some(Clock::from_millis(millis(time.get("now")?), time.get("total").map(millis)))
}

fn millis(time: Value) -> u64 {
    let part = |key| {
        let text = time.get(key)?.text()?;
        let mut scanner = Scanner::new(&text);
        Some(u64::from(scanner.number()?) * 1000 + scanner.thousandths())
    };
    ["h", "m", "s"].into_iter().fold(0, |sum, key| sum * 60 + part(key).unwrap_or(0))
}
