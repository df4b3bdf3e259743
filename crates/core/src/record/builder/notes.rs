//! What is said about the current move.

use std::num::NonZeroU32;

use super::Builder;
use crate::record::Span;
use crate::record::node_data::Notes;
use crate::{Clock, Record, Shape};

impl Builder {
    /// Adds to the comment, on a line of its own. Line ends inside `text` must be `\n`.
    pub(crate) fn comment(&mut self, text: &str) {
        let Some(index) = self.notes_index() else { return };
        let Record { notes, text: all, .. } = &mut self.record;
        let Notes { comment: Span { start, end }, spilt_comment: spilt, .. } = &mut notes[index];
        let has_lines = start < end;
        let is_last = !has_lines || *end as usize == all.len();
        if spilt.is_empty()
            && is_last
            && let Ok(new_end) = u32::try_from(all.len() + usize::from(has_lines) + text.len())
        {
            if has_lines {
                all.push('\n')
            } else {
                *start = all.len() as u32
            }
            all.push_str(text);
            *end = new_end;
        } else {
            if spilt.is_empty() {
                spilt.push_str(&all[*start as usize..*end as usize]);
            }
            spilt.extend([if spilt.is_empty() { "" } else { "\n" }, text]);
        }
    }

    /// Notes that the comment so far stands before the move in the file.
    pub(crate) fn end_comment_before(&mut self) {
        let length = self.node().comment().len() as u32;
        if length > 0 {
            self.notes().into_iter().for_each(|notes| notes.before = length);
        }
    }

    pub(crate) fn annotate(&mut self, annotation: u8) {
        self.notes().into_iter().for_each(|notes| notes.annotations.push(annotation));
    }

    pub(crate) fn bookmark(&mut self, name: &str) {
        self.notes().into_iter().for_each(|notes| notes.bookmarks.push(name.to_owned()));
    }

    /// Adds an arrow or a mark, unless the node has it.
    pub(crate) fn draw(&mut self, shape: Shape) {
        let notes = self.notes().filter(|notes| !notes.shapes.contains(&shape));
        notes.into_iter().for_each(|notes| notes.shapes.push(shape));
    }

    pub(crate) fn set_clock(&mut self, clock: Clock) {
        if self.skipped == 0 {
            self.data().clock = Some(clock);
        }
    }

    fn notes(&mut self) -> Option<&mut Notes> {
        self.notes_index().map(|index| &mut self.record.notes[index])
    }

    fn notes_index(&mut self) -> Option<usize> {
        if self.skipped > 0 {
            return None;
        }
        if self.data().notes.is_none() {
            self.record.notes.push(Notes::default());
            self.data().notes = NonZeroU32::new(self.record.notes.len() as u32);
        }
        Some(self.data().notes?.get() as usize - 1)
    }
}
