//! What ties a document to its file. Its saves share it, so each starts from what the last has left.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use qifu_files::rewrite::Anchor;

use crate::app::App;
use crate::game::OpenGame;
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

impl App {
    pub(crate) fn home_of(&self, game: &OpenGame) -> Home {
        match &game.anchor {
            Some(anchor) if game.file.is_some() || self.is_hosts(&anchor.address.path) => {
                let mut anchor = Anchor::clone(anchor);
                anchor.address.path = self.whole_path(&anchor.address.path);
                Home::File(anchor.into())
            }
            None if game.source.is_some() => Home::Packed,
            _ => Home::Nowhere,
        }
    }

    /// Whether the host holds a file in memory, and takes it back.
    pub(crate) fn is_hosts(&self, path: &Path) -> bool {
        self.host.held_file(path).is_some()
    }

    /// A path that means the same after a start in another folder.
    pub(crate) fn whole_path(&self, path: &Path) -> PathBuf {
        let whole = (!self.is_hosts(path)).then(|| std::path::absolute(path).ok()).flatten();
        whole.unwrap_or_else(|| path.to_owned())
    }
}
