//! How a game stands after a node: who is to move, or why it is over.

use crate::{Action, Ending, Node, Outcome, Position, Side};

/// Finding a repetition replays the line, which for every line of a huge tree would take minutes.
/// The longest shogi problem has 1,525 plies.
const MAX_REPETITION_PLY: u32 = 2000;

/// How a game stands after a node, by the rules and by the record's own ending.
///
/// ```
/// use qifu_core::{Format, Outcome, Side, Verdict};
///
/// let record = &Format::Pgn.read("[FEN \"4k4/R8/1R7/9/9/9/9/9/9/3K5 w\"]\n1. b7b9 *")[0];
/// let node = record.at_ply(1);
/// let verdict = node.verdict(&node.position());
/// assert_eq!(verdict, Verdict::Checkmate(Side::Second));
/// assert_eq!(verdict.outcome(), Outcome::Win(Side::First));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// This side is to move.
    ToMove(Side),
    /// This side is to move, and in check.
    Check(Side),
    /// This side is mated.
    Checkmate(Side),
    /// This side is not in check but has no legal move, which loses in both games.
    Stalemate(Side),
    /// A shogi position has occurred four times, which is a draw.
    Repetition,
    /// This side has lost by repeating a position with checks alone.
    PerpetualCheck(Side),
    /// The record ends the line here, on this side's turn.
    Ended(Ending, Side),
    /// This move, or one before it, could not be played.
    Unplayed,
}

impl Verdict {
    /// Who has won. It is unknown while the game goes on.
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Checkmate(loser) | Self::Stalemate(loser) | Self::PerpetualCheck(loser) => {
                Outcome::Win(loser.other())
            }
            Self::Repetition => Outcome::Draw,
            Self::Ended(ending, side) => ending.outcome(side),
            Self::ToMove(_) | Self::Check(_) | Self::Unplayed => Outcome::Unknown,
        }
    }
}

impl Node<'_> {
    /// How the game stands after this node, given the [position](Node::position) there.
    pub fn verdict(self, position: &Position) -> Verdict {
        match self.action() {
            Action::Unplayed => return Verdict::Unplayed,
            Action::End(ending) => return Verdict::Ended(ending, self.side()),
            Action::Start | Action::Move(_) => {}
        }
        // A player who goes on has not lost.
        let goes_on = self.next().is_some_and(|next| next.played().is_some());
        if !goes_on && let Some(verdict) = self.end_by_rule(position) {
            return verdict;
        }
        // One side may move twice, which only the next move shows.
        let side = self.next().map_or(position.turn(), Node::side);
        if side == position.turn() && position.in_check() {
            Verdict::Check(side)
        } else {
            Verdict::ToMove(side)
        }
    }

    fn end_by_rule(self, position: &Position) -> Option<Verdict> {
        let side = position.turn();
        // A lesson's side with no pieces has not lost.
        let has_pieces = position.pieces().any(|(_, piece)| piece.side() == side);
        if has_pieces && position.legal_moves().is_empty() {
            let verdict = if position.in_check() { Verdict::Checkmate } else { Verdict::Stalemate };
            return Some(verdict(side));
        }
        if self.ply() > MAX_REPETITION_PLY {
            return None;
        }
        self.repetition().map(|outcome| match outcome {
            Outcome::Win(winner) => Verdict::PerpetualCheck(winner.other()),
            _ => Verdict::Repetition,
        })
    }
}
