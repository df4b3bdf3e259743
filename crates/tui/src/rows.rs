use std::ops::Range;

use qifu_view::command::Command;
use ratatui::layout::Rect;

use crate::screen::Pointer;

/// How many rows a notch of the wheel moves.
const NOTCH: isize = 3;

/// The selection in a list, and the part of the list that is in view.
#[derive(Clone, Copy, Default)]
pub(crate) struct Rows {
    pub selected: usize,
    first: usize,
    /// Where the rows were last drawn.
    area: Rect,
}

impl Rows {
    /// Moves the selection, and tells whether the command was one for a list.
    pub(crate) fn obey(&mut self, command: Command, count: usize) -> bool {
        let page = self.area.height.max(1) as isize;
        let rows = match command {
            Command::Up => -1,
            Command::Down => 1,
            Command::PageUp => -page,
            Command::PageDown => page,
            Command::First => isize::MIN,
            Command::Last => isize::MAX,
            _ => return false,
        };
        self.step(rows, count);
        true
    }

    pub(crate) fn step(&mut self, rows: isize, count: usize) {
        self.selected = self.selected.saturating_add_signed(rows).min(count.saturating_sub(1));
    }

    /// Follows the mouse, and tells whether it clicked the row that was selected already.
    pub(crate) fn point(&mut self, pointer: Pointer, count: usize) -> bool {
        match pointer {
            Pointer::Scroll(_, notches) => self.step(notches * NOTCH, count),
            Pointer::Click(at) if self.area.contains(at) => {
                let row = self.first + usize::from(at.y - self.area.y);
                return row < count && std::mem::replace(&mut self.selected, row) == row;
            }
            Pointer::Click(_) => {}
        }
        false
    }

    /// The rows to draw in an area, a line each, with the selection among them.
    pub(crate) fn visible(&mut self, area: Rect, count: usize) -> Range<usize> {
        let height = usize::from(area.height);
        self.area = area;
        self.step(0, count);
        self.first = self
            .first
            .min(self.selected)
            .max((self.selected + 1).saturating_sub(height))
            .min(count.saturating_sub(height));
        self.first..count.min(self.first + height)
    }
}
