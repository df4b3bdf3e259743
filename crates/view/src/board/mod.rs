//! Boards drawn with text.

mod scene;
mod shogi;
mod xiangqi;

use qifu_core::{Move, Position, Variant};
use scene::{Scene, grid};
pub use scene::{Spacing, face};

use crate::art::PieceSet;
use crate::{Line, width};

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
