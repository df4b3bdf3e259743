//! A picture, as shapes in their places.

use crate::art::{Paint, Shape, Theme};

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
    /// The lines under the board. Unlike the rest, they need a font.
    pub caption: Vec<CaptionLine>,
}

/// A line of a picture's caption.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CaptionLine {
    /// The text.
    pub text: String,
    /// The middle of its baseline.
    pub at: [i32; 2],
    /// The font's size, in the shapes' units.
    pub size: i32,
    /// Its red, green, blue and opacity.
    pub colour: [u8; 4],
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
    pub(super) theme: Theme,
    pub(super) is_negative: bool,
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
