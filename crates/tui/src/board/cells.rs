//! The sizes of a board of characters, and where things are on it.

use qifu_core::{Piece, Position, Side, Variant};
use qifu_settings::BoardStyle;
use qifu_view::art::PieceSet;
use qifu_view::{Spacing, plain, width};
use ratatui::layout::{Rect, Size};

use super::blocks::Scale;
use super::subject::{Place, Subject};
use crate::context::Context;

/// A way to draw a board with characters.
#[derive(Clone, Copy)]
pub(super) enum Cells {
    Blocks(Scale),
    Text(Spacing),
}

impl Cells {
    /// The largest that the settings allow and the room holds, or else the smallest.
    pub(super) fn choose(room: Rect, variant: Variant, context: &Context) -> (Cells, Size) {
        let has_blocks = match context.settings.board {
            BoardStyle::Text => false,
            BoardStyle::Auto => context.has_colour,
            _ => true,
        };
        let blocks = Scale::all(variant).iter().filter(|_| has_blocks).copied().map(Cells::Blocks);
        let measured = |cells: Cells| (cells, cells.size(variant));
        (blocks.chain([Spacing::Roomy, Spacing::Normal].map(Cells::Text)).map(measured))
            .find(|(_, size)| size.width <= room.width && size.height <= room.height)
            .unwrap_or_else(|| measured(Cells::Text(Spacing::Tight)))
    }

    pub(super) fn of_square(self, variant: Variant, (column, row): (u8, u8)) -> Rect {
        match self {
            Cells::Blocks(scale) => scale.cells(variant, column, row),
            Cells::Text(spacing) => {
                let [x, y, width, height] = spacing.cells(variant, column, row);
                Rect { x, y, width, height }
            }
        }
    }

    /// The cells of each kind in a hand, and then those of the whole hand, for both sides.
    pub(super) fn of_hands(self, subject: &Subject) -> Vec<(Rect, Place)> {
        let (Subject { position, stands, .. }, mut places) = (subject, Vec::new());
        if position.variant() != Variant::Shogi {
            return places;
        }
        let size = self.size(Variant::Shogi);
        for side in Side::BOTH.into_iter().filter(|&side| stands[side as usize]) {
            let is_near = side == subject.near();
            let mut cells = match self {
                Cells::Blocks(scale) => scale.first_in_hand(is_near),
                Cells::Text(_) => Rect::new(3, if is_near { size.height - 1 } else { 0 }, 2, 1),
            };
            for (kind, count) in position.hand(side) {
                places.push((cells, Place::Hand(Piece::new(side, kind))));
                cells.x += cells.width
                    + match self {
                        Cells::Blocks(_) => 2,
                        Cells::Text(_) if count > 1 => count.ilog10() as u16 + 2,
                        Cells::Text(_) => 1,
                    };
            }
            places.push((Rect { x: 0, width: size.width, ..cells }, Place::Stand(side)));
        }
        places
    }

    fn size(self, variant: Variant) -> Size {
        match self {
            Cells::Blocks(scale) => scale.size(variant),
            Cells::Text(spacing) => {
                let start = Position::start(variant);
                let lines = qifu_view::board(&start, None, false, spacing, PieceSet::Characters);
                Size::new(width(&plain(&lines[0])) as u16, lines.len() as u16)
            }
        }
    }
}
