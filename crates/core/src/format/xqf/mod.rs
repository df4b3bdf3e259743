//! XQF, XQStudio's binary format: a header of fixed fields, then the moves in pre-order.

mod cipher;
mod layout;
mod read;
mod strings;
mod write;

pub(super) use read::{read, sniff};
pub(super) use strings::{encoding, text};
pub(super) use write::write;
