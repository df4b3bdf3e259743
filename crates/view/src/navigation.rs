//! The ways from one node to another, which every front end shares.

use std::iter;

use qifu_core::Node;

/// A step through a record's tree.
///
/// ```
/// use qifu_core::Format;
/// use qifu_view::Go;
///
/// let record = &Format::Pgn.read("1. h2e2 (1. c3c4 g6g5) h9g7 *")[0];
/// let cannon = Go::Next.target(record.root()).unwrap();
/// let pawn = Go::NextVariation.target(cannon).unwrap();
/// assert_eq!(pawn.text(), "c3c4");
/// assert_eq!(Go::PreviousVariation.target(pawn), Some(cannon));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Go {
    /// To the next move of this line.
    Next,
    /// To the move before.
    Back,
    /// To the start position.
    Start,
    /// To the last move of this line.
    End,
    /// Into the next variation of this move or, failing that, the one after the variation that
    /// this move is in.
    NextVariation,
    /// Out of this variation, to the one before it or to the move that it replaces.
    PreviousVariation,
    /// Forward to the next branch point, a position with several next moves, or else to the end.
    NextBranch,
    /// Back to the last branch point, or else to the start.
    PreviousBranch,
    /// Out of every variation, to the main line's move that the outermost replaces.
    MainLine,
}

impl Go {
    /// Where this step leads from a node; `None` if it leads nowhere else.
    pub fn target(self, node: Node<'_>) -> Option<Node<'_>> {
        self.target_with(node, &Walk)
    }

    pub(crate) fn target_with<'a>(
        self,
        node: Node<'a>,
        search: &impl Search<'a>,
    ) -> Option<Node<'a>> {
        let variation =
            || Some(search.nearest(Stop::LineStart, node)).filter(|first| first.starts_variation());
        match self {
            Go::Next => node.next(),
            Go::Back => node.parent(),
            Go::Start => Some(search.nearest(Stop::Root, node.parent()?)),
            Go::End => Some(search.nearest(Stop::LineEnd, node.next()?)),
            Go::NextVariation => node.alternative().or_else(|| variation()?.alternative()),
            Go::PreviousVariation => search.previous_alternative(variation()?),
            Go::NextBranch => Some(search.nearest(Stop::BranchAhead, node.next()?)),
            Go::PreviousBranch => Some(search.nearest(Stop::BranchBehind, node.parent()?)),
            Go::MainLine => node.ancestors().take_while(|n| n.depth() > 0).last()?.parent()?.next(),
        }
    }
}

/// Whether several moves can follow a node.
pub(crate) fn is_branch_point(node: Node) -> bool {
    node.children().nth(1).is_some()
}

/// Where a walk along a line stops, unless the line runs out first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stop {
    Root,
    /// The first move of the innermost variation.
    LineStart,
    LineEnd,
    BranchAhead,
    BranchBehind,
    /// The last move that could be played.
    Played,
}

impl Stop {
    pub(crate) const ALL: [Stop; 6] = [
        Stop::Root,
        Stop::LineStart,
        Stop::LineEnd,
        Stop::BranchAhead,
        Stop::BranchBehind,
        Stop::Played,
    ];

    pub(crate) fn is_ahead(self) -> bool {
        matches!(self, Stop::LineEnd | Stop::BranchAhead)
    }

    /// The next node of the walk; `None` if it stops here.
    pub(crate) fn step(self, node: Node<'_>) -> Option<Node<'_>> {
        let is_reached = match self {
            Stop::Root | Stop::LineEnd => false,
            Stop::LineStart => node.starts_variation(),
            Stop::BranchAhead | Stop::BranchBehind => is_branch_point(node),
            Stop::Played => node.played().is_some(),
        };
        if self.is_ahead() { node.next() } else { node.parent() }.filter(|_| !is_reached)
    }
}

/// The searches that steps are made of, which can be walked or looked up in a table.
pub(crate) trait Search<'a> {
    /// Where a walk from a node stops, which may be that node.
    fn nearest(&self, stop: Stop, from: Node<'a>) -> Node<'a>;

    /// The move that has this one as its next alternative.
    fn previous_alternative(&self, node: Node<'a>) -> Option<Node<'a>>;
}

struct Walk;

impl<'a> Search<'a> for Walk {
    fn nearest(&self, stop: Stop, from: Node<'a>) -> Node<'a> {
        iter::successors(Some(from), |&node| stop.step(node)).last().unwrap_or(from)
    }

    fn previous_alternative(&self, node: Node<'a>) -> Option<Node<'a>> {
        node.parent()?.children().find(|other| other.alternative() == Some(node))
    }
}
