//! The words under the board.

use qifu_core::{Action, Ending, Node, Outcome, Position, Side, Variant};

use crate::{Language, Line, Message, Role, Span, printable};

pub(crate) fn status(node: Node, position: &Position, language: Language) -> Line {
    let variant = position.variant();
    if let Some(first) = node.ancestors().take_while(|n| n.action() == Action::Unplayed).last() {
        let words = language.fill(Message::CouldNotBePlayed, &[&printable(first.text())]);
        return vec![Span::new(words, Role::Unplayed)];
    }
    let Some((cause, outcome)) = conclusion(node, position) else {
        return to_move(node, position, language);
    };
    let mut parts = vec![language.say(cause).to_owned()];
    parts.extend(verdict(outcome, variant, language).filter(|_| cause != Message::Draw));
    vec![Span::new(parts.join(" · "), Role::Result)]
}

/// Why the game is over after a node, if it is.
fn conclusion(node: Node, position: &Position) -> Option<(Message, Outcome)> {
    if let Action::End(ending) = node.action() {
        return Some((ending_message(ending), ending.outcome(node.side())));
    }
    // A lesson's side with no pieces has not lost, and neither has a player who goes on.
    if node.next().is_some_and(|next| next.played().is_some()) {
        return None;
    }
    let has_pieces = position.pieces().any(|(_, piece)| piece.side() == position.turn());
    if has_pieces && position.legal_moves().is_empty() {
        let cause = if position.in_check() { Message::Checkmate } else { Message::NoLegalMove };
        return Some((cause, Outcome::Win(position.turn().other())));
    }
    node.repetition().map(|outcome| match outcome {
        Outcome::Win(_) => (Message::PerpetualCheck, outcome),
        _ => (Message::Repetition, outcome),
    })
}

fn to_move(node: Node, position: &Position, language: Language) -> Line {
    // One side may move twice, which only the next move shows.
    let side = node.next().map_or(position.turn(), Node::side);
    let name = side_name(side, position.variant(), language);
    let mut line = vec![Span::new(language.fill(Message::ToMove, &[&name]), Role::Player(side))];
    if side == position.turn() && position.in_check() {
        line.push(Span::new(" · ", Role::Detail));
        line.push(Span::new(language.say(Message::Check), Role::Annotation));
    }
    line
}

/// A result in words.
pub(crate) fn verdict(outcome: Outcome, variant: Variant, language: Language) -> Option<String> {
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
