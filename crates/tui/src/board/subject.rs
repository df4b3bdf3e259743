use qifu_core::{Kind, Move, Piece, Position, Record, Shape, Side, Square};
use qifu_view::art::PieceSet;

use crate::context::Context;

/// What the pointer can be on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Place {
    Square(Square),
    /// The pieces of one kind in a hand.
    Hand(Piece),
    /// The rest of a side's stand.
    Stand(Side),
}

impl Place {
    pub(crate) fn square(self) -> Option<Square> {
        if let Place::Square(square) = self { Some(square) } else { None }
    }

    pub(crate) fn piece(self, position: &Position) -> Option<Piece> {
        match self {
            Place::Square(square) => position.piece_at(square),
            Place::Hand(piece) => Some(piece),
            Place::Stand(_) => None,
        }
    }
}

/// What a board shows.
#[derive(Clone, PartialEq)]
pub(crate) struct Subject {
    pub(super) position: Position,
    pub(super) last_move: Option<Move>,
    pub flipped: bool,
    pub(super) pieces: PieceSet,
    /// Whether each side's hand is shown.
    pub(super) stands: [bool; 2],
    /// The record's arrows and marks.
    pub shapes: Vec<Shape>,
    /// The moves to choose from, in the order of their numbers. An ending among them has none.
    pub choices: Vec<Option<Move>>,
    /// The piece that has been picked up.
    pub held: Option<Place>,
    /// The squares that it may go to.
    pub targets: Vec<Square>,
    /// The square that a drag or the keyboard is on.
    pub aim: Option<Square>,
}

impl Subject {
    pub(crate) fn new(
        position: &Position,
        last_move: Option<Move>,
        flipped: bool,
        context: &Context,
    ) -> Subject {
        Subject {
            position: position.clone(),
            last_move,
            flipped,
            pieces: context.settings.pieces,
            stands: [true; 2],
            shapes: Vec::new(),
            choices: Vec::new(),
            held: None,
            targets: Vec::new(),
            aim: None,
        }
    }

    /// A position of a record, turned and with stands as the record asks.
    pub(crate) fn of(
        record: &Record,
        position: &Position,
        last_move: Option<Move>,
        context: &Context,
    ) -> Subject {
        Subject {
            stands: [record.board_type() != 3, record.board_type() == 0],
            ..Subject::new(position, last_move, context.flip != record.is_flipped(), context)
        }
    }

    /// A square's column and row from the viewer's top left.
    pub(super) fn seen(&self, square: Square) -> (u8, u8) {
        let (column, row) = (square.column(), square.row());
        let last_row = self.position.variant().rows() - 1;
        if self.flipped { (8 - column, last_row - row) } else { (column, row) }
    }

    /// The side that sits at the bottom.
    pub(super) fn near(&self) -> Side {
        if self.flipped { Side::Second } else { Side::First }
    }

    /// The square of a king or a general in check.
    pub(super) fn check(&self) -> Option<Square> {
        let (square, _) = self.position.pieces().find(|(_, piece)| {
            piece.side() == self.position.turn()
                && matches!(piece.kind(), Kind::King | Kind::General)
        })?;
        self.position.in_check().then_some(square)
    }
}
