//! What stands in place of an empty list.

use qifu_app::{Answer, LibraryQuery};
use qifu_view::{Message, wrap};
use ratatui::style::Style;
use ratatui::text::Line;

use crate::context::Context;

/// The trouble, or else the words for an empty library or for an empty answer.
pub(super) fn excuse<T: Send + 'static>(
    query: &LibraryQuery<T>,
    [unindexed, empty]: [Message; 2],
    columns: u16,
    context: &Context,
) -> Vec<Line<'static>> {
    let theme = &context.theme;
    match query.state() {
        Answer::Awaited => Vec::new(),
        // It was the answer to another question.
        Answer::Given(_) if query.is_busy() => Vec::new(),
        Answer::NothingIndexed => wrapped(context.say(unindexed), columns, theme.base),
        Answer::Failed(error) => wrapped(&error.message(context.language), columns, theme.error),
        Answer::Given(_) => wrapped(context.say(empty), columns, theme.detail),
    }
}

pub(super) fn wrapped(text: &str, columns: u16, style: Style) -> Vec<Line<'static>> {
    wrap(text, columns.into()).into_iter().map(|line| Line::styled(line, style)).collect()
}
