//! What is said about the current move.

use std::num::NonZeroU32;

use super::Builder;
use crate::Clock;
use crate::record::node::Notes;

impl Builder {
    /// Adds to the comment, on a line of its own. Line ends inside `text` must be `\n`.
    pub(crate) fn comment(&mut self, text: &str) {
        if let Some(notes) = self.notes() {
            if !notes.comment.is_empty() {
                notes.comment.push('\n');
            }
            notes.comment.push_str(text);
        }
    }

    pub(crate) fn annotate(&mut self, annotation: u8) {
        self.notes().into_iter().for_each(|notes| notes.annotations.push(annotation));
    }

    pub(crate) fn bookmark(&mut self, name: &str) {
        self.notes().into_iter().for_each(|notes| notes.bookmarks.push(name.to_owned()));
    }

    pub(crate) fn set_clock(&mut self, clock: Clock) {
        if self.skipped == 0 {
            self.data().clock = Some(clock);
        }
    }

    fn notes(&mut self) -> Option<&mut Notes> {
        if self.skipped > 0 {
            return None;
        }
        if self.data().notes.is_none() {
            self.record.notes.push(Notes::default());
            self.data().notes = NonZeroU32::new(self.record.notes.len() as u32);
        }
        let index = self.data().notes?.get() as usize - 1;
        self.record.notes.get_mut(index)
    }
}
