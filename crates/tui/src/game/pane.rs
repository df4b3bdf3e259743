//! What is beside the board: the heading, the moves, and what was wrong with them.

use std::sync::Arc;

use qifu_core::{Node, Notation, Record};
use qifu_view::{Message, cut, usual_notation, width};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, Borders, Paragraph};

use super::moves::MovePane;
use super::notice;
use crate::context::Context;

pub(super) fn draw(
    frame: &mut Frame,
    area: Rect,
    caption: &str,
    record: &Arc<Record>,
    current: Node,
    moves: &mut MovePane,
    context: &Context,
) {
    let (columns, theme) = (usize::from(area.width), &context.theme);
    let mut lines = vec![Line::styled(cut(caption, columns), theme.detail)];
    lines.extend(heading(record, columns, context));
    let notice = notice::lines(record, current, columns, context);
    let [top, rule, middle, bottom] = Layout::vertical([
        Constraint::Length((lines.len() as u16).min(area.height / 3)),
        Constraint::Length(1),
        Constraint::Fill(1),
        Constraint::Length((notice.len() as u16).min(area.height / 3)),
    ])
    .areas(area);

    let notation =
        context.notation(record.variant()).or_else(|| usual_notation(record, context.language));
    let name = notation.map_or(context.say(Message::AsWritten), Notation::name);
    let name = Line::styled(format!(" {name}"), theme.detail).right_aligned();
    let border = Block::new().borders(Borders::TOP).border_style(theme.rule);
    frame.render_widget(Paragraph::new(lines), top);
    frame.render_widget(border.title(name), rule);
    frame.render_widget(Paragraph::new(notice), bottom);
    moves.lay_out(record, notation, middle.width, context.language);
    moves.draw(frame, middle, record, current.id(), context);
}

/// The players, the result, the event and so on, cut to a width.
pub(super) fn heading(record: &Record, columns: usize, context: &Context) -> Vec<Line<'static>> {
    let fitted = |mut line: qifu_view::Line| {
        let mut room = columns;
        for span in &mut line {
            span.text = cut(&span.text, room).into_owned();
            room = room.saturating_sub(width(&span.text));
        }
        context.theme.text_line(line, record.variant())
    };
    qifu_view::heading(record, context.language).into_iter().map(fitted).collect()
}
