//! The searches of [`Go`](crate::Go) for every node at once. Walking from each node of a long game
//! would take quadratic time.

use qifu_core::{Node, NodeId, Record};

use crate::navigation::{Search, Stop};

pub(crate) struct Links<'a> {
    record: &'a Record,
    /// By [`Stop`], and then by node.
    nearest: [Vec<NodeId>; Stop::ALL.len()],
    previous_alternatives: Vec<Option<NodeId>>,
}

impl<'a> Links<'a> {
    pub(crate) fn of(record: &'a Record) -> Links<'a> {
        let nodes: Vec<Node> = record.nodes().collect();
        let mut previous_alternatives = vec![None; nodes.len()];
        for node in &nodes {
            if let Some(alternative) = node.alternative() {
                previous_alternatives[alternative.id().index()] = Some(node.id());
            }
        }
        Links { record, nearest: Stop::ALL.map(|stop| table(stop, &nodes)), previous_alternatives }
    }
}

fn table(stop: Stop, nodes: &[Node]) -> Vec<NodeId> {
    let mut table = vec![NodeId::default(); nodes.len()];
    for n in 0..nodes.len() {
        // A parent comes before its children, so in this order the next step is already known.
        let node = nodes[if stop.is_ahead() { nodes.len() - 1 - n } else { n }];
        table[node.id().index()] =
            stop.step(node).map_or(node.id(), |next| table[next.id().index()]);
    }
    table
}

impl<'a> Search<'a> for Links<'a> {
    fn nearest(&self, stop: Stop, from: Node<'a>) -> Node<'a> {
        self.record.node(self.nearest[stop as usize][from.id().index()])
    }

    fn previous_alternative(&self, node: Node<'a>) -> Option<Node<'a>> {
        self.previous_alternatives[node.id().index()].map(|id| self.record.node(id))
    }
}
