//! Moving a piece and drawing an arrow with the mouse.

use qifu_app::{BoardMove, Change, Drawn, legal_moves};
use qifu_core::{Move, Node, Piece, Position, Shape, ShapeColor, Side, Square};

use crate::board::{Place, Subject};
use crate::screen::Gesture;

/// What the mouse has brought about.
pub(super) enum Made {
    Change(Change),
    /// A move that may promote or not. It is given without promotion.
    Promotable(Piece, BoardMove),
}

struct Held {
    from: Place,
    piece: Piece,
    /// Its legal moves.
    moves: Vec<BoardMove>,
}

#[derive(Default)]
pub(super) struct Holding {
    held: Option<Held>,
    /// The square that a drag has reached.
    aim: Option<Square>,
    /// Where the right button went down.
    arrow: Option<Square>,
}

impl Holding {
    pub(super) fn has_piece(&self) -> bool {
        self.held.is_some()
    }

    pub(super) fn click(
        &mut self,
        place: Option<Place>,
        node: Node,
        position: &Position,
        is_free: bool,
    ) -> Option<Made> {
        let (held, place) = (std::mem::take(self).held, place?);
        let there = place.piece(position);
        // After a slip on the waiting side's piece, a click on one's own is no capture.
        let is_slip =
            |held: &Held| !is_free && held.moves.is_empty() && held.piece.side() != position.turn();
        match (held, there) {
            (Some(held), _) if held.from == place => {}
            (Some(held), _)
                if place.square().is_some()
                    && there.is_none_or(|it| it.side() != held.piece.side() && !is_slip(&held)) =>
            {
                return Some(held.put_on(place.square()?, is_free));
            }
            (_, Some(piece)) => self.held = Some(Held::new(place, piece, node)),
            (_, None) => {}
        }
        None
    }

    pub(super) fn gesture(
        &mut self,
        gesture: Gesture,
        place: Option<Place>,
        is_free: bool,
    ) -> Option<Made> {
        let square = place.and_then(Place::square);
        match gesture {
            Gesture::Drag => {
                self.aim =
                    square.filter(|_| self.held.as_ref().is_some_and(|it| Some(it.from) != place))
            }
            // Let go where it was picked up, a piece waits for the second click.
            Gesture::Release => {
                self.aim = None;
                let held = self.held.take_if(|held| Some(held.from) != place)?;
                return Some(held.put_on(square?, is_free));
            }
            Gesture::RightPress => {
                *self =
                    Holding { arrow: square.filter(|_| self.held.is_none()), ..Holding::default() };
            }
            Gesture::RightDrag => self.aim = self.arrow.and(square),
            Gesture::RightRelease(colour) => {
                let (from, to) = (std::mem::take(self).arrow?, square?);
                let color = Some(colour.name().to_owned());
                let drawn = Drawn { from: Some(from.index() as u8), to: to.index() as u8, color };
                return Some(Made::Change(Change::Draw(drawn)));
            }
        }
        None
    }

    pub(super) fn show(&self, subject: &mut Subject) {
        if let Some(Held { from, moves, .. }) = &self.held {
            subject.choices.clear();
            (subject.held, subject.aim) = (Some(*from), self.aim);
            subject.targets =
                moves.iter().filter_map(|m| Square::new(m.to % 9, m.to / 9)).collect();
            subject.targets.dedup();
        } else if let Some((from, to)) = self.arrow.zip(self.aim) {
            let from = Some(from).filter(|&from| from != to);
            subject.shapes.push(Shape { from, to, color: ShapeColor::Green });
        }
    }
}

impl Held {
    fn new(from: Place, piece: Piece, node: Node) -> Held {
        let mut held = Held { from, piece, moves: legal_moves(node) };
        let own = Square::new(0, 0).map(|any| held.move_to(any));
        held.moves.retain(|m| {
            own.as_ref().is_some_and(|own| (m.from, &m.piece) == (own.from, &own.piece))
        });
        held
    }

    fn move_to(&self, to: Square) -> BoardMove {
        let m = match self.from.square() {
            Some(from) => Move::Board { from, to, promote: false },
            None => Move::Drop { kind: self.piece.kind(), to },
        };
        BoardMove::new(self.piece, m)
    }

    /// An illegal move is made too, so that it is refused with its reason.
    fn put_on(self, to: Square, is_free: bool) -> Made {
        let plain = self.move_to(to);
        let is_in_zone =
            |it: Square| if self.piece.side() == Side::First { it.row() < 3 } else { it.row() > 5 };
        let could_promote = self.piece.kind().promoted().is_some()
            && self.from.square().is_some_and(|from| is_in_zone(from) || is_in_zone(to));
        match self.moves.iter().filter(|m| m.to == plain.to).collect::<Vec<_>>()[..] {
            [only] => Made::Change(Change::Move(only.clone())),
            [] if !(is_free && could_promote) => Made::Change(Change::Move(plain)),
            _ => Made::Promotable(self.piece, plain),
        }
    }
}
