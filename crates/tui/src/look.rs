//! The commands that change how everything looks.

use qifu_settings::{BoardStyle, ThemeName};
use qifu_view::Language;
use qifu_view::command::Command;

use crate::context::Context;
use crate::theme::Theme;

/// Does a command that changes how everything looks, and tells whether it was one.
pub(crate) fn change_look(command: Command, context: &mut Context) -> bool {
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
