//! Xiangqi's notations.

use crate::{Move, Notation, Position, Unplayable};

pub(crate) fn read(_: Notation, _: &Position, _: &str) -> Result<Move, Unplayable> {
    Err(Unplayable::NotAMove)
}

pub(crate) fn write(_: Notation, _: &Position, _: Move) -> Option<String> {
    None
}
