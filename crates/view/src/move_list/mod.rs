//! A record's tokens set in lines of a given width.

mod grid;
mod list;
mod typesetter;

pub use list::MoveList;
