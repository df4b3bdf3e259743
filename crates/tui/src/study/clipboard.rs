//! Copying by OSC 52, which works over SSH too.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use qifu_app::{Copyable, OpenGame};
use qifu_core::Position;
use qifu_render::Clipping;

use crate::context::Context;

pub(crate) fn copy_position(position: &Position, context: &mut Context) {
    copy(Clipping::position(position, context.language), context);
}

pub(crate) fn copy_game(game: &OpenGame, context: &mut Context) {
    match game.clipping(Copyable::Game, game.record.root().id(), false, context.language) {
        Ok(clipping) => copy(clipping, context),
        Err(error) => context.fail(&error),
    }
}

fn copy(Clipping { text, news, .. }: Clipping, context: &mut Context) {
    context.tell(news);
    context.copied = Some(text);
}

/// Hands the terminal what has been copied since the last time.
pub(crate) fn send_copied(context: &mut Context, terminal: &mut impl Write) -> io::Result<()> {
    let Some(text) = context.copied.take() else { return Ok(()) };
    write!(terminal, "\x1b]52;c;{}\x07", BASE64_STANDARD.encode(text))?;
    terminal.flush()
}
