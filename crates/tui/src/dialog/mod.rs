//! Boxes that ask something, and the field that text is typed in.

mod choice;
mod field;
mod form;
mod lines;
mod paste;

pub(crate) use choice::{Choice, ask_to_discard, leave};
pub(crate) use field::Field;
pub(crate) use form::Form;
pub(crate) use lines::Lines;
pub(crate) use paste::AwaitPaste;
