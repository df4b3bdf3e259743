//! One game: its board, and beside it the heading and the moves.

mod moves;
mod notice;
mod opening;
mod pane;
mod preview;
mod screen;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use preview::GamePreview;
use qifu_core::Record;

use crate::context::Context;
use crate::screen::Screen;

/// A game to open.
pub(crate) struct GameSource {
    /// Reads it, on another thread, or says why it cannot be read.
    pub load: Box<dyn FnOnce() -> Result<Record, String> + Send>,
    /// Its file's name.
    pub title: String,
    /// Its file on disk, which an export must not replace.
    pub file: Option<std::path::PathBuf>,
    /// Its place in the list below, from 1, and that list's length. With one, the screen below is
    /// asked for the next and the previous game.
    pub place: Option<(usize, usize)>,
    pub ply: Option<usize>,
}

pub(crate) fn open(source: GameSource, _context: &Context) -> Box<dyn Screen> {
    Box::new(opening::Opening::new(source))
}
