//! The illegal move that loses a game.

use qifu_core::{Action, Ending, Illegal, Node, Outcome, Position, Record, Variant};

/// A rule whose breach has ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Foul {
    TwoPawns,
    PawnDropMate,
    SelfCheck,
    DeadPiece,
    Other,
}

impl Foul {
    /// Why a node's move loses, if it does. A foul that the players went on from, or that the
    /// other side resigned to, has lost nothing.
    pub(crate) fn of(record: &Record, node: Node, before: &Position) -> Option<Foul> {
        // In xiangqi an illegal move is taken back.
        if record.variant() != Variant::Shogi {
            return None;
        }
        // In a lesson, a piece may stay where it is to be pointed at, and a side may move twice.
        let m =
            node.played().filter(|m| m.from() != Some(m.to()) && before.turn() == node.side())?;
        let stated = match node.next().map(|next| (next.action(), next.side())) {
            Some((
                Action::End(end @ (Ending::FoulWin | Ending::FoulLoss | Ending::Other)),
                side,
            )) => end.outcome(side),
            Some(_) => return None,
            None => Outcome::Unknown,
        };
        let stated =
            if stated == Outcome::Unknown && node.depth() == 0 { record.outcome() } else { stated };
        let foul = match before.judge(m).err()? {
            Illegal::TwoPawns => Foul::TwoPawns,
            Illegal::PawnDropMate => Foul::PawnDropMate,
            Illegal::LeavesCheck(_) | Illegal::GeneralsFace => Foul::SelfCheck,
            Illegal::DeadPiece(_) => Foul::DeadPiece,
            _ => Foul::Other,
        };
        // A lesson may move a piece anywhere, so that takes the record's word.
        let loses = match stated {
            Outcome::Unknown => foul != Foul::Other,
            _ => stated == Outcome::Win(node.side().other()),
        };
        loses.then_some(foul)
    }

    /// Its name in the view JSON.
    pub(crate) fn name(self) -> &'static str {
        ["twoPawns", "pawnDropMate", "selfCheck", "deadPiece", "illegal"][self as usize]
    }
}
