//! Writing games to new files: one game as anything, or many as records.

mod conversion;
mod edits;
mod game;
mod sorting;
mod table;

pub use conversion::{Conversion, Converted, Notice, Output, missing_ply};
pub use edits::Edits;
pub(crate) use game::check_not_source;
pub use game::{GameExport, Saved};
