//! Keeping unsaved work as it is made, and offering it back after a crash.

mod file;
mod keeper;
mod offer;
mod slot;

pub(crate) use keeper::{Backup, Keeper};
pub use offer::{KeptWork, Recoverable};
