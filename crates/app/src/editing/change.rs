//! What a user can do to the game on the board.

use qifu_core::{Kind, Move, Piece, Position, Record, Shape, ShapeColor, Side, Square, Variant};
use serde::{Deserialize, Serialize};

use super::standing::Act;
use crate::analysis::Analysis;

/// One step that can be undone. It is made at a node: the one on the board.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", content = "value", rename_all = "snake_case")]
pub enum Change {
    /// Plays a move that was made on the board. At a move that could not be played, corrects it.
    Move(BoardMove),
    /// The same for a move in any notation, or the start of only one.
    Type(String),
    /// Puts a typed move in place of this one, and keeps what follows.
    Correct(String),
    /// Ends the line, with the one of the [`endings`](crate::endings) that has this number.
    End(usize),
    /// Deletes this move and all after it.
    DeleteMove,
    /// Deletes all that follows this move.
    CutAfter,
    /// Deletes the variation that this move is in.
    DeleteVariation,
    /// Makes this line the main line.
    Promote,
    /// Moves this line one place up among its alternatives.
    VariationUp,
    /// Moves it one place down.
    VariationDown,
    /// Replaces the comment, but for what engines have written in it. Several in a row at one node are undone together.
    Comment(String),
    /// Gives the move one of the [`ANNOTATIONS`](crate::ANNOTATIONS), or takes it off if it has it.
    Annotate(u8),
    /// Adds an arrow or a mark, or takes it off if it is there.
    Draw(Drawn),
    /// The same for one that is typed, as `h2e2` or `R7g7f`.
    DrawTyped(String),
    /// Takes every arrow and mark off.
    ClearShapes,
    /// Names this node's bookmark, or with no name takes it off.
    Bookmark(String),
    /// Gives headers their values, by name. An empty value removes one.
    Headers(Vec<[String; 2]>),
    /// Adds the moves of a text: a game, some moves from here, or the next position.
    Paste(String),
    /// Adds a line that starts from one of the game's positions, and goes to its end.
    #[serde(skip)]
    Line(Box<Record>),
    /// Adds some moves from here, in ICCS or USI, and goes to their end.
    Moves(Vec<String>),
    /// Adds the scores, the marks and the better lines of an analysis.
    #[serde(skip)]
    Analysis(Box<Analysis>),
    /// Does something in a game against an engine, or in a drill.
    Act(Act),
    /// Takes the last step back.
    Undo,
    /// Makes it again.
    Redo,
}

/// A move as a board knows it. A square is `row × 9 + column`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardMove {
    /// Where the piece stands, unless it is in hand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub from: Option<u8>,
    /// Where it goes.
    pub to: u8,
    /// The piece as FEN or SFEN writes it.
    pub piece: String,
    /// Whether it promotes.
    pub promotes: bool,
}

impl BoardMove {
    /// A piece's move.
    pub fn new(piece: Piece, m: Move) -> BoardMove {
        let index = |square: Square| square.index() as u8;
        let (from, to) = (m.from().map(index), index(m.to()));
        BoardMove { from, to, piece: letter(piece), promotes: m.promotes() }
    }

    /// Who moves, and how.
    pub(crate) fn in_position(&self, position: &Position) -> Option<(Side, Move)> {
        let (piece, to) = (piece_named(position.variant(), &self.piece)?, square(self.to)?);
        let m = match self.from {
            Some(from) => Move::Board { from: square(from)?, to, promote: self.promotes },
            None => Move::Drop { kind: piece.kind(), to },
        };
        Some((piece.side(), m))
    }
}

/// An arrow as a board knows it or, without `from`, a mark.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Drawn {
    /// Where it starts.
    #[cfg_attr(test, ts(optional))]
    pub from: Option<u8>,
    /// Where it points.
    pub to: u8,
    /// `green`, `red`, `blue` or `yellow`.
    #[cfg_attr(test, ts(optional))]
    pub color: Option<String>,
}

impl Drawn {
    pub(crate) fn shape(&self, variant: Variant) -> Option<Shape> {
        let color = ShapeColor::ALL.iter().find(|it| Some(it.name()) == self.color.as_deref());
        let on_board = |index| square(index).filter(|it| it.row() < variant.rows());
        let from = self.from.filter(|&from| from != self.to).and_then(on_board);
        Some(Shape { from, to: on_board(self.to)?, color: color.copied().unwrap_or_default() })
    }
}

pub(crate) fn square(index: u8) -> Option<Square> {
    Square::new(index % 9, index / 9)
}

pub(crate) fn letter(piece: Piece) -> String {
    let letter =
        format!("{}{}", if piece.kind().is_promoted() { "+" } else { "" }, piece.kind().letter());
    if piece.side() == Side::First { letter } else { letter.to_lowercase() }
}

/// The piece that FEN or SFEN writes so.
pub(crate) fn piece_named(variant: Variant, name: &str) -> Option<Piece> {
    let kinds = Kind::ALL.into_iter().filter(|kind| kind.variant() == variant);
    let mut pieces = kinds.flat_map(|kind| Side::BOTH.map(|side| Piece::new(side, kind)));
    pieces.find(|&piece| letter(piece) == name)
}
