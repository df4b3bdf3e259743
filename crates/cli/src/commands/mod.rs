//! A file for each command.

pub(crate) mod analyse;
pub(crate) mod check;
pub(crate) mod completions;
pub(crate) mod convert;
pub(crate) mod engines;
pub(crate) mod find;
pub(crate) mod index;
pub(crate) mod list;
pub(crate) mod man;
pub(crate) mod open;
pub(crate) mod player;
pub(crate) mod render;
pub(crate) mod show;
pub(crate) mod solve;
pub(crate) mod tree;
