//! What is particular to xiangqi.

use std::sync::LazyLock;

use crate::Position;

pub(crate) mod diagram;
pub(crate) mod game_type;
pub(crate) mod headers;
pub(crate) mod notation;
pub(crate) mod preorder;
pub(crate) mod result;
pub(crate) mod rules;
pub(crate) mod slots;
pub(crate) mod start;

const START_FEN: &str = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";

pub(crate) static START: LazyLock<Position> =
    LazyLock::new(|| Position::from_fen(START_FEN).expect("a valid FEN"));
