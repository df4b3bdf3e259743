//! The numbered list of the moves that can come next.

use qifu_view::{Message, cut, width};
use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Paragraph};

use crate::context::Context;

/// The columns of a number and the gaps round a move.
const FRAME: usize = 5;

#[derive(Default)]
pub(super) struct Choices {
    moves: Vec<String>,
    /// Where each was last drawn.
    places: Vec<Rect>,
}

impl Choices {
    /// Takes the next moves. A single one is no choice.
    pub(super) fn set(&mut self, moves: Vec<String>) {
        self.moves = if moves.len() > 1 { moves } else { Vec::new() };
    }

    /// The lines that it needs, with its rule.
    pub(super) fn height(&self, columns: u16) -> u16 {
        let lines = self.moves.len().div_ceil(self.grid(columns).1);
        (lines + usize::from(lines > 0)).try_into().unwrap_or(u16::MAX)
    }

    pub(super) fn at(&self, at: Position) -> Option<usize> {
        self.places.iter().position(|place| place.contains(at))
    }

    pub(super) fn draw(&mut self, frame: &mut Frame, area: Rect, context: &Context) {
        let theme = &context.theme;
        let name = Line::styled(format!(" {}", context.say(Message::Alternatives)), theme.detail);
        let rule = Block::new().borders(Borders::TOP).border_style(theme.rule);
        let (inner, (pitch, across)) = (rule.inner(area), self.grid(area.width));
        frame.render_widget(rule.title(name.right_aligned()), area);
        self.places.clear();
        for (index, text) in self.moves.iter().enumerate().take(across * usize::from(inner.height))
        {
            let (x, y) = ((index % across * pitch) as u16, (index / across) as u16);
            let place = Rect::new(inner.x + x, inner.y + y, pitch as u16, 1).intersection(inner);
            let mut line = Line::from(Span::styled(format!("{:>2} ", index + 1), theme.key));
            line.extend(theme.spans(&cut(text, pitch.saturating_sub(FRAME)), theme.strong));
            frame.render_widget(Paragraph::new(line), place);
            self.places.push(place);
        }
    }

    /// The width of an entry, and how many go in a line.
    fn grid(&self, columns: u16) -> (usize, usize) {
        let widest = self.moves.iter().map(|text| width(text)).max().unwrap_or(0);
        let pitch = (widest + FRAME).min(columns.max(1).into());
        (pitch, (usize::from(columns) / pitch).max(1))
    }
}
