//! What the readers of shogi records have in common.

use crate::record::Builder;
use crate::text::{excerpt, trim};
use crate::{Action, Kind, Place, Position, Side, Variant};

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

pub(crate) fn has_ended(builder: &Builder) -> bool {
    matches!(builder.node().action(), Action::End(_))
}

/// Reports a line. After the end it loses nothing of the game; before, it may have been a move.
pub(crate) fn leave_out(builder: &mut Builder, place: Place, line: &str) {
    let cause = format!("this line was not understood: {}", excerpt(trim(line)));
    if has_ended(builder) {
        builder.warn(place, cause);
    } else {
        builder.error(place, cause);
    }
}
