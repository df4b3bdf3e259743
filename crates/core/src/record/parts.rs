//! Some of a record's moves, as a record of their own.

use super::{Builder, Node, Record};

impl Node<'_> {
    /// The moves that lead to this node, with their notes: one line, and no headers.
    ///
    /// ```
    /// let record = &qifu_core::Format::Pgn.read("1. h2e2 (1. c3c4) h9g7 2. h0g2 *")[0];
    /// assert_eq!(record.at_ply(2).moves_before().move_count(), 2);
    /// assert_eq!(record.at_ply(2).moves_after().start(), &record.at_ply(2).position());
    /// ```
    pub fn moves_before(self) -> Record {
        let mut builder = Builder::new(self.record.format(), self.record.variant());
        builder.set_start(self.record.start().clone());
        for node in self.ancestors().collect::<Vec<_>>().into_iter().rev() {
            builder.copy_step(node);
            builder.copy_notes(node);
        }
        if self.depth() == 0 && self.next().is_none() {
            builder.set_outcome(self.record.outcome());
        }
        builder.finish()
    }

    /// All that follows this node, from its position: variations and notes, and no headers.
    pub fn moves_after(self) -> Record {
        let mut builder = Builder::new(self.record.format(), self.record.variant());
        builder.set_start(self.position());
        builder.follow_from(self, |builder, node| {
            builder.copy_step(node);
            builder.copy_notes(node);
            true
        });
        if self.depth() == 0 {
            builder.set_outcome(self.record.outcome());
        }
        builder.finish()
    }
}
