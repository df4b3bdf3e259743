//! Playing moves again from another position: after a correction, or out of another record.

use super::apply::{Editing, NOWHERE};
use super::change::Change;
use super::kinds::EditError;
use crate::record::Builder;
use crate::{Action, Move, Node, NodeId, Notation, Place, Position, Side, Square, Unplayable};

impl Editing<'_> {
    pub(super) fn correct(&mut self, id: NodeId, m: Move) -> Result<NodeId, EditError> {
        let (parent, mut position) = self.base(self.parent(id)?)?;
        let source = self.record.clone();
        let old = source.node(id);
        if matches!(old.action(), Action::End(_)) {
            return Err(EditError::NoMove);
        } else if old.played() == Some(m) {
            return Ok(id);
        }
        let side =
            m.from().and_then(|from| position.piece_at(from)).map_or(old.side(), |it| it.side());
        position.replay(side, m).map_err(EditError::Unplayable)?;
        let reach = |first| playable_run(position.clone(), m.to(), first);
        let was_missing = old.is_unplayed() && reach(Some(old)) > reach(old.next());

        let siblings = || source.node(parent).children();
        let place = siblings().position(|sibling| sibling == old).unwrap_or(0);
        let problem = source.problems().iter().find(|problem| problem.node == Some(id));
        self.change(Change::Remove(id));
        let new = self.play(parent, side, m)?;
        self.reorder(new, place.min(self.record.node(parent).children().count() - 1));
        let rest = if was_missing { vec![old] } else { old.children().collect() };
        if !was_missing {
            self.merge_notes(new, old);
            let clock = &mut self.record.nodes[new.index()].clock;
            // A move that the record had already keeps its own time.
            if !siblings().any(|sibling| sibling.played() == Some(m)) {
                *clock = old.clock();
            }
        }
        self.replay(new, rest, problem.map_or(NOWHERE, |problem| problem.place));
        Ok(new)
    }

    /// Returns the last move of the first line that is new, or else the last that was followed.
    pub(super) fn graft(&mut self, after: NodeId, from: Node) -> Result<NodeId, EditError> {
        if from.record.variant() != self.record.variant() {
            return Err(EditError::OtherGame);
        }
        let (after, _) = self.base(after)?;
        let known = self.record.node_count();
        self.merge_notes(after, from);
        let first = self.replay(after, from.children().collect(), NOWHERE);
        let is_new = first.index() >= known;
        let line =
            self.record.node(first).line().take_while(|node| is_new && node.played().is_some());
        Ok(line.last().map_or(first, Node::id))
    }

    /// Follows some nodes of another record, and all after them, as far as this one has their moves,
    /// and adds the rest. Returns the first node that is new, or else the last that was followed.
    fn replay(&mut self, after: NodeId, nodes: Vec<Node>, place: Place) -> NodeId {
        let (mut first_new, mut last) = (None, after);
        let position = self.record.node(after).position();
        let mut pending: Vec<_> =
            nodes.into_iter().rev().map(|it| (it, after, position.clone())).collect();
        while let Some((node, after, mut position)) = pending.pop() {
            let parent = self.record.node(after);
            position.set_turn(side_for(node, &position));
            let action = match node.action() {
                Action::End(ending) => Some(Action::End(ending)),
                _ => resolve(node, &position, parent.played().map(Move::to)).ok().map(Action::Move),
            };
            let is_twin = |it: &Node| Some(it.action()) == action && it.side() == position.turn();
            let twin = parent.children().find(is_twin);
            if let Some(twin) = twin {
                twin.advance(&mut position);
                last = twin.id();
                self.merge_notes(last, node);
                let children: Vec<Node> = node.children().collect();
                pending.extend(children.into_iter().rev().map(|it| (it, last, position.clone())));
            } else {
                let next = NodeId(self.record.node_count() as u32);
                self.build(after, |builder| add_tree(builder, node, place));
                first_new = first_new.or((next.index() < self.record.node_count()).then_some(next));
            }
        }
        first_new.unwrap_or(last)
    }

    /// Adds to a node the notes of another that it lacks.
    fn merge_notes(&mut self, id: NodeId, other: Node) {
        fn joined<T: Clone + PartialEq>(own: &[T], other: &[T]) -> Vec<T> {
            own.iter().chain(other.iter().filter(|it| !own.contains(it))).cloned().collect()
        }
        let own = self.record.node(id);
        let annotations = joined(own.annotations(), other.annotations());
        let bookmarks = joined(own.bookmarks(), other.bookmarks());
        let mut shapes = joined(own.shapes(), other.shapes());
        shapes.sort_by_key(|shape| shape.from.is_some());
        let [own, other] = [own, other].map(|node| node.comment().lines().collect::<Vec<_>>());
        let lines = joined(&own, &other);
        if lines.len() > own.len() {
            self.comment(id, &lines.join("\n"));
        }
        self.set_note(id, |notes| &mut notes.annotations, annotations);
        self.set_note(id, |notes| &mut notes.bookmarks, bookmarks);
        self.set_note(id, |notes| &mut notes.shapes, shapes);
    }
}

/// Adds a node and all that follows it after the builder's own.
fn add_tree(builder: &mut Builder, first: Node, place: Place) {
    let notation = builder.record().notation();
    let mut pending = vec![(first, builder.mark())];
    while let Some((node, mark)) = pending.pop() {
        builder.restore(mark);
        builder.set_turn(side_for(node, builder.position()));
        let (position, previous) = (builder.position(), builder.last_target());
        match (node.action(), resolve(node, position, previous)) {
            (Action::End(ending), _) => builder.end(place, node.text(), ending),
            (_, Ok(m)) if m.from() == Some(m.to()) => {
                builder.point(place, node.text(), m.to(), m.promotes())
            }
            (_, Ok(m)) if !builder.is_stopped() => {
                let text = notation.map(|it| it.write(position, m, previous)).unwrap_or_default();
                builder.play(place, &text, |_| Ok(m))
            }
            (_, written) => builder.play(place, node.text(), |_| written),
        }
        builder.copy_notes(node);
        let children: Vec<Node> = node.children().collect();
        pending.extend(children.into_iter().rev().map(|child| (child, builder.mark())));
    }
}

/// Whose move a node is in a new position. A side that moved twice running still does.
fn side_for(node: Node, position: &Position) -> Side {
    let moves_again = node.played().is_some()
        && node.parent().is_some_and(|it| it.played().is_some() && it.side() == node.side());
    if moves_again { position.turn().other() } else { position.turn() }
}

/// The move that a node stands for in a new position: its own if that is legal there, else what its
/// text says, else its own as far as it can be played.
fn resolve(node: Node, position: &Position, previous: Option<Square>) -> Result<Move, Unplayable> {
    let has_piece = |m: &Move| m.from().is_none_or(|from| position.piece_at(from) == node.piece());
    let own = node.played();
    if let Some(m) =
        own.filter(|m| has_piece(m) && (position.is_legal(*m) || m.from() == Some(m.to())))
    {
        return Ok(m);
    }
    Notation::read_any(position, node.text(), previous).or_else(|why| match (own, node.piece()) {
        (Some(m), _) if has_piece(&m) => position.mover(m).map(|_| m),
        (Some(Move::Board { from, .. }), Some(piece)) => Err(Unplayable::NotAt(piece, from)),
        _ => Err(why),
    })
}

/// How many moves of a line are legal one after another from a position.
fn playable_run(mut position: Position, previous: Square, first: Option<Node>) -> usize {
    let mut previous = Some(previous);
    let line = first.into_iter().chain(first.into_iter().flat_map(Node::line));
    line.map_while(|node| {
        let m = resolve(node, &position, previous).ok().filter(|&m| position.is_legal(m))?;
        previous = Some(m.to());
        position.play(m).ok()
    })
    .count()
}
