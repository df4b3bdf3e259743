//! Shogi's piece stands, for pictures. The web board lays out its own.

use super::glyph::Font;
use super::shape::{Paint, Shape, path};
use super::{shogi, wood};

/// What the stands on either side of the board are drawn with.
#[derive(Debug)]
pub(crate) struct Stands {
    /// An empty stand with its sunken tray, from its top left corner.
    pub(crate) slab: Vec<Shape>,
    /// ☗ and ☖, around (0, 0).
    pub(crate) owners: [Vec<Shape>; 2],
    /// 0 to 9, around (0, 0).
    pub(crate) digits: Vec<Shape>,
}

impl Stands {
    pub(crate) const WIDTH: i32 = 300;
    /// How far a stand's frame lies under the board's.
    pub(crate) const OVERLAP: i32 = wood::FRAME;

    pub(crate) fn new(height: i32) -> Stands {
        let mark = || shogi::pentagon(36, -40, 40, 4);
        let edge = || mark().stroke(Paint::Label, 6);
        let digit = |digit| path().glyph(Font::Label, digit, 0, 0).fill(Paint::Label);
        let (right, bottom) = (Stands::WIDTH - 10, height - 24);
        let tray = || path().rounded(&[[24, 220], [right, 220], [right, bottom], [24, bottom]], 24);
        let mut slab = wood::slab(Stands::WIDTH + Stands::OVERLAP, height);
        slab.extend([tray().fill(Paint::Shadow), tray().stroke(Paint::Grid, 3)]);
        Stands {
            slab,
            owners: [Paint::Black, Paint::Piece].map(|role| vec![mark().fill(role), edge()]),
            digits: ('0'..='9').map(digit).collect(),
        }
    }
}
