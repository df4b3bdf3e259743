//! What both games' text boards are drawn from.

use qifu_core::{Kind, Move, Piece, Position, Side, Square, Variant};

use crate::art::PieceSet;
use crate::{Role, Span};

/// How much room a text board takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Spacing {
    /// A line for each rank: 13 lines or fewer.
    Tight,
    /// Two lines for each rank: 21 lines, for a terminal of 80×24.
    Normal,
    /// Three lines for each rank: 31 lines.
    Roomy,
}

impl Spacing {
    /// Where a [`board()`](crate::board) has a square, given from the viewer's top left: its first
    /// column and line, and how many of each it takes.
    pub fn cells(self, variant: Variant, column: u8, row: u8) -> [u16; 4] {
        let (column, row) = (u16::from(column), u16::from(row));
        let river = u16::from(row > 4);
        match (variant, self) {
            (Variant::Xiangqi, Spacing::Tight) => [2 + 4 * column, 1 + row + river, 2, 1],
            (Variant::Xiangqi, Spacing::Normal) => [2 + 4 * column, 1 + 2 * row, 2, 1],
            (Variant::Xiangqi, Spacing::Roomy) => [2 + 6 * column, 1 + 3 * row + river, 2, 1],
            (Variant::Shogi, Spacing::Tight) => [1 + 3 * column, 2 + row, 3, 1],
            (Variant::Shogi, Spacing::Normal) => [2 + 4 * column, 2 + 2 * row, 3, 1],
            (Variant::Shogi, Spacing::Roomy) => [2 + 5 * column, 3 + 3 * row, 4, 2],
        }
    }
}

pub(super) const NUMERALS: [char; 9] = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];

/// What is to be drawn, addressed by column and row from the viewer's top left.
pub(super) struct Scene<'a> {
    pub(super) position: &'a Position,
    pub(super) last: Option<Move>,
    pub(super) flipped: bool,
    pub(super) spacing: Spacing,
    pub(super) pieces: PieceSet,
}

impl Scene<'_> {
    pub(super) fn square(&self, column: u8, row: u8) -> Option<Square> {
        if self.flipped {
            Square::new(8 - column, self.position.variant().rows() - 1 - row)
        } else {
            Square::new(column, row)
        }
    }

    pub(super) fn piece(&self, column: u8, row: u8) -> Option<Piece> {
        self.position.piece_at(self.square(column, row)?)
    }

    pub(super) fn is_marked(&self, column: u8, row: u8) -> bool {
        let square = self.square(column, row);
        self.last.is_some_and(|m| square == m.from() || square == Some(m.to()))
    }

    /// The side that sits at the bottom.
    pub(super) fn near(&self) -> Side {
        if self.flipped { Side::Second } else { Side::First }
    }
}

pub(super) fn grid(text: impl Into<String>) -> Span {
    Span::new(text, Role::Grid)
}

pub(super) fn label(text: impl Into<String>) -> Span {
    Span::new(text, Role::Label)
}

pub(super) fn piece_role(piece: Piece) -> Role {
    if piece.kind().is_promoted() {
        Role::Promoted(piece.side())
    } else {
        Role::Piece(piece.side())
    }
}

/// What a piece shows, in two columns. Of the letters, the second player's are small, as in FEN.
pub fn face(piece: Piece, pieces: PieceSet) -> String {
    let capital = match piece.kind() {
        Kind::Elephant => 'E',
        Kind::Horse => 'H',
        kind => kind.letter(),
    };
    let letter = if piece.side() == Side::First { capital } else { capital.to_ascii_lowercase() };
    match pieces {
        PieceSet::Latin if piece.kind().is_promoted() => format!("+{letter}"),
        // The full-width form stands in the middle of the two columns.
        PieceSet::Latin => char::from_u32(u32::from(letter) + 0xfee0).unwrap_or(letter).into(),
        _ => pieces.character(piece).into(),
    }
}
