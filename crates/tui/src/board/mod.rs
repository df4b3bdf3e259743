//! A board in the best style that fits.

#[derive(Default)]
pub(crate) struct BoardView;

impl BoardView {
    /// The columns and rows that the board would take of this much room.
    pub(crate) fn size(
        &self,
        _room: ratatui::layout::Rect,
        _variant: qifu_core::Variant,
        _context: &crate::context::Context,
    ) -> (u16, u16) {
        (38, 21)
    }

    /// Whether a picture has become ready, so that the board is to be drawn again. Call it from `Screen::poll`.
    pub(crate) fn poll(&mut self) -> bool {
        false
    }

    pub(crate) fn draw(
        &mut self,
        _frame: &mut ratatui::Frame,
        _area: ratatui::layout::Rect,
        _position: &qifu_core::Position,
        _last_move: Option<qifu_core::Move>,
        _flipped: bool,
        _context: &mut crate::context::Context,
    ) {
    }
}
