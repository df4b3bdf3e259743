//! PGN: tags in brackets, then moves in any notation, with comments and variations.
//!
//! The text that sites and programs copy is read here too. It has typed headers in place of tags,
//! comments without braces, and variations under headings, so its layout says what is a move.

mod brackets;
mod comment;
mod evidence;
mod game;
mod head;
mod header;
mod heading;
mod layout;
mod lexer;
mod lines;
mod moves;
mod movetext;
mod numbering;
mod plain;
mod prose;
mod read;
mod sniff;
mod starts;
mod tags;
mod title;
mod tokens;
mod write;

pub(super) use plain::write_plain;
pub(super) use read::{read, read_as};
pub(crate) use sniff::{Sniff, sniff};
pub(super) use write::write;
