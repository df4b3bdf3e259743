//! What a page has open, and knows only by a number.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex};

use qifu_core::NodeId;
use qifu_files::{Listing, Table};
use qifu_store::Query;

use crate::error::Error;
use crate::game::OpenGame;
use crate::library::{Hits, Indexing};
use crate::protocol::Id;
use crate::task::{CancelToken, lock};

static LAST_ID: AtomicU32 = AtomicU32::new(0);

/// The open things of one kind.
pub(super) struct Open<T>(Mutex<HashMap<Id, Arc<T>>>);

impl<T> Default for Open<T> {
    fn default() -> Self {
        Open(Mutex::default())
    }
}

impl<T> Open<T> {
    pub(super) fn add(&self, value: T) -> Id {
        let id = LAST_ID.fetch_add(1, Ordering::Relaxed) + 1;
        lock(&self.0).insert(id, Arc::new(value));
        id
    }

    pub(super) fn get(&self, id: Id) -> Result<Arc<T>, Error> {
        lock(&self.0).get(&id).cloned().ok_or(Error::Stale)
    }

    fn release(&self, is_released: impl Fn(Id) -> bool) {
        let released: Vec<_> = lock(&self.0).extract_if(|&id, _| is_released(id)).collect();
        // Freeing a million rows takes a moment, in which nothing else need wait.
        drop(released);
    }
}

/// A list of games: those of some files, or those that a search finds.
pub(super) enum GameList {
    Table { paths: Vec<PathBuf>, table: Arc<Mutex<Table>> },
    Search { query: Box<Query>, hits: Mutex<Hits> },
}

/// An open game, and its nodes as the board numbers them.
pub(super) struct BoardGame {
    pub(super) game: OpenGame,
    pub(super) order: Vec<NodeId>,
}

/// A folder that the user has chosen to copy into.
pub(super) struct CopyTarget {
    pub(super) folder: PathBuf,
    pub(super) token: CancelToken,
}

#[derive(Default)]
pub(super) struct Documents {
    pub(super) folders: Open<Mutex<Listing>>,
    pub(super) lists: Open<GameList>,
    pub(super) games: Open<BoardGame>,
    pub(super) copies: Open<CopyTarget>,
    pub(super) exports: Open<(crate::export::GameSet, CancelToken)>,
    pub(super) indexings: Open<Indexing>,
}

impl Documents {
    pub(super) fn release(&self, is_released: impl Fn(Id) -> bool + Copy) {
        let Documents { folders, lists, games, copies, exports, indexings } = self;
        folders.release(is_released);
        lists.release(is_released);
        games.release(is_released);
        copies.release(is_released);
        exports.release(is_released);
        indexings.release(is_released);
    }
}
