//! The help, the command list and the action menu, all from the one table of commands.

mod help;
mod menu;

pub(crate) use help::Help;
pub(crate) use menu::Menu;
