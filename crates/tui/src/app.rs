//! The stack of screens, and the commands that are the same on all of them.

use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use qifu_view::command::{Command, Scope};
use ratatui::Frame;
use ratatui::crossterm::event::KeyEvent;
use ratatui::layout::Position;
use ratatui::widgets::Block;

use crate::answer::Answer;
use crate::context::Context;
use crate::dialog::AwaitPaste;
use crate::look::change_look;
use crate::menus::{Help, Menu};
use crate::screen::{Gesture, Next, Pointer, Screen};
use crate::{Error, engines, foot, game, keys, recovery, setup, study, table};

/// How long the app waits for a screen's content, so that a small file opens straight on its board
/// and keys typed ahead reach what they were meant for.
const GRACE: Duration = Duration::from_millis(60);
/// How much of a pasted text a search field takes.
const LONGEST_LINE: usize = 400;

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

    /// Starts to keep unsaved work, and asks about any that an earlier run left.
    pub(crate) fn start_recovery(&mut self) {
        let offers = recovery::start(&mut self.context);
        self.screens.extend(offers.into_iter().rev());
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
        let mut has_news = answers.iter().any(|next| !matches!(next, Next::Stay));
        if let Some(trouble) = self.context.app.recovery_trouble(self.context.language) {
            self.context.complain(trouble);
            has_news = true;
        }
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
        if name == "Ctrl+C" {
            return self.follow(Next::Quit);
        } else if let Some(next) = top.key(key, &mut self.context) {
            return self.follow(next);
        }
        match keys::typed(key) {
            None if name == "Ctrl+V" => self.obey(Command::Paste),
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

    pub(crate) fn gesture(&mut self, gesture: Gesture, at: Position) {
        let next = self.screens.last_mut().map(|top| top.gesture(gesture, at, &mut self.context));
        self.follow(next.unwrap_or(Next::Stay));
    }

    pub(crate) fn paste(&mut self, text: &str) {
        let (Some(top), context) = (self.screens.last_mut(), &mut self.context) else { return };
        // A terminal sends a pasted line break as the Enter key's character.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        context.status = None;
        match top.paste(&text, context) {
            Some(next) => self.follow(next),
            None if top.scope() == Scope::Typing => {
                let line = qifu_view::printable(text.trim());
                line.chars().take(LONGEST_LINE).for_each(|sign| top.type_character(sign, context));
            }
            None => self.open_text(&text),
        }
    }

    fn open_text(&mut self, text: &str) {
        match table::of_text(text, &self.context) {
            Ok(screen) => self.screens.push(screen),
            Err(error) => self.context.fail(&error),
        }
    }

    /// Takes the answer of the box on top to the screen below it.
    fn answer(&mut self, answer: Answer) {
        let form = self.screens.pop().filter(|dialog| dialog.scope() == Scope::Typing);
        match (answer, self.screens.last_mut()) {
            (Answer::Pasted(text), _) => self.paste(&text),
            (Answer::Open(text), _) => self.open_text(&text),
            (answer, Some(top)) => match top.answer(answer, &mut self.context) {
                Next::Refuse => self.screens.extend(form),
                next => self.follow(next),
            },
            (_, None) => {}
        }
    }

    /// Goes back to the last screen with unsaved work, to have it ask. With none, the app is over.
    fn quit(&mut self) {
        let unsaved = self.screens.iter().rposition(|screen| screen.is_unsaved());
        self.screens.truncate(unsaved.map_or(0, |place| place + 1));
        let next = self.screens.last_mut().map(|top| top.obey(Command::Quit, &mut self.context));
        self.follow(next.unwrap_or(Next::Stay));
    }

    fn obey(&mut self, command: Command) {
        let folder = self.screens.iter().rev().find_map(|screen| screen.folder());
        let paths = self.screens.iter().rev().find_map(|screen| screen.paths());
        let (Some(top), context) = (self.screens.last_mut(), &mut self.context) else { return };
        let next = match command {
            Command::Quit => Next::Quit,
            Command::Help => Next::Open(Box::new(Help::new(top.shortcuts()))),
            Command::Commands => Next::Open(Box::new(Menu::searchable(top.shortcuts()))),
            Command::Menu => Next::Open(Box::new(Menu::actions(top.shortcuts()))),
            Command::Find => {
                Next::Open(study::search(folder.unwrap_or_else(|| PathBuf::from(".")), context))
            }
            Command::Player => Next::Open(study::player(context)),
            Command::NewGame => Next::Open(setup::choose_game(context)),
            Command::Drill => Next::Open(game::drill(paths.unwrap_or_default(), context)),
            Command::Engines => engines::list(context),
            Command::Paste => Next::Open(AwaitPaste::open(Answer::Pasted, context)),
            _ if change_look(command, context) => Next::Redraw,
            _ => top.obey(command, context),
        };
        self.follow(next);
    }

    fn follow(&mut self, next: Next) {
        match next {
            Next::Stay | Next::Redraw | Next::Refuse => {}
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
            Next::Answer(answer) => self.answer(answer),
            Next::NewGame(new) => self.follow(Next::Replace(game::new(*new, &self.context))),
            Next::Show(shown) => self.screens.push(game::show(*shown)),
            Next::Quit => self.quit(),
            Next::Fail(error) => {
                self.failure = Some(error);
                self.screens.clear();
            }
        }
    }

    pub(crate) fn draw(&mut self, frame: &mut Frame) {
        frame.render_widget(Block::new().style(self.context.theme.base), frame.area());
        let area = foot::draw(frame, self.screens.last().map(Box::as_ref), &self.context);
        let lowest = self.screens.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0);
        let count = self.screens.len();
        for (place, screen) in self.screens.iter_mut().enumerate().skip(lowest) {
            self.context.is_covered = place + 1 < count;
            screen.draw(frame, area, &mut self.context);
        }
    }
}
