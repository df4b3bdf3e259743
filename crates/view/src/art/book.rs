//! The type and rules that a book's diagram is set in.

use std::collections::HashMap;

use super::shape::{Paint, Shape, path};
use super::shogi;

/// Laid out as `glyphs.txt` is, and made from Noto Serif CJK and Noto Sans CJK.
const GLYPHS: &str = include_str!("book-glyphs.txt");

/// A group of glyphs.
#[derive(Clone, Copy)]
pub(crate) enum Type {
    /// Shogi's pieces, in Mincho.
    Piece = b'p' as isize,
    /// The same in bold Gothic, for the last move.
    Bold = b'g' as isize,
    /// The words of a hand.
    Hand = b'h' as isize,
    /// Shogi's coordinates.
    Number = b'n' as isize,
    /// Xiangqi's pieces.
    Disc = b'f' as isize,
    /// The writing on the river.
    River = b'r' as isize,
}

/// What a book's diagram is drawn with.
#[derive(Debug)]
pub(crate) struct Book {
    /// Shogi's lines, from their top left corner.
    pub(crate) grid: [Shape; 3],
    /// ☗ and ☖, around (0, 0).
    pub(crate) owners: [Vec<Shape>; 2],
    /// A xiangqi piece, around (0, 0).
    pub(crate) disc: [Shape; 2],
    glyphs: HashMap<(char, char), [Shape; 1]>,
}

impl Book {
    pub(crate) fn new() -> Book {
        let glyph = |line: &str| {
            let mut characters = line.chars();
            let key = (characters.next()?, characters.next()?);
            let role =
                if key.0 == char::from(Type::River as u8) { Paint::River } else { Paint::Black };
            Some((key, [path().outline(0, 0, characters.as_str().trim()).fill(role)]))
        };
        let owner = || shogi::pentagon(48, -54, 52, 2);
        let disc = || path().circle(0, 0, 91);
        Book {
            grid: shogi::grid(0),
            owners: [Paint::Black, Paint::Piece]
                .map(|role| vec![owner().fill(role), owner().stroke(Paint::Black, 6)]),
            disc: [disc().fill(Paint::Piece), disc().stroke(Paint::PieceEdge, 7)],
            glyphs: GLYPHS.lines().filter_map(glyph).collect(),
        }
    }

    /// A character, around (0, 0).
    pub(crate) fn glyph(&self, group: Type, character: char) -> &[Shape] {
        let glyph = self.glyphs.get(&(char::from(group as u8), character));
        debug_assert!(glyph.is_some(), "there is no outline of {character}");
        glyph.map_or(&[], |glyph| glyph)
    }
}
