//! The paths that the user has indexed.

use std::path::{Path, PathBuf};

use qifu_files::Cancel;
use rusqlite::Connection;

use crate::disk::{self, DiskFile};
use crate::error::{Error, Fault, Result};
use crate::lock::lock;
use crate::{Store, batch, path_list, prune, seal};

/// A file, folder or archive that was given to [`Store::index`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Root {
    /// Its absolute path.
    pub path: PathBuf,
    /// How many files under it have games. An archive is one file.
    pub files: u64,
    /// How many games those have.
    pub games: u64,
    /// Whether it can be reached now.
    pub is_available: bool,
}

/// Each root with the device that it was on.
pub(crate) fn stored(db: &Connection) -> Result<Vec<(PathBuf, i64)>> {
    let mut select = db.prepare("SELECT path, device FROM roots ORDER BY path")?;
    let roots = select.query_map([], |row| Ok((disk::path_from(row.get(0)?), row.get(1)?)))?;
    Ok(roots.collect::<rusqlite::Result<_>>()?)
}

pub(crate) fn paths(db: &Connection) -> Result<Vec<PathBuf>> {
    Ok(stored(db)?.into_iter().map(|(path, _)| path).collect())
}

pub(crate) fn add(db: &Connection, root: &Path, device: i64) -> Result<()> {
    let sql = "INSERT INTO roots VALUES (?1, ?2) ON CONFLICT DO UPDATE SET device = ?2 WHERE device != ?2";
    Ok(db.execute(sql, (disk::path_bytes(root), device)).map(drop)?)
}

pub(crate) fn remove(db: &Connection, root: &Path) -> Result<()> {
    Ok(db.execute("DELETE FROM roots WHERE path = ?", [disk::path_bytes(root)]).map(drop)?)
}

/// Whether a root is there. An unplugged disk may leave an empty folder behind, on another device.
pub(crate) fn is_available(root: &Path, device: i64) -> bool {
    let is_empty = || root.read_dir().is_ok_and(|mut entries| entries.next().is_none());
    root.metadata().is_ok_and(|now| disk::device(&now) == device || !is_empty())
}

impl Store {
    /// What is indexed.
    ///
    /// # Errors
    ///
    /// If the store cannot be read.
    pub fn roots(&self) -> std::result::Result<Vec<Root>, Error> {
        self.read(|db| {
            let files = DiskFile::all(db)?;
            let describe = |(path, device): (PathBuf, i64)| {
                let under = disk::under(&files, &path).filter(|file| file.games > 0);
                let (files, games) = under.fold((0, 0), |(files, games), file| {
                    (files + 1, games + u64::from(file.games))
                });
                Root { is_available: is_available(&path, device), path, files, games }
            };
            Ok(stored(db)?.into_iter().map(describe).collect())
        })
    }

    /// The paths of the [roots](Store::roots), which is quicker.
    ///
    /// # Errors
    ///
    /// If the store cannot be read.
    pub fn paths(&self) -> std::result::Result<Vec<PathBuf>, Error> {
        self.read(|db| paths(db))
    }

    /// Whether a path is, or lies under, one that was indexed.
    ///
    /// # Errors
    ///
    /// If the store cannot be read.
    pub fn covers(&self, path: &Path) -> std::result::Result<bool, Error> {
        let path = disk::resolve(path);
        self.read(|db| Ok(stored(db)?.iter().any(|(root, _)| path.starts_with(root))))
    }

    /// Whether an older Qifu read some of its files, so that their variations are unknown until
    /// they are [indexed](Store::index) again.
    ///
    /// # Errors
    ///
    /// If the store cannot be read.
    pub fn lacks_variations(&self) -> std::result::Result<bool, Error> {
        let sql = "SELECT EXISTS (SELECT * FROM files WHERE is_outdated AND games > 0)";
        self.read(|db| Ok(db.query_row(sql, [], |row| row.get(0))?))
    }

    /// Whether it has no game to find.
    ///
    /// # Errors
    ///
    /// If the store cannot be read.
    pub(crate) fn is_empty(&self) -> std::result::Result<bool, Error> {
        self.read(|db| Ok(batch::visible(db)?.is_empty()))
    }

    /// Drops everything at or under a path, and gives the number of games. What is still under
    /// another indexed folder comes back when that is indexed again.
    ///
    /// # Errors
    ///
    /// If nothing there is indexed, or the store cannot be written.
    pub fn forget(&mut self, path: &Path) -> std::result::Result<u64, Error> {
        let forget = |db: &mut Connection| {
            let _lock = lock(&self.path, &Cancel::default(), &mut || {})?;
            let resolved = disk::resolve(path);
            let (mut roots, all) = (stored(db)?, DiskFile::all(db)?);
            roots.retain(|(root, _)| root.starts_with(&resolved));
            let files: Vec<&DiskFile> = disk::under(&all, &resolved).collect();
            if roots.is_empty() && files.is_empty() {
                return Err(Fault::Other(Error::NotIndexed(path.to_owned())));
            }
            let transaction = prune::begin(db)?;
            roots.iter().try_for_each(|(root, _)| remove(&transaction, root))?;
            prune::prune(
                &transaction,
                &files.iter().map(|file| file.id).collect(),
                &Cancel::default(),
            )?;
            seal::commit(transaction)?;
            path_list::save(&self.path, &stored(db)?)?;
            prune::shrink(db)?;
            Ok(files.iter().map(|file| u64::from(file.games)).sum())
        };
        forget(&mut self.db).map_err(|fault| fault.at(&self.path))
    }
}
