//! The way to the search store, which is opened for each piece of work.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use async_lock::{Mutex, MutexGuard};
use futures_lite::future::block_on;
use qifu_core::{Notation, Variant};
use qifu_files::{HAS_THREADS, Options};
use qifu_settings::Settings;
use qifu_store::{Event, Indexed, Root, Store};
use qifu_view::Language;

use crate::error::Error;

/// The user's indexed games.
#[derive(Clone, Debug, Default)]
pub struct Library {
    path: Option<PathBuf>,
    changes: Arc<AtomicUsize>,
    writer: Arc<Mutex<()>>,
}

impl Library {
    /// The library in a store's file, if the system has a place for one.
    pub fn new(path: Option<PathBuf>) -> Library {
        Library { path, ..Library::default() }
    }

    /// The store's file.
    ///
    /// # Errors
    ///
    /// If the system has no place for it.
    pub fn path(&self) -> Result<&Path, Error> {
        self.path.as_deref().ok_or(Error::NoStoreFolder)
    }

    /// How often this app has changed it, by which an answer is known to be old.
    pub fn changes(&self) -> usize {
        self.changes.load(Ordering::Relaxed)
    }

    /// Waits to be the only writer, where the store has no lock of its own to wait for.
    async fn turn(&self) -> Option<MutexGuard<'_, ()>> {
        if HAS_THREADS { None } else { Some(self.writer.lock().await) }
    }

    pub(super) fn note_change(&self) {
        self.changes.fetch_add(1, Ordering::Relaxed);
    }

    /// Opens the store, which must exist.
    ///
    /// # Errors
    ///
    /// If it is missing, damaged or of a later version.
    pub fn open(&self) -> Result<Store, Error> {
        Ok(Store::open(self.path()?)?)
    }

    /// Asks the store something, unless nothing is indexed.
    ///
    /// # Errors
    ///
    /// If the store cannot be read.
    pub fn ask<T>(
        &self,
        question: impl FnOnce(&Store) -> Result<T, qifu_store::Error>,
    ) -> Result<Option<T>, Error> {
        let store = self.path.as_deref().map_or(Ok(None), Store::open_if_filled)?;
        Ok(store.map(|store| question(&store)).transpose()?)
    }

    /// The paths that have been indexed.
    ///
    /// # Errors
    ///
    /// If the store is there, but cannot be read.
    pub fn roots(&self) -> Result<Vec<Root>, Error> {
        match Store::open(self.path()?) {
            Err(qifu_store::Error::Missing(_)) => Ok(Vec::new()),
            store => Ok(store?.roots()?),
        }
    }

    /// Drops the games under a path, and gives their count.
    ///
    /// # Errors
    ///
    /// If the store cannot be changed.
    pub fn forget(&self, path: &Path) -> Result<u64, Error> {
        block_on(self.forget_in_turn(path))
    }

    pub(crate) async fn forget_in_turn(&self, path: &Path) -> Result<u64, Error> {
        let _turn = self.turn().await;
        let games = self.open()?.forget(path)?;
        self.note_change();
        Ok(games)
    }

    /// Adds the games under some paths or, with none, brings all up to date. If it is cancelled,
    /// the files that are finished stay, and there is no summary.
    ///
    /// # Errors
    ///
    /// If the store cannot be made or changed.
    pub fn index(
        &self,
        paths: &[PathBuf],
        options: &Options,
        hear: &mut dyn FnMut(Event),
    ) -> Result<Option<Indexed>, Error> {
        block_on(self.index_in_turns(paths, options, hear))
    }

    pub(crate) async fn index_in_turns(
        &self,
        paths: &[PathBuf],
        options: &Options,
        hear: &mut dyn FnMut(Event),
    ) -> Result<Option<Indexed>, Error> {
        let _turn = self.turn().await;
        let indexed = Store::create(self.path()?)?.index_in_turns(paths, options, hear).await;
        self.note_change();
        match indexed {
            Err(qifu_store::Error::Cancelled) => Ok(None),
            indexed => Ok(Some(indexed?)),
        }
    }
}

/// The notation of an opening tree's moves, which have no file's own.
pub fn tree_notation(settings: &Settings, variant: Variant, language: Language) -> Notation {
    settings.notation(variant).unwrap_or(qifu_view::tree_notation(variant, language))
}
