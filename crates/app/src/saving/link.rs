//! What ties a document to its file. Its saves share it, so each starts from what the last has left.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use qifu_files::rewrite::Anchor;

use crate::task::lock;

/// Where Save puts a game.
#[derive(Clone, Debug)]
pub(crate) enum Home {
    /// It is new, or came from the clipboard or a pipe.
    Nowhere,
    /// It came from an archive or a compressed file.
    Packed,
    File(Arc<Anchor>),
    /// It is to be added to this file.
    Joining(PathBuf),
}

impl Home {
    pub(crate) fn path(&self) -> Option<&Path> {
        match self {
            Home::File(anchor) => Some(&anchor.address.path),
            Home::Joining(path) => Some(path),
            Home::Nowhere | Home::Packed => None,
        }
    }

    /// The usual extension of its file's format.
    pub(super) fn ending(&self) -> &str {
        if let Home::File(anchor) = self { anchor.style.format.ending() } else { "" }
    }
}

#[derive(Debug)]
pub(crate) struct Link {
    pub(super) state: Mutex<LinkState>,
    jobs: AtomicU64,
}

#[derive(Clone, Debug)]
pub(super) struct LinkState {
    pub home: Home,
    /// The revision that the file has.
    pub saved: Option<u64>,
    /// The number of the job that wrote it.
    pub job: u64,
    /// What the user knows that the file lacks, and is not asked about again.
    pub lacking: Vec<String>,
}

impl Link {
    pub(crate) fn new(home: Home, saved: Option<u64>) -> Link {
        let state = LinkState { home, saved, job: 0, lacking: Vec::new() };
        Link { state: Mutex::new(state), jobs: AtomicU64::new(1) }
    }

    pub(crate) fn home(&self) -> Home {
        lock(&self.state).home.clone()
    }

    pub(crate) fn saved(&self) -> Option<u64> {
        lock(&self.state).saved
    }

    pub(super) fn next_job(&self) -> u64 {
        self.jobs.fetch_add(1, Ordering::Relaxed)
    }
}
