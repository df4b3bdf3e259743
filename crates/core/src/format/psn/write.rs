//! Writes the main line as an English book lists it.

use crate::format::draft::Draft;
use crate::shogi::writing::{lose_ending, previous_target};
use crate::{Action, Loss, Notation, Outcome, Position, Record, Variant};

const MOVES_PER_LINE: u32 = 6;

pub(in crate::format) fn write_list(record: &Record, draft: &mut Draft) {
    let (notation, mut position) =
        (draft.notation.unwrap_or(Notation::Western), record.start().clone());
    if position != Position::start(Variant::Shogi) {
        draft.text.extend(["[SFEN \"", &position.fen(), "\"]\n"]);
    }
    for node in record.root().line() {
        let name = match node.action() {
            Action::Move(m) => notation.write(&position, m, previous_target(node)),
            Action::Unplayed => node.text().to_owned(),
            Action::Start | Action::End(_) => {
                lose_ending(node, &mut draft.losses);
                break;
            }
        };
        let ends_line =
            node.ply() % MOVES_PER_LINE == 0 || node.next().is_none_or(|it| it.played().is_none());
        let number = u64::from(record.start().move_number()) + u64::from(node.ply()) - 1;
        draft.text.push_str(&format!("{number}. {name}{}", if ends_line { '\n' } else { ' ' }));
        node.advance(&mut position);
    }
    record.tags().for_each(|tag| draft.lose_tag(tag.name));
    draft.losses.extend((record.outcome() != Outcome::Unknown).then_some(Loss::Outcome));
}
