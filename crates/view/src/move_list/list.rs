//! The lines that have been set, and where each move is in them.

use std::ops::Range;

use qifu_core::NodeId;

use crate::{Line, Role, Span, width};

/// The moves as a book sets them: the main line in columns, comments in paragraphs, and each
/// variation indented in brackets.
///
/// Make it once for a width and a notation. After that a screenful costs the same in any record.
///
/// ```
/// use qifu_core::Format;
/// use qifu_view::{Language, MoveList, plain};
///
/// let record = &Format::Pgn.read("1. h2e2 h9g7 (1... b9c7!) 2. h0g2 {Usual.} *")[0];
/// let list = MoveList::new(record, None, 20, Language::English);
/// let lines: Vec<_> = list.lines(0, record.root().id()).map(|line| plain(&line)).collect();
/// assert_eq!(lines, ["1. h2e2 h9g7", "  (1… b9c7!)", "2. h0g2", "Usual."]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct MoveList {
    /// Every line's text, end to end.
    pub(super) text: String,
    pub(super) runs: Vec<Run>,
    /// Each line's first run.
    pub(super) starts: Vec<usize>,
    /// The lines that each node and its comment take.
    pub(super) extents: Vec<Range<usize>>,
}

#[derive(Clone, Debug)]
pub(super) struct Run {
    pub(super) text: Range<usize>,
    pub(super) role: Role,
    pub(super) node: Option<NodeId>,
}

impl MoveList {
    /// How many lines there are.
    pub fn line_count(&self) -> usize {
        self.starts.len()
    }

    /// The lines that a node's move and comment take.
    pub fn extent(&self, node: NodeId) -> Range<usize> {
        self.extents.get(node.index()).cloned().unwrap_or_default()
    }

    /// The lines from number `first` on, with the move at `current` marked.
    pub fn lines(&self, first: usize, current: NodeId) -> impl Iterator<Item = Line> {
        let span = move |run: &Run| {
            Span::new(&self.text[run.text.clone()], run.role).marked(run.node == Some(current))
        };
        (first..self.line_count()).map(move |line| self.runs_of(line).iter().map(span).collect())
    }

    /// The move that is written at a place.
    pub fn node_at(&self, line: usize, column: usize) -> Option<NodeId> {
        let mut end = 0;
        let reaches = |run: &&Run| {
            end += width(&self.text[run.text.clone()]);
            column < end
        };
        self.runs_of(line).iter().find(reaches)?.node
    }

    fn runs_of(&self, line: usize) -> &[Run] {
        let start = |line| self.starts.get(line).copied().unwrap_or(self.runs.len());
        &self.runs[start(line)..start(line + 1)]
    }
}
