//! Folders and archives, a level at a time.

mod copy;
mod entry;
mod listing;

pub use copy::{Copied, copy_out};
pub use entry::{Entry, EntryKind};
pub use listing::{Listing, archive_of, is_folder, whole_path};
