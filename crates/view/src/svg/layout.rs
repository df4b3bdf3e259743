//! Putting shapes on a board's squares.

use std::sync::LazyLock;

use qifu_core::{Side, Square, Variant};

use super::diagram::Diagram;
use super::scene::Placed;
use crate::art::{Art, Shape, Theme, arrow, art};

static XIANGQI: LazyLock<Art> = LazyLock::new(|| art(Variant::Xiangqi));
pub(super) static SHOGI: LazyLock<Art> = LazyLock::new(|| art(Variant::Shogi));

pub(super) struct Layout<'a> {
    pub(super) diagram: &'a Diagram,
    pub(super) art: &'static Art,
    /// The room on each side of the board, and above and below it.
    pub(super) margin: [i32; 2],
    pub(super) size: [i32; 2],
    pub(super) items: Vec<Placed>,
}

impl Layout<'_> {
    pub(super) fn new(diagram: &Diagram, margin: [i32; 2]) -> Layout<'_> {
        let art: &Art = match diagram.position.variant() {
            Variant::Xiangqi => &XIANGQI,
            Variant::Shogi => &SHOGI,
        };
        let size = [art.width + 2 * margin[0], art.height + 2 * margin[1]];
        Layout { diagram, art, margin, size, items: Vec::new() }
    }

    pub(super) fn put(&mut self, shapes: &'static [Shape], at: [i32; 2]) -> &mut Placed {
        let (theme, index) = (self.diagram.style.theme, self.items.len());
        self.items.push(Placed { at, is_turned: false, shapes, theme, is_negative: false });
        &mut self.items[index]
    }

    /// Marks the squares of the last move, or the one that the record points at.
    pub(super) fn last_move(&mut self) {
        let Diagram { last_move, marker, .. } = self.diagram;
        if let Some(from) = last_move.and_then(|last| last.from()) {
            self.put(&self.art.marks.from, self.centre(from));
        }
        if let Some(to) = last_move.map(|last| last.to()).or(*marker) {
            self.put(&self.art.marks.to, self.centre(to));
        }
    }

    pub(super) fn arrows_and_marks(&mut self) {
        let has_halo = self.diagram.style.theme == Theme::Print;
        for shape in &self.diagram.shapes {
            let ends = [shape.from.unwrap_or(shape.to), shape.to];
            if ends.iter().all(|square| square.row() < self.art.rows) {
                let [from, to] = ends.map(|square| self.centre(square));
                self.put(arrow([to[0] - from[0], to[1] - from[1]], shape.color, has_halo), from);
            }
        }
    }

    pub(super) fn is_far(&self, side: Side) -> bool {
        (side == Side::Second) != self.diagram.is_flipped
    }

    /// A point, or its opposite if the board is seen from the far side.
    pub(super) fn seen(&self, is_far: bool, [x, y]: [i32; 2]) -> [i32; 2] {
        if is_far { [self.size[0] - x, self.size[1] - y] } else { [x, y] }
    }

    pub(super) fn centre(&self, square: Square) -> [i32; 2] {
        let (Art { origin, cell, .. }, steps) = (self.art, [square.column(), square.row()]);
        let along =
            |axis: usize| self.margin[axis] + origin[axis] + cell[axis] * i32::from(steps[axis]);
        self.seen(self.diagram.is_flipped, [along(0), along(1)])
    }
}
