//! Writing files: never half of one, never over one unless told to, never outside the chosen folder.

mod error;
mod export;
mod file;
mod folder;

pub use error::WriteError;
pub use export::{Export, Layout};
pub use file::{NewFile, abandon_writes, is_same_file};
pub(crate) use folder::NewFolder;
