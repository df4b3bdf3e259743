//! Changing a file of many games: adding, deleting and reordering them, and setting a header.

mod apply;
mod change;

pub use change::{CollectionChange, CollectionReport, MoveTo};
