//! Opening the file, and refusing one that is not ours to touch.

use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, thread};

use etcetera::BaseStrategy;
use qifu_files::Cancel;
use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};

use crate::error::{Error, Fault, Result};
use crate::roots;

/// `Qifu` in ASCII, in the file's header.
const APPLICATION: i32 = 0x5169_6675;

/// The version of the layout. The position keys and the searchable forms are part of it.
const VERSION: i32 = 1;

/// An open search store. Any number of processes may search one while one of them indexes.
#[derive(Debug)]
pub struct Store {
    pub(crate) path: PathBuf,
    pub(crate) db: Connection,
}

impl Store {
    /// `$QIFU_STORE`, or else a file in the user's data folder.
    pub fn default_path() -> Option<PathBuf> {
        let chosen = env::var_os("QIFU_STORE").filter(|path| !path.is_empty()).map(PathBuf::from);
        chosen.or_else(|| {
            let base = etcetera::base_strategy::choose_native_strategy().ok()?;
            // Windows' data folder roams between machines, where these paths would mean nothing.
            let folder = if cfg!(windows) { base.cache_dir() } else { base.data_dir() };
            Some(folder.join("qifu").join("store.db"))
        })
    }

    /// Opens a store that exists.
    ///
    /// # Errors
    ///
    /// If there is none, or the file is damaged, newer than this version, or no store.
    pub fn open(path: &Path) -> std::result::Result<Store, Error> {
        Store::connect(path, false).map_err(|fault| fault.at(path))
    }

    /// Opens a store, and makes it if need be.
    ///
    /// # Errors
    ///
    /// As [`open`](Store::open), or if it cannot be made.
    pub fn create(path: &Path) -> std::result::Result<Store, Error> {
        Store::connect(path, true).map_err(|fault| fault.at(path))
    }

    /// Replaces a store, damaged or not, by an empty one. It keeps and gives the paths that were indexed, if
    /// they can still be read.
    ///
    /// # Errors
    ///
    /// If the file is newer than this version or no store, or cannot be replaced.
    pub fn rebuild(path: &Path) -> std::result::Result<(Store, Vec<PathBuf>), Error> {
        let roots = match Store::open(path) {
            Ok(store) => roots::stored(&store.db).unwrap_or_default(),
            Err(Error::Missing(_) | Error::Damaged(..)) => Vec::new(),
            Err(error) => return Err(error),
        };
        let replace = || {
            let _lock = lock(path, &Cancel::default(), &mut || {})?;
            for suffix in ["-wal", "-shm", ""] {
                fs::remove_file(beside(path, suffix))
                    .or_else(|e| if e.kind() == ErrorKind::NotFound { Ok(()) } else { Err(e) })?;
            }
            let store = Store::connect(path, true)?;
            roots.iter().try_for_each(|(root, device)| roots::add(&store.db, root, *device))?;
            Ok(store)
        };
        Ok((
            replace().map_err(|fault: Fault| fault.at(path))?,
            roots.into_iter().map(|root| root.0).collect(),
        ))
    }

    /// Opens a store, if there is one and it has games.
    ///
    /// # Errors
    ///
    /// If the file is damaged, newer than this version, or no store.
    pub fn open_if_filled(path: &Path) -> std::result::Result<Option<Store>, Error> {
        match Store::open(path) {
            Err(Error::Missing(_)) => Ok(None),
            store => store.and_then(|store| Ok((!store.is_empty()?).then_some(store))),
        }
    }

    /// How many bytes the store takes on disk.
    pub fn size(&self) -> u64 {
        ["", "-wal"]
            .iter()
            .filter_map(|suffix| fs::metadata(beside(&self.path, suffix)).ok())
            .map(|file| file.len())
            .sum()
    }

    fn connect(path: &Path, may_create: bool) -> Result<Store> {
        let refuse = |error: fn(PathBuf) -> Error| Err(Fault::Other(error(path.to_owned())));
        let mut flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        if may_create {
            make_folder_of(path)?;
            flags |= OpenFlags::SQLITE_OPEN_CREATE;
        } else if !path.exists() {
            return refuse(Error::Missing);
        }
        // An absolute path is never taken for `:memory:` or a URI.
        let mut db = Connection::open_with_flags(std::path::absolute(path)?, flags)?;
        db.busy_timeout(Duration::from_secs(30))?;
        match identity(&db) {
            Ok((APPLICATION, VERSION, _)) => {}
            Ok((APPLICATION, version, _)) if version > VERSION => return refuse(Error::Newer),
            Ok((APPLICATION, ..)) => return Err(Fault::Garbled),
            Ok((0, 0, 0)) if may_create => lay_out(&mut db)?,
            Ok((0, 0, 0)) => return refuse(Error::Missing),
            Ok(_) => return refuse(Error::NotAStore),
            Err(error)
                if error.sqlite_error_code() == Some(ErrorCode::NotADatabase)
                    && is_marked_as_ours(path) =>
            {
                return Err(Fault::Garbled);
            }
            Err(error) => return Err(error.into()),
        }
        db.execute_batch("PRAGMA synchronous = NORMAL; PRAGMA cache_size = -32000; PRAGMA journal_size_limit = 0")?;
        Ok(Store { path: path.to_owned(), db })
    }

    /// Runs a search on one state of the store, whatever is indexed meanwhile.
    pub(crate) fn read<T>(
        &self,
        search: impl FnOnce(&Transaction) -> Result<T>,
    ) -> std::result::Result<T, Error> {
        let snapshot = self.db.unchecked_transaction().map_err(Fault::from);
        snapshot.and_then(|snapshot| search(&snapshot)).map_err(|fault| fault.at(&self.path))
    }
}

/// The application, the version and the number of tables.
fn identity(db: &Connection) -> rusqlite::Result<(i32, i32, i64)> {
    let sql = "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version";
    db.query_row(sql, [], |row| row.try_into())
}

/// Whether a file that SQLite cannot open still has our mark in its header.
fn is_marked_as_ours(path: &Path) -> bool {
    let mut header = [0; 72];
    File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok()
        && header[68..] == APPLICATION.to_be_bytes()
}

fn lay_out(db: &mut Connection) -> Result<()> {
    // Large pages waste less room around the postings, which are about a kilobyte each.
    db.execute_batch("PRAGMA page_size = 16384; PRAGMA auto_vacuum = INCREMENTAL")?;
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another process may have got there first.
    if identity(&transaction)?.0 == 0 {
        transaction.execute_batch(include_str!("schema.sql"))?;
        transaction.pragma_update(None, "application_id", APPLICATION)?;
        transaction.pragma_update(None, "user_version", VERSION)?;
    }
    Ok(transaction.commit()?)
}

fn make_folder_of(path: &Path) -> Result<()> {
    Ok(path.parent().map_or(Ok(()), fs::create_dir_all)?)
}

pub(crate) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Waits to be the only writer. A run has many transactions, so SQLite's own lock is too short.
pub(crate) fn lock(store: &Path, cancel: &Cancel, on_waiting: &mut dyn FnMut()) -> Result<File> {
    make_folder_of(store)?;
    let file = File::options().create(true).append(true).open(beside(store, "-lock"))?;
    for attempt in 0u64.. {
        match file.try_lock() {
            Ok(()) => break,
            Err(TryLockError::Error(error)) => return Err(error.into()),
            Err(TryLockError::WouldBlock) if cancel.is_cancelled() => return Err(Fault::CANCELLED),
            Err(TryLockError::WouldBlock) if attempt == 0 => on_waiting(),
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(50)),
        }
    }
    Ok(file)
}
