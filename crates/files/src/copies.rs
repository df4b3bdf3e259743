//! Telling that two records are the same game.

use std::hash::{DefaultHasher, Hash, Hasher};

use qifu_core::{Node, Record, Side, Step};
use rustc_hash::FxHasher;

/// A number that copies of a game share, within one run of the program: those with the same start
/// and the same moves and variations, whatever their format, headers and comments. A position
/// without moves is a copy only of one with the same headers and comment.
pub fn fingerprint(record: &Record) -> u64 {
    let mut hasher = DefaultHasher::new();
    let start = record.start();
    start.pieces().for_each(|placed| placed.hash(&mut hasher));
    Side::BOTH
        .iter()
        .flat_map(|&side| start.hand(side).map(move |held| (side, held)))
        .for_each(|held| held.hash(&mut hasher));
    start.turn().hash(&mut hasher);
    record.walk(|step| match step {
        Step::Node(node, _) if node.action() == qifu_core::Action::Unplayed => {
            node.text().hash(&mut hasher)
        }
        Step::Node(node, _) => node.played().into_iter().for_each(|m| m.hash(&mut hasher)),
        Step::Open => '('.hash(&mut hasher),
        Step::Close => ')'.hash(&mut hasher),
    });
    if record.move_count() == 0 {
        record
            .tags()
            .map(|tag| tag.value)
            .chain([record.root().comment()])
            .for_each(|text| text.hash(&mut hasher));
    }
    hasher.finish()
}

/// The same whatever the variations, and quick enough for every row of a table.
pub(crate) fn main_line_fingerprint(record: &Record) -> u64 {
    if record.plies() == 0 {
        return fingerprint(record);
    }
    let mut hasher = FxHasher::default();
    record.start().pieces().for_each(|placed| placed.hash(&mut hasher));
    record.root().line().map_while(Node::played).for_each(|m| m.hash(&mut hasher));
    hasher.finish()
}
