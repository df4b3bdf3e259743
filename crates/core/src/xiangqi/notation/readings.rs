//! Choosing between the pieces that fit a move's text.

use crate::{Move, Piece, Position, Square, Unplayable};

/// Finds the one move that is meant, given where the pieces that fit stand and where each would go.
///
/// Records often name a doubled piece by its file alone, so the rules break ties: first the
/// target, then the piece's movement, then the general's safety. A reading that is left alone is
/// the answer, legal or not.
#[inline]
pub(super) fn choose(
    position: &Position,
    piece: Piece,
    origins: impl Iterator<Item = Square> + Clone,
    target: impl Fn(Square) -> Result<Square, Unplayable>,
) -> Result<Move, Unplayable> {
    match only(origins.clone()) {
        Some(from) => target(from).map(|to| Move::new(from, to)),
        None => break_tie(position, piece, origins, target),
    }
}

#[inline(never)]
fn break_tie(
    position: &Position,
    piece: Piece,
    origins: impl Iterator<Item = Square> + Clone,
    target: impl Fn(Square) -> Result<Square, Unplayable>,
) -> Result<Move, Unplayable> {
    let readings = origins
        .filter_map(|from| Some((from, Move::new(from, target(from).ok()?))))
        .filter(|&(_, m)| position.mover(m).is_ok());
    if let Some((_, m)) = only(readings.clone()) {
        return Ok(m);
    }
    let mut reaching =
        readings.filter(|&(from, m)| position.reaches(piece, from, m.to())).map(|(_, m)| m);
    only(reaching.clone())
        .or_else(|| only(reaching.clone().filter(|&m| position.is_legal(m))))
        .ok_or_else(|| match reaching.next() {
            Some(_) => Unplayable::Ambiguous(piece),
            None => Unplayable::NoSuchPiece(piece),
        })
}

#[inline]
fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
