//! PGN: tags in brackets, then moves in any notation, with comments and variations.

mod comment;
mod evidence;
mod game;
mod header;
mod lexer;
mod read;
mod sniff;
mod tags;

pub(super) use read::read;
pub(crate) use sniff::{Sniff, sniff};
pub(super) fn write(_: &crate::Record, _: &mut super::writer::Draft) {}
