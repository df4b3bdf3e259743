//! Reading a whole tree out, with the position before every move.

use super::{Node, Record};
use crate::Position;

/// One step of [`Record::walk`].
#[derive(Clone, Copy, Debug)]
pub enum Step<'a, 'p> {
    /// A move or an ending, and the position before it with the turn given to the node's side.
    /// Where a line has stopped, only the turn and the move number still change.
    Node(Node<'a>, &'p Position),
    /// A variation begins.
    Open,
    /// A variation ends.
    Close,
}

impl Record {
    /// Visits the tree as a book prints it: a move, then its variations in brackets, then the rest
    /// of its line. The root is not visited.
    ///
    /// ```
    /// use qifu_core::{Format, Step};
    ///
    /// let mut printed = Vec::new();
    /// Format::Pgn.read("1. h2e2 (1. c3c4 g6g5) h9g7 *")[0].walk(|step| {
    ///     printed.push(match step {
    ///         Step::Node(node, _) => node.text().to_owned(),
    ///         Step::Open => "(".to_owned(),
    ///         Step::Close => ")".to_owned(),
    ///     })
    /// });
    /// assert_eq!(printed.join(" "), "h2e2 ( c3c4 g6g5 ) h9g7");
    /// ```
    pub fn walk<'a>(&'a self, mut visit: impl FnMut(Step<'a, '_>)) {
        /// A move whose variations are being visited.
        struct Branch<'a> {
            main: Node<'a>,
            variation: Node<'a>,
            before: Position,
        }
        let mut branches: Vec<Branch> = Vec::new();
        let mut position = self.start().clone();
        let mut next = self.root().next();
        loop {
            if let Some(node) = next {
                position.set_turn(node.side());
                visit(Step::Node(node, &position));
                next = node.alternative().filter(|_| !node.starts_variation());
                if let Some(variation) = next {
                    branches.push(Branch { main: node, variation, before: position.clone() });
                    visit(Step::Open);
                } else {
                    next = step_over(node, &mut position);
                }
            } else if let Some(branch) = branches.pop() {
                visit(Step::Close);
                position = branch.before.clone();
                next = branch.variation.alternative();
                if let Some(variation) = next {
                    branches.push(Branch { variation, ..branch });
                    visit(Step::Open);
                } else {
                    next = step_over(branch.main, &mut position);
                }
            } else {
                return;
            }
        }
    }
}

impl Record {
    /// Visits every node but the root with the position before it, a whole line at a time: a node,
    /// all that follows it, then its next alternative. KIF and XQF list their moves in this order.
    pub(crate) fn walk_lines<'a>(&'a self, mut visit: impl FnMut(Node<'a>, &Position)) {
        let mut pending: Vec<_> =
            self.root().next().map(|node| (node, self.start().clone())).into_iter().collect();
        while let Some((first, mut position)) = pending.pop() {
            let mut next = Some(first);
            while let Some(node) = next {
                pending
                    .extend(node.alternative().map(|alternative| (alternative, position.clone())));
                position.set_turn(node.side());
                visit(node, &position);
                next = step_over(node, &mut position);
            }
        }
    }
}

/// Moves `position` past a node, and returns the next one of its line.
fn step_over<'a>(node: Node<'a>, position: &mut Position) -> Option<Node<'a>> {
    position.set_turn(node.side());
    match node.played() {
        Some(m) => drop(position.apply(m)),
        None => position.pass(),
    }
    node.next()
}
