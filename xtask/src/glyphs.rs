//! Regenerates the outlines that pieces and coordinates are drawn with.

use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};
use ttf_parser::{Face, OutlineBuilder};

/// Where Debian's `fonts-noto-cjk` puts the fonts. `QIFU_FONTS` names another folder.
const FONTS: &str = "/usr/share/fonts/opentype/noto";
const BOLD: &str = "NotoSerifCJK-Bold.ttc";
const REGULAR: &str = "NotoSerifCJK-Regular.ttc";
const GOTHIC: &str = "NotoSansCJK-Bold.ttc";

// The faces' places in the collection.
const JAPANESE: u32 = 0;
const SIMPLIFIED: u32 = 2;
const TRADITIONAL: u32 = 3;

/// The marker in the data file, the font, its face, the em in the drawing's units, and the characters.
type Group = (char, &'static str, u32, f32, &'static str);

/// What every board has, the web's too.
const BOARD: &[Group] = &[
    ('x', BOLD, TRADITIONAL, 108.0, "帥仕相傌俥炮兵將士象馬車砲卒"),
    ('x', BOLD, SIMPLIFIED, 108.0, "帅将马车"),
    ('x', BOLD, TRADITIONAL, 124.0, "楚河漢界"),
    ('s', BOLD, JAPANESE, 126.0, "王玉"),
    ('s', BOLD, JAPANESE, 122.0, "飛龍角馬"),
    ('s', BOLD, JAPANESE, 118.0, "金銀全"),
    ('s', BOLD, JAPANESE, 112.0, "桂圭香杏"),
    ('s', BOLD, JAPANESE, 106.0, "歩と"),
    ('l', BOLD, JAPANESE, 112.0, "ABCEGHKLNPRS"),
    ('c', BOLD, JAPANESE, 66.0, "0123456789"),
    ('c', BOLD, JAPANESE, 60.0, "一二三四五六七八九"),
];

const BOOK_PIECES: &str = "玉飛龍角馬金銀全桂圭香杏歩と";

/// What only a book's diagram has. It is kept apart so that no browser downloads it.
const BOOK: &[Group] = &[
    ('p', REGULAR, JAPANESE, 176.0, BOOK_PIECES),
    ('g', GOTHIC, JAPANESE, 176.0, BOOK_PIECES),
    (
        'h',
        REGULAR,
        JAPANESE,
        124.0,
        "先後上下手持駒なし残り全部飛角金銀桂香歩〇一二三四五六七八九十",
    ),
    ('n', REGULAR, JAPANESE, 96.0, "123456789一二三四五六七八九"),
    ('f', BOLD, TRADITIONAL, 140.0, "帥仕相傌俥炮兵將士象馬車砲卒"),
    ('f', BOLD, SIMPLIFIED, 140.0, "帅将马车"),
    ('r', REGULAR, TRADITIONAL, 124.0, "楚河漢界"),
    ('r', REGULAR, SIMPLIFIED, 124.0, "汉"),
];

/// Writes the data files.
pub(crate) fn run() -> Result<()> {
    trace(BOARD, "crates/view/src/art/glyphs.txt")?;
    trace(BOOK, "crates/view/src/art/book-glyphs.txt")
}

fn trace(groups: &[Group], output: &str) -> Result<()> {
    let folder = env::var_os("QIFU_FONTS").map_or(FONTS.into(), PathBuf::from);
    let mut lines = String::new();
    for &(group, font, face, em, characters) in groups {
        let font = folder.join(font);
        let bytes = fs::read(&font).with_context(|| {
            format!("{}: install the Noto CJK fonts, or set QIFU_FONTS", font.display())
        })?;
        let face = Face::parse(&bytes, face)?;
        for character in characters.chars() {
            let path = outline(&face, character, em)
                .with_context(|| format!("the font has no {character}"))?;
            writeln!(lines, "{group}{character} {path}")?;
        }
    }
    Ok(fs::write(output, lines)?)
}

fn outline(face: &Face, character: char, em: f32) -> Option<String> {
    let glyph = face.glyph_index(character)?;
    let units = f32::from(face.units_per_em());
    // Both an ideograph's box and a capital have their middle about this far above the baseline.
    let centre = [f32::from(face.glyph_hor_advance(glyph)?) / 2.0, units * 0.375];
    let mut pen = Pen { centre, scale: em / units, ..Pen::default() };
    face.outline_glyph(glyph, &mut pen)?;
    Some(pen.path)
}

type Point = [f32; 2];

/// Writes an outline as a short relative SVG path in whole numbers.
#[derive(Default)]
struct Pen {
    centre: Point,
    scale: f32,
    /// Where the font's outline is, before rounding.
    exact: Point,
    /// Where the written path is, and where its contour began.
    at: [i32; 2],
    start: [i32; 2],
    command: char,
    path: String,
}

impl Pen {
    fn place(&self, x: f32, y: f32) -> Point {
        [(x - self.centre[0]) * self.scale, (self.centre[1] - y) * self.scale]
    }

    fn draw(&mut self, command: char, points: &[Point]) {
        let mut numbers = Vec::new();
        let from = self.at;
        for &point in points {
            (self.exact, self.at) = (point, point.map(|length| length.round() as i32));
            numbers.extend([self.at[0] - from[0], self.at[1] - from[1]]);
        }
        match (command, &numbers[..]) {
            ('l', [0, 0]) => {}
            ('l', &[right, 0]) => self.write('h', &[right]),
            ('l', &[0, down]) => self.write('v', &[down]),
            _ => self.write(command, &numbers),
        }
    }

    fn write(&mut self, command: char, numbers: &[i32]) {
        if command != self.command {
            self.command = command;
            self.path.push(command);
        }
        for number in numbers {
            if *number >= 0 && !self.path.ends_with(command) {
                self.path.push(' ');
            }
            self.path.push_str(&number.to_string());
        }
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.draw('m', &[self.place(x, y)]);
        self.start = self.at;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.draw('l', &[self.place(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.draw('q', &[self.place(x1, y1), self.place(x, y)]);
    }

    /// Takes a line or a quadratic curve instead, where the difference is lost in the rounding.
    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let [a, b, c, d] = [self.exact, self.place(x1, y1), self.place(x2, y2), self.place(x, y)];
        let control = [0, 1].map(|i| (3.0 * (b[i] + c[i]) - a[i] - d[i]) / 4.0);
        let [skew_x, skew_y] = [0, 1].map(|i| d[i] - 3.0 * (c[i] - b[i]) - a[i]);
        let (right, down) = (d[0] - a[0], d[1] - a[1]);
        let bulge = ((control[0] - a[0]) * down - (control[1] - a[1]) * right) / right.hypot(down);
        // A quadratic strays from the cubic by at most a twentieth of the skew.
        if skew_x.hypot(skew_y) / 20.0 > 0.45 {
            self.draw('c', &[b, c, d]);
        } else if bulge.abs() > 0.5 {
            self.draw('q', &[control, d]);
        } else {
            self.draw('l', &[d]);
        }
    }

    fn close(&mut self) {
        self.write('z', &[]);
        self.at = self.start;
    }
}
