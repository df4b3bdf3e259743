//! What the page draws a new game's start from.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::value::RawValue;

/// The named starts of both games, and how to draw them.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Starts {
    /// By game, the even start first.
    pub games: BTreeMap<&'static str, Vec<NamedStart>>,
    /// A view with the art of both games.
    #[cfg_attr(test, ts(type = "import('../web/src/view.js').View"))]
    pub view: Box<RawValue>,
    /// The colour of each of the art's roles.
    pub colours: BTreeMap<&'static str, String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NamedStart {
    pub name: &'static str,
    pub board: SetupBoard,
}

/// A position that is being set up. Of each pair, the first player's comes first.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SetupBoard {
    pub fen: String,
    pub variant: &'static str,
    /// Each square's piece as FEN or SFEN writes it, or nothing.
    pub squares: Vec<String>,
    /// Every kind that can be held, which in xiangqi is none.
    pub hands: [Vec<Pile>; 2],
    /// The pieces that are left in the box.
    pub spare: [Vec<Pile>; 2],
    pub sides: [&'static str; 2],
    /// Which of them is to move.
    pub turn: usize,
    pub warnings: Vec<String>,
}

/// Some pieces of one kind.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pile {
    pub letter: String,
    pub name: String,
    pub count: usize,
}
