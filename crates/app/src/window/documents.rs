//! What a page has open, and knows only by a number.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex};

use qifu_core::{Node, Record};
use qifu_files::{Listing, Table};
use qifu_store::Query;

use crate::analysis::{Adviser, GameAnalysis};
use crate::collection::CollectionChange;
use crate::editing::Document;
use crate::error::Error;
use crate::export::GameSet;
use crate::game::OpenGame;
use crate::library::{Hits, Indexing};
use crate::protocol::Id;
use crate::saving::SaveOptions;
use crate::task::{CancelToken, lock};
use crate::{KeptWork, SaveAnswer};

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
    Table { source: TableSource, table: Arc<Mutex<Table>> },
    Search { query: Box<Query>, hits: Mutex<Hits> },
}

/// An open game as it is at one moment.
pub(super) struct BoardGame {
    pub(super) game: OpenGame,
}

impl BoardGame {
    pub(super) fn node(&self, id: usize) -> Node<'_> {
        node(&self.game.record, id)
    }
}

/// The node that a page means by an id. One that an edit has made stale gives some other.
pub(super) fn node(record: &Record, id: usize) -> Node<'_> {
    record.nodes().nth(id).unwrap_or(record.root())
}

#[derive(Default)]
pub(super) struct OpenGames(Open<Mutex<Document>>);

impl OpenGames {
    pub(super) fn add(&self, document: Document) -> Id {
        self.0.add(Mutex::new(document))
    }

    pub(super) fn get(&self, id: Id) -> Result<BoardGame, Error> {
        Ok(BoardGame { game: lock(&*self.0.get(id)?).game().clone() })
    }

    pub(super) fn document(&self, id: Id) -> Result<Arc<Mutex<Document>>, Error> {
        self.0.get(id)
    }

    pub(super) fn has_unsaved(&self) -> bool {
        let all: Vec<_> = lock(&self.0.0).values().cloned().collect();
        all.iter().any(|document| lock(document).is_unsaved())
    }
}

/// What a table was read from, and when.
#[derive(Clone)]
pub(super) struct TableSource {
    pub(super) paths: Vec<PathBuf>,
    pub(super) is_preview: bool,
    /// [`App::file_changes`](crate::App::file_changes) before the reading began.
    pub(super) changes: u64,
}

/// A change of some games, which waits for the user to choose one of its answers.
pub(super) struct AskedChange {
    pub(super) list: Id,
    pub(super) change: CollectionChange,
    pub(super) answers: Vec<SaveOptions>,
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
    pub(super) games: OpenGames,
    /// The answers to the last question about saving each game.
    pub(super) save_answers: Mutex<HashMap<Id, Vec<SaveAnswer>>>,
    /// The work from an earlier run that the page has been offered.
    pub(super) kept_work: Mutex<Vec<KeptWork>>,
    pub(super) copies: Open<CopyTarget>,
    pub(super) exports: Open<(GameSet, CancelToken)>,
    pub(super) changes: Open<AskedChange>,
    pub(super) indexings: Open<Indexing>,
    pub(super) advisers: Open<Mutex<Adviser>>,
    pub(super) analyses: Open<Mutex<GameAnalysis>>,
}

impl Documents {
    pub(super) fn release(&self, is_released: impl Fn(Id) -> bool + Copy) {
        let Documents { folders, lists, games, copies, exports, changes, indexings, .. } = self;
        folders.release(is_released);
        lists.release(is_released);
        games.0.release(is_released);
        copies.release(is_released);
        exports.release(is_released);
        changes.release(is_released);
        indexings.release(is_released);
        self.advisers.release(is_released);
        self.analyses.release(is_released);
    }
}
