//! The few changes that every edit is made of. Each gives back its exact opposite.
//!
//! A record's text and notes only grow, so a node that is taken out stays whole.

use std::mem::{replace, take};
use std::num::NonZeroU32;

use crate::record::node_data::{Link, NodeData, Span};
use crate::record::{Record, TagData};
use crate::{Action, Clock, NodeId, Outcome, Problem, Side};

#[derive(Clone)]
pub(super) enum Change {
    Remove(NodeId),
    Insert(Box<Cutting>),
    Place(NodeId, usize),
    Notes(NodeId, Link),
    Action(NodeId, Action, Span),
    Clock(NodeId, Option<Clock>),
    Head(Box<Head>),
}

/// A node and all that follows it, out of their record, with the ids that they had there.
#[derive(Clone)]
pub(super) struct Cutting {
    nodes: Vec<(NodeId, NodeData)>,
    /// The first node's place among its alternatives.
    place: usize,
    /// The nodes' problems, each with its place in the record's list.
    problems: Vec<(usize, Problem)>,
    opens_at: NodeId,
}

/// What an edit can change of a record apart from its tree.
#[derive(Clone, PartialEq)]
pub(super) struct Head {
    tags: Vec<TagData>,
    outcome: Outcome,
    first_turn: Side,
}

impl Record {
    pub(super) fn head(&self) -> Head {
        Head { tags: self.tags.clone(), outcome: self.outcome, first_turn: self.start.turn() }
    }

    /// Makes a change, and returns its opposite.
    pub(super) fn change(&mut self, change: Change) -> Change {
        match change {
            Change::Remove(id) => Change::Insert(Box::new(self.remove(id))),
            Change::Insert(cutting) => Change::Remove(self.insert(*cutting)),
            Change::Place(id, place) => {
                let old = self.unlink(id);
                self.link(id, place);
                Change::Place(id, old)
            }
            Change::Notes(id, notes) => {
                Change::Notes(id, replace(&mut self.nodes[id.index()].notes, notes))
            }
            Change::Action(id, action, text) => {
                let node = &mut self.nodes[id.index()];
                Change::Action(id, replace(&mut node.action, action), replace(&mut node.text, text))
            }
            Change::Clock(id, clock) => {
                Change::Clock(id, replace(&mut self.nodes[id.index()].clock, clock))
            }
            Change::Head(head) => {
                let old = self.head();
                (self.tags, self.outcome) = (head.tags, head.outcome);
                self.start.set_turn(head.first_turn);
                self.nodes[0].side = head.first_turn;
                Change::Head(Box::new(old))
            }
        }
    }

    fn remove(&mut self, first: NodeId) -> Cutting {
        let (place, opens_at) = (self.unlink(first), self.opens_at);
        let mut cutting = Cutting { nodes: Vec::new(), place, problems: Vec::new(), opens_at };
        let mut new_ids: Vec<Option<NodeId>> = Vec::with_capacity(self.nodes.len());
        let old_nodes = replace(&mut self.nodes, Vec::with_capacity(new_ids.capacity()));
        for (id, node) in (0..).map(NodeId).zip(old_nodes) {
            let goes = id == first || (id > first && new_ids[node.parent.index()].is_none());
            new_ids.push((!goes).then_some(NodeId(self.nodes.len() as u32)));
            if goes { cutting.nodes.push((id, node)) } else { self.nodes.push(node) }
        }
        for (place, problem) in take(&mut self.problems).into_iter().enumerate() {
            match problem.node.is_some_and(|id| new_ids[id.index()].is_none()) {
                true => cutting.problems.push((place, problem)),
                false => self.problems.push(problem),
            }
        }
        self.renumber(|id| new_ids[id.index()].unwrap_or(NodeId::ROOT));
        cutting
    }

    fn insert(&mut self, cutting: Cutting) -> NodeId {
        let total = self.nodes.len() + cutting.nodes.len();
        let mut is_cut = vec![false; total];
        cutting.nodes.iter().for_each(|(id, _)| is_cut[id.index()] = true);
        let old_ids: Vec<NodeId> =
            (0..total as u32).map(NodeId).filter(|id| !is_cut[id.index()]).collect();
        self.renumber(|id| old_ids[id.index()]);

        let first = cutting.nodes[0].0;
        let mut stayed = take(&mut self.nodes).into_iter();
        let mut cut = cutting.nodes.into_iter().map(|(_, node)| node);
        self.nodes
            .extend(is_cut.iter().flat_map(|&it| if it { cut.next() } else { stayed.next() }));
        for (place, problem) in cutting.problems {
            self.problems.insert(place.min(self.problems.len()), problem);
        }
        self.opens_at = cutting.opens_at;
        self.link(first, cutting.place);
        first
    }

    fn renumber(&mut self, new_id: impl Fn(NodeId) -> NodeId) {
        for node in &mut self.nodes {
            node.parent = new_id(node.parent);
            for link in [&mut node.first_child, &mut node.last_child, &mut node.next_sibling] {
                *link = link.and_then(|old| NonZeroU32::new(new_id(NodeId(old.get())).0));
            }
        }
        for id in self.problems.iter_mut().filter_map(|problem| problem.node.as_mut()) {
            *id = new_id(*id);
        }
        self.opens_at = new_id(self.opens_at);
    }

    /// Takes a node from among its parent's children, and returns its place there.
    fn unlink(&mut self, id: NodeId) -> usize {
        let parent = self.nodes[id.index()].parent;
        let mut children = self.child_ids(parent);
        let place = children.iter().position(|&child| child == id).unwrap_or(0);
        children.remove(place);
        self.set_children(parent, &children);
        place
    }

    fn link(&mut self, id: NodeId, place: usize) {
        let parent = self.nodes[id.index()].parent;
        let mut children = self.child_ids(parent);
        children.insert(place.min(children.len()), id);
        self.set_children(parent, &children);
    }

    fn child_ids(&self, parent: NodeId) -> Vec<NodeId> {
        self.node(parent).children().map(|child| child.id()).collect()
    }

    fn set_children(&mut self, parent: NodeId, children: &[NodeId]) {
        let link = |id: Option<&NodeId>| NonZeroU32::new(id?.0);
        for (place, child) in children.iter().enumerate() {
            self.nodes[child.index()].next_sibling = link(children.get(place + 1));
        }
        let parent = &mut self.nodes[parent.index()];
        (parent.first_child, parent.last_child) = (link(children.first()), link(children.last()));
    }

    /// Works out each node's depth again, once lines have changed places.
    pub(super) fn count_depths(&mut self) {
        for index in 1..self.nodes.len() {
            let parent = &self.nodes[self.nodes[index].parent.index()];
            let is_variation = parent.first_child != NonZeroU32::new(index as u32);
            self.nodes[index].depth = parent.depth.saturating_add(is_variation.into());
        }
    }
}
