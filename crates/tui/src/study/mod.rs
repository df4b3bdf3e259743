//! Searching, the opening tree, players, copying and exporting.

mod clipboard;
mod excuse;
mod export;
mod exported;
mod hits;
mod player;
mod reaching;
mod search;
#[cfg(test)]
mod tests;
mod tree;

use std::path::PathBuf;

pub(crate) use clipboard::{copy_as, copy_game, copy_position, send_copied};
pub(crate) use export::export_games;
use exported::Exported;
use qifu_app::OpenGame;
use qifu_core::{NodeId, Position};

use crate::context::Context;
use crate::screen::Screen;

/// Finds games as the user types, and offers to index a folder.
pub(crate) fn search(folder: PathBuf, context: &Context) -> Box<dyn Screen> {
    Box::new(search::Search::new(folder, context))
}

pub(crate) fn tree(position: Position, context: &Context) -> Box<dyn Screen> {
    Box::new(tree::TreeScreen::new(position, context))
}

pub(crate) fn reaching(position: Position, context: &mut Context) -> Box<dyn Screen> {
    Box::new(reaching::Reaching::position(position, context))
}

pub(crate) fn player(context: &Context) -> Box<dyn Screen> {
    Box::new(player::PlayerScreen::new(context))
}

/// Exports a game, or its position after a node, into the current folder.
pub(crate) fn export(game: OpenGame, node: NodeId) -> Box<dyn Screen> {
    Box::new(export::Export::new(
        Exported::Game(game, node),
        std::env::current_dir().unwrap_or_default(),
    ))
}
