//! The part of a huge record that a board is given, so that an edit costs the same in any game.

use std::collections::HashSet;

use qifu_core::{Node, NodeId, Record};

/// A record of so many nodes is shown whole.
const WHOLE: usize = 600;
/// How many plies of the line are shown before a node, and after it.
const REACH: usize = 240;
/// How many of those the board can go before it needs another part.
const ROAMING: usize = 200;
/// How many moves of the line's alternatives are shown past their first, the nearest ones first.
const PREVIEWS: usize = 240;
/// How many of those one alternative gets.
const PREVIEW: usize = 9;

/// A line of a record with its alternatives, as a record.
pub(super) struct Excerpt {
    pub(super) record: Record,
    /// For each of its nodes, the one to show when the board goes there. Where the line is cut, that is
    /// the line's real start or end.
    pub(super) ids: Vec<NodeId>,
    /// The nodes that this part serves for.
    pub(super) serves: HashSet<NodeId>,
}

impl Excerpt {
    /// The part round a node, unless the record is small enough to show whole.
    pub(super) fn around(record: &Record, node: Node) -> Option<Excerpt> {
        if record.node_count() <= WHOLE {
            return None;
        }
        let before: Vec<Node> = node.ancestors().take(REACH + 1).collect();
        let after: Vec<Node> = node.line().take(REACH).collect();
        let (first, last) = (*before.last()?, after.last().copied().unwrap_or(node));
        let mut line: Vec<Node> = before.iter().chain(&after).copied().collect();
        line.sort_by_key(|other| other.ply().abs_diff(node.ply()));
        let on_line: HashSet<NodeId> = line.iter().map(|node| node.id()).collect();

        let alternatives = line.iter().flat_map(|node| node.children());
        let alternatives = alternatives.filter(|node| !on_line.contains(&node.id()));
        let previews = alternatives.flat_map(|it| [it].into_iter().chain(it.line()).take(PREVIEW));
        let previews: HashSet<NodeId> = previews.take(PREVIEWS).map(Node::id).collect();
        let goes_on =
            |it: Node| it != last && (on_line.contains(&it.id()) || previews.contains(&it.id()));
        let (part, mut ids) = record.excerpt(first, goes_on);

        let is_cut = first.parent().is_some() || last.next().is_some();
        // From before the last turn off a line, the board would go on along that other line.
        let turn = before.iter().find(|it| it.starts_variation()).map_or(0, |it| it.ply());
        let is_served = |it: &&Node| {
            it.ply() >= turn && (!is_cut || it.ply().abs_diff(node.ply()) < ROAMING as u32)
        };
        let serves = line.iter().filter(is_served).map(|node| node.id()).collect();
        for id in ids.iter_mut().filter(|id| **id == last.id()) {
            *id = last.line().last().unwrap_or(last).id();
        }
        ids[0] = record.root().id();
        Some(Excerpt { record: part, ids, serves })
    }
}
