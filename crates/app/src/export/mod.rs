//! Writing games to new files: one game as anything, or many as records.

mod choices;
mod conversion;
mod copies;
mod edits;
mod game;
mod game_set;
mod picks;
mod sheet;
mod sorting;
mod table;

pub use choices::{ExportChoices, ExportField, ExportValue, export_fields};
pub use conversion::{Conversion, Converted, Notice, Output, missing_ply};
pub use edits::Edits;
pub(crate) use game::check_not_source;
pub use game::{GameExport, Saved};
pub use game_set::GameSet;
pub use picks::Picks;
pub use table::TableExport;
