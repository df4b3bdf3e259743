//! Starting a new game: from a start that has a name, or from a position that is set up.

mod panel;
mod screen;
mod spot;
#[cfg(test)]
mod tests;

use qifu_app::start_positions;
use qifu_core::{Position, Variant};
use qifu_view::Message;
use qifu_view::command::Command;

use crate::context::Context;
use crate::dialog::Choice;
use crate::keys::name_of;
use crate::screen::{Next, Screen};

/// Sets a position up, from one that is seen from the second player's side if it `is_flipped`.
pub(crate) fn open(start: &Position, is_flipped: bool) -> Box<dyn Screen> {
    Box::new(screen::SetupScreen::new(start, is_flipped))
}

pub(crate) fn choose_game(context: &Context) -> Box<dyn Screen> {
    let starts =
        |variant| move |context: &mut Context| Next::Replace(choose_start(variant, context));
    let choice = Choice::new(name_of(Command::NewGame, context))
        .option(context.say(Message::Xiangqi), starts(Variant::Xiangqi))
        .option(context.say(Message::Shogi), starts(Variant::Shogi));
    Box::new(choice)
}

/// The even start, then setting up, then the handicaps, which are many.
pub(crate) fn choose_start(variant: Variant, context: &Context) -> Box<dyn Screen> {
    let mut choice = Choice::new(name_of(Command::NewGame, context));
    for (place, start) in start_positions(variant, context.language).into_iter().enumerate() {
        let Ok(position) = Position::from_fen(&start.fen) else { continue };
        choice = choice.option(start.name, |_| Next::NewGame(Box::new(position)));
        if place == 0 {
            let set_up =
                move |_: &mut Context| Next::Replace(open(&Position::start(variant), false));
            choice = choice.option(context.say(Message::BoardEditor), set_up);
        }
    }
    Box::new(choice)
}
