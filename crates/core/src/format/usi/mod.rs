//! Shogi games as an engine is given them, and positions in SFEN, one to a line.

pub(super) mod games;
mod line;
mod log;

pub(super) use line::is_book_entry;

use super::draft::Draft;
use crate::notation::coordinates;
use crate::shogi::writing::lose_ending;
use crate::{Action, Ending, Format, Loss, Outcome, Position, Record, Variant};

pub(super) fn sniff(start: &str) -> Option<Format> {
    games::sniff(start).filter(|format| format.variant() == Variant::Shogi)
}

pub(super) fn read(text: &str, first_line: u64, found: &mut dyn FnMut(Record)) {
    games::read(Variant::Shogi, text, first_line, found);
}

pub(super) fn write(record: &Record, draft: &mut Draft) {
    let mut words = vec!["position".to_owned()];
    if *record.start() == Position::start(Variant::Shogi) {
        words.push("startpos".into());
    } else {
        words.extend(["sfen".into(), record.start().fen()]);
    }
    let setup = words.len();
    let mut told = Outcome::Unknown;
    for node in record.root().line() {
        match node.action() {
            Action::Move(m) => words.push(coordinates(Variant::Shogi, m)),
            Action::Unplayed => words.push(node.text().to_owned()),
            // The word is no part of `position`, and cshogi refuses it. It stays only where it was.
            Action::End(ending @ (Ending::Resignation | Ending::Declaration))
                if record.format() == Format::Usi =>
            {
                words.push(if ending == Ending::Resignation { "resign" } else { "win" }.into());
                told = ending.outcome(node.side());
            }
            _ => lose_ending(node, &mut draft.losses),
        }
    }
    if words.len() > setup {
        words.insert(setup, "moves".into());
    }
    draft.text = words.join(" ") + "\n";
    record.tags().for_each(|tag| draft.lose_tag(tag.name));
    if record.outcome() != told {
        draft.losses.push(Loss::Outcome);
    }
}
