//! What the readers of shogi records have in common.

use super::endings::foul_by;
use super::mate::is_mate;
use super::notation::japanese::Written;
use crate::record::{Builder, Choices};
use crate::text::{excerpt, is_wordlike, trim};
use crate::{Action, Ending, Kind, Outcome, Place, Position, Side, Square, Variant};

/// How many of each of [`Kind::IN_HAND`] a set has.
const FULL_SET: [usize; 7] = [2, 2, 4, 4, 4, 4, 18];

/// Gives a side every piece that is not in use, as the defender of a mate problem has.
pub(crate) fn hand_over_the_rest(position: &mut Position, side: Side) {
    for (kind, all) in Kind::IN_HAND.into_iter().zip(FULL_SET) {
        let placed = position.pieces().filter(|(_, piece)| piece.kind().unpromoted() == kind);
        let held = Side::BOTH.map(|side| usize::from(position.in_hand(side, kind)));
        let unused = all.saturating_sub(placed.count() + held[0] + held[1]);
        position.add_to_hand(side, kind, unused as i8);
    }
}

/// Gives the next move to the side that it is marked for. Out of turn, a move may be missing.
#[inline]
pub(crate) fn take_turn(builder: &mut Builder, place: Place, side: Side) {
    if builder.position().turn() != side {
        if builder.ply() > 0 {
            builder.warn(place, format_args!("{} moves twice in a row", side.name(Variant::Shogi)));
        }
        builder.set_turn(side);
    }
}

/// Plays a Japanese move that may fit two pieces. `previous` is the square that 同 means.
#[inline(never)]
pub(crate) fn play_or_choose(
    builder: &mut Builder,
    choices: &mut Choices,
    place: Place,
    text: &str,
    written: Written,
    previous: Option<Square>,
) {
    let resolved = written.resolve(builder.position(), previous);
    builder.play_or_choose(choices, place, text, resolved, |position| {
        written.candidates(position, previous)
    });
}

pub(crate) fn has_ended(builder: &Builder) -> bool {
    matches!(builder.node().action(), Action::End(_))
}

/// Ends the line. A claimed mate that is none suggests that moves are missing.
pub(crate) fn end(builder: &mut Builder, place: Place, text: &str, ending: Ending) {
    let mover = builder.position().turn();
    if let Action::End(first) = builder.node().action() {
        if ![first.outcome(mover), Outcome::Unknown].contains(&ending.outcome(mover)) {
            let cause =
                format_args!("{} follows another ending, and is kept as a comment", excerpt(text));
            builder.warn(place, cause);
        }
        if first != ending {
            builder.comment(text);
        }
        return;
    }
    if ending == Ending::Mate && !builder.is_stopped() && !is_mate(builder.position()) {
        let (text, side) = (excerpt(text), mover.name(Variant::Shogi));
        builder.warn(place, format_args!("the line ends in {text}, but {side} is not mated"));
    }
    builder.end(place, text, ending);
}

/// Ends the game with a result that the record states, and a reason that is kept if it fits.
pub(crate) fn end_with(
    builder: &mut Builder,
    place: Place,
    text: &str,
    reason: Option<Ending>,
    outcome: Outcome,
) {
    let mover = builder.position().turn();
    let reason = match (reason, outcome) {
        (Some(Ending::FoulLoss | Ending::FoulWin), Outcome::Win(winner)) => {
            Some(foul_by(winner.other(), mover))
        }
        _ => reason,
    };
    if !has_ended(builder) {
        let fitting = reason.filter(|reason| reason.outcome(mover) == outcome);
        end(builder, place, text, fitting.unwrap_or(Ending::Other));
    }
    if builder.node().depth() == 0 && outcome != Outcome::Unknown {
        builder.set_outcome(outcome);
    }
}

/// Keeps a title or a caption as a comment. A rule between lines holds nothing to keep.
pub(crate) fn keep(builder: &mut Builder, line: &str) {
    if line.contains(is_wordlike) {
        builder.comment(trim(line));
    }
}

/// Reports a line that was meant as part of the record, and keeps it. After the end it loses
/// nothing of the game; before, it may have been a move.
pub(crate) fn leave_out(builder: &mut Builder, place: Place, line: &str) {
    let cause = format!("this line was not understood: {}", excerpt(trim(line)));
    if has_ended(builder) {
        builder.warn(place, cause);
    } else {
        builder.error(place, cause);
    }
    keep(builder, line);
}
