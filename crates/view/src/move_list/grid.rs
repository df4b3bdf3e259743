//! The columns of the main line.

use qifu_core::{Side, Variant};

use crate::{Token, WrittenMove, width};

/// One odd move, such as an unreadable one, must not widen every column.
const WIDEST_COLUMN: usize = 15;

/// The widths that make the main line's moves line up.
pub(super) struct Grid {
    variant: Variant,
    pub(super) number: usize,
    pub(super) text: usize,
}

impl Grid {
    pub(super) fn measure(tokens: &[Token], variant: Variant) -> Grid {
        let mut grid = Grid { variant, number: 0, text: 0 };
        let mut depth = 0;
        for token in tokens {
            match token {
                Token::Open => depth += 1,
                Token::Close => depth -= 1,
                Token::Move(m) if depth == 0 => {
                    grid.number = grid.number.max(width(&m.number));
                    grid.text = grid.text.max(move_width(m).min(WIDEST_COLUMN));
                }
                _ => {}
            }
        }
        grid
    }

    /// The width of a number with its moves (xiangqi has two) and the gap after them.
    pub(super) fn pitch(&self) -> usize {
        let moves = if self.variant == Variant::Xiangqi { 2 } else { 1 };
        self.number + moves * (1 + self.text) + 2
    }

    /// Where a side's move starts, counted from its number's column.
    pub(super) fn offset(&self, side: Side) -> usize {
        let is_reply = self.variant == Variant::Xiangqi && side == Side::Second;
        self.number + 1 + if is_reply { self.text + 1 } else { 0 }
    }
}

pub(super) fn move_width(m: &WrittenMove) -> usize {
    width(&m.text) + width(&m.annotations)
}
