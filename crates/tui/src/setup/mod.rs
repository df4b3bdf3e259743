//! Starting a new game: from a start that has a name, or from a position that is set up.

mod panel;
mod screen;
mod spot;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use qifu_app::start_positions;
use qifu_core::{Position, Variant};
use qifu_view::Message;
use qifu_view::command::Command;

use crate::context::Context;
use crate::dialog::Choice;
use crate::keys::name_of;
use crate::screen::{NewGame, Next, Screen};

/// Sets a position up, from one that is seen from the second player's side if it `is_flipped`.
pub(crate) fn open(start: &Position, is_flipped: bool) -> Box<dyn Screen> {
    Box::new(screen::SetupScreen::new(start, is_flipped, None))
}

pub(crate) fn choose_game(context: &Context) -> Box<dyn Screen> {
    let starts =
        |variant| move |context: &mut Context| Next::Replace(choose_start(variant, None, context));
    let choice = Choice::new(name_of(Command::NewGame, context))
        .option(context.say(Message::Xiangqi), starts(Variant::Xiangqi))
        .option(context.say(Message::Shogi), starts(Variant::Shogi));
    Box::new(choice)
}

/// The even start, then setting up, then the handicaps, which are many. The game may be for a `file`.
pub(crate) fn choose_start(
    variant: Variant,
    file: Option<PathBuf>,
    context: &Context,
) -> Box<dyn Screen> {
    let command = if file.is_some() { Command::AddGame } else { Command::NewGame };
    let mut choice = Choice::new(name_of(command, context));
    for (place, named) in start_positions(variant, context.language).into_iter().enumerate() {
        let Ok(start) = Position::from_fen(&named.fen) else { continue };
        let editor = (place == 0).then(|| screen::SetupScreen::new(&start, false, file.clone()));
        let new = Box::new(NewGame { start, file: file.clone() });
        choice = choice.option(named.name, |_| Next::NewGame(new));
        if let Some(editor) = editor {
            choice =
                choice.option(context.say(Message::SetUpGo), |_| Next::Replace(Box::new(editor)));
        }
    }
    Box::new(choice)
}
