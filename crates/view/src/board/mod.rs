//! Boards drawn with text.

mod shogi;
mod xiangqi;

use qifu_core::{Kind, Move, Piece, Position, Side, Square, Variant};

use crate::art::PieceSet;
use crate::{Line, Role, Span, width};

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

/// Draws a position, with the points of the `last` move marked. The first player is at the bottom
/// unless it is `flipped`. Every line has the same width.
///
/// ```
/// use qifu_core::{Position, Variant};
/// use qifu_view::{Spacing, art::PieceSet, board, plain};
///
/// let start = Position::start(Variant::Xiangqi);
/// let lines = board(&start, None, false, Spacing::Normal, PieceSet::Characters);
/// assert_eq!(plain(&lines[1]).trim(), "車──馬──象──士──將──士──象──馬──車");
/// ```
pub fn board(
    position: &Position,
    last: Option<Move>,
    flipped: bool,
    spacing: Spacing,
    pieces: PieceSet,
) -> Vec<Line> {
    let scene = Scene { position, last, flipped, spacing, pieces };
    let mut lines = match position.variant() {
        Variant::Xiangqi => xiangqi::draw(&scene),
        Variant::Shogi => shogi::draw(&scene),
    };
    let line_width = |line: &Line| line.iter().map(|span| width(&span.text)).sum::<usize>();
    let widest = lines.iter().map(line_width).max().unwrap_or(0);
    for line in &mut lines {
        line.push(grid(" ".repeat(widest - line_width(line) + 1)));
        line.insert(0, grid(" "));
    }
    lines
}

const NUMERALS: [char; 9] = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];

/// What is to be drawn, addressed by column and row from the viewer's top left.
struct Scene<'a> {
    position: &'a Position,
    last: Option<Move>,
    flipped: bool,
    spacing: Spacing,
    pieces: PieceSet,
}

impl Scene<'_> {
    fn square(&self, column: u8, row: u8) -> Option<Square> {
        if self.flipped {
            Square::new(8 - column, self.position.variant().rows() - 1 - row)
        } else {
            Square::new(column, row)
        }
    }

    fn piece(&self, column: u8, row: u8) -> Option<Piece> {
        self.position.piece_at(self.square(column, row)?)
    }

    fn is_marked(&self, column: u8, row: u8) -> bool {
        let square = self.square(column, row);
        self.last.is_some_and(|m| square == m.from() || square == Some(m.to()))
    }

    /// The side that sits at the bottom.
    fn near(&self) -> Side {
        if self.flipped { Side::Second } else { Side::First }
    }
}

fn grid(text: impl Into<String>) -> Span {
    Span::new(text, Role::Grid)
}

fn label(text: impl Into<String>) -> Span {
    Span::new(text, Role::Label)
}

fn piece_role(piece: Piece) -> Role {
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
        PieceSet::Characters => glyph(piece).into(),
        PieceSet::Latin if piece.kind().is_promoted() => format!("+{letter}"),
        // The full-width form stands in the middle of the two columns.
        PieceSet::Latin => char::from_u32(u32::from(letter) + 0xfee0).unwrap_or(letter).into(),
    }
}

/// The character on a piece. Xiangqi's two sides have different ones.
fn glyph(piece: Piece) -> char {
    const FIRST: &str = "帥仕相傌俥炮兵歩香桂銀金角飛玉と杏圭全馬龍";
    const SECOND: &str = "將士象馬車砲卒歩香桂銀金角飛玉と杏圭全馬龍";
    let glyphs = if piece.side() == Side::First { FIRST } else { SECOND };
    glyphs.chars().nth(piece.kind() as usize).unwrap_or('？')
}
