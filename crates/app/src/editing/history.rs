//! The edits that have been made, and those that have been taken back.

use std::sync::Arc;

use qifu_core::{Edit, EditError, NodeId, Record};

/// One state of a record among all that its history has had. The record as it was opened is 0.
pub(crate) type Revision = u64;

/// The edits that cross one step, the last one first.
struct Step {
    edits: Vec<Edit>,
    /// The state on the step's far side.
    leads_to: Revision,
}

#[derive(Default)]
pub(super) struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
    now: Revision,
    newest: Revision,
}

impl History {
    pub(super) fn revision(&self) -> Revision {
        self.now
    }

    /// Starts again, with a state that no earlier one is taken for.
    pub(super) fn forget(&mut self) {
        let next = self.newest + 1;
        *self = History { now: next, newest: next, ..History::default() };
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Makes all of some edits or none, as one step or as more of the last. Gives the node to show.
    pub(super) fn make(
        &mut self,
        record: &mut Arc<Record>,
        edits: Vec<Edit>,
        joins_last: bool,
    ) -> Result<Option<NodeId>, EditError> {
        let (inverses, node) = apply_all(Arc::make_mut(record), edits)?;
        if inverses.is_empty() {
            return Ok(node);
        }
        match self.done.last_mut().filter(|_| joins_last) {
            Some(last) => last.edits.extend(inverses),
            None => self.done.push(Step { edits: inverses, leads_to: self.now }),
        }
        self.undone.clear();
        self.newest += 1;
        self.now = self.newest;
        Ok(node)
    }

    pub(super) fn undo(&mut self, record: &mut Arc<Record>) -> Option<NodeId> {
        cross(record, &mut self.done, &mut self.undone, &mut self.now)
    }

    pub(super) fn redo(&mut self, record: &mut Arc<Record>) -> Option<NodeId> {
        cross(record, &mut self.undone, &mut self.done, &mut self.now)
    }
}

fn cross(
    record: &mut Arc<Record>,
    from: &mut Vec<Step>,
    to: &mut Vec<Step>,
    now: &mut Revision,
) -> Option<NodeId> {
    let Step { mut edits, leads_to } = from.pop()?;
    edits.reverse();
    let (edits, node) = apply_all(Arc::make_mut(record), edits).ok()?;
    to.push(Step { edits, leads_to: std::mem::replace(now, leads_to) });
    node
}

/// Gives the inverses, in the edits' order, and the last edit's node.
fn apply_all(
    record: &mut Record,
    edits: Vec<Edit>,
) -> Result<(Vec<Edit>, Option<NodeId>), EditError> {
    let (mut inverses, mut node) = (Vec::new(), None);
    for edit in edits {
        match record.apply(edit) {
            Ok(applied) => {
                inverses.extend(applied.inverse);
                node = Some(applied.node);
            }
            Err(why) => {
                inverses.into_iter().rev().for_each(|inverse| _ = record.apply(inverse));
                return Err(why);
            }
        }
    }
    Ok((inverses, node))
}
