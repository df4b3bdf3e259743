//! Whether a position is mate, as players and composers of problems count it.

use crate::{Move, Position, Square, Variant};

/// How many interpositions are tried before the record is given the benefit of the doubt.
const BUDGET: u32 = 500;

/// Whether the side to move is mated. A piece that can only be put in the way and taken does not
/// save it: problems end without such useless interpositions (無駄合).
pub(crate) fn is_mate(position: &Position) -> bool {
    if position.in_check() {
        is_lost(position, &mut { BUDGET })
    } else {
        !position.board_moves().any(|m| position.is_legal(m)) && position.legal_moves().is_empty()
    }
}

fn is_lost(position: &Position, budget: &mut u32) -> bool {
    let Some(king) = position.royal(position.turn()) else { return false };
    let Some(checker) = attackers(position, king).next() else { return false };
    let steps = position.geometry().sight(king).near.map(|to| Move::new(king, to));
    if steps.chain(moves_to(position, checker)).any(|m| position.is_legal(m)) {
        return false;
    }
    position.geometry().path(checker, king).all(|at| {
        // What is dropped makes no difference if it is taken at once.
        let mut drops = position.hand(position.turn()).map(|(kind, _)| Move::Drop { kind, to: at });
        let drop = drops.find(|&m| position.is_legal(m));
        let moves = moves_to(position, at).filter(|&m| position.is_legal(m));
        moves.chain(drop).all(|m| is_useless(position, m, budget))
    })
}

fn is_useless(position: &Position, interposition: Move, budget: &mut u32) -> bool {
    let Some(left) = budget.checked_sub(1) else { return true };
    *budget = left;
    let blocked = after(position, interposition);
    let mut captures = moves_to(&blocked, interposition.to()).filter(|&m| blocked.is_legal(m));
    captures.any(|capture| is_lost(&after(&blocked, capture), budget))
}

fn after(position: &Position, m: Move) -> Position {
    let mut after = position.clone();
    after.apply(m);
    after
}

/// The squares of the opponent's pieces that reach a square.
fn attackers(position: &Position, at: Square) -> impl Iterator<Item = Square> {
    let enemies = position.pieces().filter(|(_, piece)| piece.side() != position.turn());
    enemies.filter(move |&(from, piece)| position.reaches(piece, from, at)).map(|(from, _)| from)
}

/// The moves to a square of the side to move, promoting or not, legal or not.
fn moves_to(position: &Position, to: Square) -> impl Iterator<Item = Move> {
    let own = position.pieces().filter(|(_, piece)| piece.side() == position.turn());
    own.filter(move |&(from, piece)| position.reaches(piece, from, to))
        .flat_map(move |(from, _)| [false, true].map(|promote| Move::Board { from, to, promote }))
}

impl Position {
    /// Whether the side to move has lost: it has no legal move or, in shogi, only useless
    /// interpositions.
    #[doc(hidden)]
    pub fn is_mated(&self) -> bool {
        match self.variant() {
            Variant::Shogi => self.in_check() && is_mate(self),
            Variant::Xiangqi => !self.board_moves().any(|m| self.is_legal(m)),
        }
    }
}
