//! Moves as coordinates, which every notation falls back on.

use crate::{Move, Square, Variant};

impl Move {
    /// The move in ICCS or USI, which need no position.
    pub fn coordinates(self, variant: Variant) -> String {
        coordinates(variant, self)
    }
}

/// A move in ICCS or USI, which need no position.
pub(crate) fn coordinates(variant: Variant, m: Move) -> String {
    match variant {
        Variant::Xiangqi => {
            m.from().into_iter().chain([m.to()]).map(|square| square.name(variant)).collect()
        }
        Variant::Shogi => {
            let name =
                |square: Square| format!("{}{}", square.file(), char::from(b'a' + square.row()));
            match m {
                Move::Board { from, to, promote } => {
                    name(from) + &name(to) + if promote { "+" } else { "" }
                }
                Move::Drop { kind, to } => format!("{}*{}", kind.letter(), name(to)),
            }
        }
    }
}
