//! Making one record out of the nodes of others.

use super::{Action, Builder, Node, Record};
use crate::{Move, NodeId, Place, Position, Problem, Unplayable};

/// Copied nodes come from no line of a file.
const NOWHERE: Place = Place::Line(0);

impl Builder {
    /// A record with another's format, headers and result, and no moves.
    pub(super) fn like(model: &Record, start: Position) -> Builder {
        let mut builder = Builder::new(model.format(), model.variant());
        builder.set_start(start);
        model.tags().for_each(|tag| builder.tag(tag.name, tag.value, tag.field));
        builder.set_outcome(model.outcome());
        if model.is_flipped() {
            builder.set_flipped();
        }
        builder
    }

    /// Adds a node like another record's after the current one, and steps onto it.
    pub(super) fn copy_step(&mut self, node: Node) {
        self.copy_step_as(node, node.text());
    }

    fn copy_step_as(&mut self, node: Node, text: &str) {
        self.set_turn(node.side());
        match node.action() {
            Action::Start => {}
            Action::Move(Move::Board { from, to, promote }) if from == to => {
                self.point(NOWHERE, text, to, promote)
            }
            Action::Move(m) => self.play(NOWHERE, text, |_| Ok(m)),
            Action::Unplayed => self.play(NOWHERE, text, |_| Err(Unplayable::NotAMove)),
            Action::End(ending) => self.end(NOWHERE, text, ending),
        }
    }

    pub(crate) fn copy_notes(&mut self, node: Node) {
        if !node.comment_before().is_empty() {
            self.comment(node.comment_before());
            self.end_comment_before();
        }
        if !node.comment_after().is_empty() {
            self.comment(node.comment_after());
        }
        node.annotations().iter().for_each(|&annotation| self.annotate(annotation));
        node.bookmarks().iter().for_each(|name| self.bookmark(name));
        node.shapes().iter().for_each(|&shape| self.draw(shape));
        node.clock().into_iter().for_each(|clock| self.set_clock(clock));
    }

    /// Goes through another record's tree in step with this one. `step` moves this one onto the
    /// node's twin, or returns false to leave the node out with all that follows it.
    pub(super) fn follow<'a>(
        &mut self,
        other: &'a Record,
        step: impl FnMut(&mut Builder, Node<'a>) -> bool,
    ) {
        self.follow_from(other.root(), step);
    }

    /// The same for all that follows a node, whose twin is this record's root.
    pub(super) fn follow_from<'a>(
        &mut self,
        from: Node<'a>,
        mut step: impl FnMut(&mut Builder, Node<'a>) -> bool,
    ) {
        let mut pending: Vec<Node> = from.next().into_iter().collect();
        while let Some(node) = pending.pop() {
            pending.extend(node.alternative());
            while self.ply() + from.ply() >= node.ply() {
                self.back();
            }
            if step(self, node) {
                pending.extend(node.next());
            }
        }
    }
}

impl Record {
    /// This record without some nodes and all that follows them.
    pub(crate) fn pruned(&self, keeps: impl Fn(Node) -> bool) -> Record {
        self.rewritten(|node| keeps(node).then(|| node.text()))
    }

    /// This record with a new text for each node. One without is left out, with all that follows it.
    pub(crate) fn rewritten<'a>(&'a self, text: impl Fn(Node<'a>) -> Option<&'a str>) -> Record {
        let mut builder = Builder::like(self, self.start().clone());
        builder.copy_notes(self.root());
        builder.follow(self, |builder, node| {
            let Some(text) = text(node) else { return false };
            builder.copy_step_as(node, text);
            builder.copy_notes(node);
            true
        });
        builder.set_outcome(self.outcome());
        builder.set_looks(self.mystery_moves, self.board_type);
        Record { marker: self.marker, ..builder.finish() }
    }

    /// This record's headers, and the position at a ply of its main line as the start.
    pub(crate) fn frozen_at(&self, ply: usize) -> Record {
        Builder::like(self, self.at_ply(ply).position()).finish()
    }
}

impl Record {
    /// The part of the tree from a node on, as far as `goes_on` allows, and the id that each of its
    /// nodes has here. It is internal to Qifu's apps, which show a huge record a part at a time.
    #[doc(hidden)]
    pub fn excerpt(&self, first: Node, goes_on: impl Fn(Node) -> bool) -> (Record, Vec<NodeId>) {
        let (mut builder, mut ids) = (Builder::like(self, first.position()), vec![first.id()]);
        builder.copy_notes(first);
        let mut pending: Vec<Node> = first.next().into_iter().collect();
        while let Some(node) = pending.pop() {
            pending.extend(node.alternative());
            while first.ply() + builder.ply() >= node.ply() && builder.back() {}
            builder.copy_step(node);
            builder.copy_notes(node);
            ids.resize(builder.record().node_count(), node.id());
            pending.extend(node.next().filter(|_| goes_on(node)));
        }
        builder.set_outcome(self.outcome());
        builder.set_looks(self.mystery_moves, self.board_type);
        let place = |id| ids.iter().position(|&own| own == id).map(|index| NodeId(index as u32));
        let problems =
            self.problems.iter().map(|it| Problem { node: it.node.and_then(place), ..it.clone() });
        (Record { problems: problems.collect(), ..builder.finish() }, ids)
    }
}
