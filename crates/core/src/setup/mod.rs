//! Setting a position up by hand.

mod doubts;
mod pieces;

pub use doubts::Doubt;

use crate::shogi::handicap::Handicap;
use crate::shogi::reading::hand_over_the_rest;
use crate::{Kind, Piece, Position, Side, Square, Variant};

/// Red's back four ranks in each of xiangqi's usual odds.
const XIANGQI_ODDS: [(&str, &str); 7] = [
    ("让左马", "P1P1P1P1P/1C5C1/9/R1BAKABNR"),
    ("让右马", "P1P1P1P1P/1C5C1/9/RNBAKAB1R"),
    ("让双马", "P1P1P1P1P/1C5C1/9/R1BAKAB1R"),
    ("让单炮", "P1P1P1P1P/7C1/9/RNBAKABNR"),
    ("让双炮", "P1P1P1P1P/9/9/RNBAKABNR"),
    ("让单车", "P1P1P1P1P/1C5C1/9/1NBAKABNR"),
    ("让九子", "9/1C5C1/9/RN2K2NR"),
];

/// A position that is being set up. It takes anything, and [says](Setup::doubts) what is impossible.
///
/// ```
/// use qifu_core::{Kind, Piece, Setup, Side, Square, Variant};
///
/// let mut problem = Setup::empty(Variant::Shogi);
/// problem.put(Square::new(4, 0).unwrap(), Some(Piece::new(Side::Second, Kind::King)));
/// problem.set_hand(Side::First, Kind::Gold, 1);
/// problem.give_rest_to(Side::Second);
/// assert_eq!(problem.position().fen(), "4k4/9/9/9/9/9/9/9/9 b G2r2b3g4s4n4l18p 1");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup(Position);

impl Setup {
    /// Starts from a position, with its move counters set back.
    pub fn new(position: &Position) -> Setup {
        Setup(position.uncounted())
    }

    /// Starts from a bare board.
    pub fn empty(variant: Variant) -> Setup {
        Setup(Position::empty(variant))
    }

    /// A game's handicaps, each by the name that its players use.
    pub fn handicaps(variant: Variant) -> Vec<(&'static str, Position)> {
        let odds = |&(name, red): &(&'static str, &str)| {
            let fen = format!("rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/{red} w");
            Some((name, Position::from_fen(&fen).ok()?))
        };
        match variant {
            Variant::Xiangqi => XIANGQI_ODDS.iter().filter_map(odds).collect(),
            Variant::Shogi => Handicap::all().map(|it| (it.name(), it.position())).collect(),
        }
    }

    /// The position so far.
    pub fn position(&self) -> &Position {
        &self.0
    }

    /// Puts a piece, or nothing, on a square, and returns what stood there. A square or a piece of the
    /// other game is ignored.
    pub fn put(&mut self, square: Square, piece: Option<Piece>) -> Option<Piece> {
        let variant = self.0.variant();
        let fits =
            square.row() < variant.rows() && piece.is_none_or(|it| it.kind().variant() == variant);
        fits.then(|| self.0.put(square, piece)).flatten()
    }

    /// Sets how many of a kind a side holds, if that kind can be held.
    pub fn set_hand(&mut self, side: Side, kind: Kind, count: u8) {
        if self.0.variant() == Variant::Shogi {
            (0..self.0.in_hand(side, kind)).for_each(|_| self.0.add_to_hand(side, kind, -1));
            self.0.fill_hand(side, kind, count);
        }
    }

    /// Gives a side the move.
    pub fn set_turn(&mut self, side: Side) {
        self.0.set_turn(side);
    }

    /// Gives a side every piece that is not in use, as the defender of a shogi problem has.
    pub fn give_rest_to(&mut self, side: Side) {
        if self.0.variant() == Variant::Shogi {
            hand_over_the_rest(&mut self.0, side);
        }
    }

    /// How many more of a piece a set has. Shogi's sides share all but their kings.
    pub fn in_box(&self, piece: Piece) -> usize {
        pieces::in_set(piece.kind()).saturating_sub(pieces::in_use(&self.0, piece))
    }

    /// Why no game could reach the position.
    pub fn doubts(&self) -> Vec<Doubt> {
        doubts::all(&self.0)
    }
}
