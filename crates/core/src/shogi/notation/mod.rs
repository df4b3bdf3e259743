//! Shogi's notations.

use crate::{Move, Notation, Position, Square, Unplayable};

pub(crate) fn read(
    _: Notation,
    _: &Position,
    _: &str,
    _: Option<Square>,
) -> Result<Move, Unplayable> {
    Err(Unplayable::NotAMove)
}

pub(crate) fn write(_: Notation, _: &Position, _: Move, _: Option<Square>) -> Option<String> {
    None
}
