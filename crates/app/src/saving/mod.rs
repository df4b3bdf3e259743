//! Saving a document: in its place, at the end of a file of many, or as a new file.

mod asking;
mod choices;
mod job;
mod link;
mod question;
mod save;
mod words;
mod writes;

pub use choices::{SaveAs, SaveFormat};
pub use job::{SaveJob, SaveReceipt};
pub(crate) use link::{Home, Link};
pub use question::{SaveAnswer, SaveOptions, SaveOutcome, SaveQuestion};
pub(crate) use words::{few, loss_notes, refusal_words};
