//! Saving a game, and asking before it is left unsaved.

use qifu_view::command::Command;

use super::screen::Game;
use crate::answer::Answer;
use crate::context::Context;
use crate::dialog::{ask_to_discard, leave};
use crate::screen::Next;

impl Game {
    pub(super) fn leave(&mut self, command: Command, context: &mut Context) -> Next {
        if self.document.is_unsaved() { ask_to_discard(command, context) } else { leave(command) }
    }

    pub(super) fn answer(&mut self, answer: Answer, context: &mut Context) -> Next {
        match answer {
            Answer::Change(change) => self.change(change, context),
            Answer::Discard(command) => leave(command),
            _ => Next::Stay,
        }
    }
}
