//! Listing only the checks, or only the answers to one, as a search for mate needs.
//!
//! Each first rules out by the tables the moves that cannot matter, and then tries the rest by the rules.

use std::ops::ControlFlow;

use super::{EMPTY, Position};
use crate::family::Family;
use crate::squares::Squares;
use crate::{Kind, Move, Piece, Side, Square, Variant, shogi};

/// Is given a legal move and the position after it.
type Visit<'a> = dyn FnMut(Move, &Position) -> ControlFlow<()> + 'a;

/// These are internal to `qifu-solver`.
#[doc(hidden)]
impl Position {
    /// Visits every legal move that gives check.
    pub fn each_check(&self, visit: &mut Visit) -> ControlFlow<()> {
        let Some(king) = self.royal(self.turn.other()) else { return ControlFlow::Continue(()) };
        let visit = &mut |m, after: &Position| match after.in_check() {
            true => visit(m, after),
            false => ControlFlow::Continue(()),
        };
        let (geometry, sight) = (self.geometry(), self.geometry().sight(king));
        if self.variant == Variant::Xiangqi {
            // A piece that leaves a line, or a horse's leg, may uncover a check.
            let uncovers = sight.straight | sight.near;
            let targets = |from, _| {
                if uncovers.has(from) { Squares::ALL } else { sight.straight | sight.slant }
            };
            return self.each_board_move(self.side_set(self.turn), targets, visit);
        }
        // A piece checks from where its like, of the king's side and on the king's square, would go.
        let checking = |kind| *geometry.targets(Piece::new(self.turn.other(), kind), king);
        let mut screens = Squares::NONE;
        for from in self.side_set(self.turn) & (sight.straight | sight.slant) {
            let between = self.screens(from, king);
            let aims = self.piece_at(from).is_some_and(|it| geometry.targets(it, from).has(king));
            if aims && between.without_first().is_empty() {
                screens = screens | between;
            }
        }
        let targets = |from, kind: Kind| match screens.has(from) {
            true => Squares::ALL,
            false => checking(kind) | kind.promoted().map_or(Squares::NONE, checking),
        };
        self.each_board_move(self.side_set(self.turn), targets, visit)?;
        for (kind, _) in self.hand(self.turn) {
            for to in checking(kind) & self.sets[EMPTY] {
                if self.screens(to, king).is_empty() {
                    self.try_move(Piece::new(self.turn, kind), Move::Drop { kind, to }, visit)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Visits every legal move of a side in check: the king's first, and last the drops, square by square.
    pub fn each_evasion(&self, visit: &mut Visit) -> ControlFlow<()> {
        let Some(king) = self.royal(self.turn) else { return ControlFlow::Continue(()) };
        let royal: Squares = [king].into_iter().collect();
        self.each_board_move(royal, |_, _| Squares::ALL, visit)?;
        let (others, sight) = (self.side_set(self.turn) & !royal, self.geometry().sight(king));
        let in_sight = sight.near | sight.straight | sight.slant;
        if self.variant == Variant::Xiangqi {
            // A cannon's screen may go anywhere.
            let targets = |from, _| if sight.straight.has(from) { Squares::ALL } else { in_sight };
            return self.each_board_move(others, targets, visit);
        }
        let checks =
            |&from: &Square| self.piece_at(from).is_some_and(|it| self.reaches(it, from, king));
        let mut checkers = (self.side_set(self.turn.other()) & in_sight).filter(checks);
        let (Some(checker), None) = (checkers.next(), checkers.next()) else {
            return ControlFlow::Continue(());
        };
        let between = self.geometry().path(checker, king);
        let targets = between | [checker].into_iter().collect();
        self.each_board_move(others, |_, _| targets, visit)?;
        for to in between {
            for kind in
                Kind::IN_HAND.into_iter().rev().filter(|&it| self.in_hand(self.turn, it) > 0)
            {
                self.try_move(Piece::new(self.turn, kind), Move::Drop { kind, to }, visit)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// How many squares the king of the side to move can go to.
    pub fn flights(&self) -> u32 {
        let Some(king) = self.royal(self.turn) else { return 0 };
        let mut board = self.clone();
        let piece = board.put(king, None);
        let steps = piece.map_or(Squares::NONE, |piece| *self.geometry().targets(piece, king));
        let is_safe = |&to: &Square| {
            let taken = board.put(to, piece);
            let is_safe = board.danger(self.turn).is_none();
            board.put(to, taken);
            is_safe
        };
        (steps & !self.side_set(self.turn)).filter(is_safe).count() as u32
    }
}

impl Position {
    fn side_set(&self, side: Side) -> Squares {
        let first = EMPTY + 1 + side as usize * Family::COUNT;
        self.sets[first..first + Family::COUNT].iter().fold(Squares::NONE, |all, &set| all | set)
    }

    fn each_board_move(
        &self,
        pieces: Squares,
        targets: impl Fn(Square, Kind) -> Squares,
        visit: &mut Visit,
    ) -> ControlFlow<()> {
        let free = !self.side_set(self.turn);
        for (from, piece) in pieces.filter_map(|from| Some((from, self.piece_at(from)?))) {
            for to in *self.geometry().targets(piece, from) & free & targets(from, piece.kind()) {
                if shogi::rules::can_promote(piece, from, to) {
                    self.try_move(piece, Move::Board { from, to, promote: true }, visit)?;
                }
                self.try_move(piece, Move::new(from, to), visit)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn try_move(&self, piece: Piece, m: Move, visit: &mut Visit) -> ControlFlow<()> {
        if self.judge_movement(piece, m).is_ok() {
            let mut after = self.clone();
            after.apply(m);
            if after.judge_aftermath(piece, m).is_ok() {
                return visit(m, &after);
            }
        }
        ControlFlow::Continue(())
    }
}
