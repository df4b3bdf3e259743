//! The list of games that a query finds.

use std::path::PathBuf;

use qifu_core::Variant;
use qifu_store::{Hit, Query};
use qifu_view::command::Command;
use qifu_view::{Message, fit, score};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::inquiry::Inquiry;
use crate::context::Context;
use crate::game::{self, GameSource};
use crate::rows::Rows;
use crate::screen::{Next, Pointer};

/// How many hits are fetched at first. More come as the selection nears their end.
const FIRST_FETCH: usize = 200;

struct Found {
    hits: Vec<Hit>,
    has_more: bool,
    covers_folder: bool,
    /// The query's words.
    text: String,
}

pub(super) struct Hits {
    query: Query,
    /// The folder that the user is in, to learn whether it is indexed.
    folder: Option<PathBuf>,
    limit: usize,
    inquiry: Inquiry<Found>,
    pub rows: Rows,
}

impl Hits {
    pub(super) fn new(query: Query, folder: Option<PathBuf>, context: &Context) -> Hits {
        let (inquiry, rows) = (Inquiry::new(), Rows::default());
        let mut hits = Hits { query, folder, limit: FIRST_FETCH, inquiry, rows };
        hits.fetch(context);
        hits
    }

    pub(super) fn text(&self) -> &str {
        &self.query.text
    }

    pub(super) fn retype(&mut self, edit: impl FnOnce(&mut String), context: &Context) {
        edit(&mut self.query.text);
        self.limit = FIRST_FETCH;
        self.fetch(context);
    }

    pub(super) fn fetch(&mut self, context: &Context) {
        let (mut query, folder, limit) = (self.query.clone(), self.folder.clone(), self.limit);
        self.inquiry.ask(context, move |store, cancel| {
            query.cancel = cancel;
            let (hits, has_more) = store.find_first(&query, limit)?;
            let covers_folder = folder.map_or(Ok(false), |folder| store.covers(&folder))?;
            Ok(Found { hits, has_more, covers_folder, text: query.text })
        });
    }

    /// Takes in hits, asks for more if they are due, and tells whether the list has changed.
    pub(super) fn poll(&mut self, context: &Context) -> bool {
        let is_retyped = self.inquiry.answer().is_some_and(|found| found.text != self.query.text);
        let has_news = self.inquiry.poll();
        if has_news && is_retyped {
            self.rows.selected = 0;
        }
        let runs_out = |found: &Found| {
            found.has_more && self.rows.selected + FIRST_FETCH / 2 > found.hits.len()
        };
        if self.inquiry.is_outdated(context) {
            self.fetch(context);
        } else if !self.is_busy() && self.inquiry.answer().is_some_and(runs_out) {
            self.limit *= 2;
            self.fetch(context);
        }
        has_news
    }

    pub(super) fn is_busy(&self) -> bool {
        self.inquiry.is_busy()
    }

    pub(super) fn list(&self) -> &[Hit] {
        self.inquiry.answer().map_or(&[], |found| &found.hits)
    }

    pub(super) fn covers_folder(&self) -> bool {
        self.inquiry.answer().is_some_and(|found| found.covers_folder)
    }

    /// How many there are, in words.
    pub(super) fn count(&self, context: &Context) -> String {
        let count = self.list().len() as u64;
        let words = |found: &Found| context.language.found(count, found.has_more);
        self.inquiry.answer().map(words).unwrap_or_default()
    }

    pub(super) fn obey(&mut self, command: Command, context: &Context) -> Next {
        let count = self.list().len();
        match command {
            Command::Close => return Next::Close,
            Command::Enter => {}
            Command::PreviousGame => self.rows.step(-1, count),
            Command::NextGame => self.rows.step(1, count),
            _ => {
                self.rows.obey(command, count);
                return Next::Redraw;
            }
        }
        self.open(context)
    }

    pub(super) fn point(&mut self, pointer: Pointer, context: &Context) -> Next {
        if self.rows.point(pointer, self.list().len()) { self.open(context) } else { Next::Redraw }
    }

    fn open(&self, context: &Context) -> Next {
        let Some(hit) = self.list().get(self.rows.selected).cloned() else { return Next::Stay };
        let source = GameSource {
            title: hit.row().file_name().to_owned(),
            place: Some((self.rows.selected + 1, self.list().len())),
            file: Some(hit.location().into()),
            ply: hit.ply,
            load: Box::new(move || hit.load().map_err(|error| error.to_string())),
        };
        Next::Open(game::open(source, context))
    }

    /// Draws the hits, or else one of the excuses: for an empty store, and for an empty answer.
    pub(super) fn draw(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        [unindexed, empty]: [Message; 2],
        has_focus: bool,
        context: &Context,
    ) {
        if self.list().is_empty() {
            let area = area.inner(Margin::new(1, 0));
            let lines = self.inquiry.excuse(unindexed, empty, area.width, context);
            return frame.render_widget(Paragraph::new(lines), area);
        }
        let [top, body] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        let (theme, widths) = (&context.theme, widths(area.width.into()));
        let line = |cells: [&str; 6], styles: [Style; 6]| {
            let shown = (0..6).filter(|&n| widths[n] > 0);
            Line::from_iter(
                shown.map(|n| Span::styled(format!(" {} ", fit(cells[n], widths[n])), styles[n])),
            )
        };
        let headings = self.headings().map(|heading| context.say(heading));
        frame.render_widget(line(headings, [theme.key; 6]), top);

        let lines = self.rows.visible(body, self.list().len()).map(|place| {
            let hit = &self.list()[place];
            let (row, plain) = (hit.row(), Style::new());
            let file = if hit.is_stale { theme.warning } else { theme.detail };
            let styles = match has_focus && place == self.rows.selected {
                true => [theme.current; 6],
                false => [plain, theme.strong, plain, theme.detail, plain, file],
            };
            let ([first, second], date) = (row.players, row.date.trim_end_matches(['?', '.']));
            let day = date.split(' ').next().unwrap_or_default();
            line([first, score(row.outcome), second, day, row.event, row.file_name()], styles)
        });
        frame.render_widget(Paragraph::new(lines.collect::<Vec<_>>()), body);
    }

    fn headings(&self) -> [Message; 6] {
        let are_all = |variant| self.list().iter().all(|hit| hit.row().variant == variant);
        let (first, second) = match (are_all(Variant::Xiangqi), are_all(Variant::Shogi)) {
            (true, _) => (Message::Red, Message::Black),
            (_, true) => (Message::Sente, Message::Gote),
            _ => (Message::FirstOfEither, Message::SecondOfEither),
        };
        [first, Message::Result, second, Message::Date, Message::Event, Message::File]
    }
}

/// The columns' widths, less a space on each side. A narrow window has the players and the result.
fn widths(columns: usize) -> [usize; 6] {
    let (result, date) = (6, 10);
    if columns < 70 {
        let name = columns.saturating_sub(result + 6) / 2;
        return [name, result, name, 0, 0, 0];
    }
    let room = columns - result - date - 12;
    let (name, file) = ((room / 4).min(22), (room / 5).min(30));
    [name, result, name, date, room - 2 * name - file, file]
}
