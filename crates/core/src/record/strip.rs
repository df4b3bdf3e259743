//! Taking comments, variations, times or an engine's analysis out of a record.

use std::num::NonZeroU32;

use super::node_data::Notes;
use super::{Node, NodeId, Record, engine_comments};

/// What [`Record::strip`] can take out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strip {
    /// Every comment, with its arrows and marks. Annotations such as `!`, and bookmarks, stay.
    Comments,
    /// Every line but the main one.
    Variations,
    /// The time of each move, also where a comment has it as `[%clk …]` or `[%emt …]`.
    Clocks,
    /// The scores and lines that engines write in comments. What people wrote stays.
    Analysis,
}

impl Strip {
    /// Everything that can be taken out.
    pub const ALL: &[Strip] = &[Strip::Comments, Strip::Variations, Strip::Clocks, Strip::Analysis];

    /// The name in lower case, as options give it.
    pub const fn name(self) -> &'static str {
        match self {
            Strip::Comments => "comments",
            Strip::Variations => "variations",
            Strip::Clocks => "clocks",
            Strip::Analysis => "analysis",
        }
    }
}

impl Record {
    /// Takes something out of the whole tree. Without its variations, a record's nodes get new ids.
    ///
    /// ```
    /// use qifu_core::{Format, Strip};
    ///
    /// let mut record = Format::Pgn.read("1. h2e2 {[%eval 0.25] Sharp} *").remove(0);
    /// record.strip(Strip::Analysis);
    /// assert_eq!(record.at_ply(1).comment(), "Sharp");
    /// ```
    pub fn strip(&mut self, what: Strip) {
        match what {
            Strip::Comments => {
                self.notes.iter_mut().for_each(|notes| notes.shapes.clear());
                self.edit_comments(|_| Some(String::new()));
            }
            Strip::Analysis => self.edit_comments(engine_comments::without_analysis),
            Strip::Clocks => {
                self.nodes.iter_mut().for_each(|node| node.clock = None);
                self.edit_comments(engine_comments::without_clocks);
            }
            Strip::Variations if self.nodes().any(Node::starts_variation) => {
                let mut problems = std::mem::take(&mut self.problems);
                let main_line = self.pruned(|node| node.depth() == 0);
                problems.retain(|it| it.node.is_none_or(|node| self.node(node).depth() == 0));
                // On a single line, a node's id is its ply.
                for node in problems.iter_mut().filter_map(|problem| problem.node.as_mut()) {
                    *node = NodeId(self.node(*node).ply());
                }
                *self = Record { problems, ..main_line };
            }
            Strip::Variations => {}
        }
    }

    /// Replaces each comment for which `edit` gives another.
    fn edit_comments(&mut self, edit: impl Fn(&str) -> Option<String>) {
        for id in (0..self.nodes.len() as u32).map(NodeId) {
            let parts = [self.node(id).comment_before(), self.node(id).comment_after()];
            let edited = parts.map(|part| Some(part).filter(|it| !it.is_empty()).and_then(&edit));
            if edited != [None, None] {
                let [before, after] =
                    [0, 1].map(|n| edited[n].as_deref().unwrap_or(parts[n]).to_owned());
                self.set_comment(id, &before, &after);
            }
        }
    }

    /// Replaces a node's comment: the part that stands before the move, and the rest.
    pub(super) fn set_comment(&mut self, id: NodeId, before: &str, after: &str) {
        let link = &mut self.nodes[id.index()].notes;
        if link.is_none() {
            self.notes.push(Notes::default());
            *link = NonZeroU32::new(self.notes.len() as u32);
        }
        if let Some(notes) = link.map(|link| &mut self.notes[link.get() as usize - 1]) {
            let joint = if before.is_empty() || after.is_empty() { "" } else { "\n" };
            notes.spilt_comment = [before, after].join(joint);
            (notes.comment, notes.before) = (Default::default(), before.len() as u32);
        }
    }
}
