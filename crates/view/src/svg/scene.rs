//! Where each shape of a picture goes.

use std::slice;
use std::sync::LazyLock;

use qifu_core::{Piece, Side, Square, Variant};

use super::diagram::Diagram;
use crate::art::{Art, Paint, Shape, Stands, Theme, art};

static XIANGQI: LazyLock<Art> = LazyLock::new(|| art(Variant::Xiangqi));
static SHOGI: LazyLock<Art> = LazyLock::new(|| art(Variant::Shogi));
static STANDS: LazyLock<Stands> = LazyLock::new(|| Stands::new(SHOGI.height));

/// A picture, as shapes in their places.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scene {
    /// The width and height in the shapes' units.
    pub size: [i32; 2],
    /// The width and height in pixels.
    pub pixels: [u32; 2],
    /// The opaque colour behind everything.
    pub backdrop: [u8; 4],
    /// What is drawn, back to front.
    pub items: Vec<Placed>,
}

/// Some shapes in their place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placed {
    /// Where their (0, 0) goes.
    pub at: [i32; 2],
    /// Whether they are turned half round that point.
    pub is_turned: bool,
    /// The shapes, back to front.
    pub shapes: &'static [Shape],
    theme: Theme,
    is_negative: bool,
}

impl Placed {
    /// The red, green, blue and opacity of one of its shapes.
    pub fn colour(&self, shape: &Shape) -> [u8; 4] {
        self.theme.colour(match shape.role {
            Paint::Piece if self.is_negative => Paint::Black,
            Paint::Black if self.is_negative => Paint::Piece,
            role => role,
        })
    }
}

impl Diagram {
    /// What is drawn where, for a renderer of your own.
    pub fn scene(&self) -> Scene {
        Scene::of(self)
    }
}

impl Scene {
    fn of(diagram: &Diagram) -> Scene {
        let (art, left): (&Art, _) = match diagram.position.variant() {
            Variant::Xiangqi => (&XIANGQI, 0),
            Variant::Shogi => (&SHOGI, Stands::WIDTH),
        };
        let size = [art.width + 2 * left, art.height];
        let mut layout = Layout { diagram, art, left, size, items: Vec::new() };
        if left > 0 {
            Side::BOTH.into_iter().for_each(|side| layout.stand(side));
        }
        layout.board();

        let [across, down] = size.map(i32::unsigned_abs);
        let usual = across * 70 / art.cell[0].unsigned_abs();
        let width = diagram.style.width.map_or(usual, u32::from).max(1);
        Scene {
            size,
            pixels: [width, (width * down + across / 2) / across],
            backdrop: diagram.style.theme.colour(Paint::Frame),
            items: layout.items,
        }
    }
}

struct Layout<'a> {
    diagram: &'a Diagram,
    art: &'static Art,
    /// Where the board starts.
    left: i32,
    size: [i32; 2],
    items: Vec<Placed>,
}

impl Layout<'_> {
    fn board(&mut self) {
        let (art, Diagram { position, last_move, marker, is_flipped, .. }) =
            (self.art, self.diagram);
        self.put(&art.board, [self.left, 0]);
        self.put(&art.labels[usize::from(*is_flipped)], [self.left, 0]);
        if let Some(from) = last_move.and_then(|last| last.from()) {
            self.put(&art.marks.from, self.centre(from));
        }
        if let Some(to) = last_move.map(|last| last.to()).or(*marker) {
            self.put(&art.marks.to, self.centre(to));
        }
        for (square, piece) in position.pieces() {
            self.piece(piece, self.centre(square));
        }
    }

    /// As in a book, a hand reads downward on its owner's right.
    fn stand(&mut self, side: Side) {
        let (is_far, [width, height]) = (self.is_far(side), self.size);
        let seen = |x, y| if is_far { [width - x, height - y] } else { [x, y] };
        let (left, step) = (width - Stands::WIDTH, self.art.cell[1]);
        let (middle, top) = (left + (Stands::WIDTH - Stands::OVERLAP) / 2, self.art.origin[1]);
        self.put(&STANDS.slab, seen(left - Stands::OVERLAP, 0)).is_turned = is_far;
        self.put(&STANDS.owners[side as usize], seen(middle, top - 60)).is_turned = is_far;
        for (slot, (kind, count)) in (1..).zip(self.diagram.position.hand(side)) {
            let digits = if count > 1 { count.to_string() } else { String::new() };
            let (room, y) = (digits.len() as i32 * 19, top + slot * step);
            self.piece(Piece::new(side, kind), seen(middle - room.min(50), y));
            let [x, y] = seen(middle + 94 - room / 8, y + 46);
            for (place, digit) in (0..).zip(digits.bytes()) {
                let shape = slice::from_ref(&STANDS.digits[usize::from(digit - b'0')]);
                self.put(shape, [x - room + 19 + place * 38, y]);
            }
        }
    }

    fn piece(&mut self, piece: Piece, at: [i32; 2]) {
        let (art, style) = (self.art, self.diagram.style);
        let Some(drawing) = art.piece(piece) else { return };
        let face = drawing.face(style.pieces);
        let is_turned = art.turns_pieces && self.is_far(piece.side());
        // With neither colour nor direction to go by, books print Black's discs white on black.
        let is_negative =
            style.theme == Theme::Print && !art.turns_pieces && piece.side() == Side::Second;
        for layer in [drawing.body, face] {
            let placed = self.put(&art.shapes[layer], at);
            (placed.is_turned, placed.is_negative) = (is_turned, is_negative);
        }
    }

    fn put(&mut self, shapes: &'static [Shape], at: [i32; 2]) -> &mut Placed {
        let (theme, index) = (self.diagram.style.theme, self.items.len());
        self.items.push(Placed { at, is_turned: false, shapes, theme, is_negative: false });
        &mut self.items[index]
    }

    fn is_far(&self, side: Side) -> bool {
        (side == Side::Second) != self.diagram.is_flipped
    }

    fn centre(&self, square: Square) -> [i32; 2] {
        let Art { origin, cell, .. } = self.art;
        let x = self.left + origin[0] + cell[0] * i32::from(square.column());
        let y = origin[1] + cell[1] * i32::from(square.row());
        if self.diagram.is_flipped { [self.size[0] - x, self.size[1] - y] } else { [x, y] }
    }
}
