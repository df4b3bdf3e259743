//! The words under the board.

use qifu_core::{Action, Ending, Node, Outcome, Position, Record, Side, Variant, Verdict};

use crate::foul::Foul;
use crate::{Language, Line, Message, Role, Span, printable};

pub(crate) fn status(record: &Record, node: Node, position: &Position, language: Language) -> Line {
    // An ending after a bad move belongs to a position that is not on the board.
    let moved = node.ancestors().find(|n| !matches!(n.action(), Action::End(_))).unwrap_or(node);
    if moved.action() == Action::Unplayed {
        return unplayed(moved, language);
    }
    let verdict = node.verdict(position);
    let ends_game = node.depth() == 0 && node.next().is_none() && node.parent().is_some();
    let outcome = match verdict.outcome() {
        Outcome::Unknown if ends_game => record.outcome(),
        outcome => outcome,
    };
    let (cause, outcome) = match (foul(record, moved), verdict) {
        (Some(foul), _) => (Some(foul), Outcome::Win(moved.side().other())),
        (_, Verdict::ToMove(side) | Verdict::Check(side)) if outcome == Outcome::Unknown => {
            return to_move(record, side, verdict == Verdict::Check(side), language);
        }
        _ => (server_cause(node).or(cause(verdict)), outcome),
    };
    let result = result_text(outcome, record, language).filter(|_| cause != Some(Message::Draw));
    let parts: Vec<String> =
        cause.map(|cause| language.say(cause).to_owned()).into_iter().chain(result).collect();
    vec![Span::new(parts.join(" · "), Role::Result)]
}

fn to_move(record: &Record, side: Side, in_check: bool, language: Language) -> Line {
    let name = language.side(side, record.variant(), record.is_handicap());
    let mut line = vec![Span::new(language.fill(Message::ToMove, &[&name]), Role::Player(side))];
    if in_check {
        line.push(Span::new(" · ", Role::Detail));
        line.push(Span::new(language.say(Message::Check), Role::Annotation));
    }
    line
}

fn cause(verdict: Verdict) -> Option<Message> {
    Some(match verdict {
        Verdict::Checkmate(_) => Message::Checkmate,
        Verdict::Stalemate(_) => Message::NoLegalMove,
        Verdict::Repetition => Message::Repetition,
        Verdict::PerpetualCheck(_) => Message::PerpetualCheck,
        Verdict::Ended(ending, _) => ending_message(ending),
        _ => return None,
    })
}

/// The cause that shogi-server gives for an ending, which says more than the ending's kind.
pub(crate) fn server_cause(node: Node) -> Option<Message> {
    let Action::End(_) = node.action() else { return None };
    Some(match &*node.text().replace(' ', "_") {
        "uchifuzume" => Message::PawnDropMate,
        "oute_sennichite" => Message::PerpetualCheck,
        "oute_kaihimore" => Message::SelfCheck,
        "illegal_move" | "illegal_kachi" => Message::Foul,
        "time_up" => Message::TimeUp,
        "toryo" => Message::Resignation,
        "kachi" => Message::Declaration,
        "sennichite" => Message::Repetition,
        "max_moves" => Message::MoveLimit,
        // Written for a lost connection, and for any result that has no other word.
        "abnormal" => Message::End,
        _ => return None,
    })
}

fn foul(record: &Record, node: Node) -> Option<Message> {
    // Only a line's last move can lose, so no other is worth a replay.
    let parent = node.parent().filter(|_| node.next().and_then(Node::played).is_none())?;
    Some(match Foul::of(record, node, &parent.position())? {
        Foul::TwoPawns => Message::TwoPawns,
        Foul::PawnDropMate => Message::PawnDropMate,
        Foul::SelfCheck => Message::SelfCheck,
        Foul::DeadPiece => Message::DeadPiece,
        Foul::Other => Message::Foul,
    })
}

/// Names the move at which the line stopped.
fn unplayed(node: Node, language: Language) -> Line {
    let first = node.ancestors().take_while(|n| n.action() == Action::Unplayed).last();
    let text = printable(first.unwrap_or(node).text());
    vec![Span::new(language.fill(Message::CouldNotBePlayed, &[&text]), Role::Unplayed)]
}

/// A result in words.
pub(crate) fn result_text(outcome: Outcome, record: &Record, language: Language) -> Option<String> {
    match outcome {
        Outcome::Win(side) => {
            let name = language.side(side, record.variant(), record.is_handicap());
            Some(language.fill(Message::Wins, &[&name]))
        }
        Outcome::Draw => Some(language.say(Message::Draw).to_owned()),
        Outcome::Unknown => None,
    }
}

/// What a game calls a side: Red or Black, sente or gote.
pub fn side_name(side: Side, variant: Variant, language: Language) -> &'static str {
    language.say(match (variant, side) {
        (Variant::Xiangqi, Side::First) => Message::Red,
        (Variant::Xiangqi, Side::Second) => Message::Black,
        (Variant::Shogi, Side::First) => Message::Sente,
        (Variant::Shogi, Side::Second) => Message::Gote,
    })
}

/// A result as a table prints it: `1-0`, `0-1`, `½-½` or `*`.
pub fn score(outcome: Outcome) -> &'static str {
    if outcome == Outcome::Draw { "½-½" } else { outcome.as_str() }
}

impl Language {
    /// What a game calls a side; in a handicap game, 下手 or 上手.
    pub fn side(self, side: Side, variant: Variant, is_handicap: bool) -> &'static str {
        match side {
            Side::First if is_handicap => self.say(Message::Shitate),
            Side::Second if is_handicap => self.say(Message::Uwate),
            _ => side_name(side, variant, self),
        }
    }

    /// A result as players write it in a heading or a table.
    ///
    /// ```
    /// use qifu_core::{Outcome, Side, Variant};
    /// use qifu_view::Language;
    ///
    /// let won = Outcome::Win(Side::First);
    /// assert_eq!(Language::Japanese.result(won, Variant::Shogi, false), "先手勝ち");
    /// assert_eq!(Language::Simplified.result(won, Variant::Xiangqi, false), "红胜");
    /// assert_eq!(Language::English.result(won, Variant::Xiangqi, false), "1-0");
    /// ```
    pub fn result(self, outcome: Outcome, variant: Variant, is_handicap: bool) -> String {
        match (outcome, variant) {
            _ if self == Language::English => score(outcome),
            (Outcome::Unknown, _) => score(outcome),
            (Outcome::Draw, _) => self.say(Message::Draw),
            (Outcome::Win(Side::First), Variant::Xiangqi) => self.say(Message::RedWon),
            (Outcome::Win(Side::Second), Variant::Xiangqi) => self.say(Message::BlackWon),
            (Outcome::Win(side), Variant::Shogi) => {
                return self.fill(Message::SideWon, &[&self.side(side, variant, is_handicap)]);
            }
        }
        .to_owned()
    }
}

pub(crate) fn ending_message(ending: Ending) -> Message {
    match ending {
        Ending::Resignation => Message::Resignation,
        Ending::Mate => Message::Checkmate,
        Ending::TimeUp => Message::TimeUp,
        Ending::FoulLoss | Ending::FoulWin => Message::Foul,
        Ending::Declaration => Message::Declaration,
        Ending::DefaultWin | Ending::DefaultLoss => Message::Forfeit,
        Ending::Repetition => Message::Repetition,
        Ending::Impasse => Message::Impasse,
        Ending::Draw => Message::Draw,
        Ending::MoveLimit => Message::MoveLimit,
        Ending::Suspended => Message::Suspended,
        Ending::Sealed => Message::Sealed,
        Ending::NoMate => Message::NoMate,
        Ending::TakeBack => Message::TakeBack,
        _ => Message::End,
    }
}
