//! What indexing reports as it goes.

use std::path::Path;

use qifu_files::ReadError;

/// News from [`Store::index`](crate::Store::index).
#[derive(Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// Another process is indexing, and this one waits for its turn.
    Waiting,
    /// More games have been read.
    Progress {
        /// The bytes of the files that are finished.
        done: u64,
        /// The bytes of all the files that are to be read.
        total: u64,
        /// The games so far.
        games: u64,
        /// The file that is being read.
        path: &'a str,
    },
    /// A file could not be read, or not to its end.
    Unreadable(&'a ReadError),
    /// This root cannot be reached, as if its disk were unplugged. Its games are kept.
    Unavailable(&'a Path),
}
