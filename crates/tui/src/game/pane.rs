//! What is beside the board: the heading, the moves, the alternatives, and what was wrong with them.

use std::sync::Arc;

use qifu_core::{Node, Notation, Record};
use qifu_view::{Cursor, Message, clock_time, cut, next_moves, width};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, Borders, Paragraph};

use super::choices::Choices;
use super::moves::MovePane;
use super::notice;
use crate::context::Context;

pub(super) struct Pane {
    pub moves: MovePane,
    pub choices: Choices,
    pub offers_choices: bool,
}

impl Pane {
    pub(super) fn new(record: &Record) -> Pane {
        Pane { moves: MovePane::new(record), choices: Choices::default(), offers_choices: true }
    }

    pub(super) fn draw(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        lines: Vec<Line<'static>>,
        record: &Arc<Record>,
        cursor: &Cursor,
        context: &Context,
    ) {
        let (columns, theme) = (usize::from(area.width), &context.theme);
        let (current, notation) = (record.node(cursor.id()), context.notation_of(record));
        let notice = notice::lines(record, current, columns, context);
        let next = next_moves(current, cursor.position(), notation, context.language);
        self.choices.set(if self.offers_choices { next } else { Vec::new() });
        let [top, rule, middle, choices, bottom] = Layout::vertical([
            Constraint::Length((lines.len() as u16).min(area.height * 2 / 3)),
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(self.choices.height(area.width).min(area.height / 3)),
            Constraint::Length((notice.len() as u16).min(area.height / 3)),
        ])
        .areas(area);

        let name = Line::styled(format!(" {}", notation_name(notation, context)), theme.detail);
        let time = Line::styled(time_spent(current, context).unwrap_or_default(), theme.detail);
        let border = Block::new().borders(Borders::TOP).border_style(theme.rule);
        frame.render_widget(Paragraph::new(lines), top);
        frame.render_widget(border.title(time).title(name.right_aligned()), rule);
        frame.render_widget(Paragraph::new(notice), bottom);
        self.choices.draw(frame, choices, context);
        self.moves.lay_out(record, current, notation, middle.width, context.language);
        self.moves.draw(frame, middle, record, current.id(), context);
    }
}

fn notation_name(notation: Option<Notation>, context: &Context) -> &'static str {
    context.say(match notation {
        None => Message::AsWritten,
        Some(Notation::Chinese) => Message::NotationChinese,
        Some(Notation::Traditional) => Message::NotationTraditional,
        Some(Notation::Japanese) => Message::NotationJapanese,
        Some(other) => return other.name(),
    })
}

/// A move's time, and its player's so far.
fn time_spent(node: Node, context: &Context) -> Option<String> {
    let clock = node.clock()?;
    let total = clock.total().filter(|total| !total.is_zero());
    let time = match total {
        Some(total) => format!("{} / {}", clock_time(clock.spent()), clock_time(total)),
        None if clock.spent().is_zero() => return None,
        None => clock_time(clock.spent()),
    };
    Some(context.language.fill(Message::TimeSpent, &[&time]) + " ")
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
