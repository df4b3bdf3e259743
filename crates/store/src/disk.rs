//! What the store knows of files on disk.

use std::collections::BTreeMap;
use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use rusqlite::Connection;

use crate::error::{Fault, Result};
use crate::seal::checksum;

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
    /// Whether it is to be read again though it has not changed.
    pub is_outdated: bool,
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
        let DiskFile { id, path, stamp, is_mounted, games, is_outdated } = self;
        let mut insert = db.prepare_cached("INSERT INTO files VALUES (?, ?, ?, ?, ?, ?, ?, ?)")?;
        let (path, FileStamp { size, modified }) = (path_bytes(path), stamp);
        insert.execute((id, path, size, modified, is_mounted, games, is_outdated, self.seal()))?;
        Ok(())
    }

    fn seal(&self) -> u32 {
        let flags = i64::from(self.is_mounted) << 1 | i64::from(self.is_outdated);
        let numbers = [self.stamp.size, self.stamp.modified, self.games.into(), flags];
        let numbers = numbers.map(i64::to_le_bytes);
        checksum(self.id.into(), &[path_bytes(&self.path), numbers.as_flattened()].concat())
    }

    pub(crate) fn has_changed(&self) -> bool {
        !self.path.metadata().is_ok_and(|now| FileStamp::of(&now) == self.stamp)
    }

    fn unpack(row: &rusqlite::Row) -> Result<DiskFile> {
        let (file, seal) = (DiskFile::from_columns(row)?, row.get::<_, u32>(7)?);
        Some(file).filter(|file| file.seal() == seal).ok_or(Fault::Corrupt)
    }

    pub(crate) fn from_columns(row: &rusqlite::Row) -> Result<DiskFile> {
        Ok(DiskFile {
            id: row.get(0)?,
            path: path_from(row.get(1)?),
            stamp: FileStamp { size: row.get(2)?, modified: row.get(3)? },
            is_mounted: row.get(4)?,
            games: row.get(5)?,
            is_outdated: row.get(6)?,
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
