//! Copying by OSC 52, which works over SSH too.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use qifu_core::{Position, Record};
use qifu_render::Clipping;

use crate::context::Context;

pub(crate) fn copy_position(position: &Position, context: &mut Context) {
    copy(Clipping::position(position, context.language), context);
}

pub(crate) fn copy_game(record: &Record, context: &mut Context) {
    match Clipping::game(record, context.language) {
        Ok(clipping) => copy(clipping, context),
        Err(why) => context.complain(why.to_string()),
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
