//! A caption's outlines, from the fonts that are installed.

use std::sync::LazyLock;

use fontdb::{Database, FaceInfo, Style, Weight};
use qifu_view::CaptionLine;
use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder};

use crate::RenderError;

static FONTS: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

/// The usual families of Linux, macOS and Windows. Any other that has a character comes after them.
const CHINESE: &[&str] = &["Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei"];
const JAPANESE: &[&str] = &["Noto Sans CJK JP", "Hiragino Sans", "Yu Gothic", "Meiryo"];
const LATIN: &[&str] = &["Noto Sans", "DejaVu Sans", "Helvetica", "Segoe UI", "Arial"];

/// A line in its place, made smaller if it is wider than the picture. A blank one has no outline.
pub(crate) fn outline(line: &CaptionLine) -> Result<Option<Path>, RenderError> {
    let faces = faces_for(&line.text);
    let mut pen = Pen::default();
    for character in line.text.chars() {
        // A variation selector only chooses between the forms of the character before it.
        if matches!(character, '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}') {
            continue;
        }
        let is_written = faces.iter().any(|face| {
            let write = |data: &[u8], index| pen.write(&Face::parse(data, index).ok()?, character);
            FONTS.with_face_data(face.id, write).flatten().is_some()
        });
        if !is_written {
            return Err(RenderError::NoFont(character));
        }
    }
    let [x, y] = line.at.map(|length| length as f32);
    let size = (line.size as f32).min(1.92 * x / pen.left);
    let place = Transform::from_row(size, 0.0, 0.0, size, x - pen.left * size / 2.0, y);
    Ok(pen.path.finish().and_then(|path| path.transform(place)))
}

/// Every installed face, the best for a text first.
fn faces_for(text: &str) -> Vec<&'static FaceInfo> {
    let is_japanese = text.chars().any(|c| matches!(c, 'ぁ'..='ヶ' | '▲' | '△' | '☗' | '☖' | '図'));
    let preferred =
        if is_japanese { [JAPANESE, CHINESE, LATIN] } else { [CHINESE, JAPANESE, LATIN] };
    let preferred = preferred.concat();
    let mut faces: Vec<_> = FONTS.faces().collect();
    faces.sort_by_cached_key(|face| {
        let rank = preferred.iter().position(|name| face.families.iter().any(|it| it.0 == *name));
        let boldness = face.weight.0.abs_diff(Weight::NORMAL.0);
        (rank.unwrap_or(usize::MAX), face.style != Style::Normal, boldness, &face.post_script_name)
    });
    faces
}

/// Writes characters from left to right, in ems.
#[derive(Default)]
struct Pen {
    path: PathBuilder,
    left: f32,
    scale: f32,
}

impl Pen {
    fn write(&mut self, face: &Face, character: char) -> Option<()> {
        let glyph = face.glyph_index(character)?;
        self.scale = 1.0 / f32::from(face.units_per_em());
        if face.outline_glyph(glyph, self).is_none() && !character.is_whitespace() {
            return None;
        }
        self.left += f32::from(face.glyph_hor_advance(glyph).unwrap_or(0)) * self.scale;
        Some(())
    }

    fn place(&self, x: f32, y: f32) -> (f32, f32) {
        (self.left + x * self.scale, -y * self.scale)
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.place(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let ((x1, y1), (x, y)) = (self.place(x1, y1), self.place(x, y));
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let ((x1, y1), (x2, y2), (x, y)) =
            (self.place(x1, y1), self.place(x2, y2), self.place(x, y));
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
