//! The drawing of each game, as flat shapes that SVG, PNG and the web board all share.
//!
//! ```
//! use qifu_core::{Kind, Piece, Side, Variant};
//!
//! let art = qifu_view::art::art(Variant::Shogi);
//! let rook = art.piece(Piece::new(Side::Second, Kind::Rook)).unwrap();
//! assert_eq!((&*rook.letter, rook.promotes.as_deref()), ("r", Some("+r")));
//! assert!(!art.shapes[rook.characters].is_empty());
//! ```

mod arrow;
mod book;
mod drawing;
mod glyph;
mod shape;
mod shogi;
mod stand;
mod theme;
mod wood;
mod xiangqi;

pub(crate) use arrow::arrow;
pub(crate) use book::{Book, Type};
use drawing::Layers;
pub use drawing::{Art, Marks, PieceArt, PieceSet};
use qifu_core::{Kind, Piece, Side, Variant};
pub use shape::{Paint, Shape};
pub(crate) use stand::Stands;
pub use theme::Theme;

/// The drawing of a game.
pub fn art(variant: Variant) -> Art {
    let (mut art, layers): (_, fn(Piece) -> Layers) = match variant {
        Variant::Xiangqi => (xiangqi::board(), xiangqi::piece),
        Variant::Shogi => (shogi::board(), shogi::piece),
    };
    for side in Side::BOTH {
        for kind in Kind::ALL.into_iter().filter(|kind| kind.variant() == variant) {
            let piece = Piece::new(side, kind);
            art.add(piece, layers(piece));
        }
    }
    art
}
