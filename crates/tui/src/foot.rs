//! The lines at the bottom of every screen.

use qifu_view::command::Scope;
use qifu_view::{cut, wrap};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use crate::context::Context;
use crate::keys;
use crate::screen::Screen;

/// Draws the top screen's keys, with any status over them, and gives the room above.
pub(crate) fn draw(frame: &mut Frame, top: Option<&dyn Screen>, context: &Context) -> Rect {
    let area = frame.area();
    let height = (area.height / 10).min(if area.width < 140 { 2 } else { 1 });
    let height = height.max((context.status.is_some() && area.height > 1).into());
    let (count, scope) = (usize::from(height), top.map_or(Scope::List, Screen::scope));
    let mut lines = match top.and_then(Screen::hints) {
        Some(hints) => keys::hint_lines(&hints, area.width, context),
        None => keys::hints(scope, area.width, count, context),
    };
    if lines.len() < count {
        lines.insert(0, Line::default());
    }
    if let Some((text, is_complaint)) = &context.status {
        let style = if *is_complaint { context.theme.error } else { context.theme.warning };
        let columns = usize::from(area.width).saturating_sub(1);
        // A complaint ends with its reason, which is worth the keys' room.
        let mut parts = wrap(text, columns);
        if !is_complaint || parts.len() > count {
            parts = vec![cut(text, columns).into_owned()];
        }
        for (line, part) in lines.iter_mut().zip(parts) {
            *line = Line::styled(format!(" {part}"), style);
        }
    }
    let above = Rect { height: area.height - height, ..area };
    frame.render_widget(Paragraph::new(lines), Rect { y: above.bottom(), height, ..area });
    above
}
