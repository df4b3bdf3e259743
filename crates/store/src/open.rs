//! The ways to an open store, each of which brings it up to date.

use std::fs;
use std::path::Path;

use crate::disk::beside;
use crate::error::Error;
use crate::{Store, path_list, upgrade};

impl Store {
    /// Opens a store that exists. One from an older Qifu is upgraded first, without its files.
    ///
    /// # Errors
    ///
    /// If there is none, or the file is damaged, newer than this version, or no store.
    pub fn open(path: &Path) -> Result<Store, Error> {
        Store::connect(path, false).and_then(Store::upgraded).map_err(|fault| fault.at(path))
    }

    /// Opens a store, and makes it if need be.
    ///
    /// # Errors
    ///
    /// As [`open`](Store::open), or if it cannot be made.
    pub fn create(path: &Path) -> Result<Store, Error> {
        if !path.exists() {
            // Whoever deletes a store wants its paths gone too.
            _ = fs::remove_file(beside(path, path_list::SUFFIX));
        }
        Store::connect(path, true).and_then(Store::upgraded).map_err(|fault| fault.at(path))
    }

    /// Opens a store, if there is one and it has games.
    ///
    /// # Errors
    ///
    /// If the file is damaged, newer than this version, or no store.
    pub fn open_if_filled(path: &Path) -> Result<Option<Store>, Error> {
        match Store::open(path) {
            Err(Error::Missing(_)) => Ok(None),
            store => store.and_then(|store| Ok((!store.is_empty()?).then_some(store))),
        }
    }

    /// Whether opening a store will upgrade it, which takes about as long as indexing it did.
    pub fn needs_upgrade(path: &Path) -> bool {
        Store::connect(path, false).and_then(|store| upgrade::is_needed(&store.db)).unwrap_or(false)
    }
}
