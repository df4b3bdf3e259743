//! Moves that could not be played, and how a file can still hold them.
//!
//! A text format keeps such a move as it was written. Any other gets the squares, if the text names
//! them. Either way the file is read back, since in another format the move may have become playable.

mod shogi;
mod xiangqi;

use crate::{Action, Format, Notation, Record, Variant};

/// For each node, the text that a format's writer is to put for it if it is an unplayed move.
pub(super) fn spellings(
    record: &Record,
    format: Format,
    notation: Option<Notation>,
) -> Vec<Option<String>> {
    match format.variant() {
        Variant::Xiangqi => xiangqi::spellings(record, format, notation),
        Variant::Shogi => shogi::spellings(record, format),
    }
}

/// Whether a record came back from its file with the same moves, played and unplayed.
pub(super) fn has_same_moves(record: &Record, read_back: &[Record]) -> bool {
    let moves = |record: &Record| {
        let mut moves = Vec::new();
        record.walk_lines(|node, _| {
            if !matches!(node.action(), Action::End(_)) {
                moves.push((node.ply(), node.side(), node.action()));
            }
        });
        moves
    };
    matches!(read_back, [back] if back.start().turn() == record.start().turn() && moves(back) == moves(record))
}
