//! The table of games, with its filters and its order.

mod columns;
mod prompt;

use qifu_core::{Outcome, Record, Side};
use qifu_files::{Filter, Order, Table};
use qifu_view::{Language, Message, cut, printable, score, width, wrap};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use crate::keys::{self, PromptCommand, TableCommand};
use crate::theme;
use columns::{Columns, file_name};
use prompt::Prompt;
pub(crate) use prompt::Question;

/// What the table needs the app to do.
pub(crate) enum Request {
    Open,
    Quit,
}

pub(crate) struct TableScreen {
    games: Table,
    title: String,
    columns: Columns,
    selected: usize,
    top: usize,
    /// How many rows were on screen when it was last drawn.
    page: usize,
    prompt: Option<Prompt>,
    /// Why the last key did not work.
    complaint: Option<String>,
    language: Language,
}

impl TableScreen {
    pub(crate) fn new(games: Table, title: String, language: Language) -> TableScreen {
        TableScreen {
            games,
            title,
            columns: Columns::default(),
            selected: 0,
            top: 0,
            page: 1,
            prompt: None,
            complaint: None,
            language,
        }
    }

    pub(crate) fn games(&self) -> &Table {
        &self.games
    }

    /// The selected row's number from 1, and the number of rows.
    pub(crate) fn place(&self) -> (usize, usize) {
        (self.selected + 1, self.games.len())
    }

    pub(crate) fn poll(&mut self) -> bool {
        let id = self.selected_id();
        let has_news = self.games.poll();
        // In a sorted table, new rows may come before the selected game.
        if let Some(id) = id.filter(|&id| self.selected_id() != Some(id)) {
            self.selected = self.games.index_of(id).unwrap_or(0);
        }
        has_news
    }

    fn selected_id(&self) -> Option<usize> {
        (self.selected < self.games.len()).then(|| self.games.id(self.selected))
    }

    pub(crate) fn select(&mut self, row: usize) {
        self.selected = row.min(self.games.len().saturating_sub(1));
    }

    /// Moves the selection, and tells whether it could.
    pub(crate) fn step(&mut self, rows: isize) -> bool {
        let before = self.selected;
        self.select(before.saturating_add_signed(rows));
        self.selected != before
    }

    /// The selected game and its file's name. If it cannot be read, the table says why.
    pub(crate) fn load_selected(&mut self) -> Option<(Record, String)> {
        self.selected_id()?;
        let loaded = self.games.load(self.selected);
        let record = loaded.map_err(|error| self.complaint = Some(error.to_string())).ok()?;
        Some((record, file_name(self.games.row(self.selected).path).to_owned()))
    }

    pub(crate) fn press(&mut self, key: KeyCode) -> Option<Request> {
        self.complaint = None;
        if self.prompt.is_some() {
            self.answer(key);
            return None;
        }
        let Order { column, descending } = self.games.order();
        match keys::command(keys::TABLE, key)? {
            TableCommand::Rows(rows) => drop(self.step(rows)),
            TableCommand::Pages(pages) => drop(self.step(pages * self.page as isize)),
            TableCommand::Open => return Some(Request::Open),
            TableCommand::Ask(question) => self.prompt = Some(Prompt::new(question)),
            TableCommand::Result => self.next_result(),
            TableCommand::Clear => self.set_filter(Filter::default()),
            TableCommand::Sort => self.sort(Order { column: column.next(), descending: false }),
            TableCommand::Reverse => self.sort(Order { column, descending: !descending }),
            TableCommand::Quit => return Some(Request::Quit),
        }
        None
    }

    fn answer(&mut self, key: KeyCode) {
        let Some(prompt) = &mut self.prompt else { return };
        match keys::command(keys::PROMPT, key) {
            Some(PromptCommand::Apply) => match prompt.apply(self.games.filter().clone()) {
                Ok(filter) => {
                    self.prompt = None;
                    self.set_filter(filter);
                }
                Err(advice) => self.complaint = Some(self.language.say(advice).to_owned()),
            },
            Some(PromptCommand::Cancel) => self.prompt = None,
            Some(PromptCommand::Erase) => drop(prompt.answer.pop()),
            None => prompt.answer.extend(key.as_char()),
        }
    }

    fn next_result(&mut self) {
        let mut filter = self.games.filter().clone();
        filter.outcome = match filter.outcome {
            None => Some(Outcome::Win(Side::First)),
            Some(Outcome::Win(Side::First)) => Some(Outcome::Win(Side::Second)),
            Some(Outcome::Win(Side::Second)) => Some(Outcome::Draw),
            Some(Outcome::Draw) => Some(Outcome::Unknown),
            Some(Outcome::Unknown) => None,
        };
        self.set_filter(filter);
    }

    fn set_filter(&mut self, filter: Filter) {
        self.games.set_filter(filter);
        self.selected = 0;
    }

    fn sort(&mut self, order: Order) {
        self.games.set_order(order);
        self.selected = 0;
    }

    pub(crate) fn draw(&mut self, frame: &mut Frame) {
        let area = match self.prompt {
            Some(_) => keys::draw(frame, keys::PROMPT, self.language),
            None => keys::draw(frame, keys::TABLE, self.language),
        };
        let margin = Margin::new(1, 0);
        let trouble = self.trouble(area.inner(margin).width.into());
        let [title, rows, notice, foot] = Layout::vertical([
            Constraint::Length(2),
            Constraint::Fill(1),
            Constraint::Length(trouble.len().min(3) as u16),
            Constraint::Length(1),
        ])
        .areas(area);

        self.draw_title(frame, title.inner(margin));
        self.draw_rows(frame, rows);
        frame.render_widget(Paragraph::new(trouble), notice.inner(margin));
        match &self.prompt {
            Some(prompt) => prompt.draw(frame, foot.inner(margin), self.language),
            None => frame.render_widget(self.filters(), foot.inner(margin)),
        }
    }

    fn draw_title(&self, frame: &mut Frame, area: Rect) {
        let (shown, total) = (self.games.len(), self.games.total());
        let mut count = match total {
            _ if shown < total => self.language.fill(Message::GamesOf, &[&shown, &total]),
            1 => self.language.say(Message::OneGame).to_owned(),
            _ => self.language.fill(Message::Games, &[&total]),
        };
        if self.games.is_loading() {
            count = format!("{count} · {}", self.language.say(Message::Reading));
        }
        let title = cut(&self.title, usize::from(area.width).saturating_sub(width(&count) + 2));
        frame.render_widget(Line::styled(title, theme::STRONG), area);
        frame.render_widget(Line::from(Span::styled(count, theme::DETAIL)).right_aligned(), area);
    }

    fn draw_rows(&mut self, frame: &mut Frame, area: Rect) {
        let count = self.games.len();
        self.page = usize::from(area.height.saturating_sub(1)).max(1);
        let lowest = (self.selected + 1).saturating_sub(self.page);
        self.top = self.top.min(count.saturating_sub(self.page)).clamp(lowest, self.selected);
        let visible = self.top..count.min(self.top + self.page);

        self.columns.measure(&self.games, visible.clone());
        let layout = self.columns.layout(area.width.into(), self.games.order(), self.language);
        let mut lines = vec![layout.headings()];
        lines.extend(visible.map(|row| layout.row(&self.games, row, row == self.selected)));
        if count == 0 && !self.games.is_loading() {
            let advice = self.language.say(Message::NoMatch);
            lines.extend([Line::default(), Line::styled(advice, theme::DETAIL).centered()]);
        }
        frame.render_widget(Paragraph::new(lines), area);
    }

    /// Why the last key did not work, or else which files could not be read.
    fn trouble(&self, columns: usize) -> Vec<Line<'static>> {
        let text = self.complaint.clone().unwrap_or_else(|| match self.games.errors() {
            [] => String::new(),
            [only] => only.to_string(),
            [first, rest @ ..] => self.language.fill(Message::AndMore, &[first, &rest.len()]),
        });
        wrap(&text, columns).into_iter().map(|line| Line::styled(line, theme::ERROR)).collect()
    }

    /// The filters in force.
    fn filters(&self) -> Line<'static> {
        let filter = self.games.filter();
        let values = [
            (Message::AskPlayer, printable(&filter.player).into_owned()),
            (Message::Result, filter.outcome.map_or("", score).to_owned()),
            (Message::AskYears, prompt::years(filter)),
            (Message::AskRating, columns::figure(filter.min_rating)),
        ];
        let set = values.into_iter().filter(|(_, value)| !value.is_empty());
        set.flat_map(|(name, value)| {
            let name = Span::styled(format!("{}: ", self.language.say(name)), theme::DETAIL);
            [name, Span::styled(value, theme::STRONG), Span::raw("   ")]
        })
        .collect()
    }
}
