//! The moves near one of a huge record, so that listing an edit costs the same in any game.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use qifu_core::{Node, NodeId, Record};

/// The plies on either side of a move that fill any window. Parts start at multiples of it.
const REACH: u32 = 400;

pub(super) struct Part {
    pub record: Record,
    /// The id in the whole record of each of its nodes, and the way back.
    whole_ids: Vec<NodeId>,
    own_ids: HashMap<NodeId, NodeId>,
    pub plies: Range<u32>,
    /// Whether it lacks the start or the end of a line that the whole list has.
    pub is_cut: bool,
}

impl Part {
    /// The plies of the part that is round a node.
    pub(super) fn plies_round(node: Node) -> Range<u32> {
        let start = node.ply() / REACH * REACH;
        start.saturating_sub(REACH)..start + 2 * REACH
    }

    pub(super) fn round(whole: &Record, node: Node, is_folded: bool) -> Part {
        let plies = Part::plies_round(node);
        let path = || node.ancestors().take_while(|it| it.ply() >= plies.start);
        let first = path().last().unwrap_or(node);
        let heads = path().filter(|&it| it == first || it.starts_variation());
        let lines = heads.flat_map(|head| {
            [head].into_iter().chain(head.line()).take_while(|it| it.ply() <= plies.end)
        });
        let unfolded: HashSet<NodeId> = lines.map(Node::id).collect();
        // A folded variation needs its second move, to show that it has more.
        let is_listed = |it: Node| it.ancestors().take(2).any(|it| unfolded.contains(&it.id()));
        let (record, whole_ids) =
            whole.excerpt(first, |it| it.ply() < plies.end && (!is_folded || is_listed(it)));
        let own_ids = whole_ids.iter().copied().zip(record.nodes().map(Node::id)).collect();
        let is_cut = plies.start > 0 || record.nodes().any(|it| it.ply() >= plies.end);
        Part { record, whole_ids, own_ids, plies, is_cut }
    }

    pub(super) fn own_id(&self, whole: NodeId) -> NodeId {
        self.own_ids.get(&whole).copied().unwrap_or_default()
    }

    pub(super) fn whole_id(&self, own: NodeId) -> NodeId {
        self.whole_ids[own.index()]
    }
}
