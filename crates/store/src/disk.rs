//! What the store knows of files on disk.

use std::collections::BTreeMap;
use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use rusqlite::Connection;

use crate::error::Result;

/// The metadata by which a changed file is detected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FileStamp {
    pub size: i64,
    pub modified: i64,
}

impl FileStamp {
    /// Matches no file, so that one which could not be read is tried again.
    pub(crate) const NEVER: FileStamp = FileStamp { size: -1, modified: 0 };

    pub(crate) fn of(metadata: &Metadata) -> FileStamp {
        let modified =
            metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        FileStamp {
            size: metadata.len() as i64,
            modified: modified.map_or(0, |time| time.as_nanos() as i64),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct DiskFile {
    pub id: u32,
    pub path: PathBuf,
    pub stamp: FileStamp,
    /// Whether it is on another device than its root.
    pub is_mounted: bool,
    pub games: u32,
}

impl DiskFile {
    pub(crate) fn all(db: &Connection) -> Result<BTreeMap<PathBuf, DiskFile>> {
        let mut select = db.prepare("SELECT * FROM files")?;
        select
            .query_and_then([], |row| DiskFile::unpack(row).map(|file| (file.path.clone(), file)))?
            .collect()
    }

    pub(crate) fn load(db: &Connection, id: u32) -> Result<DiskFile> {
        db.prepare_cached("SELECT * FROM files WHERE id = ?")?
            .query_row([id], |row| Ok(DiskFile::unpack(row)))?
    }

    pub(crate) fn save(&self, db: &Connection) -> Result<()> {
        let DiskFile { id, path, stamp, is_mounted, games } = self;
        let mut insert = db.prepare_cached("INSERT INTO files VALUES (?, ?, ?, ?, ?, ?)")?;
        insert.execute((id, path_bytes(path), stamp.size, stamp.modified, is_mounted, games))?;
        Ok(())
    }

    pub(crate) fn has_changed(&self) -> bool {
        !self.path.metadata().is_ok_and(|now| FileStamp::of(&now) == self.stamp)
    }

    fn unpack(row: &rusqlite::Row) -> Result<DiskFile> {
        let (id, path, size, modified, is_mounted, games): (_, Vec<u8>, _, _, _, _) =
            row.try_into()?;
        Ok(DiskFile {
            id,
            path: path_from(path),
            stamp: FileStamp { size, modified },
            is_mounted,
            games,
        })
    }
}

/// The files at or under a path.
pub(crate) fn under<'a>(
    files: &'a BTreeMap<PathBuf, DiskFile>,
    path: &'a Path,
) -> impl Iterator<Item = &'a DiskFile> {
    files
        .range(path.to_owned()..)
        .map(|(_, file)| file)
        .take_while(move |file| file.path.starts_with(path))
}

pub(crate) fn path_bytes(path: &Path) -> &[u8] {
    path.as_os_str().as_encoded_bytes()
}

#[cfg(unix)]
pub(crate) fn path_from(bytes: Vec<u8>) -> PathBuf {
    <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes).into()
}

#[cfg(not(unix))]
pub(crate) fn path_from(bytes: Vec<u8>) -> PathBuf {
    String::from_utf8_lossy(&bytes).into_owned().into()
}

#[cfg(unix)]
pub(crate) fn device(metadata: &Metadata) -> i64 {
    std::os::unix::fs::MetadataExt::dev(metadata) as i64
}

/// Elsewhere a disk has a letter, and is unplugged with its whole root.
#[cfg(not(unix))]
pub(crate) fn device(_: &Metadata) -> i64 {
    0
}

/// The one name of a path, even if its end does not exist.
pub(crate) fn resolve(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let resolved = path.ancestors().find_map(|start| {
        Some(
            dunce::canonicalize(start).ok()?.iter().chain(path.strip_prefix(start).ok()?).collect(),
        )
    });
    resolved.unwrap_or(path)
}

/// The path of a file that belongs to a store.
pub(crate) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub(crate) fn make_folder_of(path: &Path) -> Result<()> {
    Ok(path.parent().map_or(Ok(()), std::fs::create_dir_all)?)
}
