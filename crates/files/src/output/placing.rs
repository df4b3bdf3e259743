//! Putting a temporary file in the place of another, or of none.

use std::fs::{self, File, Metadata};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{io, thread};

use tempfile::{PathPersistError, TempPath};

/// The file that a path leads to through symbolic links, whether or not it exists.
pub(super) fn link_target(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its links lead in a circle"))
}

/// Makes a file with the owner and permissions of the one that it is to replace, or the usual ones.
#[cfg(unix)]
pub(super) fn create_like(path: &Path, old: Option<&Metadata>) -> io::Result<File> {
    use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown};
    let Some(old) = old else { return File::create_new(path) };
    let file = File::options().write(true).create_new(true).mode(old.mode() & 0o700).open(path)?;
    // Only root may give a file away, and some volumes have neither owners nor permissions.
    _ = fchown(&file, Some(old.uid()), Some(old.gid()))
        .or_else(|_| fchown(&file, None, Some(old.gid())));
    _ = file.set_permissions(old.permissions());
    Ok(file)
}

/// Makes a file, which takes its permissions from its folder.
#[cfg(not(unix))]
pub(super) fn create_like(path: &Path, _: Option<&Metadata>) -> io::Result<File> {
    File::create_new(path)
}

/// Gives a temporary file a name, in place of any file that has it.
pub(super) fn persist(mut temporary: TempPath, path: &Path) -> io::Result<()> {
    // Unlike `TempPath::persist`, this takes a long path on Windows, and can replace a file that is being read.
    let mut renamed = fs::rename(&temporary, path);
    // There a virus scanner or an indexer holds a new file for a moment.
    for _ in 0..50 {
        if !renamed.as_ref().is_err_and(is_in_use) {
            break;
        }
        thread::sleep(Duration::from_millis(20));
        renamed = fs::rename(&temporary, path);
    }
    temporary.disable_cleanup(renamed.is_ok());
    renamed
}

fn is_in_use(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
}

/// Gives a temporary file a name that must be free.
pub(super) fn persist_new(temporary: TempPath, path: &Path) -> io::Result<()> {
    temporary.persist_noclobber(path).or_else(|failure| claim_and_rename(failure, path))
}

/// Some volumes (FAT through FUSE, shared folders, phones) have neither `renameat2` nor hard links.
/// There an empty file claims the name, which fails if it is taken.
fn claim_and_rename(failure: PathPersistError, path: &Path) -> io::Result<()> {
    if failure.error.kind() == io::ErrorKind::AlreadyExists {
        return Err(failure.error);
    }
    drop(File::create_new(path)?);
    persist(failure.path, path).inspect_err(|_| _ = fs::remove_file(path))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::NewFile;

    #[test]
    fn a_path_past_windows_old_limit_is_written_and_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a".repeat(150)).join("b".repeat(150)).join("c.pgn");
        NewFile::write(&path, b"first", false).unwrap();
        NewFile::write(&path, b"second", true).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "second");
    }

    #[test]
    fn a_file_that_is_open_for_a_moment_is_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.pgn");
        fs::write(&path, "first").unwrap();
        let mut new = NewFile::create(&path, true).unwrap();
        new.append(b"second").unwrap();
        let reader = File::open(&path).unwrap();
        thread::spawn(move || {
            thread::sleep(Duration::from_millis(200));
            drop(reader);
        });
        new.finish().unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "second");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn a_volume_without_hard_links_gets_new_files_and_keeps_old_ones() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.pgn");
        let write = |text: &str| {
            let temporary = tempfile::NamedTempFile::new_in(&folder).unwrap().into_temp_path();
            fs::write(&temporary, text).unwrap();
            // What `link` answers on such a volume.
            let error = io::ErrorKind::PermissionDenied.into();
            claim_and_rename(PathPersistError { error, path: temporary }, &path)
        };
        write("first").unwrap();
        assert_eq!(write("second").unwrap_err().kind(), io::ErrorKind::AlreadyExists);
        assert_eq!(fs::read_to_string(&path).unwrap(), "first");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
