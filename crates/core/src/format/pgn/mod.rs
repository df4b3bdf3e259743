//! PGN: tags in brackets, then moves in any notation, with comments and variations.

mod comment;
mod evidence;
mod game;
mod header;
mod lexer;
mod read;
mod sniff;
mod tags;
mod write;

pub(super) use read::{read, read_as};
pub(crate) use sniff::{Sniff, sniff};
pub(super) use write::write;
