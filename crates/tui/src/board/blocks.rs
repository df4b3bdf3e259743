//! Discs and tiles of block characters, each with its character on it as text.

use qifu_core::{Piece, Side, Square, Variant};
use qifu_view::face;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use super::paint::Paints;
use super::stamp::Stamp;
use super::subject::Subject;

const NUMERALS: [&str; 9] = ["一", "二", "三", "四", "五", "六", "七", "八", "九"];
/// The columns of bare wood at each side.
const MARGIN: u16 = 2;

/// The columns and rows from one line of the board to the next, and those of a piece.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    pitch: (u16, u16),
    piece: (u16, u16),
}

impl Scale {
    /// A game's scales, from the largest.
    pub(super) fn all(variant: Variant) -> &'static [Scale] {
        match variant {
            Variant::Xiangqi => {
                &[Scale { pitch: (8, 4), piece: (6, 3) }, Scale { pitch: (7, 3), piece: (6, 3) }]
            }
            Variant::Shogi => {
                &[Scale { pitch: (9, 4), piece: (8, 3) }, Scale { pitch: (7, 3), piece: (6, 2) }]
            }
        }
    }

    /// The cells that a piece takes on a square, given from the viewer's top left.
    pub(super) fn cells(self, variant: Variant, column: u8, row: u8) -> Rect {
        let Scale { pitch, piece } = self;
        let (left, top) = match variant {
            Variant::Xiangqi => (MARGIN, 1),
            Variant::Shogi => (MARGIN + 1, piece.1 + 3),
        };
        let (x, y) = (left + u16::from(column) * pitch.0, top + u16::from(row) * pitch.1);
        Rect::new(x, y, piece.0, piece.1)
    }

    /// The cells of the first piece in a shogi hand.
    pub(super) fn first_in_hand(self, is_near: bool) -> Rect {
        let y = if is_near { self.cells(Variant::Shogi, 0, 9).y } else { 1 };
        Rect::new(MARGIN + 2, y, self.piece.0, self.piece.1)
    }

    pub(super) fn size(self, variant: Variant) -> Size {
        let Scale { pitch, piece } = self;
        match variant {
            Variant::Xiangqi => {
                Size::new(8 * pitch.0 + piece.0 + 2 * MARGIN, 9 * pitch.1 + piece.1 + 2)
            }
            Variant::Shogi => {
                Size::new(9 * pitch.0 + 2 + 2 * MARGIN, 9 * pitch.1 + 2 * piece.1 + 4)
            }
        }
    }
}

pub(super) fn draw(
    buffer: &mut Buffer,
    area: Rect,
    subject: &Subject,
    scale: Scale,
    paints: Paints,
) {
    buffer.set_style(area, paints.grid(false));
    let mut painter = Painter { buffer, area, subject, scale, paints };
    match subject.position.variant() {
        Variant::Xiangqi => painter.xiangqi(),
        Variant::Shogi => painter.shogi(),
    }
}

struct Painter<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
    subject: &'a Subject,
    scale: Scale,
    paints: Paints,
}

impl Painter<'_> {
    fn xiangqi(&mut self) {
        let Scale { pitch, piece } = self.scale;
        let disc = Stamp::disc(piece);
        let (left, top) = (MARGIN + disc.face.0, 1 + disc.face.1);
        let point = |(column, row): (u16, u16)| (left + column * pitch.0, top + row * pitch.1);
        // The river is the gap between two grids, which only the edge files cross.
        self.grid(point((0, 0)), (8, 4));
        self.grid(point((0, 5)), (8, 4));
        for (column, bank) in [(0, "├"), (8, "┤")] {
            let (x, y) = point((column, 4));
            for down in 0..=pitch.1 {
                self.line((x, y + down), if down % pitch.1 == 0 { bank } else { "│" });
            }
        }
        [(4, 1), (4, 8)].into_iter().for_each(|centre| self.line(point(centre), "╳"));

        // Each side counts the files from its own right: Red in characters, Black in digits.
        for (y, side) in
            [(0, self.subject.near().other()), (self.area.height - 1, self.subject.near())]
        {
            for column in 0..9 {
                let index = usize::from(if y == 0 { column } else { 8 - column });
                let digit = (index + 1).to_string();
                let number = if side == Side::First { NUMERALS[index] } else { &digit };
                self.label((point((column, 0)).0, y), number);
            }
        }
        if let Some(from) = self.subject.last_move.and_then(|last| last.from()) {
            let (x, y) = point(self.seen(from));
            self.tint(Rect::new(x - 1, y, 3, 1));
        }
        for (square, piece) in self.subject.position.pieces() {
            let (x, y) = point(self.seen(square));
            self.piece((x - disc.face.0, y - disc.face.1), &disc, piece, self.has_arrived(square));
        }
    }

    fn shogi(&mut self) {
        let Scale { pitch, piece: size } = self.scale;
        let tiles = [false, true].map(|points_up| Stamp::tile(size, points_up));
        let near = self.subject.near();
        let tile = |side| &tiles[usize::from(side == near)];
        let top = size.1 + 2;
        let inside =
            |(column, row): (u16, u16)| (MARGIN + 1 + column * pitch.0, top + 1 + row * pitch.1);
        self.grid((MARGIN, top), (9, 9));
        for place in 0..9 {
            let index = if self.subject.flipped { 8 - place } else { place };
            let (x, y) = inside((place, place));
            self.label((x + size.0 / 2 - 1, top - 1), &(9 - index).to_string());
            self.label((inside((9, 0)).0, y + size.1 / 2), NUMERALS[usize::from(index)]);
        }
        if let Some(from) = self.subject.last_move.and_then(|last| last.from()) {
            let (x, y) = inside(self.seen(from));
            self.tint(Rect::new(x, y, size.0, size.1));
        }
        for (square, piece) in self.subject.position.pieces() {
            self.piece(
                inside(self.seen(square)),
                tile(piece.side()),
                piece,
                self.has_arrived(square),
            );
        }
        Side::BOTH.into_iter().for_each(|side| self.hand(side, tile(side)));
    }

    fn hand(&mut self, side: Side, tile: &Stamp) {
        if !self.subject.stands[side as usize] {
            return;
        }
        let Rect { mut x, y, width, .. } = self.scale.first_in_hand(side == self.subject.near());
        let row = y + tile.face.1;
        self.label((MARGIN, row), if side == Side::First { "▲" } else { "△" });
        for (kind, count) in self.subject.position.hand(side) {
            self.piece((x, y), tile, Piece::new(side, kind), false);
            if count > 1 {
                self.label((x + width, row), &count.to_string());
            }
            x += width + 2;
        }
        if x == MARGIN + 2 {
            self.label((x, row), "なし");
        }
    }

    /// The lines round so many squares.
    fn grid(&mut self, (left, top): (u16, u16), (columns, rows): (u16, u16)) {
        let (across, down) = self.scale.pitch;
        for y in 0..=rows * down {
            let [first, between, crossing, last] = match y {
                0 => ["┌", "─", "┬", "┐"],
                _ if y == rows * down => ["└", "─", "┴", "┘"],
                _ if y % down == 0 => ["├", "─", "┼", "┤"],
                _ => ["│", " ", "│", "│"],
            };
            let squares = vec![between.repeat(usize::from(across) - 1); columns.into()];
            self.line((left, top + y), &format!("{first}{}{last}", squares.join(crossing)));
        }
    }

    fn piece(&mut self, (x, y): (u16, u16), stamp: &Stamp, piece: Piece, is_marked: bool) {
        let (ink, body) = self.paints.solid(piece, is_marked);
        let at = (x + stamp.face.0, y + stamp.face.1);
        for block in &stamp.blocks {
            let style = match (block.is_negative, body.fg.zip(body.bg)) {
                (false, _) => body,
                (true, Some((shape, ground))) => body.fg(ground).bg(shape),
                (true, None) => body.reversed(),
            };
            self.write(
                (x + block.at.0, y + block.at.1),
                block.character.encode_utf8(&mut [0; 4]),
                style,
            );
        }
        self.write(at, &face(piece, self.subject.pieces), ink);
    }

    fn line(&mut self, at: (u16, u16), text: &str) {
        self.write(at, text, self.paints.grid(false));
    }

    fn label(&mut self, at: (u16, u16), text: &str) {
        self.write(at, text, self.paints.label());
    }

    fn tint(&mut self, part: Rect) {
        let part = Rect { x: self.area.x + part.x, y: self.area.y + part.y, ..part };
        self.buffer.set_style(part, self.paints.grid(true));
    }

    fn write(&mut self, (x, y): (u16, u16), text: &str, style: Style) {
        let style = Style::reset().patch(style);
        self.buffer.set_string(self.area.x + x, self.area.y + y, text, style);
    }

    /// A square's column and row from the viewer's top left.
    fn seen(&self, square: Square) -> (u16, u16) {
        let (column, row) = self.subject.seen(square);
        (column.into(), row.into())
    }

    fn has_arrived(&self, square: Square) -> bool {
        self.subject.last_move.is_some_and(|last| last.to() == square)
    }
}
