//! Writing KIF, KI2 and BOD.

mod ending;
mod head;
mod moves;

pub(in crate::format) use head::headers;

use crate::format::draft::Draft;
use crate::shogi::writing::{FIRST_NUMBER, book_move};
use crate::{Encoding, Format, Loss, Node, Record};

/// A header is left out if `is_foreign` says that its line would pass for another format.
pub(in crate::format) fn write(record: &Record, draft: &mut Draft, is_foreign: fn(&str) -> bool) {
    let format = draft.format;
    // Kifu for JS refuses KI2 that starts with such a line.
    if draft.encoding() == Encoding::Utf8 && format == Format::Kif {
        draft.text = "#KIF version=2.0 encoding=UTF-8\n".to_owned();
    }
    let mut elapsed = record.start().move_number().saturating_sub(1);
    // Other programs count from the diagram when they look for the move that 変化 names.
    if elapsed > 0 && record.nodes().any(Node::starts_variation) {
        draft.losses.push(FIRST_NUMBER);
        elapsed = 0;
    }
    head::write(record, elapsed, draft, is_foreign);
    if format != Format::Bod {
        moves::write(record, elapsed, draft);
    }
}

/// The record less the illegal moves that need their source square, if it has any.
pub(in crate::format) fn without_unwritable(record: &Record, draft: &mut Draft) -> Option<Record> {
    let mut is_lost = vec![false; record.node_count()];
    record.walk_lines(|node, position| {
        let follows_loss = node.parent().is_some_and(|parent| is_lost[parent.id().index()]);
        let is_unwritable = node.played().is_some() && book_move(node, position).is_none();
        if is_unwritable && !follows_loss {
            draft.losses.push(Loss::IllegalMove(node.ply()));
        }
        is_lost[node.id().index()] = follows_loss || is_unwritable;
    });
    is_lost.contains(&true).then(|| record.pruned(|node| !is_lost[node.id().index()]))
}
