//! Writing and annotating a game.

mod change;
mod choices;
mod document;
mod edits;
mod headers;
mod history;
mod moves;
mod paste;
mod setup;
mod standing;
mod typing;

pub(crate) use change::letter;
pub use change::{BoardMove, Change, Drawn};
pub use choices::{ANNOTATIONS, endings};
pub use document::Document;
pub(crate) use document::Exercise;
pub use headers::{HeaderField, header_fields};
pub use moves::legal_moves;
pub use setup::{SetupPlace, SetupStep, StartPosition, set_up, setup_warnings, start_positions};
pub use standing::{Act, ClockFace, Offer, Standing, Tone};
pub use typing::completions;
