//! A position of a game, as an engine is given it.

use qifu_core::{Move, Node, Position, Score, Setup};
use qifu_engine::{Limit, Line, Question};

/// More moves than this tell an engine nothing of repetition, and may overrun its input.
const HISTORY: usize = 400;

/// A position, and the legal moves that led to it from the last one that stands alone.
#[derive(Clone)]
pub(crate) struct Stop {
    pub(crate) position: Position,
    start: Position,
    moves: Vec<Move>,
}

impl Stop {
    pub(crate) fn alone(position: &Position) -> Stop {
        Stop { position: position.clone(), start: position.clone(), moves: Vec::new() }
    }

    /// The position after a node.
    pub(crate) fn at(node: Node) -> Stop {
        let mut path: Vec<Node> = node.ancestors().take(HISTORY / 2).collect();
        let first = path.pop().unwrap_or(node);
        path.iter().rfold(Stop::alone(&first.position()), |stop, &next| stop.after(next))
    }

    /// The position after a node that follows this one.
    pub(crate) fn after(&self, node: Node) -> Stop {
        let Some(m) = node.played() else { return self.clone() };
        let mut position = self.position.clone();
        node.advance(&mut position);
        // An engine passes over an illegal move, or ends. So after one, the game starts afresh.
        let follows = node.side() == self.position.turn()
            && self.position.is_legal(m)
            && self.moves.len() < HISTORY
            && (!self.moves.is_empty() || is_possible(&self.start));
        match follows {
            true => Stop {
                position,
                start: self.start.clone(),
                moves: [&self.moves[..], &[m]].concat(),
            },
            false => Stop::alone(&position),
        }
    }

    pub(crate) fn question(&self, limit: Limit) -> Question<'_> {
        Question { start: &self.start, moves: &self.moves, limit }
    }

    /// The answer for a position that is over, or no lines for one that no engine could take.
    pub(crate) fn without_engine(&self) -> Option<Vec<Line>> {
        if !is_possible(&self.position) {
            return Some(Vec::new());
        }
        let score = Some(Score::Mate(self.position.turn().other(), Some(0)));
        self.position.legal_moves().is_empty().then(|| vec![Line { score, ..Line::default() }])
    }
}

fn is_possible(position: &Position) -> bool {
    Setup::new(position).doubts().is_empty()
}
