//! Folders and archives, a level at a time.

mod copy;
mod entry;
mod listing;

pub use copy::{Copied, copy_out};
pub(crate) use entry::kind_by_name;
pub use entry::{Entry, EntryKind};
pub use listing::{Listing, archive_of, is_folder, whole_path};
