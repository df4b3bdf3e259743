//! Carrying an edit out.

use std::mem::take;
use std::num::NonZeroU32;

use super::change::Change;
use super::kinds::{Applied, Edit, EditError, Reversal};
use crate::record::node_data::Notes;
use crate::record::{Builder, TagData};
use crate::text::trim;
use crate::{
    Action, Clock, Ending, Move, Node, NodeId, Outcome, Place, Position, Record, Side, Variant,
};

/// New moves come from no line of a file.
pub(super) const NOWHERE: Place = Place::Line(0);

/// A record in the middle of an edit, and the changes that take it back.
pub(super) struct Editing<'a> {
    pub(super) record: &'a mut Record,
    pub(super) undo: Vec<Change>,
}

impl Record {
    /// Makes an edit, and gives the one that takes it back.
    ///
    /// ```
    /// use qifu_core::{Edit, Format, Notation, Side};
    ///
    /// let mut record = Format::Pgn.read("1. h2e2 *").remove(0);
    /// let pawn = Notation::Chinese.read(record.start(), "兵七进一", None)?;
    /// let played = record.apply(Edit::Play(record.root().id(), Side::First, pawn))?;
    /// assert!(record.node(played.node).starts_variation());
    ///
    /// record.apply(played.inverse.unwrap())?;
    /// assert_eq!(record.move_count(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the edit cannot be made. Nothing changes then.
    ///
    /// # Panics
    ///
    /// It may if a node or a reversal is another record's.
    pub fn apply(&mut self, edit: Edit) -> Result<Applied, EditError> {
        let (head, ending) = (self.head(), main_outcome(self));
        let follows_ending = !matches!(edit, Edit::Header(..) | Edit::Reverse(_));
        let mut editing = Editing { record: self, undo: Vec::new() };
        let nodes = editing.make(edit);
        let mut changes = editing.undo;
        if nodes.is_err() {
            take(&mut changes).into_iter().rev().for_each(|change| drop(self.change(change)));
            self.change(Change::Head(Box::new(head.clone())));
        }
        self.count_depths();
        let nodes = nodes?;
        let now = main_outcome(self);
        if follows_ending && now != ending {
            self.restate_outcome(now);
        }
        if self.head() != head {
            changes.push(Change::Head(Box::new(head)));
        }
        let inverse = (!changes.is_empty()).then_some(Edit::Reverse(Reversal { changes, nodes }));
        Ok(Applied { node: nodes[1], inverse })
    }
}

/// The result that the main line's ending gives.
fn main_outcome(record: &Record) -> Outcome {
    let last = record.at_ply(usize::MAX);
    match last.action() {
        Action::End(ending) => ending.outcome(last.side()),
        _ => Outcome::Unknown,
    }
}

impl Editing<'_> {
    /// Returns the node that the edit is about, before it and after.
    fn make(&mut self, edit: Edit) -> Result<[NodeId; 2], EditError> {
        Ok(match edit {
            Edit::Play(after, side, m) => [after, self.play(after, side, m)?],
            Edit::End(after, ending) => [after, self.end(after, ending)?],
            Edit::Correct(id, m) => [id, self.correct(id, m)?],
            Edit::Graft(after, other, from) => [after, self.graft(after, other.node(from))?],
            Edit::Delete(id) => {
                let parent = self.parent(id)?;
                self.change(Change::Remove(id));
                [id, parent]
            }
            Edit::Reorder(id, place) => {
                let siblings = self.record.node(self.parent(id)?).children().count();
                self.reorder(id, place.min(siblings - 1));
                [id; 2]
            }
            Edit::Promote(id) => {
                let turns = self.record.node(id).ancestors().filter(|it| it.starts_variation());
                turns
                    .map(Node::id)
                    .collect::<Vec<_>>()
                    .into_iter()
                    .for_each(|it| self.reorder(it, 0));
                [id; 2]
            }
            Edit::Comment(id, text) => [self.comment(id, &text); 2],
            Edit::Annotate(id, annotations) => {
                if self.record.node(id).played().is_none() {
                    return Err(EditError::NoMove);
                }
                [self.set_note(id, |notes| &mut notes.annotations, annotations); 2]
            }
            Edit::Draw(id, mut shapes) => {
                // Marks come first, as they are written and drawn.
                shapes.sort_by_key(|shape| shape.from.is_some());
                [self.set_note(id, |notes| &mut notes.shapes, shapes); 2]
            }
            Edit::Bookmark(id, names) => {
                [self.set_note(id, |notes| &mut notes.bookmarks, names); 2]
            }
            Edit::Time(id, spent, total) => {
                let [spent, total] = [spent, total].map(|it| it.as_millis() as u64);
                self.change(Change::Clock(id, Some(Clock::from_millis(spent, Some(total)))));
                [id; 2]
            }
            Edit::Header(name, value) => {
                self.header(&name, &value)?;
                [NodeId::ROOT; 2]
            }
            Edit::Reverse(Reversal { changes, nodes: [restored, now] }) => {
                for change in changes.into_iter().rev() {
                    match change {
                        // Whoever applies the edit compares the heads.
                        Change::Head(_) => drop(self.record.change(change)),
                        _ => self.change(change),
                    }
                }
                [now, restored]
            }
        })
    }

    pub(super) fn change(&mut self, change: Change) {
        self.undo.push(self.record.change(change));
    }

    pub(super) fn parent(&self, id: NodeId) -> Result<NodeId, EditError> {
        self.record.node(id).parent().map(Node::id).ok_or(EditError::NoMove)
    }

    /// The node after which a line goes on from this one, and its position. Nothing follows an ending.
    pub(super) fn base(&self, id: NodeId) -> Result<(NodeId, Position), EditError> {
        let mut moves = self.record.node(id).ancestors();
        let node = moves.find(|node| !matches!(node.action(), Action::End(_)));
        let node = node.filter(|node| !node.is_unplayed()).ok_or(EditError::Stopped)?;
        Ok((node.id(), node.position()))
    }

    /// Lets a builder add nodes after one, and returns the node that it ends on.
    pub(super) fn build(&mut self, after: NodeId, add: impl FnOnce(&mut Builder)) -> NodeId {
        let known = self.record.node_count();
        let here = Builder::extend(self.record, after, add);
        let added = (known..self.record.node_count()).map(|index| NodeId(index as u32));
        let is_first = |id: &NodeId| self.record.nodes[id.index()].parent.index() < known;
        self.undo.extend(added.filter(is_first).map(Change::Remove));
        here
    }

    pub(super) fn play(&mut self, after: NodeId, side: Side, m: Move) -> Result<NodeId, EditError> {
        let (after, mut position) = self.base(after)?;
        let parent = self.record.node(after);
        if let Some(known) =
            parent.children().find(|it| it.played() == Some(m) && it.side() == side)
        {
            return Ok(known.id());
        }
        position.set_turn(side);
        position.mover(m).map_err(EditError::Unplayable)?;
        let text = self.record.spell(&position, m, parent.played().map(Move::to));
        let added = self.build(after, |builder| {
            builder.set_turn(side);
            builder.play(NOWHERE, &text, |_| Ok(m));
        });
        Some(added).filter(|&added| added != after).ok_or(EditError::TooLarge)
    }

    fn end(&mut self, after: NodeId, ending: Ending) -> Result<NodeId, EditError> {
        let (after, position) = self.base(after)?;
        let parent = self.record.node(after);
        if position.variant() == Variant::Xiangqi {
            if parent.depth() == 0 && parent.next().is_none() {
                self.record.outcome = ending.outcome(position.turn());
            }
            return Ok(after);
        }
        // A line has one ending, so one that is there changes, and keeps its notes.
        let old = parent.children().find(|it| matches!(it.action(), Action::End(_)));
        if let Some(old) = old {
            let (id, action) = (old.id(), Action::End(ending));
            if old.action() != action {
                self.change(Change::Action(id, action, Default::default()));
            }
            return Ok(id);
        }
        let added = self.build(after, |builder| builder.end(NOWHERE, "", ending));
        Some(added).filter(|&added| added != after).ok_or(EditError::TooLarge)
    }

    pub(super) fn reorder(&mut self, id: NodeId, place: usize) {
        let node = self.record.node(id);
        if node.parent().and_then(|parent| parent.children().nth(place)) != Some(node) {
            self.change(Change::Place(id, place));
        }
    }

    pub(super) fn comment(&mut self, id: NodeId, text: &str) -> NodeId {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let node = self.record.node(id);
        if text != node.comment() {
            // What stood before the move stays there while it is still the comment's first lines.
            let before = node.comment_before().to_owned();
            let rest = text.strip_prefix(&before).filter(|_| !before.is_empty());
            let (before, after) = match rest.and_then(|rest| rest.strip_prefix('\n')) {
                Some(after) if !after.is_empty() => (&*before, after),
                _ => ("", &*text),
            };
            self.own_notes(id);
            self.record.set_comment(id, before, after);
        }
        id
    }

    pub(super) fn set_note<T: PartialEq>(
        &mut self,
        id: NodeId,
        note: impl Fn(&mut Notes) -> &mut T,
        value: T,
    ) -> NodeId {
        if *note(&mut self.notes(id)) != value {
            *note(self.own_notes(id)) = value;
        }
        id
    }

    fn notes(&self, id: NodeId) -> Notes {
        let link = self.record.nodes[id.index()].notes;
        link.map(|link| self.record.notes[link.get() as usize - 1].clone()).unwrap_or_default()
    }

    /// Gives a node a copy of its notes to change. The old ones stay for the reversal.
    fn own_notes(&mut self, id: NodeId) -> &mut Notes {
        let index = self.record.notes.len();
        self.record.notes.push(self.notes(id));
        self.change(Change::Notes(id, NonZeroU32::new(index as u32 + 1)));
        &mut self.record.notes[index]
    }

    /// A new result may change the main line's ending, or add one.
    fn header(&mut self, name: &str, value: &str) -> Result<(), EditError> {
        let value = value.split(['\r', '\n']).map(trim).collect::<Vec<_>>().join(" ");
        let (last, count) = (self.record.at_ply(usize::MAX).id(), self.record.node_count());
        let (old, tags) = (self.record.nodes[last.index()].clone(), self.record.tags.clone());
        self.record.set_header(name, &value).map_err(EditError::Header)?;
        let texts = |tags: &[TagData]| {
            let texts = tags.iter().map(|tag| [tag.name, tag.value].map(|it| self.record.str(it)));
            texts.collect::<Vec<_>>()
        };
        if texts(&tags) == texts(&self.record.tags) {
            self.record.tags = tags;
        }
        if self.record.node(last).action() != old.action {
            self.undo.push(Change::Action(last, old.action, old.text));
        }
        if self.record.node_count() > count {
            self.undo.push(Change::Remove(NodeId(count as u32)));
        }
        Ok(())
    }
}
