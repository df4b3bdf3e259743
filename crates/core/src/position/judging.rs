//! Whether the rules allow a move. What differs between the games is in their own `rules`.

use super::{EMPTY, Position, set_of};
use crate::family::Family;
use crate::geometry::Geometry;
use crate::squares::Squares;
use crate::{Illegal, Kind, Move, Piece, Side, Square, Variant, shogi, xiangqi};

impl Position {
    /// Applies all the rules of the game to a move by the side to move.
    ///
    /// # Errors
    ///
    /// The first rule that the move breaks.
    pub fn judge(&self, m: Move) -> Result<(), Illegal> {
        let piece = self.mover(m).map_err(Illegal::Unplayable)?;
        self.judge_movement(piece, m)?;
        let mut after = self.clone();
        after.apply(m);
        after.judge_aftermath(piece, m)
    }

    /// Whether the rules allow a move by the side to move.
    pub fn is_legal(&self, m: Move) -> bool {
        self.judge(m).is_ok()
    }

    /// Every legal move. With none, the side to move has lost, in check or not.
    pub fn legal_moves(&self) -> Vec<Move> {
        let drops = self
            .hand(self.turn)
            .flat_map(|(kind, _)| self.sets[EMPTY].map(move |to| Move::Drop { kind, to }));
        self.board_moves().chain(drops).filter(|&m| self.is_legal(m)).collect()
    }

    /// Whether the king or general of the side to move is attacked.
    pub fn in_check(&self) -> bool {
        self.danger(self.turn).is_some()
    }

    /// The moves that the pieces on the board can make, pinned or not.
    pub(crate) fn board_moves(&self) -> impl Iterator<Item = Move> {
        let own = self.pieces().filter(|(_, piece)| piece.side() == self.turn);
        own.flat_map(move |(from, piece)| {
            let targets = self
                .geometry()
                .targets(piece, from)
                .filter(move |&to| self.reaches(piece, from, to));
            targets.flat_map(move |to| {
                let ways = 1 + usize::from(shogi::rules::can_promote(piece, from, to));
                [false, true].into_iter().take(ways).map(move |promote| Move::Board {
                    from,
                    to,
                    promote,
                })
            })
        })
    }

    #[inline]
    pub(crate) fn geometry(&self) -> &'static Geometry {
        Geometry::of(self.variant)
    }

    /// The pieces in the way of a move.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn screens(&self, from: Square, to: Square) -> Squares {
        self.geometry().path(from, to) & !self.sets[EMPTY]
    }

    /// Whether `piece`, standing on `from`, gets to `to` by its movement. Pins are ignored.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn reaches(&self, piece: Piece, from: Square, to: Square) -> bool {
        let geometry = self.geometry();
        let screens = geometry.path(from, to) & !self.sets[EMPTY];
        let jumps = (piece.kind() == Kind::Cannon) & self.piece_at(to).is_some();
        geometry.targets(piece, from).has(to)
            & (screens.is_empty() != jumps)
            & screens.without_first().is_empty()
    }

    /// Whether an enemy reaches a side's piece. Mostly no enemy is even in sight of it.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn is_attacked(&self, side: Side, at: Square) -> bool {
        let sight = self.geometry().sight(at);
        let enemies = |family| self.sets[set_of(side.other(), family)];
        let (straight, slant) =
            (enemies(Family::Straight) | enemies(Family::Cannon), enemies(Family::Slant));
        let steppers = enemies(Family::Pawn) | enemies(Family::Guard) | enemies(Family::Royal);
        let near = (steppers | straight | slant) & sight.near;
        for from in near | straight & sight.straight | slant & sight.slant {
            if self.piece_at(from).is_some_and(|piece| self.reaches(piece, from, at)) {
                return true;
            }
        }
        false
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn danger(&self, side: Side) -> Option<Illegal> {
        match self.variant {
            Variant::Xiangqi => xiangqi::rules::danger(self, side),
            Variant::Shogi => shogi::rules::danger(self, side),
        }
    }

    /// The rules that are seen before a move is made.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn judge_movement(&self, piece: Piece, m: Move) -> Result<(), Illegal> {
        match self.variant {
            Variant::Xiangqi => xiangqi::rules::judge_movement(self, piece, m),
            Variant::Shogi => shogi::rules::judge_movement(self, piece, m),
        }
    }

    /// The rules that are seen in the position after `piece` has made `m`.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn judge_aftermath(&self, piece: Piece, m: Move) -> Result<(), Illegal> {
        match self.danger(piece.side()) {
            Some(why) => Err(why),
            None if shogi::rules::is_pawn_drop_mate(self, piece, m) => Err(Illegal::PawnDropMate),
            None => Ok(()),
        }
    }
}
