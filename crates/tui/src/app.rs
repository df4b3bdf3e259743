//! The stack of screens, and the commands that are the same on all of them.

use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use qifu_settings::{BoardStyle, ThemeName};
use qifu_view::command::{Command, Scope};
use qifu_view::{Language, cut};
use ratatui::Frame;
use ratatui::crossterm::event::KeyEvent;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Block, Paragraph};

use crate::context::Context;
use crate::menus::{Help, Menu};
use crate::screen::{Next, Pointer, Screen};
use crate::theme::Theme;
use crate::{Error, keys, study};

/// How long the app waits for a screen's content, so that a small file opens straight on its board
/// and keys typed ahead reach what they were meant for.
const GRACE: Duration = Duration::from_millis(60);

pub(crate) struct App {
    /// The last is on top. With none, the app is over.
    screens: Vec<Box<dyn Screen>>,
    pub context: Context,
    failure: Option<Error>,
    /// Until when the top screen is waited for, while it is blank.
    grace: Option<Instant>,
}

impl App {
    pub(crate) fn new(first: Box<dyn Screen>, context: Context) -> App {
        App { screens: vec![first], context, failure: None, grace: None }
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.screens.last().is_some_and(|top| top.is_busy())
    }

    /// Gives a blank screen its moment, once.
    pub(crate) fn await_content(&mut self) {
        let until = *self.grace.get_or_insert_with(|| Instant::now() + GRACE);
        while self.is_blank() && Instant::now() < until {
            thread::sleep(Duration::from_millis(1));
            self.poll();
        }
        self.grace = self.grace.filter(|_| self.is_blank());
    }

    fn is_blank(&self) -> bool {
        self.screens.last().is_some_and(|top| !top.has_content())
    }

    pub(crate) fn has_quit(&self) -> bool {
        self.screens.is_empty()
    }

    pub(crate) fn finish(self) -> Result<(), Error> {
        self.failure.map_or(Ok(()), Err)
    }

    /// Takes in finished work, and tells whether the screen has changed.
    pub(crate) fn poll(&mut self) -> bool {
        let count = self.screens.len();
        let poll = |(place, screen): (usize, &mut Box<dyn Screen>)| {
            self.context.is_covered = place + 1 < count;
            screen.poll(&mut self.context)
        };
        let mut answers: Vec<Next> = self.screens.iter_mut().enumerate().map(poll).collect();
        let has_news = answers.iter().any(|next| !matches!(next, Next::Stay));
        answers.pop().into_iter().for_each(|next| self.follow(next));
        self.grace = self.grace.filter(|_| self.is_blank());
        has_news
    }

    pub(crate) fn press(&mut self, key: KeyEvent) {
        if self.screens.last().is_some_and(|top| top.scope() != Scope::Typing) {
            self.await_content();
        }
        let Some(top) = self.screens.last_mut() else { return };
        let (scope, name) = (top.scope(), keys::name(key));
        let shortcut = top.shortcuts().command(&name).filter(|_| keys::is_shortcut(key));
        self.context.status = None;
        match keys::typed(key) {
            _ if name == "Ctrl+C" => self.screens.clear(),
            // In a game, a digit chooses among the next moves.
            Some(character)
                if scope == Scope::Typing || (scope == Scope::Game && character.is_numeric()) =>
            {
                top.type_character(character, &mut self.context)
            }
            _ => {
                scope.command(&name).or(shortcut).into_iter().for_each(|command| self.obey(command))
            }
        }
    }

    pub(crate) fn point(&mut self, pointer: Pointer) {
        let next = self.screens.last_mut().map(|top| top.point(pointer, &mut self.context));
        self.follow(next.unwrap_or(Next::Stay));
    }

    fn obey(&mut self, command: Command) {
        let folder = self.screens.iter().rev().find_map(|screen| screen.folder());
        let (Some(top), context) = (self.screens.last_mut(), &mut self.context) else { return };
        let next = match command {
            Command::Quit => Next::Quit,
            Command::Help => Next::Open(Box::new(Help::new(top.shortcuts()))),
            Command::Commands => Next::Open(Box::new(Menu::searchable(top.shortcuts()))),
            Command::Menu => Next::Open(Box::new(Menu::actions(top.shortcuts()))),
            Command::Find => {
                Next::Open(study::search(folder.unwrap_or_else(|| PathBuf::from(".")), context))
            }
            _ if change_look(command, context) => Next::Redraw,
            _ => top.obey(command, context),
        };
        self.follow(next);
    }

    fn follow(&mut self, next: Next) {
        match next {
            Next::Stay | Next::Redraw => {}
            Next::Open(screen) => self.screens.push(screen),
            Next::Replace(screen) => {
                self.screens.pop();
                self.screens.push(screen);
            }
            Next::Close => drop(self.screens.pop()),
            Next::CloseThen(command) => {
                self.screens.pop();
                self.obey(command);
            }
            Next::Quit => self.screens.clear(),
            Next::Fail(error) => {
                self.failure = Some(error);
                self.screens.clear();
            }
        }
    }

    pub(crate) fn draw(&mut self, frame: &mut Frame) {
        frame.render_widget(Block::new().style(self.context.theme.base), frame.area());
        let area = self.draw_foot(frame);
        let lowest = self.screens.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0);
        let count = self.screens.len();
        for (place, screen) in self.screens.iter_mut().enumerate().skip(lowest) {
            self.context.is_covered = place + 1 < count;
            screen.draw(frame, area, &mut self.context);
        }
    }

    /// Draws the keys, with any status over their first line, and gives the room above them.
    fn draw_foot(&self, frame: &mut Frame) -> Rect {
        let (area, context) = (frame.area(), &self.context);
        let height = (area.height / 10).min(if area.width < 140 { 2 } else { 1 });
        let height = height.max((context.status.is_some() && area.height > 1).into());
        let scope = self.screens.last().map_or(Scope::List, |top| top.scope());
        let mut lines = keys::hints(scope, area.width, height.into(), context);
        if lines.len() < height.into() {
            lines.insert(0, Line::default());
        }
        if let (Some((text, is_complaint)), Some(first)) = (&context.status, lines.first_mut()) {
            let style = if *is_complaint { context.theme.error } else { context.theme.warning };
            *first = Line::styled(
                format!(" {}", cut(text, usize::from(area.width).saturating_sub(1))),
                style,
            );
        }
        let above = Rect { height: area.height - height, ..area };
        frame.render_widget(Paragraph::new(lines), Rect { y: above.bottom(), height, ..area });
        above
    }
}

/// Does a command that changes how everything looks, and tells whether it was one.
fn change_look(command: Command, context: &mut Context) -> bool {
    match command {
        Command::Flip => context.flip ^= true,
        Command::Language => context.language = after(Language::ALL, context.language),
        Command::Theme => {
            context.settings.theme = after(ThemeName::ALL, context.settings.theme);
            context.theme = Theme::new(context.settings.theme, context.has_colour);
            context.tell(format!("theme = \"{}\"", context.settings.theme.name()));
        }
        Command::BoardStyle => {
            context.settings.board = after(BoardStyle::ALL, context.settings.board);
            context.tell(format!("board = \"{}\"", context.settings.board.name()));
        }
        _ => return false,
    }
    true
}

fn after<T: Copy + PartialEq>(all: &[T], current: T) -> T {
    all[all.iter().position(|&one| one == current).map_or(0, |place| (place + 1) % all.len())]
}
