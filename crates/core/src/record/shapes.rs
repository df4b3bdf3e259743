//! Taking arrows and marks out of a record's comments, and putting them back to be written.

use std::borrow::Cow;

use memchr::memmem;

use super::{NodeId, Record};
use crate::shape::Coordinates;

/// More than this on one position show nothing, and stay in the comment.
const MOST_SHAPES: usize = 500;

impl Record {
    pub(super) fn lift_shapes(&mut self, first_rank: u8) {
        let has_command = |text: &str| memmem::find(text.as_bytes(), b"[%c").is_some();
        let has_spilt = || {
            self.notes
                .iter()
                .any(|notes| !notes.spilt_comment.is_empty() && has_command(&notes.spilt_comment))
        };
        if self.notes.is_empty() || !(has_command(&self.text) || has_spilt()) {
            return;
        }
        let coordinates = Coordinates { variant: self.variant(), first_rank };
        for id in (0..self.nodes.len() as u32).map(NodeId) {
            let (node, mut shapes) = (self.node(id), Vec::new());
            let [before, after] = [node.comment_before(), node.comment_after()].map(|part| {
                let Some((text, found)) = coordinates.split(part) else { return part.to_owned() };
                shapes.extend(found);
                text
            });
            if (1..=MOST_SHAPES).contains(&shapes.len()) {
                self.set_comment(id, &before, &after);
                // Marks come first, as they are written and drawn.
                let (mut shapes, arrows): (Vec<_>, Vec<_>) =
                    shapes.into_iter().partition(|shape| shape.from.is_none());
                shapes.extend(arrows);
                if let Some(link) = self.nodes[id.index()].notes {
                    self.notes[link.get() as usize - 1].shapes.extend(shapes);
                }
            }
        }
    }

    /// This record with its shapes as commands at the start of their comments.
    pub(crate) fn with_shapes_in_comments(&self, first_rank: u8) -> Cow<'_, Record> {
        let coordinates = Coordinates { variant: self.variant(), first_rank };
        let mut written = Cow::Borrowed(self);
        for node in self.nodes().filter(|node| !node.shapes().is_empty()) {
            let comment =
                format!("{} {}", coordinates.commands(node.shapes()), node.comment_after());
            written.to_mut().set_comment(node.id(), node.comment_before(), comment.trim_end());
        }
        written
    }
}
