//! The ways from one node to another, which every front end shares.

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
    /// Forward to the next move that has alternatives.
    NextBranch,
    /// Back to the last move that had alternatives.
    PreviousBranch,
}

impl Go {
    /// Where this step leads from a node; `None` if it leads nowhere else.
    pub fn target(self, node: Node<'_>) -> Option<Node<'_>> {
        match self {
            Go::Next => node.next(),
            Go::Back => node.parent(),
            Go::Start => node.ancestors().skip(1).last(),
            Go::End => node.line().last(),
            Go::NextVariation => node.alternative().or_else(|| variation(node)?.alternative()),
            Go::PreviousVariation => {
                let first = variation(node)?;
                first.parent()?.children().find(|other| other.alternative() == Some(first))
            }
            Go::NextBranch => node.line().find(has_alternatives),
            Go::PreviousBranch => node.ancestors().skip(1).find(has_alternatives),
        }
    }
}

/// The first move of the innermost variation that holds a node.
fn variation(node: Node<'_>) -> Option<Node<'_>> {
    node.ancestors().take_while(|node| node.depth() > 0).find(|node| node.starts_variation())
}

fn has_alternatives(node: &Node) -> bool {
    node.alternative().is_some() || node.starts_variation()
}
