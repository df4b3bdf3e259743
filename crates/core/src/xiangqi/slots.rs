//! A board as the points of the 32 pieces, which is how XQF and DhtmlXQ give it.

use crate::Kind::{self, *};
use crate::record::Builder;
use crate::{Piece, Place, Position, Side, Square, Variant};

/// The point of each piece, if it is on the board.
pub(crate) type Slots = [Option<Square>; 32];

/// One side's pieces in the order of their slots. Red's come first.
const KINDS: [Kind; 16] = [
    Chariot, Horse, Elephant, Advisor, General, Advisor, Elephant, Horse, Chariot, Cannon, Cannon,
    Soldier, Soldier, Soldier, Soldier, Soldier,
];

fn piece(slot: usize) -> Piece {
    Piece::new(Side::BOTH[slot / KINDS.len()], KINDS[slot % KINDS.len()])
}

/// The board, with a warning for a piece that another hides.
pub(crate) fn position(slots: Slots, builder: &mut Builder, place: Place) -> Position {
    let mut position = Position::empty(Variant::Xiangqi);
    for (slot, point) in slots.into_iter().enumerate() {
        if let Some(point) = point
            && position.put(point, Some(piece(slot))).is_some()
        {
            let name = point.name(Variant::Xiangqi);
            builder
                .warn(place, format_args!("two pieces start on {name}, and the first is left out"));
        }
    }
    position
}

/// Gives each piece a slot, from its own side's right, or says why there are too few.
pub(crate) fn of(position: &Position) -> Result<Slots, &'static str> {
    let mut pieces: Vec<_> = position.pieces().collect();
    pieces.sort_by_key(|&(point, piece)| point.column() as i8 * piece.side().forward());
    let mut slots: Slots = [None; 32];
    for (point, standing) in pieces {
        let free = (0..slots.len()).find(|&slot| slots[slot].is_none() && piece(slot) == standing);
        slots[free.ok_or("a side has more pieces of one kind than a set has")?] = Some(point);
    }
    Ok(slots)
}
