//! Folders, archives and records.
use crate::{context::Context, screen::Screen};
pub(crate) fn open(
    _paths: Vec<std::path::PathBuf>,
    _game: Option<u32>,
    _ply: Option<usize>,
    _context: &Context,
) -> Box<dyn Screen> {
    Box::new(crate::menus::Help::new(qifu_view::command::Scope::Game))
}
