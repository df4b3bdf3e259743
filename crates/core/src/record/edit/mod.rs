//! Edits: values that change a record, each giving the edit that takes it back.

mod apply;
mod change;
mod kinds;
mod replay;

pub use kinds::{Applied, Edit, EditError, Reversal};
