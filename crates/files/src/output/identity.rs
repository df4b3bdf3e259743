//! Whether two paths lead to one file, however they are spelt.

use std::path::Path;

/// What all the names of one file have in common: its device and inode.
#[cfg(unix)]
pub(super) type FileId = (u64, u64);

/// The path without links. Hard links differ here, but replacing one leaves the others whole.
#[cfg(not(unix))]
pub(super) type FileId = std::path::PathBuf;

#[cfg(unix)]
pub(super) fn file_id(path: &Path) -> Option<FileId> {
    use std::os::unix::fs::MetadataExt;
    path.metadata().ok().map(|file| (file.dev(), file.ino()))
}

#[cfg(not(unix))]
pub(super) fn file_id(path: &Path) -> Option<FileId> {
    path.canonicalize().ok()
}

/// The file that the shell has made standard input, where the system tells.
#[cfg(unix)]
pub(super) fn stdin_id() -> Option<FileId> {
    use std::os::{fd::AsFd, unix::fs::MetadataExt};
    let stdin = std::fs::File::from(std::io::stdin().as_fd().try_clone_to_owned().ok()?);
    stdin.metadata().ok().map(|file| (file.dev(), file.ino()))
}

#[cfg(not(unix))]
pub(super) fn stdin_id() -> Option<FileId> {
    None
}

/// Whether two paths lead to one file that exists. An export must not replace its own source, since
/// the rest of what that holds would be lost.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    file_id(one).is_some_and(|one| file_id(other) == Some(one))
}
