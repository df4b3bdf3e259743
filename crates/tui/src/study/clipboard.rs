//! Copying by OSC 52, which works over SSH too.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use qifu_app::{CopyChoice, CopyGroup, Copyable, OpenGame};
use qifu_core::{NodeId, Position};
use qifu_render::Clipping;
use qifu_view::command::Command;

use crate::context::Context;
use crate::dialog::Choice;
use crate::keys::name_of;
use crate::screen::Next;

pub(crate) fn copy_position(position: &Position, context: &mut Context) {
    copy(Clipping::position(position, context.language), context);
}

pub(crate) fn copy_game(game: &OpenGame, context: &mut Context) {
    copy_part(game, Copyable::Game, game.record.root().id(), context);
}

/// Asks what to copy of a game, and then in which format.
pub(crate) fn copy_as(game: &OpenGame, node: NodeId, context: &Context) -> Next {
    let formats = |group: CopyGroup| {
        group.choices.into_iter().fold(
            Choice::new(group.title),
            |list, CopyChoice { title, what }| {
                let game = game.clone();
                list.option(title, move |context| {
                    copy_part(&game, what, node, context);
                    Next::Close
                })
            },
        )
    };
    let add = |list: Choice, group: CopyGroup| {
        let (title, formats) = (group.title.clone(), formats(group));
        list.option(title, |_| Next::Replace(Box::new(formats)))
    };
    let groups = game.copy_choices(node, context.language).into_iter();
    groups.fold(Choice::new(name_of(Command::CopyAs, context)), add).open()
}

fn copy_part(game: &OpenGame, what: Copyable, node: NodeId, context: &mut Context) {
    match game.clipping(what, node, context.flip, context.language) {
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
