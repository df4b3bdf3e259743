use qifu_core::{Node, NodeId, Position, Record};

use crate::{Go, Language, Line, Spacing, board, status};

/// A place in a record, and the position there.
///
/// It does not borrow its record, so one value can own both. Its methods must be given the record
/// that it was made from.
#[derive(Clone, Debug)]
pub struct Cursor {
    id: NodeId,
    position: Position,
}

impl Cursor {
    /// A cursor on a node.
    pub fn new(node: Node) -> Cursor {
        Cursor { id: node.id(), position: node.position() }
    }

    /// The node that it is on.
    pub fn id(&self) -> NodeId {
        self.id
    }

    /// The position after that node. Where a line has stopped, the last one that it reached.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Takes a step, and tells whether it led anywhere.
    pub fn go(&mut self, record: &Record, go: Go) -> bool {
        let Some(target) = go.target(record.node(self.id)) else { return false };
        if go == Go::Next {
            target.advance(&mut self.position);
            self.id = target.id();
        } else {
            *self = Cursor::new(target);
        }
        true
    }

    /// The text [`board()`] here, with the move that led to it marked.
    pub fn board(&self, record: &Record, flipped: bool, spacing: Spacing) -> Vec<Line> {
        board(&self.position, record.node(self.id).played(), flipped, spacing)
    }

    /// Who is to move and whether in check; or how the game ends here; or which move could not be
    /// played.
    pub fn status(&self, record: &Record, language: Language) -> Line {
        status::status(record.node(self.id), &self.position, language)
    }
}
