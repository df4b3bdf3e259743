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
    /// What shows the last move, and check.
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

/// The marks of the last move and of check, around (0, 0). They go under the pieces.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Marks {
    /// For the square that was left.
    pub from: Vec<Shape>,
    /// For the square that was reached.
    pub to: Vec<Shape>,
    /// For the square of a king in check.
    pub check: Vec<Shape>,
}

/// How a piece is drawn: its body, and then one of its faces.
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
    /// The face in [`PieceSet::Traditional`], likewise.
    pub traditional: usize,
    /// The face in [`PieceSet::Simplified`], likewise.
    pub simplified: usize,
    /// The letter of the piece that it can become.
    pub promotes: Option<String>,
    /// The number of last rows in which it must promote.
    pub dead_rows: u8,
}

impl PieceArt {
    /// Its face in a set, as an index into [`Art::shapes`].
    pub fn face(&self, set: PieceSet) -> usize {
        match set {
            PieceSet::Characters => self.characters,
            PieceSet::Latin => self.latin,
            PieceSet::Traditional => self.traditional,
            PieceSet::Simplified => self.simplified,
        }
    }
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
    /// Characters, with 車馬炮 on Red's pieces in place of 俥傌炮. Shogi's are as usual.
    Traditional,
    /// Simplified characters, with 车马炮 on both sides' pieces. Shogi's are as usual.
    Simplified,
}

impl PieceSet {
    /// Every set.
    pub const ALL: &[PieceSet] =
        &[PieceSet::Characters, PieceSet::Latin, PieceSet::Traditional, PieceSet::Simplified];

    /// Its name in options and attributes.
    pub const fn name(self) -> &'static str {
        match self {
            PieceSet::Characters => "characters",
            PieceSet::Latin => "latin",
            PieceSet::Traditional => "traditional",
            PieceSet::Simplified => "simplified",
        }
    }

    /// The character that stands for a piece in text. The Latin set has the usual ones.
    pub(crate) fn character(self, piece: Piece) -> char {
        let xiangqi = match (self, piece.side()) {
            (PieceSet::Simplified, Side::First) => "帅仕相马车炮兵",
            (PieceSet::Simplified, Side::Second) => "将士象马车炮卒",
            (PieceSet::Traditional, Side::First) => "帥仕相馬車炮兵",
            (_, Side::First) => "帥仕相傌俥炮兵",
            (_, Side::Second) => "將士象馬車砲卒",
        };
        let mut all = xiangqi.chars().chain("歩香桂銀金角飛玉と杏圭全馬龍".chars());
        all.nth(piece.kind() as usize).unwrap_or('？')
    }
}

/// A piece's body, and its face in each of [`PieceSet::ALL`].
pub(super) type Layers = [Vec<Shape>; 5];

impl Art {
    /// How a piece is drawn, unless it belongs to the other game.
    pub fn piece(&self, piece: Piece) -> Option<&PieceArt> {
        self.pieces.iter().find(|art| art.piece == piece)
    }

    pub(super) fn add(&mut self, piece: Piece, layers: Layers) {
        let (side, kind) = (piece.side(), piece.kind());
        let [body, characters, latin, traditional, simplified] =
            layers.map(|shapes| self.share(shapes));
        self.pieces.push(PieceArt {
            piece,
            letter: letter(side, kind),
            name: kind.name(),
            body,
            characters,
            latin,
            traditional,
            simplified,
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
