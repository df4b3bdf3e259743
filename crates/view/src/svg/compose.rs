//! A diagram's whole picture: the board, what is drawn over it, and the caption.

use super::diagram::Diagram;
use super::scene::{CaptionLine, Scene};
use super::{book, wooden};
use crate::art::{Paint, Theme};
use crate::wrap;

/// How many ideographs would fill a picture's width, and how many half as wide go in a line.
const EMS_ACROSS: i32 = 23;
const COLUMNS: usize = 38;
const MOST_LINES: usize = 30;

impl Diagram {
    /// What is drawn where, for a renderer of your own.
    pub fn scene(&self) -> Scene {
        let theme = self.style.theme;
        let mut layout =
            if theme == Theme::Print { book::lay_out(self) } else { wooden::lay_out(self) };
        layout.arrows_and_marks();
        let caption = self.caption_under(layout.size);
        let bottom = caption.last().map_or(layout.size[1], |line| line.at[1] + line.size * 2 / 3);
        let size = [layout.size[0], bottom];

        let [across, down] = size.map(i32::unsigned_abs);
        let usual = across * 70 / layout.art.cell[0].unsigned_abs();
        let width = self.style.width.map_or(usual, u32::from).max(1);
        Scene {
            size,
            pixels: [width, (width * down + across / 2) / across],
            backdrop: theme.colour(Paint::Frame),
            items: layout.items,
            caption,
        }
    }

    fn caption_under(&self, [width, height]: [i32; 2]) -> Vec<CaptionLine> {
        let (size, theme) = (width / EMS_ACROSS, self.style.theme);
        let colour = theme.colour(if theme == Theme::Print { Paint::Label } else { Paint::Piece });
        let lines = self.caption.trim().lines().flat_map(|line| wrap(line, COLUMNS));
        let place = |(number, text)| {
            let at = [width / 2, height + number * size * 7 / 5 - size / 6];
            CaptionLine { text, at, size, colour }
        };
        (1..).zip(lines.take(MOST_LINES)).map(place).collect()
    }
}
