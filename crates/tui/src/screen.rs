//! What every screen does, and how screens lead to one another.

use std::path::PathBuf;

use qifu_view::command::{Command, Scope};
use ratatui::Frame;
use ratatui::layout::{Position, Rect};

use crate::Error;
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
    Quit,
    /// Quits with an error.
    Fail(Error),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Pointer {
    Click(Position),
    /// The wheel, by so many notches down.
    Scroll(Position, isize),
}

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

    /// The folder that the user is in, if this screen knows.
    fn folder(&self) -> Option<PathBuf> {
        None
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &mut Context);
}
