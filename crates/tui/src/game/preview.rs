//! A game at a glance, for a pane.

use std::sync::Arc;

use qifu_core::{Move, Node, Position, Record};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::widgets::Paragraph;

use super::pane::heading;
use crate::board::{BoardView, Subject};
use crate::context::Context;

/// The lines of the heading that the board may not take: the players and the result.
const LEAST_HEADING: u16 = 3;

pub(crate) struct GamePreview {
    record: Arc<Record>,
    position: Position,
    last_move: Option<Move>,
    board: BoardView,
}

impl GamePreview {
    /// Shows how a game ended, but how a problem starts.
    pub(crate) fn new(record: Arc<Record>) -> GamePreview {
        let usual = Position::start(record.variant());
        let is_game = record.start().pieces().all(|(at, piece)| usual.piece_at(at) == Some(piece));
        let shows_end = is_game && !record.has_mystery_moves();
        let node = if shows_end { record.at_ply(record.plies()) } else { record.root() };
        let (position, last_move) = (node.position(), Node::played(node));
        GamePreview { record, position, last_move, board: BoardView::default() }
    }

    /// Whether it is to be drawn again.
    pub(crate) fn poll(&mut self) -> bool {
        self.board.poll()
    }

    pub(crate) fn draw(&mut self, frame: &mut Frame, area: Rect, context: &mut Context) {
        let lines = heading(&self.record, area.width.into(), context);
        let wanted = lines.len() as u16;
        let room = Rect { height: area.height.saturating_sub(wanted.min(LEAST_HEADING)), ..area };
        let (_, height) = self.board.size(room, self.record.variant(), context);
        let height = height.min(room.height);
        let above = (area.height - height).min(wanted + u16::from(wanted > 0));
        frame.render_widget(Paragraph::new(lines).centered(), Rect { height: above, ..area });
        let below = Rect { y: area.y + above, height, ..area };
        let subject = Subject::of(&self.record, &self.position, self.last_move, context);
        self.board.draw(frame, below, subject, context);
    }
}
