//! The parts of a game's drawing.

use qifu_core::{Kind, Piece, Side};

use super::shape::Shape;

/// The drawing of a game. Lengths are in the units of `width` and `height`.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Art {
    /// The board's width with its margins, without shogi's stands.
    pub width: i32,
    /// The board's height with its margins.
    pub height: i32,
    /// How many rows there are. There are always nine columns.
    pub rows: u8,
    /// The centre of the top left square.
    pub origin: [i32; 2],
    /// From one square to the next.
    pub cell: [i32; 2],
    /// The empty board, back to front. It is the same from either side.
    pub board: Vec<Shape>,
    /// The coordinates: upright, and flipped.
    pub labels: [Vec<Shape>; 2],
    /// What shows the last move.
    pub marks: Marks,
    /// Whether the far side's pieces are turned round.
    pub turns_pieces: bool,
    /// The depth of the promotion zone, or 0.
    pub zone: u8,
    /// Every piece of either side.
    pub pieces: Vec<PieceArt>,
    /// The lists of shapes that pieces share, around (0, 0).
    pub shapes: Vec<Vec<Shape>>,
}

/// The last move's marks, around (0, 0). They go under the pieces.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Marks {
    /// For the square that was left.
    pub from: Vec<Shape>,
    /// For the square that was reached.
    pub to: Vec<Shape>,
}

/// How a piece is drawn: its body, and then one of its two faces.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PieceArt {
    /// Which piece it is.
    pub piece: Piece,
    /// Its FEN or SFEN letter: `K`, `p`, `+R`.
    pub letter: String,
    /// Its name in English.
    pub name: &'static str,
    /// The disc or tile, as an index into [`Art::shapes`].
    pub body: usize,
    /// The face with a character, likewise.
    pub characters: usize,
    /// The face with a Latin letter, likewise.
    pub latin: usize,
    /// The letter of the piece that it can become.
    pub promotes: Option<String>,
    /// The number of last rows in which it must promote.
    pub dead_rows: u8,
}

/// What the pieces' faces show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PieceSet {
    /// Chinese or Japanese characters.
    #[default]
    Characters,
    /// Latin letters, for beginners.
    Latin,
}

impl PieceSet {
    /// Every set.
    pub const ALL: &[PieceSet] = &[PieceSet::Characters, PieceSet::Latin];

    /// Its name in options and attributes.
    pub const fn name(self) -> &'static str {
        match self {
            PieceSet::Characters => "characters",
            PieceSet::Latin => "latin",
        }
    }
}

/// A piece's body, its face with a character, and its face with a letter.
pub(super) type Layers = [Vec<Shape>; 3];

impl Art {
    /// How a piece is drawn, unless it belongs to the other game.
    pub fn piece(&self, piece: Piece) -> Option<&PieceArt> {
        self.pieces.iter().find(|art| art.piece == piece)
    }

    pub(super) fn add(&mut self, piece: Piece, layers: Layers) {
        let (side, kind) = (piece.side(), piece.kind());
        let [body, characters, latin] = layers.map(|shapes| self.share(shapes));
        self.pieces.push(PieceArt {
            piece,
            letter: letter(side, kind),
            name: kind.name(),
            body,
            characters,
            latin,
            promotes: kind.promoted().map(|promoted| letter(side, promoted)),
            dead_rows: match kind {
                Kind::Pawn | Kind::Lance => 1,
                Kind::Knight => 2,
                _ => 0,
            },
        });
    }

    fn share(&mut self, shapes: Vec<Shape>) -> usize {
        self.shapes.iter().position(|known| *known == shapes).unwrap_or_else(|| {
            self.shapes.push(shapes);
            self.shapes.len() - 1
        })
    }
}

fn letter(side: Side, kind: Kind) -> String {
    let mut letter = String::from(if kind.is_promoted() { "+" } else { "" });
    letter.push(match side {
        Side::First => kind.letter(),
        Side::Second => kind.letter().to_ascii_lowercase(),
    });
    letter
}
