//! Searching, the opening tree, copying and exporting.

mod clipboard;
mod export;
mod hits;
mod indexing;
mod inquiry;
mod reaching;
mod search;
#[cfg(test)]
mod tests;
mod tree;

use std::path::PathBuf;
use std::sync::Arc;

pub(crate) use clipboard::{copy_game, copy_position, send_copied};
use qifu_core::{NodeId, Position, Record};
use qifu_view::wrap;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::context::Context;
use crate::screen::Screen;

/// Finds games as the user types, and offers to index a folder.
pub(crate) fn search(folder: PathBuf, context: &Context) -> Box<dyn Screen> {
    Box::new(search::Search::new(folder, context))
}

pub(crate) fn tree(position: Position, context: &Context) -> Box<dyn Screen> {
    Box::new(tree::TreeScreen::new(position, context))
}

pub(crate) fn reaching(position: Position, context: &Context) -> Box<dyn Screen> {
    Box::new(reaching::Reaching::new(position, context))
}

/// Exports a game from the file of this name, or its position after a node, into the current folder.
pub(crate) fn export(
    record: Arc<Record>,
    node: NodeId,
    name: &str,
    source: Option<PathBuf>,
) -> Box<dyn Screen> {
    let folder = std::env::current_dir().unwrap_or_default();
    Box::new(export::Export::new(record, node, name, source, folder))
}

fn wrapped(text: &str, columns: u16, style: Style) -> Vec<Line<'static>> {
    wrap(text, columns.into()).into_iter().map(|line| Line::styled(line, style)).collect()
}
