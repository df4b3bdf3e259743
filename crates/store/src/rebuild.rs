//! Starting again from the indexed paths.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use qifu_files::Cancel;
use rusqlite::{Connection, OpenFlags};

use crate::disk::beside;
use crate::error::{Error, Fault, Result};
use crate::lock::lock;
use crate::{Store, path_list, prune, roots, seal};

impl Store {
    /// Replaces a store, damaged or not, by an empty one. It keeps and gives the paths that were
    /// indexed, unless it [has lost them](Store::has_lost_paths).
    ///
    /// # Errors
    ///
    /// If the file is newer than this version or no store, or cannot be replaced.
    pub fn rebuild(path: &Path) -> std::result::Result<(Store, Vec<PathBuf>), Error> {
        match Store::connect(path, false).map_err(|fault| fault.at(path)) {
            Ok(_) | Err(Error::Missing(_) | Error::Damaged(..)) => {}
            Err(error) => return Err(error),
        }
        replace(path).map_err(|fault: Fault| fault.at(path))
    }

    /// Whether this store was [rebuilt](Store::rebuild) from one so damaged that the paths which
    /// had been indexed could not be read.
    pub fn has_lost_paths(&self) -> bool {
        self.has_lost_paths
    }
}

fn replace(path: &Path) -> Result<(Store, Vec<PathBuf>)> {
    let removing = lock(path, &Cancel::default(), &mut || {})?;
    // Either may lack a path: the store by damage, and the list if an older Qifu has indexed since.
    let lists = [path_list::load(path), salvage_roots(path).ok()];
    let has_lost_paths = lists.iter().all(Option::is_none)
        && (path.exists() || beside(path, path_list::SUFFIX).exists());
    let roots = Vec::from_iter(BTreeMap::from_iter(lists.into_iter().flatten().flatten()));
    path_list::save(path, &roots)?;
    for suffix in ["-wal", "-shm", ""] {
        fs::remove_file(beside(path, suffix))
            .or_else(|e| if e.kind() == ErrorKind::NotFound { Ok(()) } else { Err(e) })?;
    }
    drop(removing);
    let mut store = Store { has_lost_paths, ..Store::connect(path, true)? };
    let _lock = lock(path, &Cancel::default(), &mut || {})?;
    let transaction = prune::begin(&mut store.db)?;
    roots.iter().try_for_each(|(root, device)| roots::add(&transaction, root, *device))?;
    seal::commit(transaction)?;
    Ok((store, roots.into_iter().map(|root| root.0).collect()))
}

/// The paths are near the start of the file, so they are often whole when its end is not.
fn salvage_roots(path: &Path) -> Result<Vec<(PathBuf, i64)>> {
    let db =
        Connection::open_with_flags(std::path::absolute(path)?, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    // With this, SQLite reads a file that is shorter than its header says.
    db.pragma_update(None, "writable_schema", true)?;
    roots::stored(&db)
}
