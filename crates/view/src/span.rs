//! Text with a meaning, which each front end turns into its own colours.

use qifu_core::Side;

/// What a stretch of text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// Ordinary text, or the space between other spans.
    Plain,
    /// The board's lines and the space between them.
    Grid,
    /// Words on the board: file and rank numbers, the river, the counts in a hand.
    Label,
    /// A side's piece.
    Piece(Side),
    /// A side's promoted shogi piece.
    Promoted(Side),
    /// A player's name, or words about that player.
    Player(Side),
    /// A result, or the ending of a line.
    Result,
    /// Secondary text: move numbers, brackets, places and dates.
    Detail,
    /// A move of the main line.
    Move,
    /// A move inside a variation.
    Variation,
    /// A move that is not on the board, or the words that say so.
    Unplayed,
    /// `!`, `?` and the like; also "check".
    Annotation,
    /// An annotator's words.
    Comment,
}

/// A stretch of text that is safe for a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Span {
    /// The text, with no control characters.
    pub text: String,
    /// What it is.
    pub role: Role,
    /// Whether it shows the current move: its two points on a board, its text in a move list.
    pub is_marked: bool,
}

impl Span {
    /// Some text in a role, unmarked.
    pub fn new(text: impl Into<String>, role: Role) -> Span {
        Span { text: text.into(), role, is_marked: false }
    }

    pub(crate) fn marked(self, is_marked: bool) -> Span {
        Span { is_marked, ..self }
    }
}

/// One line of a screen.
pub type Line = Vec<Span>;

/// A line's text without its roles.
pub fn plain(line: &[Span]) -> String {
    line.iter().map(|span| span.text.as_str()).collect()
}
