//! A player's page, which follows the name as it is typed.

use qifu_app::{Correction, Criteria, LibraryQuery, Narrowed, PlayerPage, PlayerRow, Results};
use qifu_core::{Position, Variant};
use qifu_store::Query;
use qifu_view::command::{Command, Scope};
use qifu_view::{Message, cut, fit, grouped, printable, width};
use ratatui::Frame;
use ratatui::crossterm::event::KeyEvent;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::excuse::excuse;
use super::reaching::Reaching;
use crate::answer::Answer;
use crate::context::Context;
use crate::dialog::Choice;
use crate::keys::{self, erase};
use crate::rows::Rows;
use crate::screen::{Hint, Next, Pointer, Screen};
use crate::{criteria, overlay};

/// The rows of each list.
const MOST_ROWS: usize = 12;
/// The result that each column of figures counts.
const FIGURES: [&str; 4] = ["", "win", "1/2-1/2", "loss"];
const FIGURE_WIDTH: usize = 7;
const WIDEST: u16 = 110;

enum Item<'a> {
    Gap,
    Heading(&'a str),
    Row(&'a PlayerRow),
    /// Another person, whose page it opens.
    Other(&'a PlayerRow),
}

#[derive(Default)]
pub(super) struct PlayerScreen {
    name: String,
    criteria: Criteria,
    page: LibraryQuery<PlayerPage>,
    rows: Rows,
    figure: usize,
}

impl PlayerScreen {
    pub(super) fn new(context: &Context) -> PlayerScreen {
        let mut screen = PlayerScreen::default();
        screen.ask(context);
        screen
    }

    fn ask(&mut self, context: &Context) {
        let (search, language) =
            (context.app.player_search(&self.name, &self.criteria), context.language);
        self.rows.selected = 1;
        context.app.ask(&mut self.page, move |store, cancel| match search {
            Ok(search) => search.page(store, cancel, language),
            Err(_) => Ok(PlayerPage::default()),
        });
    }

    fn items<'a>(&'a self, context: &Context) -> Vec<Item<'a>> {
        let Some(page) = self.page.answer() else { return Vec::new() };
        let others = context.say(if page.name.is_empty() {
            Message::WhichPlayer
        } else {
            Message::SimilarNames
        });
        let lists = page.sections.iter().map(|it| (&*it.title, &it.rows, Item::Row as fn(_) -> _));
        let lists = lists
            .chain([(others, &page.others, Item::Other as fn(_) -> _)])
            .filter(|(_, rows, _)| !rows.is_empty());
        let items = lists.flat_map(|(title, rows, item)| {
            [Item::Gap, Item::Heading(title)]
                .into_iter()
                .chain(rows.iter().take(MOST_ROWS).map(item))
        });
        items.skip(1).collect()
    }

    fn chosen(&self, context: &Context) -> Option<PlayerRow> {
        match self.items(context).get(self.rows.selected)? {
            Item::Row(row) => Some((*row).clone()),
            _ => None,
        }
    }

    fn open(&mut self, context: &mut Context) -> Next {
        if let Some(Item::Other(other)) = self.items(context).get(self.rows.selected) {
            self.name = other.label.clone();
            self.ask(context);
        }
        let Some(PlayerRow { label, mut criteria, .. }) = self.chosen(context) else {
            return Next::Redraw;
        };
        if self.figure > 0 {
            criteria = criteria.with("result", FIGURES[self.figure]);
        }
        Next::Open(Box::new(Reaching::new(label, Query::default(), criteria, context)))
    }

    fn tree(&self, context: &mut Context) -> Option<Next> {
        context.tree_criteria = self.chosen(context)?.criteria.with("copies", "");
        let variant = if self.page.answer()?.is_shogi { Variant::Shogi } else { Variant::Xiangqi };
        Some(Next::Open(super::tree(Position::start(variant), context)))
    }

    fn correct(&self, context: &Context) -> Option<Next> {
        let page = self.page.answer().filter(|page| !page.name.is_empty())?;
        let about = |message, row: &PlayerRow| format!("{}: {}", context.say(message), row.label);
        let own = |row: &PlayerRow| row.criteria.get("person").to_owned();
        let mine = context.say(if page.is_mine { Message::ThisIsNotMe } else { Message::ThisIsMe });
        let same = page.others.iter().map(|it| {
            (about(Message::SamePerson, it), own(it), Correction::SameAs(page.name.clone()))
        });
        let apart = page.spellings.iter().filter(|it| it.label != page.name);
        let apart = apart.map(|it| (about(Message::OtherPerson, it), own(it), Correction::Apart));
        let mine = page.name.split(" / ").map(|name| {
            (
                format!("{mine}: {}", printable(name)),
                name.to_owned(),
                Correction::Mine(!page.is_mine),
            )
        });
        let choice = mine.chain(same).chain(apart).fold(
            Choice::new(context.say(Message::HintNames)),
            |choice, (label, name, correction)| {
                choice.option(label, move |context| {
                    context
                        .app
                        .correct_name(&name, &correction)
                        .unwrap_or_else(|error| context.fail(&error));
                    Next::Close
                })
            },
        );
        Some(choice.open())
    }

    fn line(
        &self,
        item: &Item,
        is_selected: bool,
        columns: usize,
        context: &Context,
    ) -> Line<'static> {
        let (theme, bar) = (&context.theme, columns.saturating_sub(60).min(20));
        let room = columns.saturating_sub(4 * FIGURE_WIDTH + bar + 2);
        let cell = |text: &str| " ".repeat(FIGURE_WIDTH.saturating_sub(width(text))) + text;
        let row = match item {
            Item::Gap => return Line::default(),
            Item::Heading(title) => {
                let mut line = Line::styled(
                    fit(title, room) + &cell(context.say(Message::TreeGames)),
                    theme.key,
                );
                // In the bars' colours, these are their legend.
                let results = [Message::WinsHeading, Message::DrawsHeading, Message::LossesHeading];
                let results = results.into_iter().zip(theme.own_results);
                line.extend(
                    results.map(|(name, style)| Span::styled(cell(context.say(name)), style)),
                );
                return line;
            }
            Item::Row(row) | Item::Other(row) => row,
        };
        let Results { games, wins, draws, losses } = row.results;
        let style =
            |is_current| if is_selected && is_current { theme.current } else { Style::new() };
        let mut line = Line::from(Span::styled(fit(&row.label, room), style(self.figure == 0)));
        let figures = [games, wins, draws, losses].into_iter().enumerate();
        line.extend(
            figures.map(|(n, count)| {
                Span::styled(cell(&grouped(count as u64)), style(n == self.figure))
            }),
        );
        line.push_span("  ");
        let end = |count: usize| (2 * bar * count + games) / (2 * games).max(1);
        let ends = [0, wins, wins + draws, wins + draws + losses].map(end);
        let stripes = ["█", "░", "▓"].into_iter().zip(theme.own_results).zip(ends.windows(2));
        line.extend(stripes.map(|((shade, style), ends)| {
            Span::styled(
                if context.has_colour { "▆" } else { shade }.repeat(ends[1] - ends[0]),
                style,
            )
        }));
        line.push_span(Span::styled("·".repeat(bar - ends[3]), theme.rule));
        line
    }
}

impl Screen for PlayerScreen {
    fn scope(&self) -> Scope {
        Scope::Typing
    }

    fn hints(&self) -> Option<Vec<Hint>> {
        Some(vec![
            ("Enter", Message::HintGames),
            ("← →", Message::HintFigure),
            ("F2", Message::HintNames),
            ("F3", Message::TreeTitle),
            ("F4", Message::HintFilters),
            ("Esc", Message::Dismiss),
        ])
    }

    fn key(&mut self, key: KeyEvent, context: &mut Context) -> Option<Next> {
        match &*keys::name(key) {
            "←" => self.figure = self.figure.saturating_sub(1),
            "→" => self.figure = (self.figure + 1).min(FIGURES.len() - 1),
            "F2" => return self.correct(context),
            "F3" => return self.tree(context),
            "F4" => return Some(criteria::ask(&self.criteria, Narrowed::Player, context)),
            _ => return None,
        }
        Some(Next::Redraw)
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        match command {
            Command::Close => return Next::Close,
            Command::Enter => return self.open(context),
            Command::Erase | Command::EraseAll => {
                erase(command, &mut self.name);
                self.ask(context);
            }
            _ => {
                let is_row = |item: &Item| matches!(item, Item::Row(_) | Item::Other(_));
                let are_rows: Vec<bool> = self.items(context).iter().map(is_row).collect();
                self.rows.obey(command, are_rows.len());
                while are_rows.get(self.rows.selected) == Some(&false) {
                    let goes_up = command == Command::Up && self.rows.selected > 0;
                    self.rows.step(if goes_up { -1 } else { 1 }, are_rows.len());
                }
            }
        }
        Next::Redraw
    }

    fn type_character(&mut self, character: char, context: &mut Context) {
        self.name.push(character);
        self.ask(context);
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) -> Next {
        let Answer::Criteria(criteria) = answer else { return Next::Stay };
        if let Err(error) = context.app.player_search(&self.name, &criteria) {
            context.fail(&error);
            return Next::Refuse;
        }
        self.criteria = criteria;
        self.ask(context);
        Next::Redraw
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) -> Next {
        let count = self.items(context).len();
        if self.rows.point(pointer, count) { self.open(context) } else { Next::Redraw }
    }

    fn poll(&mut self, context: &mut Context) -> Next {
        if self.page.is_outdated(&context.app.library) {
            self.ask(context);
        }
        if self.page.poll() { Next::Redraw } else { Next::Stay }
    }

    fn is_busy(&self) -> bool {
        self.page.is_busy()
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &mut Context) {
        let (theme, area) = (
            &context.theme,
            Rect { width: area.width.min(WIDEST), ..area }.inner(Margin::new(1, 0)),
        );
        let (page, mut top) = (self.page.answer().filter(|it| !it.name.is_empty()), Vec::new());
        let mut field =
            overlay::field(context.say(Message::AskPlayer), &self.name, area.width, theme);
        // An input method shows its candidates at the terminal's own cursor.
        frame.set_cursor_position((
            area.x + (field.width() as u16).min(area.width).saturating_sub(1),
            area.y,
        ));
        field.spans.pop();
        top.extend([field, criteria::line(self.criteria.words(context.language), context)]);
        if let Some(page) = page {
            let spellings = page.spellings.iter().map(|it| &*it.label);
            let spellings = Vec::from_iter(spellings.filter(|&it| it != page.name)).join(", ");
            let name = Span::styled(
                format!("{}{}  ", printable(&page.name), if page.is_mine { " ★" } else { "" }),
                theme.strong,
            );
            let spellings =
                cut(&spellings, usize::from(area.width).saturating_sub(name.width())).into_owned();
            top.push(Line::from(vec![name, Span::styled(spellings, theme.detail)]));
            top.push(Line::styled(page.rating_line(area.width.into()), theme.folder));
        }
        let [head, list] =
            Layout::vertical([Constraint::Length(top.len() as u16), Constraint::Fill(1)])
                .areas(area);
        frame.render_widget(Paragraph::new(top), head);
        let (items, mut rows) = (self.items(context), self.rows);
        if items.is_empty() {
            let empty = match self.page.answer() {
                Some(page) if page.is_narrowed_to_none => Message::FoundNothing,
                _ if self.name.is_empty() => Message::AskWho,
                _ => Message::NoSuchPlayer,
            };
            return frame.render_widget(
                Paragraph::new(excuse(
                    &self.page,
                    [Message::IndexFirst, empty],
                    list.width,
                    context,
                )),
                list,
            );
        }
        let lines = rows
            .visible(list, items.len())
            .map(|n| self.line(&items[n], n == rows.selected, list.width.into(), context));
        frame.render_widget(Paragraph::new(lines.collect::<Vec<_>>()), list);
        self.rows = rows;
    }
}
