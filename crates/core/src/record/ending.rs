use std::fmt;

use crate::Side;

/// The result of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side won.
    Win(Side),
    /// Nobody won.
    Draw,
    /// The game is unfinished, or the record does not say.
    #[default]
    Unknown,
}

impl Outcome {
    /// `1-0`, `0-1`, `1/2-1/2` or `*`, from the first player's side.
    pub const fn as_str(self) -> &'static str {
        match self {
            Outcome::Win(Side::First) => "1-0",
            Outcome::Win(Side::Second) => "0-1",
            Outcome::Draw => "1/2-1/2",
            Outcome::Unknown => "*",
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// What ends a line in place of a move. "The mover" is the side whose turn it would have been.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// 投了: the mover resigns.
    Resignation,
    /// 詰み: the mover is mated.
    Mate,
    /// 切れ負け: the mover is out of time.
    TimeUp,
    /// 反則負け: the mover loses by a foul that is not recorded.
    FoulLoss,
    /// 反則勝ち: the mover wins by the opponent's foul.
    FoulWin,
    /// 入玉勝ち: the mover wins by declaration.
    Declaration,
    /// 不戦勝: the mover wins by default.
    DefaultWin,
    /// 不戦敗: the mover loses by default.
    DefaultLoss,
    /// 千日手: a draw by repetition.
    Repetition,
    /// 持将棋: a draw by impasse.
    Impasse,
    /// A draw by agreement.
    Draw,
    /// A draw at the limit of moves.
    MoveLimit,
    /// 中断: the game is suspended.
    Suspended,
    /// 封じ手: the next move is sealed.
    Sealed,
    /// 不詰: the problem has no mate.
    NoMate,
    /// 待った: a move was taken back.
    TakeBack,
    /// Any other word, which the node's text keeps.
    Other,
}

impl Ending {
    /// The result that this ending gives when it is `mover`'s turn.
    pub const fn outcome(self, mover: Side) -> Outcome {
        use Ending::*;
        match self {
            Resignation | Mate | TimeUp | FoulLoss | DefaultLoss => Outcome::Win(mover.other()),
            FoulWin | Declaration | DefaultWin => Outcome::Win(mover),
            Repetition | Impasse | Draw | MoveLimit => Outcome::Draw,
            Suspended | Sealed | NoMate | TakeBack | Other => Outcome::Unknown,
        }
    }
}
