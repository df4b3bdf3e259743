//! What was wrong with the record, under the moves.

use qifu_core::{Action, Node, Place, Record, Severity};
use qifu_view::{Message, wrap};
use ratatui::text::Line;

use crate::context::Context;

/// The problem of the current move if it has one, or else the first error. Before the first move, a
/// warning will do.
pub(super) fn lines(
    record: &Record,
    current: Node,
    columns: usize,
    context: &Context,
) -> Vec<Line<'static>> {
    let Context { language, theme, .. } = context;
    let problems = record.problems();
    let stopped = current.ancestors().take_while(|node| node.action() == Action::Unplayed).last();
    let here = stopped.unwrap_or(current).id();
    let problem = (problems.iter().find(|problem| problem.node == Some(here)))
        .or_else(|| problems.iter().find(|problem| problem.severity == Severity::Error))
        .or_else(|| problems.first().filter(|_| current == record.root()));
    let Some(problem) = problem else { return Vec::new() };

    let cause = language.translate(&problem.cause);
    let mut text = match problem.place {
        Place::Line(line) => language.fill(Message::AtLine, &[&line, &cause]),
        Place::Byte(offset) => language.fill(Message::AtByte, &[&offset, &cause]),
    };
    if problems.len() > 1 {
        text = language.fill(Message::AndMore, &[&text, &(problems.len() - 1)]);
    }
    let style = if problem.severity == Severity::Error { theme.error } else { theme.warning };
    wrap(&text, columns).into_iter().map(|line| Line::styled(line, style)).collect()
}
