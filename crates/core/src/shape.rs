//! Arrows and marked squares, and the commands in which a comment holds them.

use crate::{Square, Variant};

/// The colour of an arrow or a mark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ShapeColor {
    /// `G`.
    #[default]
    Green,
    /// `R`.
    Red,
    /// `B`.
    Blue,
    /// `Y`.
    Yellow,
}

impl ShapeColor {
    /// Every colour.
    pub const ALL: &[ShapeColor] = &[Self::Green, Self::Red, Self::Blue, Self::Yellow];

    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        ["green", "red", "blue", "yellow"][self as usize]
    }

    const fn letter(self) -> char {
        ['G', 'R', 'B', 'Y'][self as usize]
    }
}

/// An arrow, or a marked square, on a position.
///
/// ```
/// use qifu_core::{Format, Shape, Variant};
///
/// let record = &Format::Pgn.read("1. h2e2 {[%cal Re2e6] The centre.} *")[0];
/// assert_eq!(record.at_ply(1).shapes(), [Shape::parse(Variant::Xiangqi, "Re2e6").unwrap()]);
/// assert_eq!(record.at_ply(1).comment(), "The centre.");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    /// Where an arrow starts. A mark has none.
    pub from: Option<Square>,
    /// Where an arrow points, or the marked square.
    pub to: Square,
    /// Its colour.
    pub color: ShapeColor,
}

/// How a record names its squares.
#[derive(Clone, Copy)]
pub(crate) struct Coordinates {
    pub(crate) variant: Variant,
    /// The number of Red's back rank in xiangqi: 0 in ICCS, 1 in UCI.
    pub(crate) first_rank: u8,
}

impl Coordinates {
    fn scan(self, text: &[u8]) -> Option<(Square, &[u8])> {
        let (file, rank, rest) = match (self.variant, text) {
            (Variant::Xiangqi, [file, b'1', b'0', rest @ ..]) => (file, 10, rest),
            (_, [file, rank @ b'0'..=b'9', rest @ ..]) => (file, rank - b'0', rest),
            (Variant::Shogi, [file, rank @ b'a'..=b'i', rest @ ..]) => {
                (file, rank - b'a' + 1, rest)
            }
            _ => return None,
        };
        let square = match self.variant {
            Variant::Xiangqi => Square::new(
                file.checked_sub(b'a')?,
                9u8.checked_sub(rank.checked_sub(self.first_rank)?)?,
            ),
            Variant::Shogi => Square::shogi(file.checked_sub(b'0')?, rank),
        };
        Some((square?, rest))
    }

    fn name(self, square: Square) -> String {
        match self.variant {
            Variant::Xiangqi => format!(
                "{}{}",
                char::from(b'a' + square.column()),
                9 - square.row() + self.first_rank
            ),
            Variant::Shogi => format!("{}{}", square.file(), char::from(b'a' + square.row())),
        }
    }

    fn shape(self, text: &str) -> Option<Shape> {
        let lettered = ShapeColor::ALL
            .iter()
            .find_map(|&color| Some((color, text.strip_prefix(color.letter())?)));
        let squares = |text: &str| {
            let text = text.to_ascii_lowercase().replace('-', "");
            match self.scan(text.as_bytes())? {
                (to, []) => Some((None, to)),
                (from, rest) => match self.scan(rest)? {
                    (to, []) => Some((Some(from).filter(|&from| from != to), to)),
                    _ => None,
                },
            }
        };
        // `G2` and `B0` are squares as well as colours.
        let (color, (from, to)) = lettered
            .and_then(|(color, rest)| Some((color, squares(rest)?)))
            .or_else(|| Some((ShapeColor::default(), squares(text)?)))?;
        Some(Shape { from, to, color })
    }

    /// The shapes of the `[%cal]` or `[%csl]` command that starts a text, and what follows it.
    pub(crate) fn command(self, text: &str) -> Option<(Vec<Shape>, &str)> {
        let list = text.strip_prefix("[%cal").or_else(|| text.strip_prefix("[%csl"))?;
        let is_listed = |next: char| next.is_ascii_alphanumeric() || " \n,-".contains(next);
        let rest = list.trim_start_matches(is_listed);
        let items =
            list[..list.len() - rest.len()].split([',', ' ', '\n']).filter(|item| !item.is_empty());
        let shapes: Vec<Shape> = items.map(|item| self.shape(item)).collect::<Option<_>>()?;
        Some((shapes, rest.strip_prefix(']')?)).filter(|(shapes, _)| !shapes.is_empty())
    }

    /// The commands for some shapes: the marks, and then the arrows.
    pub(crate) fn commands(self, shapes: &[Shape]) -> String {
        let command = |(name, is_arrow)| {
            let written =
                shapes.iter().filter(|shape| shape.from.is_some() == is_arrow).map(|shape| {
                    let from = shape.from.map(|from| self.name(from)).unwrap_or_default();
                    format!("{}{from}{}", shape.color.letter(), self.name(shape.to))
                });
            let list = written.collect::<Vec<_>>().join(",");
            (!list.is_empty()).then(|| format!("[%{name} {list}]"))
        };
        [("csl", false), ("cal", true)].into_iter().filter_map(command).collect()
    }
}

impl Shape {
    /// Reads a shape as a comment writes it: a colour's initial, which may be left out for green,
    /// and one square or two in ICCS or USI, as in `Rh2e2` or `G7f`.
    pub fn parse(variant: Variant, text: &str) -> Option<Shape> {
        Coordinates { variant, first_rank: 0 }.shape(text.trim())
    }
}
