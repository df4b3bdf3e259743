//! Xiangqi positions in FEN, one to a line, alone or as an engine is given them.

use super::draft::Draft;
use super::usi::games;
use crate::{Loss, Outcome, Record, Variant};

pub(super) fn sniff(start: &str) -> bool {
    games::sniff(start).is_some_and(|format| format.variant() == Variant::Xiangqi)
}

pub(super) fn read(text: &str, first_line: u64, found: &mut dyn FnMut(Record)) {
    games::read(Variant::Xiangqi, text, first_line, found);
}

/// Writes the start of a record of either game.
pub(super) fn write(record: &Record, draft: &mut Draft) {
    draft.text = record.start().fen() + "\n";
    record.tags().for_each(|tag| draft.lose_tag(tag.name));
    if record.outcome() != Outcome::Unknown {
        draft.losses.push(Loss::Outcome);
    }
}
