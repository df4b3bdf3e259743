//! Writing files: never half of one, never over one unless told to, never outside the chosen folder.

mod error;
mod export;
mod file;
mod folder;
mod identity;
mod inputs;
mod library;
mod naming;
mod placing;

pub use error::WriteError;
pub use export::{Export, Layout};
pub use file::{NewFile, abandon_writes};
pub(crate) use folder::NewFolder;
pub use identity::is_same_file;
