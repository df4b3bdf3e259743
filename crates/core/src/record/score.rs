//! Reading an engine's score out of the comment forms that other programs write.

use std::borrow::Cow;

use super::engine_comments::{
    after_xboard_score, analysis_alone, is_shogi_analysis, without_analysis,
};
use crate::{Node, Side, Variant};

/// XBoard adds the moves of a mate to this.
const XBOARD_MATE: i32 = 100_000;

/// An engine's opinion of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// How far the first player is ahead. Some engines give a mate as a huge number.
    Centipawns(i32),
    /// This side mates, in so many plies if the file says.
    Mate(Side, Option<u32>),
}

/// Who gave a score.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Source {
    Analysis,
    /// An engine that was playing, whose count of a mate includes the move that it then made.
    Player,
}

impl Source {
    pub(super) fn after_move(self, score: Score) -> Score {
        match (self, score) {
            (Source::Player, Score::Mate(side, plies)) => {
                Score::Mate(side, plies.map(|it| it.saturating_sub(1)))
            }
            _ => score,
        }
    }
}

impl<'a> Node<'a> {
    /// The comment without what engines have written into it.
    pub fn prose(self) -> Cow<'a, str> {
        without_analysis(self.comment()).map_or(self.comment().into(), Cow::Owned)
    }

    /// The rest of the comment, in the form that it was written in.
    pub fn engine_text(self) -> String {
        analysis_alone(self.comment())
    }

    /// The score that the comment gives the position after this node. Of several, it is the first
    /// analysis, or else that of the engine that played the move.
    ///
    /// ```
    /// use qifu_core::{Format, Score};
    ///
    /// let record = &Format::Csa.read("PI\n+\n+7776FU\n'** 45 -3334FU")[0];
    /// assert_eq!(record.at_ply(1).score(), Some(Score::Centipawns(45)));
    /// ```
    pub fn score(self) -> Option<Score> {
        self.sourced_score().map(|(_, score)| score)
    }

    /// Whether the [score](Node::score) is that of the engine that played the move. Two engines
    /// that play each other have scales of their own.
    pub fn is_scored_by_player(self) -> bool {
        matches!(self.sourced_score(), Some((Source::Player, _)))
    }

    fn sourced_score(self) -> Option<(Source, Score)> {
        let scores = self.comment().lines().filter_map(|line| {
            let line = line.trim();
            (shogi(line).or_else(|| Some((Source::Analysis, self.eval_command(line)?))))
                .or_else(|| Some((Source::Player, self.xboard(line)?)))
        });
        // Beside a mate, ShogiHome may give a number too.
        let first =
            scores.min_by_key(|&(source, score)| (source, matches!(score, Score::Centipawns(_))));
        first.map(|(source, score)| (source, source.after_move(score)))
    }

    /// `[%eval -11.81]` in pawns; lishogi's `[%eval mate-15]` in plies, and PGN's `[%eval #-3]` in moves.
    fn eval_command(self, line: &str) -> Option<Score> {
        let value = line.split_once("[%eval ")?.1.split([']', ',']).next()?.trim();
        let Some(count) = value.strip_prefix("mate").or(value.strip_prefix('#')) else {
            return centipawns(value).map(Score::Centipawns);
        };
        let (side, count) = (side_of(count), count.parse::<i32>().ok()?.unsigned_abs());
        let in_moves = value.starts_with('#') && self.record.variant() == Variant::Xiangqi;
        let moves_next = self.parent().map_or(self.side(), |_| self.side().other()) == side;
        let plies = count.saturating_mul(2).saturating_sub(moves_next.into());
        Some(Score::Mate(side, Some(if in_moves { plies } else { count })))
    }

    /// `+0.38/19 1:36`, from the mover's side.
    fn xboard(self, line: &str) -> Option<Score> {
        after_xboard_score(line)?;
        let own = centipawns(line.split_once('/')?.0)?;
        let winner = if own > 0 { self.side() } else { self.side().other() };
        Some(match own.unsigned_abs().checked_sub(XBOARD_MATE as u32) {
            Some(moves) => Score::Mate(winner, Some((2 * moves).saturating_sub((own > 0).into()))),
            None => Score::Centipawns(if self.side() == Side::First { own } else { -own }),
        })
    }
}

/// The forms of shogi's programs, which are all from sente's side. Advice is left out, since it is about
/// the position before the move.
pub(super) fn shogi(line: &str) -> Option<(Source, Score)> {
    let body = line.get(1..).filter(|_| is_shogi_analysis(line))?;
    let by_mark = if line.starts_with('#') { Source::Analysis } else { Source::Player };
    let number = |text: &str| text.trim().parse().ok().map(Score::Centipawns);
    if let Some(value) = body.strip_prefix("評価値=") {
        return Some((by_mark, number(value)?));
    } else if let Some(value) = body.strip_prefix("詰み=") {
        let side = if value.starts_with("先手") { Side::First } else { Side::Second };
        let plies =
            value.split_once(':').and_then(|(_, it)| it.trim_end_matches('手').parse().ok());
        return Some((by_mark, Score::Mate(side, plies)));
    } else if let Some(rest) = body.strip_prefix("指し手[").or(body.strip_prefix("形勢[")) {
        return Some((Source::Analysis, number(rest.split_once(']')?.0)?));
    }
    let mut words = body.split_whitespace();
    let source = match words.next()? {
        "対局" | "Game" => Source::Player,
        "解析" | "検討" | "Analysis" | "Engine" => Source::Analysis,
        floodgate => return Some((Source::Player, number(floodgate)?)),
    };
    let value = words.by_ref().skip_while(|word| !matches!(*word, "評価値" | "Value")).nth(1)?;
    let score = match value.split_once('詰') {
        Some((sign, rest)) => {
            let count = if rest.is_empty() { words.next().unwrap_or("") } else { rest };
            Score::Mate(side_of(sign), count.split(':').next()?.parse().ok())
        }
        // An arrow after the number marks a bound.
        None => number(value.trim_end_matches(['↑', '↓']))?,
    };
    Some((source, score))
}

fn side_of(signed: &str) -> Side {
    if signed.starts_with('-') { Side::Second } else { Side::First }
}

fn centipawns(pawns: &str) -> Option<i32> {
    let pawns = pawns.parse::<f64>().ok().filter(|pawns| pawns.abs() < 1e7)?;
    Some((pawns * 100.0).round() as i32)
}
