//! What every screen does, and how screens lead to one another.

use std::path::PathBuf;

use qifu_core::ShapeColor;
use qifu_view::Message;
use qifu_view::command::{Command, Scope};
use ratatui::Frame;
use ratatui::crossterm::event::KeyEvent;
use ratatui::layout::{Position, Rect};

use crate::Error;
use crate::answer::Answer;
use crate::context::Context;

/// What the app does after a screen has had its say.
#[must_use]
pub(crate) enum Next {
    /// Nothing has changed. After a key or the mouse, the screen is drawn again all the same.
    Stay,
    Redraw,
    /// Puts another screen on top.
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// Goes back to the screen below, or quits if there is none.
    Close,
    /// Closes, and has the screen below obey a command.
    CloseThen(Command),
    /// Closes a box, and gives its answer to the screen that opened it.
    Answer(Answer),
    /// Turns an answer down. A form comes back as it was, to be put right.
    Refuse,
    /// Opens a game that starts from a position, in place of this screen.
    NewGame(Box<NewGame>),
    /// Opens a game on top of this one.
    Show(Box<Shown>),
    /// Quits, once every screen with unsaved work has asked about it.
    Quit,
    /// Quits with an error.
    Fail(Error),
}

pub(crate) struct NewGame {
    pub start: qifu_core::Position,
    /// The file of many games that saving adds it to.
    pub file: Option<PathBuf>,
}

pub(crate) struct Shown {
    pub document: qifu_app::Document,
    pub title: String,
    /// If it is an engine's line: the moves that it adds to the game below.
    pub line: Option<Vec<String>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Pointer {
    Click(Position),
    /// The wheel, by so many notches down.
    Scroll(Position, isize),
}

/// What the mouse does on a board, besides clicking.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Gesture {
    Drag,
    Release,
    RightPress,
    RightDrag,
    /// With the colour that the keys held ask for.
    RightRelease(ShapeColor),
}

/// A key as the foot shows it, and what it does.
pub(crate) type Hint = (&'static str, Message);

pub(crate) trait Screen {
    /// Which keys apply.
    fn scope(&self) -> Scope;

    /// Whose function keys and chords work while a field takes the other keys.
    fn shortcuts(&self) -> Scope {
        self.scope()
    }

    /// Does what a key or a menu asks. The app itself sees to quitting, help, the menus, finding,
    /// flipping, and changing the theme, board style and language.
    fn obey(&mut self, command: Command, context: &mut Context) -> Next;

    /// Takes a character, in [`Scope::Typing`], or a digit in a game.
    fn type_character(&mut self, _sign: char, _context: &mut Context) {}

    fn point(&mut self, _pointer: Pointer, _context: &mut Context) -> Next {
        Next::Stay
    }

    fn gesture(&mut self, _gesture: Gesture, _at: Position, _context: &mut Context) -> Next {
        Next::Stay
    }

    /// Takes a key before the table of commands is asked, as a field with a cursor has to.
    fn key(&mut self, _key: KeyEvent, _context: &mut Context) -> Option<Next> {
        None
    }

    /// The keys to show in place of the scope's, the most needed first.
    fn hints(&self) -> Option<Vec<Hint>> {
        None
    }

    /// Takes pasted text. What it leaves is typed into its field, or else opens as a game.
    fn paste(&mut self, _text: &str, _context: &mut Context) -> Option<Next> {
        None
    }

    /// Takes the answer of a box that it opened.
    fn answer(&mut self, _answer: Answer, _context: &mut Context) -> Next {
        Next::Stay
    }

    /// Whether closing it would lose work. It is then given [`Command::Quit`], to ask about that.
    fn is_unsaved(&self) -> bool {
        false
    }

    /// Takes in finished work, many times a second. Covered screens are asked too, but all that
    /// they can bring about is a redraw.
    fn poll(&mut self, _context: &mut Context) -> Next {
        Next::Stay
    }

    /// Whether it waits for work on another thread.
    fn is_busy(&self) -> bool {
        false
    }

    /// Whether it has something to show, though work may go on.
    fn has_content(&self) -> bool {
        !self.is_busy()
    }

    /// Whether it is a box over the screen below.
    fn is_overlay(&self) -> bool {
        false
    }

    /// The files or folders that it shows.
    fn paths(&self) -> Option<Vec<PathBuf>> {
        None
    }

    /// The folder that the user is in, if this screen knows.
    fn folder(&self) -> Option<PathBuf> {
        None
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &mut Context);
}
