//! The table of games, with its filters and its order.

mod collection;
#[cfg(test)]
mod collection_tests;
mod columns;
mod games;
mod prompt;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use collection::Collection;
pub(crate) use games::{Games, draw_title, error_lines};
use prompt::{Prompt, Question};
use qifu_app::{Criteria, GameSource, Narrowed};
use qifu_files::{Column, Order};
use qifu_view::Message;
use qifu_view::command::{Command, Scope};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};

use crate::answer::Answer;
use crate::context::Context;
use crate::game::{self, Wanted};
use crate::keys::erase;
use crate::screen::{Next, Pointer, Screen};
use crate::{Error, criteria};

/// What the command line asks to see first.
#[derive(Clone, Copy, Default)]
pub(crate) struct Start {
    pub game: Option<u32>,
    pub ply: Option<usize>,
}

pub(crate) struct TableScreen {
    games: Games,
    collection: Collection,
    paths: Vec<PathBuf>,
    folder: Option<PathBuf>,
    prompt: Option<Prompt>,
    /// Whether the rows so far leave open if a board should come first.
    is_starting: bool,
    /// Present in the app's first screen, which ends the app if it has nothing to show.
    start: Option<Start>,
}

/// The games of a pasted text.
pub(crate) fn of_text(text: &str, context: &Context) -> Result<Box<dyn Screen>, qifu_app::Error> {
    let paths = vec![context.app.hold_pasted(text, context.language)?];
    let title = context.say(Message::Pasted).to_owned();
    Ok(Box::new(TableScreen::new(paths, title, None, None, context)))
}

impl TableScreen {
    pub(crate) fn new(
        paths: Vec<PathBuf>,
        title: String,
        folder: Option<PathBuf>,
        start: Option<Start>,
        context: &Context,
    ) -> TableScreen {
        let collection = Collection::new(paths.clone(), context);
        let games = Games::new(context.app.table(paths.clone()), title);
        TableScreen { games, collection, paths, folder, prompt: None, is_starting: true, start }
    }

    fn choose_first_screen(&mut self, context: &Context) -> Next {
        let (table, asked) = (&self.games.table, self.start.and_then(|start| start.game));
        let total = table.total();
        match asked {
            Some(asked) if (1..=total).contains(&(asked as usize)) => {
                self.games.rows.selected = asked as usize - 1;
            }
            None if total > 1 => {}
            _ if table.is_loading() => return Next::Stay,
            _ if total == 0 && self.start.is_some() => {
                let errors = table.errors().iter().map(ToString::to_string).collect();
                return Next::Fail(Error::NoGames(errors));
            }
            Some(asked) => return Next::Fail(Error::NoSuchGame { asked, total }),
            None => {}
        }
        self.is_starting = false;
        if asked.is_some() || self.games.is_one_game() {
            self.open_selected(context)
        } else {
            Next::Redraw
        }
    }

    fn open_selected(&mut self, context: &Context) -> Next {
        let (table, row) = (&self.games.table, self.games.rows.selected);
        if row >= table.len() {
            return Next::Stay;
        }
        let (game, is_alone) = (table.game(row).clone(), self.games.is_one_game());
        let place = (!is_alone).then_some((row + 1, table.len()));
        let ply = self.start.as_mut().and_then(|start| start.ply.take());
        let screen =
            game::open(Wanted { ply, ..Wanted::new(GameSource::File(game), place) }, context);
        if is_alone { Next::Replace(screen) } else { Next::Open(screen) }
    }

    fn obey_prompt(&mut self, command: Command, context: &mut Context) {
        let Some(prompt) = &mut self.prompt else { return };
        match command {
            Command::Enter => match prompt.apply(self.games.criteria.clone()) {
                Ok(criteria) => {
                    self.prompt = None;
                    _ = self.narrow(criteria, context);
                }
                Err(advice) => context.complain(context.say(advice)),
            },
            Command::Close => self.prompt = None,
            Command::Erase | Command::EraseAll => erase(command, &mut prompt.answer),
            _ => {}
        }
    }

    /// Gives a field the value that follows its own among some.
    fn cycle(&mut self, name: &str, values: &[&str], context: &mut Context) -> Next {
        let next = values.iter().skip_while(|&&it| it != self.games.criteria.get(name)).nth(1);
        self.narrow(self.games.criteria.clone().with(name, next.unwrap_or(&"")), context)
    }

    fn narrow(&mut self, criteria: Criteria, context: &mut Context) -> Next {
        match context.app.filter(&criteria) {
            Ok(filter) => self.games.table.set_filter(filter),
            Err(error) => {
                context.fail(&error);
                return Next::Refuse;
            }
        }
        if self.games.table.hides_copies() != criteria.hides_copies() {
            self.games.table.set_hides_copies(criteria.hides_copies());
        }
        // A command must not reach games that are out of sight.
        self.games.marked.clear();
        (self.games.criteria, self.games.rows.selected) = (criteria, 0);
        Next::Redraw
    }

    fn sort(&mut self, order: Order) {
        self.games.table.set_order(order);
        self.games.rows.selected = 0;
    }
}

impl Screen for TableScreen {
    fn scope(&self) -> Scope {
        if self.prompt.is_some() { Scope::Typing } else { Scope::Table }
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        let (Order { column, descending }, count) =
            (self.games.table.order(), self.games.table.len());
        match command {
            _ if self.prompt.is_some() => self.obey_prompt(command, context),
            Command::Close | Command::Quit if self.collection.is_writing() => {
                context.tell(context.say(Message::StillChanging));
            }
            Command::Close if !self.games.marked.is_empty() => self.games.marked.clear(),
            Command::Close => return Next::Close,
            Command::Select => self.games.mark(),
            Command::SelectAll => self.games.mark_all(),
            Command::Enter => {
                self.is_starting &= count == 0;
                return self.open_selected(context);
            }
            Command::PreviousGame | Command::NextGame => {
                self.games.rows.step(if command == Command::NextGame { 1 } else { -1 }, count);
                return self.open_selected(context);
            }
            Command::FilterPlayer => self.prompt = Some(Prompt::new(Question::Player)),
            Command::FilterYears => self.prompt = Some(Prompt::new(Question::Years)),
            Command::FilterRating => self.prompt = Some(Prompt::new(Question::Rating)),
            Command::FilterResult => {
                return self.cycle("result", &["", "1-0", "0-1", "1/2-1/2", "*"], context);
            }
            Command::HideCopies => return self.cycle("copies", &["", "hidden"], context),
            Command::Filters => {
                return criteria::ask(&self.games.criteria, Narrowed::Table, context);
            }
            Command::ClearFilters => return self.narrow(Criteria::default(), context),
            Command::Sort => {
                let column =
                    if column.next() == Column::Event { Column::Title } else { column.next() };
                self.sort(Order { column, descending: false });
            }
            Command::Reverse => self.sort(Order { column, descending: !descending }),
            _ if self.games.rows.obey(command, count) => {}
            _ => {
                return self.collection.obey(command, &self.games, context).unwrap_or(Next::Redraw);
            }
        }
        Next::Redraw
    }

    fn type_character(&mut self, character: char, _: &mut Context) {
        self.prompt.iter_mut().for_each(|prompt| prompt.answer.push(character));
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) -> Next {
        let is_chosen = self.games.rows.point(pointer, self.games.table.len());
        if is_chosen && self.prompt.is_none() {
            self.obey(Command::Enter, context)
        } else {
            Next::Redraw
        }
    }

    fn poll(&mut self, context: &mut Context) -> Next {
        let has_news = self.games.poll();
        if context.is_covered {
            return if has_news { Next::Redraw } else { Next::Stay };
        } else if let Some(next) = self.collection.poll(&mut self.games, context) {
            return next;
        }
        match if self.is_starting { self.choose_first_screen(context) } else { Next::Stay } {
            Next::Stay if has_news => Next::Redraw,
            next => next,
        }
    }

    fn is_busy(&self) -> bool {
        self.games.table.is_loading() || self.collection.is_busy()
    }

    fn is_unsaved(&self) -> bool {
        self.collection.is_writing()
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) -> Next {
        match answer {
            Answer::Criteria(criteria) => self.narrow(criteria, context),
            Answer::Collection(change, options) => self.collection.change(change, options, context),
            _ => Next::Stay,
        }
    }

    fn has_content(&self) -> bool {
        !self.is_starting && !self.collection.is_busy()
    }

    fn paths(&self) -> Option<Vec<PathBuf>> {
        Some(self.paths.clone())
    }

    fn folder(&self) -> Option<PathBuf> {
        self.folder.clone()
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &mut Context) {
        let [rows, foot] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(area);
        self.games.draw(frame, rows, true, context);
        let foot = foot.inner(Margin::new(1, 0));
        match &self.prompt {
            Some(prompt) => prompt.draw(frame, foot, context),
            None => frame.render_widget(self.games.filters(context), foot),
        }
    }
}
