//! Where each step leads from every node at once. [`Go`](crate::Go) finds one target by walking,
//! which for all the nodes of a long game would take quadratic time.

use qifu_core::{Action, Node, NodeId, Record};

#[derive(Clone, Copy, Default)]
struct Targets {
    end: Option<NodeId>,
    next_fork: Option<NodeId>,
    previous_fork: Option<NodeId>,
    /// The first move of the innermost variation that holds the node.
    variation: Option<NodeId>,
    /// The move that this one is the next alternative of.
    elder: Option<NodeId>,
    last_played: NodeId,
}

pub(crate) struct Links<'a> {
    record: &'a Record,
    targets: Vec<Targets>,
}

impl<'a> Links<'a> {
    pub(crate) fn of(record: &'a Record) -> Links<'a> {
        let is_fork = |node: Node| node.children().nth(1).is_some();
        let nodes: Vec<Node> = record.nodes().collect();
        let mut all = vec![Targets::default(); nodes.len()];
        // A parent comes before its children, so one pass goes down the tree and one comes back.
        for &node in &nodes {
            let Some(parent) = node.parent() else { continue };
            let (above, own) = (all[parent.id().index()], &mut all[node.id().index()]);
            own.previous_fork =
                if is_fork(parent) { Some(parent.id()) } else { above.previous_fork };
            own.variation = if node.starts_variation() { Some(node.id()) } else { above.variation };
            own.last_played = if matches!(node.action(), Action::Move(_)) {
                node.id()
            } else {
                above.last_played
            };
            if let Some(younger) = node.alternative() {
                all[younger.id().index()].elder = Some(node.id());
            }
        }
        for &node in nodes.iter().rev() {
            let Some(next) = node.next() else { continue };
            let (below, own) = (all[next.id().index()], &mut all[node.id().index()]);
            own.end = below.end.or(Some(next.id()));
            own.next_fork = if is_fork(next) { Some(next.id()) } else { below.next_fork };
        }
        Links { record, targets: all }
    }

    fn follow(&self, node: Node, link: fn(Targets) -> Option<NodeId>) -> Option<Node<'a>> {
        link(self.targets[node.id().index()]).map(|id| self.record.node(id))
    }

    pub(crate) fn end(&self, node: Node) -> Option<Node<'a>> {
        self.follow(node, |targets| targets.end)
    }

    /// The nearest node further along the line that has several next moves.
    pub(crate) fn next_fork(&self, node: Node) -> Option<Node<'a>> {
        self.follow(node, |targets| targets.next_fork)
    }

    pub(crate) fn previous_fork(&self, node: Node) -> Option<Node<'a>> {
        self.follow(node, |targets| targets.previous_fork)
    }

    pub(crate) fn next_variation(&self, node: Node<'a>) -> Option<Node<'a>> {
        node.alternative().or_else(|| self.follow(node, |targets| targets.variation)?.alternative())
    }

    pub(crate) fn previous_variation(&self, node: Node) -> Option<Node<'a>> {
        self.follow(self.follow(node, |targets| targets.variation)?, |targets| targets.elder)
    }

    /// The node whose position this one shows: itself, unless it plays no move.
    pub(crate) fn last_played(&self, node: Node) -> Node<'a> {
        self.record.node(self.targets[node.id().index()].last_played)
    }
}

#[cfg(test)]
mod tests {
    use qifu_core::Format;

    use super::*;
    use crate::Go;

    #[test]
    fn the_links_lead_where_the_terminal_app_goes() {
        let text = "1. h2e2 (1. c3c4 g6g5 (1... b7c7 h2e2 (2. b2e2)) b0c2) (1. g0e2) h9g7 2. h0g2 i9h9 (2... g6g5) *";
        let record = &Format::Pgn.read(text)[0];
        let links = Links::of(record);
        for node in record.nodes() {
            assert_eq!(links.end(node), Go::End.target(node));
            assert_eq!(links.next_variation(node), Go::NextVariation.target(node));
            assert_eq!(links.previous_variation(node), Go::PreviousVariation.target(node));
        }
        assert_eq!(links.next_fork(record.root()), Some(record.at_ply(3)));
        assert_eq!(links.previous_fork(record.at_ply(3)), Some(record.root()));
    }
}
