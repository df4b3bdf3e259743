//! Characters as outlines, so that no font is needed.

use super::shape::Path;

/// A line for each glyph: its [`Font`], its character, and a relative path from its centre.
/// `cargo xtask glyphs` makes it from Noto Serif CJK Bold, whose licence is in `OFL.txt`.
const GLYPHS: &str = include_str!("glyphs.txt");

/// A group of glyphs. Each is stored at the size at which it is drawn, and so is rounded only once.
#[derive(Clone, Copy)]
pub(super) enum Font {
    Xiangqi = b'x' as isize,
    Shogi = b's' as isize,
    Latin = b'l' as isize,
    Label = b'c' as isize,
}

impl Path {
    /// Adds a character, centred on a point.
    pub(super) fn glyph(self, font: Font, character: char, x: i32, y: i32) -> Path {
        let outline = GLYPHS.split('\n').find_map(|line| {
            let mut characters = line.chars();
            let is_wanted = characters.next() == Some(char::from(font as u8))
                && characters.next() == Some(character);
            is_wanted.then_some(characters.as_str())
        });
        debug_assert!(outline.is_some(), "there is no outline of {character}");
        self.outline(x, y, outline.unwrap_or_default().trim_ascii())
    }

    /// Adds nine coordinates, from a point in even steps.
    pub(super) fn labels(
        mut self,
        characters: &[char; 9],
        is_reversed: bool,
        [x, y]: [i32; 2],
        [right, down]: [i32; 2],
    ) -> Path {
        for (index, &character) in (0..).zip(characters) {
            let steps = if is_reversed { 8 - index } else { index };
            self = self.glyph(Font::Label, character, x + steps * right, y + steps * down);
        }
        self
    }
}

pub(super) const DIGITS: [char; 9] = ['1', '2', '3', '4', '5', '6', '7', '8', '9'];
pub(super) const NUMERALS: [char; 9] = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];
