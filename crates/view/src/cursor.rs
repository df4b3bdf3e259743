use std::collections::HashMap;

use qifu_core::{Node, NodeId, Position, Record};

use crate::art::PieceSet;
use crate::{Go, Language, Line, Spacing, board, status};

/// The most moves that a step back has to replay.
const CHECKPOINT_PLIES: u32 = 64;

/// A place in a record, and the position there.
///
/// It does not borrow its record, so one value can own both. Its methods must be given the record
/// that it was made from.
#[derive(Clone, Debug)]
pub struct Cursor {
    id: NodeId,
    position: Position,
    /// The positions at the root and at every checkpoint passed, by node.
    checkpoints: HashMap<usize, Position>,
}

impl Cursor {
    /// A cursor on a node.
    pub fn new(node: Node) -> Cursor {
        let root = node.ancestors().last().unwrap_or(node);
        let checkpoints = HashMap::from([(root.id().index(), root.position())]);
        let mut cursor = Cursor { id: root.id(), position: root.position(), checkpoints };
        cursor.jump(node);
        cursor
    }

    /// The node that it is on.
    pub fn id(&self) -> NodeId {
        self.id
    }

    /// The position after that node. Where a line has stopped, the last one that it reached.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Takes a step, and returns whether it led anywhere.
    pub fn go(&mut self, record: &Record, go: Go) -> bool {
        go.target(record.node(self.id)).map(|target| self.jump(target)).is_some()
    }

    /// Goes to any node.
    pub fn jump(&mut self, target: Node) {
        let mut path = Vec::new();
        for node in target.ancestors() {
            if node.id() == self.id {
                break;
            }
            if let Some(position) = self.checkpoints.get(&node.id().index()) {
                self.position = position.clone();
                break;
            }
            path.push(node);
        }
        for node in path.into_iter().rev() {
            node.advance(&mut self.position);
            if node.ply() % CHECKPOINT_PLIES == 0 {
                self.checkpoints.insert(node.id().index(), self.position.clone());
            }
        }
        self.id = target.id();
    }

    /// Goes along this line to the move that the move list gives a number, or as near as there is.
    pub fn go_to_number(&mut self, record: &Record, number: u32) {
        let here = record.node(self.id);
        let mut line: Vec<Node> = here.ancestors().collect();
        line.reverse();
        self.jump(record.root());
        for node in line.into_iter().skip(1).chain(here.line()) {
            let its_number = self.position.move_number();
            if its_number <= number {
                self.jump(node);
            }
            if its_number >= number {
                break;
            }
        }
    }

    /// The text [`board()`] here, with the move that led to it marked.
    pub fn board(&self, record: &Record, flipped: bool, spacing: Spacing) -> Vec<Line> {
        board(&self.position, record.node(self.id).played(), flipped, spacing, PieceSet::Characters)
    }

    /// Who is to move and whether in check; or how the game ends here; or which move could not be
    /// played.
    pub fn status(&self, record: &Record, language: Language) -> Line {
        status::status(record, record.node(self.id), &self.position, language)
    }
}

#[cfg(test)]
mod tests {
    use qifu_core::Format;

    use super::*;

    #[test]
    fn any_jump_gives_the_position_that_replaying_does() {
        let rounds = "h0g2 h9g7 g2h0 g7h9 ".repeat(20);
        let text = format!("1. c3c4 (1. h2e2 c6c5 {rounds}) g6g5 {rounds} e5e6 a6a5 *");
        let record = &Format::Pgn.read(&text)[0];
        let nodes: Vec<Node> = record.nodes().collect();
        let mut cursor = Cursor::new(record.at_ply(70));
        for node in (0..nodes.len()).map(|n| nodes[n * 37 % nodes.len()]) {
            cursor.jump(node);
            assert_eq!(cursor.position(), &node.position());
        }
    }
}
