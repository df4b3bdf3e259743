//! The start of an even game.

use crate::{Position, Variant, shogi, xiangqi};

impl Position {
    /// The start of an even game.
    pub fn start(variant: Variant) -> Position {
        match variant {
            Variant::Xiangqi => xiangqi::START.clone(),
            Variant::Shogi => shogi::START.clone(),
        }
    }
}
