//! Opening the file, and refusing one that is not ours to touch.

use std::env;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;
use qifu_files::Cancel;
use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};

use crate::disk::{self, beside, make_folder_of};
use crate::error::{Error, Fault, Result};
use crate::lock::lock;
use crate::{path_list, seal};

/// `Qifu` in ASCII, in the file's header.
const APPLICATION: i32 = 0x5169_6675;

/// The version of the layout. The position keys and the searchable forms are part of it.
pub(crate) const VERSION: i32 = 2;

/// An open search store. Any number of processes may search one while one of them indexes.
#[derive(Debug)]
pub struct Store {
    pub(crate) path: PathBuf,
    pub(crate) db: Connection,
    pub(crate) has_lost_paths: bool,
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

    /// How many bytes the store takes on disk.
    pub fn size(&self) -> u64 {
        ["", "-wal"]
            .iter()
            .filter_map(|suffix| fs::metadata(beside(&self.path, suffix)).ok())
            .map(|file| file.len())
            .sum()
    }

    pub(crate) fn connect(path: &Path, may_create: bool) -> Result<Store> {
        let refuse = |error: fn(PathBuf) -> Error| Err(Fault::Other(error(path.to_owned())));
        if is_cut_within_header(path) {
            return refuse(|path| Error::Damaged(path, "it is cut short".to_owned()));
        }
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
        let mut found = identity(&db);
        if found.as_ref().is_err_and(|error| needs_writable_folder(error, path)) {
            db = open_immutable(path)?;
            found = identity(&db);
        }
        match found {
            Ok((APPLICATION, 1..=VERSION, _)) => {}
            Ok((APPLICATION, version, _)) if version > VERSION => return refuse(Error::Newer),
            Ok((APPLICATION, ..)) => return Err(Fault::Corrupt),
            Ok((0, 0, 0)) if may_create => lay_out(&mut db, path)?,
            Ok((0, 0, 0)) => return refuse(Error::Missing),
            Ok(_) => return refuse(Error::NotAStore),
            Err(error)
                if error.sqlite_error_code() == Some(ErrorCode::NotADatabase)
                    && is_marked_as_ours(path) =>
            {
                return Err(Fault::Corrupt);
            }
            Err(error) => return Err(error.into()),
        }
        db.execute_batch("PRAGMA synchronous = NORMAL; PRAGMA cache_size = -32000; PRAGMA journal_size_limit = 0")?;
        Ok(Store { path: path.to_owned(), db, has_lost_paths: false })
    }

    /// Runs a search on one state of the store, whatever is indexed meanwhile.
    pub(crate) fn read<T>(
        &self,
        search: impl FnOnce(&Transaction) -> Result<T>,
    ) -> std::result::Result<T, Error> {
        let snapshot = self.db.unchecked_transaction().map_err(Fault::from);
        snapshot
            .and_then(|snapshot| seal::check_digest(&snapshot).and_then(|()| search(&snapshot)))
            .map_err(|fault| fault.at(&self.path))
    }
}

/// The application, the version and the number of tables.
fn identity(db: &Connection) -> rusqlite::Result<(i32, i32, i64)> {
    let sql = "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version";
    db.query_row(sql, [], |row| row.try_into())
}

/// Even to read, SQLite makes its log beside the store. If there is no log yet, it can do without.
fn needs_writable_folder(error: &rusqlite::Error, path: &Path) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen))
        && ["-wal", "-journal"]
            .iter()
            .all(|log| !beside(&disk::resolve(path), log).metadata().is_ok_and(|log| log.len() > 0))
}

/// Opens a store for reading, with no log and no locks.
fn open_immutable(path: &Path) -> Result<Connection> {
    let path = std::path::absolute(path)?;
    let escaped: String =
        disk::path_bytes(&path).iter().map(|byte| format!("%{byte:02X}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY
        | OpenFlags::SQLITE_OPEN_URI
        | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    Ok(Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags)?)
}

/// Whether a store that had paths is too damaged to be recognised as one.
fn is_cut_within_header(path: &Path) -> bool {
    const HEADER: u64 = 100;
    let is_sqlite = |start: Vec<u8>| start.iter().zip(b"SQLite format 3").all(|(a, b)| a == b);
    path.metadata().is_ok_and(|file| file.is_file() && file.len() < HEADER)
        && path_list::load(path).is_some_and(|roots| !roots.is_empty())
        && fs::read(path).is_ok_and(is_sqlite)
}

/// Whether a file that SQLite cannot open still has our mark in its header.
fn is_marked_as_ours(path: &Path) -> bool {
    let mut header = [0; 72];
    File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok()
        && header[68..] == APPLICATION.to_be_bytes()
}

fn lay_out(db: &mut Connection, path: &Path) -> Result<()> {
    // SQLite would not wait for this writer when another one turns the log on.
    let _lock = lock(path, &Cancel::default(), &mut || {})?;
    // Large pages waste less room around the postings, which are about a kilobyte each.
    db.execute_batch("PRAGMA page_size = 16384; PRAGMA auto_vacuum = INCREMENTAL")?;
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another process may have got there first.
    if identity(&transaction)?.0 == 0 {
        transaction.execute_batch(include_str!("schema.sql"))?;
        transaction.pragma_update(None, "application_id", APPLICATION)?;
        transaction.pragma_update(None, "user_version", VERSION)?;
        seal::commit(transaction)?;
    }
    Ok(())
}
