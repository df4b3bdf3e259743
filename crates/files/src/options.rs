use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use qifu_core::Encoding;

use crate::rewrite::Journal;

/// How files are read. The default tells encodings from the content and uses every core.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The encoding of every text, in place of the one that its content suggests.
    pub encoding: Option<Encoding>,
    /// How many threads parse. With one, all the work is done on the caller's.
    pub threads: Option<NonZeroUsize>,
    /// Stops the reading from another thread.
    pub cancel: Cancel,
    /// Treats the files that are given as if they were found in a folder: one that is no record is
    /// passed over, unless its ending promises one.
    pub passes_over_strangers: bool,
    /// Passes over the files in a folder that are kept only in the cloud, which reading would download.
    pub spares_the_cloud: bool,
    /// Files that are in memory and not on disk, by the paths that stand for them.
    #[doc(hidden)]
    pub held_files: HashMap<PathBuf, Arc<[u8]>>,
    /// What this program has written since, by which a [`crate::Game`] is still found.
    #[doc(hidden)]
    pub journal: Journal,
    /// Lets the threads go on while the sink is held up, as when it writes to a database.
    #[doc(hidden)]
    pub reads_far_ahead: bool,
    /// Keep the bytes of what cannot be read twice, such as standard input, for [`crate::Game::load`].
    pub(crate) keeps_pipes: bool,
}

impl Options {
    /// How many threads parse.
    #[doc(hidden)]
    pub fn thread_count(&self) -> usize {
        self.threads.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get)
    }
}

/// Whether work can go to other threads. In a browser's Worker it takes turns on the only one.
pub const HAS_THREADS: bool = !cfg!(target_family = "wasm");

/// A switch that stops long work. Its clones are the same switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Asks the work to stop soon.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether it has been asked to.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
