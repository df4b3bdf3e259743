//! The rows of a table, as the preview pane and the full screen both draw them.

use std::collections::HashSet;

use qifu_app::Criteria;
use qifu_files::{ReadError, Table};
use qifu_view::{Message, cut, width, wrap};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::columns::Columns;
use super::prompt::years;
use crate::context::Context;
use crate::criteria;
use crate::rows::Rows;

const MOST_ERROR_LINES: usize = 3;

pub(crate) struct Games {
    pub table: Table,
    pub rows: Rows,
    /// What the table's filter was made of.
    pub(super) criteria: Criteria,
    /// The ids of the games that are selected.
    pub marked: HashSet<usize>,
    title: String,
    pub(super) columns: Columns,
}

impl Games {
    pub(crate) fn new(table: Table, title: String) -> Games {
        Games {
            table,
            rows: Rows::default(),
            criteria: Criteria::default(),
            marked: HashSet::new(),
            title,
            columns: Columns::default(),
        }
    }

    /// Takes in the rows that have been read, and tells whether any came.
    pub(crate) fn poll(&mut self) -> bool {
        let id = self.selected_id();
        let has_news = self.table.poll();
        // In a sorted table, new rows may come before the selected game.
        if let Some(id) = id.filter(|&id| self.selected_id() != Some(id)) {
            self.rows.selected = self.table.index_of(id).unwrap_or(0);
        }
        has_news
    }

    /// Whether all has been read, and it is one game. Errors have their place under the table.
    pub(crate) fn is_one_game(&self) -> bool {
        !self.table.is_loading() && self.table.total() == 1 && self.table.errors().is_empty()
    }

    /// Selects the game under the cursor, or lets it go, and goes on to the next.
    pub(super) fn mark(&mut self) {
        if let Some(id) = self.selected_id().filter(|id| !self.marked.remove(id)) {
            self.marked.insert(id);
        }
        self.rows.step(1, self.table.len());
    }

    /// Selects every row, or none if all are.
    pub(super) fn mark_all(&mut self) {
        let count = if self.marked.len() < self.table.len() { self.table.len() } else { 0 };
        self.marked = (0..count).map(|row| self.table.id(row)).collect();
    }

    /// The rows that are selected, or else the one under the cursor.
    pub(super) fn chosen_rows(&self) -> Vec<usize> {
        match self.marked.is_empty() {
            true => Vec::from_iter(self.selected_id().map(|_| self.rows.selected)),
            false => (0..self.table.len())
                .filter(|&row| self.marked.contains(&self.table.id(row)))
                .collect(),
        }
    }

    fn selected_id(&self) -> Option<usize> {
        (self.rows.selected < self.table.len()).then(|| self.table.id(self.rows.selected))
    }

    pub(crate) fn draw(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        is_active: bool,
        context: &Context,
    ) {
        let margin = Margin::new(1, 0);
        let trouble = error_lines(self.table.errors(), area.inner(margin).width, context);
        let is_blank = self.table.total() == 0;
        let [title, rows, notice] = Layout::vertical([
            Constraint::Length(2),
            if is_blank && !trouble.is_empty() {
                Constraint::Length(0)
            } else {
                Constraint::Fill(1)
            },
            Constraint::Length(
                trouble.len().min(if is_blank { 20 } else { MOST_ERROR_LINES }) as u16
            ),
        ])
        .areas(area);
        draw_title(frame, title.inner(margin), &self.title, &self.count(context), context);
        frame.render_widget(Paragraph::new(trouble), notice.inner(margin));
        if !is_blank {
            self.draw_rows(frame, rows, is_active, context);
        }
        if self.table.is_empty() && !self.table.is_loading() {
            let advice =
                context.say(if is_blank { Message::NoGamesHere } else { Message::NoMatch });
            let lines =
                vec![Line::default(), Line::default(), Line::styled(advice, context.theme.detail)];
            frame.render_widget(Paragraph::new(lines).centered(), rows);
        }
    }

    /// The filters in force.
    pub(super) fn filters(&self, context: &Context) -> Line<'static> {
        let (filter, mut rest) =
            (self.table.filter(), self.criteria.clone().with("from", "").with("to", ""));
        let result = filter.outcome.map(|outcome| self.columns.result(outcome, context.language));
        if result.is_some() {
            rest = rest.with("result", "");
        }
        let own =
            [(Message::Result, result.unwrap_or_default()), (Message::AskYears, years(filter))];
        let own = own
            .into_iter()
            .filter(|(_, value)| !value.is_empty())
            .map(|(name, value)| (context.say(name), value));
        criteria::line(rest.words(context.language).into_iter().chain(own).collect(), context)
    }

    fn count(&self, context: &Context) -> String {
        let count = context.language.games_of(self.table.len() as u64, self.table.total() as u64);
        let marked = context.language.fill(Message::SelectedGames, &[&self.marked.len()]);
        let count = if self.marked.is_empty() { count } else { format!("{marked} · {count}") };
        match self.table.is_loading() {
            true if self.table.total() == 0 => context.say(Message::Reading).to_owned(),
            true => format!("{count} · {}", context.say(Message::Reading)),
            false => count,
        }
    }

    fn draw_rows(&mut self, frame: &mut Frame, area: Rect, is_active: bool, context: &Context) {
        let [_, body] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        let visible = self.rows.visible(body, self.table.len());
        self.columns.measure(&self.table, visible.clone(), context.language);
        let layout = self.columns.layout(area.width.into(), self.table.order(), context.language);
        let selected = is_active.then_some(self.rows.selected);
        let mut lines = vec![layout.headings(&context.theme)];
        lines.extend(visible.map(|row| {
            let mut line = layout.row(&self.table, row, Some(row) == selected, &context.theme);
            if self.marked.contains(&self.table.id(row)) {
                line.spans[0].content = "●".into();
                let style =
                    if Some(row) == selected { context.theme.strong } else { context.theme.key };
                line.spans.iter_mut().for_each(|span| span.style = span.style.patch(style));
            }
            line
        }));
        frame.render_widget(Paragraph::new(lines), area);
    }
}

/// A name on the left, cut at its start if need be, and a count on the right.
pub(crate) fn draw_title(
    frame: &mut Frame,
    area: Rect,
    title: &str,
    count: &str,
    context: &Context,
) {
    let backwards: String = title.chars().rev().collect();
    let room = usize::from(area.width).saturating_sub(width(count) + 2);
    let title: String = cut(&backwards, room).chars().rev().collect();
    frame
        .render_widget(Line::from(Span::styled(count, context.theme.detail)).right_aligned(), area);
    frame.render_widget(Span::styled(title, context.theme.strong), area);
}

/// The first error, and how many more there are.
pub(crate) fn error_lines(
    errors: &[ReadError],
    columns: u16,
    context: &Context,
) -> Vec<Line<'static>> {
    let text = context.language.first_of(errors);
    let lines = wrap(&text, columns.into()).into_iter();
    lines.map(|line| Line::styled(line, context.theme.error)).collect()
}
