//! Keeping the words that stand round a record as its comments.

use super::Record;

impl Record {
    /// Puts words before the comment on the start.
    pub(crate) fn comment_above(&mut self, words: &str) {
        if !words.is_empty() {
            let root = self.root();
            let (id, comment) = (root.id(), [words, root.comment()].join("\n"));
            self.set_comment(id, "", comment.trim_end());
        }
    }

    /// Puts words after the comment on the main line's last node.
    pub(crate) fn comment_below(&mut self, words: &str) {
        if !words.is_empty() {
            let last = self.root().line().last().unwrap_or(self.root());
            let (id, comment) = (last.id(), [last.comment(), words].join("\n"));
            self.set_comment(id, "", comment.trim_start());
        }
    }
}
