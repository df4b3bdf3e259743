use qifu_view::cut;
use ratatui::Frame;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding};

use crate::theme::Theme;

/// Draws a titled box in the middle of an area, with at most this much room inside, and gives that room.
pub(crate) fn open(
    frame: &mut Frame,
    area: Rect,
    title: &str,
    (width, height): (u16, u16),
    theme: &Theme,
) -> Rect {
    let outer = area.centered(
        Constraint::Length(width.saturating_add(4)),
        Constraint::Length(height.saturating_add(2)),
    );
    // A wide character that the left edge would cut in two has to go.
    for y in (outer.top()..outer.bottom()).filter(|_| outer.x > 0) {
        let cell = &mut frame.buffer_mut()[(outer.x - 1, y)];
        if qifu_view::width(cell.symbol()) > 1 {
            cell.set_symbol(" ");
        }
    }
    let title = Span::styled(format!(" {} ", cut(title, width.into())), theme.key);
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme.rule)
        .style(theme.base);
    let block = block.title(title).padding(Padding::horizontal(1));
    let inner = block.inner(outer);
    frame.render_widget(Clear, outer);
    frame.render_widget(block, outer);
    inner
}

/// A text field on one line, with its end in view and a caret.
pub(crate) fn field(label: &str, text: &str, columns: u16, theme: &Theme) -> Line<'static> {
    let room = usize::from(columns).saturating_sub(qifu_view::width(label) + 2);
    let backwards: String = text.chars().rev().collect();
    let end: String = cut(&backwards, room).chars().rev().collect();
    Line::from(vec![
        Span::styled(format!("{label} "), theme.key),
        Span::raw(end),
        Span::styled(" ", theme.current),
    ])
}
