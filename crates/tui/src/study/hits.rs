//! The list of games that a query finds.

use std::path::PathBuf;

use qifu_app::{Criteria, GameSet, Hits, LibraryQuery, Narrowed};
use qifu_core::Variant;
use qifu_store::{Hit, Query};
use qifu_view::command::{Command, Scope};
use qifu_view::{Language, Message, fit};
use ratatui::Frame;
use ratatui::crossterm::event::KeyEvent;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::excuse::excuse;
use super::export::export_games;
use crate::answer::Answer;
use crate::context::Context;
use crate::game::{self, Wanted};
use crate::rows::Rows;
use crate::screen::{Next, Pointer};
use crate::{criteria, keys};

struct Found {
    hits: Hits,
    covers_folder: bool,
    /// The query's words.
    text: String,
}

pub(super) struct HitList {
    query: Query,
    /// The query before it was narrowed, and what to.
    whole: Query,
    criteria: Criteria,
    /// The folder that the user is in, to learn whether it is indexed.
    folder: Option<PathBuf>,
    limit: usize,
    search: LibraryQuery<Found>,
    pub rows: Rows,
}

impl HitList {
    pub(super) fn new(query: Query, folder: Option<PathBuf>, context: &Context) -> HitList {
        let (search, rows, criteria) = Default::default();
        let mut hits = HitList {
            whole: query.clone(),
            query,
            criteria,
            folder,
            limit: Hits::FIRST_FETCH,
            search,
            rows,
        };
        hits.fetch(context);
        hits
    }

    pub(super) fn answer(&mut self, answer: Answer, context: &mut Context) -> Next {
        let Answer::Criteria(criteria) = answer else { return Next::Stay };
        self.whole.text.clone_from(&self.query.text);
        match context.app.narrow(self.whole.clone(), &criteria) {
            Ok(query) => (self.query, self.criteria, self.rows.selected) = (query, criteria, 0),
            Err(error) => {
                context.fail(&error);
                return Next::Refuse;
            }
        }
        self.retype(|_| {}, context);
        Next::Redraw
    }

    pub(super) fn text(&self) -> &str {
        &self.query.text
    }

    pub(super) fn retype(&mut self, edit: impl FnOnce(&mut String), context: &Context) {
        edit(&mut self.query.text);
        self.limit = Hits::FIRST_FETCH;
        self.fetch(context);
    }

    pub(super) fn fetch(&mut self, context: &Context) {
        let (mut query, folder, limit) = (self.query.clone(), self.folder.clone(), self.limit);
        context.app.ask(&mut self.search, move |store, cancel| {
            query.cancel = cancel;
            let hits = Hits::fetch(store, &query, limit)?;
            let covers_folder = folder.map_or(Ok(false), |folder| store.covers(&folder))?;
            Ok(Found { hits, covers_folder, text: query.text })
        });
    }

    /// Takes in hits, asks for more if they are due, and tells whether the list has changed.
    pub(super) fn poll(&mut self, context: &Context) -> bool {
        let is_retyped = self.search.answer().is_some_and(|found| found.text != self.query.text);
        let has_news = self.search.poll();
        if has_news && is_retyped {
            self.rows.selected = 0;
        }
        let more = self.search.answer().and_then(|found| found.hits.next_fetch(self.rows.selected));
        if self.search.is_outdated(&context.app.library) {
            self.fetch(context);
        } else if let Some(limit) = more.filter(|_| !self.is_busy()) {
            self.limit = limit;
            self.fetch(context);
        }
        has_news
    }

    pub(super) fn is_busy(&self) -> bool {
        self.search.is_busy()
    }

    pub(super) fn list(&self) -> &[Hit] {
        self.search.answer().map_or(&[], |found| &found.hits.list)
    }

    pub(super) fn covers_folder(&self) -> bool {
        self.search.answer().is_some_and(|found| found.covers_folder)
    }

    /// How many there are, in words.
    pub(super) fn count(&self, context: &Context) -> String {
        self.search.answer().map(|found| found.hits.count(context.language)).unwrap_or_default()
    }

    pub(super) fn obey(&mut self, command: Command, context: &Context) -> Next {
        let count = self.list().len();
        match command {
            Command::Close => return Next::Close,
            Command::Enter => {}
            Command::Filters => {
                let narrowed = if self.query.position.is_some() {
                    Narrowed::Position
                } else {
                    Narrowed::Search
                };
                return criteria::ask(&self.criteria, narrowed, context);
            }
            Command::PreviousGame => self.rows.step(-1, count),
            Command::NextGame => self.rows.step(1, count),
            _ => {
                self.rows.obey(command, count);
                return Next::Redraw;
            }
        }
        self.open(context)
    }

    /// Takes the keys that filter, and that export every hit, fetched or not.
    pub(super) fn key(&mut self, key: KeyEvent, context: &mut Context) -> Option<Next> {
        match Scope::Table.command(&keys::name(key))? {
            Command::Filters => return Some(self.obey(Command::Filters, context)),
            Command::ExportTable => {}
            _ => return None,
        }
        let games = GameSet::search(&self.query, &self.search.answer()?.hits, &[]);
        Some(export_games(games, context.say(Message::GamesFile), context))
    }

    pub(super) fn point(&mut self, pointer: Pointer, context: &Context) -> Next {
        if self.rows.point(pointer, self.list().len()) { self.open(context) } else { Next::Redraw }
    }

    fn open(&self, context: &Context) -> Next {
        let row = self.rows.selected;
        let Some((source, total)) =
            self.search.answer().and_then(|it| Some((it.hits.source(row)?, it.hits.total)))
        else {
            return Next::Stay;
        };
        Next::Open(game::open(Wanted::new(source, Some((row + 1, total))), context))
    }

    /// Draws the hits, or else one of the excuses: for an empty store, and for an empty answer.
    pub(super) fn draw(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        excuses: [Message; 2],
        has_focus: bool,
        context: &Context,
    ) {
        let words = self.criteria.words(context.language);
        let heights = [Constraint::Fill(1), Constraint::Length((!words.is_empty()).into())];
        let [area, foot] = Layout::vertical(heights).areas(area);
        frame.render_widget(criteria::line(words, context), foot.inner(Margin::new(1, 0)));
        if self.list().is_empty() {
            let area = area.inner(Margin::new(1, 0));
            let lines = excuse(&self.search, excuses, area.width, context);
            return frame.render_widget(Paragraph::new(lines), area);
        }
        let [top, body] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        let has_players = self.list().iter().any(|hit| hit.row().players != ["", ""]);
        let (theme, widths) =
            (&context.theme, widths(area.width.into(), has_players, context.language));
        let line = |cells: [&str; 7], styles: [Style; 7]| {
            let shown = (0..7).filter(|&n| widths[n] > 0);
            Line::from_iter(
                shown.map(|n| Span::styled(format!(" {} ", fit(cells[n], widths[n])), styles[n])),
            )
        };
        let headings = self.headings().map(|heading| context.say(heading));
        frame.render_widget(line(headings, [theme.key; 7]), top);

        let lines = self.rows.visible(body, self.list().len()).map(|place| {
            let hit = &self.list()[place];
            let (row, plain) = (hit.row(), Style::new());
            let file = if hit.is_stale { theme.warning } else { theme.detail };
            let styles = match has_focus && place == self.rows.selected {
                true => [theme.current; 7],
                false => [plain, theme.strong, plain, theme.detail, plain, theme.detail, file],
            };
            let ([first, second], date) = (row.players, row.date.trim_end_matches(['?', '.']));
            let day = date.split(' ').next().unwrap_or_default();
            let result = context.language.result(row.outcome, row.variant, row.is_handicap);
            let opening =
                row.opening.map(|it| it.label(context.language as usize)).unwrap_or_default();
            let file = format!("{}{}", if row.is_copy { "= " } else { "" }, row.file_name());
            line([first, &result, second, day, &row.title_and_event(), &opening, &file], styles)
        });
        frame.render_widget(Paragraph::new(lines.collect::<Vec<_>>()), body);
    }

    fn headings(&self) -> [Message; 7] {
        let has = |variant| self.list().iter().any(|hit| hit.row().variant == variant);
        let [first, second] = Message::players(has(Variant::Xiangqi), has(Variant::Shogi));
        let has_titles = self.list().iter().any(|hit| !hit.row().title.is_empty());
        let name = if has_titles { Message::Title } else { Message::Event };
        [first, Message::Result, second, Message::Date, name, Message::Opening, Message::File]
    }
}

/// The columns' widths, less a space on each side. A narrow window has the players and the result,
/// and problems without players have their titles and their files.
fn widths(columns: usize, has_players: bool, language: Language) -> [usize; 7] {
    let (result, date) = (if language == Language::Japanese { 8 } else { 6 }, 10);
    if !has_players {
        let room = columns.saturating_sub(result + 6);
        return [0, result, 0, 0, room - room / 3, 0, room / 3];
    } else if columns < 70 {
        let name = columns.saturating_sub(result + 6) / 2;
        return [name, result, name, 0, 0, 0, 0];
    }
    let opening = if columns < 100 { 0 } else { columns / 5 };
    let room = columns - result - date - 12 - if opening > 0 { opening + 2 } else { 0 };
    let (name, file) = ((room / 4).min(22), (room / 5).min(30));
    [name, result, name, date, room - 2 * name - file, opening, file]
}
