use qifu_core::{Move, Position};
use qifu_view::art::PieceSet;

/// What a board shows.
#[derive(Clone, PartialEq)]
pub(super) struct Subject {
    pub(super) position: Position,
    pub(super) last_move: Option<Move>,
    pub(super) flipped: bool,
    pub(super) pieces: PieceSet,
}
