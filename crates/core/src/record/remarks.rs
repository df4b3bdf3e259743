//! Keeping the words that stand round a record as its comments.

use std::num::NonZeroU32;

use super::node_data::Notes;
use super::{NodeId, Record};

impl Record {
    /// Puts words before the comment on the start.
    pub(crate) fn comment_above(&mut self, words: &str) {
        if !words.is_empty() {
            let root = self.root();
            self.replace_comment(root.id(), &[words, root.comment()].join("\n"));
        }
    }

    /// Puts words after the comment on the main line's last node.
    pub(crate) fn comment_below(&mut self, words: &str) {
        if !words.is_empty() {
            let last = self.root().line().last().unwrap_or(self.root());
            self.replace_comment(last.id(), &[last.comment(), words].join("\n"));
        }
    }

    fn replace_comment(&mut self, id: NodeId, text: &str) {
        let data = &mut self.nodes[id.index()];
        if data.notes.is_none() {
            self.notes.push(Notes::default());
            data.notes = NonZeroU32::new(self.notes.len() as u32);
        }
        if let Some(index) = data.notes {
            self.notes[index.get() as usize - 1].spilt_comment = text.trim_matches('\n').to_owned();
        }
    }
}
