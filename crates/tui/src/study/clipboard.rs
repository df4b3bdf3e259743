//! Copying by OSC 52, which works over SSH too.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use qifu_core::{Position, Record, Writer};
use qifu_render::Target;
use qifu_view::Message;

use crate::context::Context;

pub(crate) fn copy_position(position: &Position, context: &mut Context) {
    let fen = position.fen();
    context.tell(context.language.fill(Message::CopiedPosition, &[&fen]));
    context.copied = Some(fen);
}

pub(crate) fn copy_game(record: &Record, context: &mut Context) {
    let format = Target::usual_format(record.variant());
    let written = match Writer::new(format).write(record) {
        Ok(written) => written,
        Err(why) => return context.complain(why.to_string()),
    };
    let fill = |message| context.language.fill(message, &[&format.title()]);
    let mut news = fill(Message::CopiedGame);
    if !written.losses.is_empty() {
        let losses: Vec<_> = written.losses.iter().map(ToString::to_string).collect();
        news += &format!(" · {} {}", fill(Message::CannotHold), losses.join("; "));
    }
    context.tell(news);
    context.copied = Some(String::from_utf8_lossy(&written.bytes).into_owned());
}

/// Hands the terminal what has been copied since the last time.
pub(crate) fn send_copied(context: &mut Context, terminal: &mut impl Write) -> io::Result<()> {
    let Some(text) = context.copied.take() else { return Ok(()) };
    write!(terminal, "\x1b]52;c;{}\x07", BASE64_STANDARD.encode(text))?;
    terminal.flush()
}
