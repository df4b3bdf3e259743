//! Searching, the opening tree, copying and exporting.
use crate::{context::Context, screen::Screen};
use qifu_core::{NodeId, Position, Record};
use std::sync::Arc;
pub(crate) fn search(_folder: std::path::PathBuf, _: &Context) -> Box<dyn Screen> {
    Box::new(crate::menus::Help::new(qifu_view::command::Scope::Game))
}
pub(crate) fn tree(_: Position, _: &Context) -> Box<dyn Screen> {
    Box::new(crate::menus::Help::new(qifu_view::command::Scope::Game))
}
pub(crate) fn reaching(_: Position, _: &Context) -> Box<dyn Screen> {
    Box::new(crate::menus::Help::new(qifu_view::command::Scope::Game))
}
pub(crate) fn export(_: Arc<Record>, _: NodeId, _name: &str, _: &Context) -> Box<dyn Screen> {
    Box::new(crate::menus::Help::new(qifu_view::command::Scope::Game))
}
pub(crate) fn copy_position(_: &Position, _: &mut Context) {}
pub(crate) fn copy_game(_: &Record, _: &mut Context) {}
