//! What a picture shows, and in which style.

use qifu_core::{Move, Node, Position, Record, Shape, Square};

use crate::art::{PieceSet, Theme};
use crate::{Language, heading, plain};

/// How a picture looks.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Style {
    /// The colours.
    pub theme: Theme,
    /// What the pieces' faces show.
    pub pieces: PieceSet,
    /// Whether to turn the board round from the way that the record has it.
    pub flip: bool,
    /// The width in pixels. Without one, a square is 70 pixels wide.
    pub width: Option<u16>,
}

impl Style {
    /// The usual theme and width, with these pieces and this way round.
    pub fn new(pieces: PieceSet, flip: bool) -> Style {
        Style { pieces, flip, ..Style::default() }
    }

    /// The same in a theme.
    #[must_use]
    pub fn in_theme(self, theme: Theme) -> Style {
        Style { theme, ..self }
    }

    /// The same at a width in pixels.
    #[must_use]
    pub fn at_width(self, width: u16) -> Style {
        Style { width: Some(width), ..self }
    }
}

/// A position, with the move that led to it, ready to be drawn.
///
/// ```
/// use qifu_core::Format;
/// use qifu_view::{Diagram, Style};
///
/// let record = &Format::Pgn.read("1. 炮二平五 马８进７ *")[0];
/// let svg = Diagram::new(record, record.at_ply(1), Style::default()).svg();
/// assert!(svg.starts_with("<svg") && svg.contains("Black to move"));
/// ```
#[derive(Clone, Debug)]
pub struct Diagram {
    pub(super) position: Position,
    pub(super) last_move: Option<Move>,
    pub(super) marker: Option<Square>,
    pub(super) is_flipped: bool,
    pub(super) style: Style,
    pub(super) title: String,
    pub(super) shapes: Vec<Shape>,
    pub(super) caption: String,
    pub(super) is_handicap: bool,
}

impl Diagram {
    /// The position after one of a record's nodes, with that node's arrows and marks.
    pub fn new(record: &Record, node: Node, style: Style) -> Diagram {
        let lines = heading(record, Language::English);
        let last_move = node.ancestors().find_map(Node::played);
        // An ending, such as 投了, shows the position of the move before it.
        let mut here = node.ancestors().take(if node.played().is_some() { 1 } else { 2 });
        let shapes = here.find(|node| !node.shapes().is_empty()).map_or(&[][..], Node::shapes);
        Diagram {
            shapes: shapes.to_vec(),
            caption: String::new(),
            is_handicap: record.is_handicap(),
            position: node.position(),
            last_move,
            marker: record.marker().filter(|_| last_move.is_none()),
            is_flipped: style.flip != record.is_flipped(),
            style,
            title: lines.iter().map(|line| plain(line)).collect::<Vec<_>>().join(" · "),
        }
    }

    /// A position on its own, outside any record.
    pub fn of_position(position: Position, last_move: Option<Move>, style: Style) -> Diagram {
        Diagram {
            position,
            last_move,
            marker: None,
            is_flipped: style.flip,
            style,
            title: String::new(),
            shapes: Vec::new(),
            caption: String::new(),
            is_handicap: false,
        }
    }

    /// Its arrows and marks.
    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    /// The same with these arrows and marks, in place of any that it has.
    #[must_use]
    pub fn with_shapes(self, shapes: &[Shape]) -> Diagram {
        Diagram { shapes: shapes.to_vec(), ..self }
    }

    /// The same with a text under the board, wrapped into at most 30 lines.
    #[must_use]
    pub fn with_caption(self, caption: &str) -> Diagram {
        Diagram { caption: caption.to_owned(), ..self }
    }

    /// Goes on to the node that follows, without replaying the line.
    pub fn advance(&mut self, next: Node) {
        next.advance(&mut self.position);
        self.shapes = next.shapes().to_vec();
        if let Some(played) = next.played() {
            (self.last_move, self.marker) = (Some(played), None);
        }
    }
}
