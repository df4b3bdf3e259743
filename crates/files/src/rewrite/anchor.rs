//! Where a game is, and what it was like when it was read.

use super::{Address, Likeness, Style};

/// All that it takes to put a game back.
#[derive(Clone, Debug)]
pub struct Anchor {
    /// Where it was.
    pub address: Address,
    /// What it was like.
    pub likeness: Likeness,
    /// The whole checksums of its neighbours that resemble it, and must not be taken for it.
    pub twins: Vec<u64>,
    /// Whether it was its file's only game.
    pub is_alone: bool,
    /// How its file was written.
    pub style: Style,
}
