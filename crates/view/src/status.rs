//! The words under the board.

use qifu_core::{Action, Ending, Node, Outcome, Position, Side, Variant, Verdict};

use crate::{Language, Line, Message, Role, Span, printable};

pub(crate) fn status(node: Node, position: &Position, language: Language) -> Line {
    let (verdict, variant) = (node.verdict(position), position.variant());
    let to_move = |side| {
        let name = side_name(side, variant, language);
        Span::new(language.fill(Message::ToMove, &[&name]), Role::Player(side))
    };
    let cause = match verdict {
        Verdict::Unplayed => return unplayed(node, language),
        Verdict::ToMove(side) => return vec![to_move(side)],
        Verdict::Check(side) => {
            let check = Span::new(language.say(Message::Check), Role::Annotation);
            return vec![to_move(side), Span::new(" · ", Role::Detail), check];
        }
        Verdict::Checkmate(_) => Message::Checkmate,
        Verdict::Stalemate(_) => Message::NoLegalMove,
        Verdict::Repetition => Message::Repetition,
        Verdict::PerpetualCheck(_) => Message::PerpetualCheck,
        Verdict::Ended(ending, _) => ending_message(ending),
        _ => Message::End,
    };
    let mut parts = vec![language.say(cause).to_owned()];
    let result = result_text(verdict.outcome(), variant, language);
    parts.extend(result.filter(|_| cause != Message::Draw));
    vec![Span::new(parts.join(" · "), Role::Result)]
}

/// Names the move at which the line stopped.
fn unplayed(node: Node, language: Language) -> Line {
    let first = node.ancestors().take_while(|n| n.action() == Action::Unplayed).last();
    let text = printable(first.unwrap_or(node).text());
    vec![Span::new(language.fill(Message::CouldNotBePlayed, &[&text]), Role::Unplayed)]
}

/// A result in words.
pub(crate) fn result_text(
    outcome: Outcome,
    variant: Variant,
    language: Language,
) -> Option<String> {
    match outcome {
        Outcome::Win(side) => {
            Some(language.fill(Message::Wins, &[&side_name(side, variant, language)]))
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
