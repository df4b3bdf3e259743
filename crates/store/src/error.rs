use std::path::{Path, PathBuf};
use std::{fmt, io};

use rusqlite::ErrorCode;

/// Why the store could not do something. Those about a file display as `PATH: error: cause`.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// Nothing has been indexed into this store.
    Missing(PathBuf),
    /// The store is damaged, in this way.
    Damaged(PathBuf, String),
    /// A later version of Qifu made the store. It is left as it is.
    Newer(PathBuf),
    /// The file is something else than a store. It is left as it is.
    NotAStore(PathBuf),
    /// The store's disk is full.
    Full(PathBuf),
    /// The store could not be read or written, for this reason.
    Io(PathBuf, String),
    /// This path is not in the store.
    NotIndexed(PathBuf),
    /// This file no longer has the game that was found in it.
    Changed(String),
    /// The caller stopped the work.
    Cancelled,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (path, cause) = match self {
            Error::Missing(path) => (path, "nothing is indexed yet; add games with `qifu index PATH`".into()),
            Error::Damaged(path, how) => (path, format!("the store is damaged ({how}); make it again with `qifu index --rebuild`")),
            Error::Newer(path) => (path, "a newer version of Qifu made this store; upgrade, or choose another with --store".into()),
            Error::NotAStore(path) => (path, "this is not a Qifu store, or its start is damaged; if it was one, delete it and index again with `qifu index --rebuild`".into()),
            Error::Full(path) => (path, "the disk is full; make room and index again, which goes on from here".into()),
            Error::Io(path, cause) => (path, cause.clone()),
            Error::NotIndexed(path) => (path, "it is not in the store".into()),
            Error::Changed(path) => {
                return write!(f, "{path}: error: the file has changed since it was indexed; run `qifu index`");
            }
            Error::Cancelled => return f.write_str("cancelled"),
        };
        write!(f, "{}: error: {cause}", path.display())
    }
}

impl std::error::Error for Error {}

/// A failure inside the crate, before the store's path is put to it.
#[derive(Debug)]
pub(crate) enum Fault {
    Sql(rusqlite::Error),
    Io(io::Error),
    /// A packed value does not unpack.
    Corrupt,
    Other(Error),
}

pub(crate) type Result<T> = std::result::Result<T, Fault>;

impl Fault {
    pub(crate) const CANCELLED: Fault = Fault::Other(Error::Cancelled);

    pub(crate) fn at(self, store: &Path) -> Error {
        let path = store.to_owned();
        match self {
            Fault::Sql(error) => match error.sqlite_error_code() {
                Some(ErrorCode::DiskFull) => Error::Full(path),
                Some(ErrorCode::NotADatabase) => Error::NotAStore(path),
                Some(ErrorCode::SystemIoFailure) => {
                    Error::Io(path, format!("{error}; the disk may be full"))
                }
                // A missing table or row, or a value of the wrong type, is damage too.
                None
                | Some(
                    ErrorCode::DatabaseCorrupt
                    | ErrorCode::Unknown
                    | ErrorCode::ConstraintViolation,
                ) => Error::Damaged(path, error.to_string()),
                Some(_) => Error::Io(path, error.to_string()),
            },
            Fault::Io(error) if error.kind() == io::ErrorKind::StorageFull => Error::Full(path),
            Fault::Io(error) => Error::Io(path, error.to_string()),
            Fault::Corrupt => Error::Damaged(path, "a stored value is garbled".to_owned()),
            Fault::Other(error) => error,
        }
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Fault {
        Fault::Sql(error)
    }
}

impl From<rusqlite::types::FromSqlError> for Fault {
    fn from(_: rusqlite::types::FromSqlError) -> Fault {
        Fault::Corrupt
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        Fault::Io(error)
    }
}
