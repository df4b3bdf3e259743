//! Taking arrows, marks, annotations and bookmarks out of a record's comments, and putting them back
//! to be written.

use std::borrow::Cow;

use memchr::memmem;

use super::node_data::Notes;
use super::{Node, NodeId, Record};
use crate::comment_commands::{Note, note_commands, scan_note, split};
use crate::features::ALL_FORMATS;
use crate::shape::Coordinates;

/// More than this on one position show nothing, and stay in the comment.
const MOST_SHAPES: usize = 500;

/// How a format has what is said of a move.
#[derive(Clone, Copy)]
pub(crate) struct OwnSyntax {
    /// The number of Red's back rank.
    pub(crate) first_rank: u8,
    pub(crate) annotations: bool,
    /// Whether a bookmark has a line of its own.
    pub(crate) bookmarks: bool,
}

impl Record {
    pub(super) fn lift_commands(&mut self, first_rank: u8) {
        let has_command = |text: &str| {
            let is_ours =
                |at: usize| matches!(text.as_bytes().get(at + 2), Some(b'c' | b'n' | b'b'));
            memmem::find_iter(text.as_bytes(), b"[%").any(is_ours)
        };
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
            self.lift_shapes(id, coordinates);
            if ALL_FORMATS {
                self.lift_notes(id);
            }
        }
    }

    fn lift_shapes(&mut self, id: NodeId, coordinates: Coordinates) {
        let Some(([before, after], found)) = without(self.node(id), |it| coordinates.command(it))
        else {
            return;
        };
        let shapes = found.concat();
        if shapes.len() <= MOST_SHAPES {
            self.set_comment(id, &before, &after);
            let Some(notes) = self.notes_of(id) else { return };
            // Marks come first, as they are written and drawn.
            for is_arrow in [false, true] {
                notes.shapes.extend(shapes.iter().filter(|shape| shape.from.is_some() == is_arrow));
            }
        }
    }

    fn lift_notes(&mut self, id: NodeId) {
        let Some(([before, after], found)) = without(self.node(id), scan_note) else { return };
        self.set_comment(id, &before, &after);
        let Some(notes) = self.notes_of(id) else { return };
        for note in found {
            match note {
                Note::Annotation(annotation) => notes.annotations.push(annotation),
                Note::Bookmark(name) => notes.bookmarks.push(name),
            }
        }
    }

    fn notes_of(&mut self, id: NodeId) -> Option<&mut Notes> {
        self.nodes[id.index()].notes.map(|link| &mut self.notes[link.get() as usize - 1])
    }

    /// This record with commands at the start of its comments, for all that a format cannot say itself.
    pub(crate) fn with_commands(&self, own: OwnSyntax) -> Cow<'_, Record> {
        let coordinates = Coordinates { variant: self.variant(), first_rank: own.first_rank };
        let fits_line =
            |name: &String| crate::text::trim(name) == name && !name.contains(['\n', '\r']);
        let mut written = Cow::Borrowed(self);
        for node in self.nodes().filter(|node| self.nodes[node.id().index()].notes.is_some()) {
            let has_annotations = own.annotations && node.parent().is_some();
            let has_bookmarks = own.bookmarks && node.bookmarks().iter().all(fits_line);
            let annotations = if has_annotations { &[] } else { node.annotations() };
            let bookmarks = if has_bookmarks { &[] } else { node.bookmarks() };
            let commands =
                note_commands(annotations, bookmarks) + &coordinates.commands(node.shapes());
            if commands.is_empty() {
                continue;
            }
            // Other programs look for an engine's score at the start of a line.
            let gap = if node.comment_after().starts_with(['*', '#']) { '\n' } else { ' ' };
            let (record, comment) =
                (written.to_mut(), format!("{commands}{gap}{}", node.comment_after()));
            record.set_comment(node.id(), node.comment_before(), comment.trim_end());
            if let Some(notes) = record.notes_of(node.id()) {
                notes.annotations.retain(|_| has_annotations);
                notes.bookmarks.retain(|_| has_bookmarks);
            }
        }
        written
    }
}

/// The two parts of a node's comment without some commands, and what those said, if it has any.
fn without<'a, T>(
    node: Node<'a>,
    scan: impl Fn(&'a str) -> Option<(T, &'a str)>,
) -> Option<([String; 2], Vec<T>)> {
    let parts = [node.comment_before(), node.comment_after()];
    let mut all = Vec::new();
    let texts = parts.map(|part| {
        let (text, found) = split(part, &scan)?;
        all.extend(found);
        Some(text)
    });
    let [before, after] = texts;
    let own = |text: Option<String>, part: &str| text.unwrap_or_else(|| part.to_owned());
    (!all.is_empty()).then(|| ([own(before, parts[0]), own(after, parts[1])], all))
}
