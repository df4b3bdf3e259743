//! The notations and their names.

use crate::Variant;

/// A way of writing one move, apart from any file format.
///
/// ```
/// use qifu_core::{Notation, Position, Variant};
///
/// let start = Position::start(Variant::Xiangqi);
/// let cannon = Notation::Chinese.read(&start, "炮二平五", None)?;
/// assert_eq!(Notation::Iccs.write(&start, cannon, None), "h2e2");
/// # Ok::<(), qifu_core::Unplayable>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// Xiangqi in simplified characters: `马８进７`.
    Chinese,
    /// Xiangqi in traditional characters: `馬８進７`.
    Traditional,
    /// Xiangqi in the World Xiangqi Federation's letters: `H8+7`.
    Wxf,
    /// Xiangqi coordinates with ranks 0 to 9: `h9g7`.
    Iccs,
    /// Xiangqi coordinates with ranks 1 to 10: `h10g8`.
    Uci,
    /// Xiangqi as XBoard writes it, with ranks 0 to 9: `Hg7`.
    Algebraic,
    /// Shogi as books print it, without the side's mark: `５八金左`, `同　銀`.
    Japanese,
    /// Shogi in Hodges's notation: `G6i-5h`.
    Western,
    /// Shogi in Western notation with numbers for ranks: `G69-58`.
    Numeric,
    /// Shogi in the Kitao-Kawasaki notation: `金(69)-58`.
    Kawasaki,
    /// Shogi coordinates: `6i5h`, `P*5e`.
    Usi,
}

use Notation::*;

impl Notation {
    /// Every notation of both games.
    pub const ALL: &[Notation] = &[
        Chinese,
        Traditional,
        Wxf,
        Iccs,
        Uci,
        Algebraic,
        Japanese,
        Western,
        Numeric,
        Kawasaki,
        Usi,
    ];

    /// The game that it is for.
    pub const fn variant(self) -> Variant {
        match self {
            Chinese | Traditional | Wxf | Iccs | Uci | Algebraic => Variant::Xiangqi,
            Japanese | Western | Numeric | Kawasaki | Usi => Variant::Shogi,
        }
    }

    /// The name in lower case, as options and settings give it.
    pub const fn name(self) -> &'static str {
        match self {
            Chinese => "chinese",
            Traditional => "traditional",
            Wxf => "wxf",
            Iccs => "iccs",
            Uci => "uci",
            Algebraic => "algebraic",
            Japanese => "japanese",
            Western => "western",
            Numeric => "numeric",
            Kawasaki => "kawasaki",
            Usi => "usi",
        }
    }

    /// The notation with a [name](Notation::name), in any letter case.
    pub fn from_name(name: &str) -> Option<Notation> {
        Notation::ALL.iter().copied().find(|notation| notation.name().eq_ignore_ascii_case(name))
    }
}
