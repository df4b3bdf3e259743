//! One document's recovery file. A lock on a file beside it shows that its Qifu is running.

use std::fs::{self, DirBuilder, File, OpenOptions, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use crate::task::lock;

#[derive(Debug)]
pub(super) struct Slot {
    pub path: PathBuf,
    state: Mutex<State>,
}

#[derive(Debug, Default)]
struct State {
    claim: Option<File>,
    is_removed: bool,
}

impl Slot {
    pub(super) fn new(path: PathBuf) -> Slot {
        Slot { path, state: Mutex::default() }
    }

    /// Takes the lock, unless a document has it.
    pub(super) fn claim(&self) -> io::Result<bool> {
        let mut state = lock(&self.state);
        if state.claim.is_none() && !state.is_removed {
            let file = create_private(&self.path.with_extension("lock"))?;
            // On a volume without locks, keeping the work matters more.
            if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
                return Ok(false);
            }
            state.claim = Some(file);
        }
        Ok(state.claim.is_some())
    }

    /// Replaces the file, whole or not at all, unless it has been removed meanwhile.
    pub(super) fn write(&self, bytes: &[u8]) -> io::Result<()> {
        if !self.claim()? {
            return Ok(());
        }
        let temporary = self.path.with_extension("tmp");
        let written = create_private(&temporary).and_then(|mut file| {
            file.write_all(bytes)?;
            file.sync_data()?;
            drop(file);
            let state = lock(&self.state);
            if state.is_removed { Ok(()) } else { fs::rename(&temporary, &self.path) }
        });
        _ = fs::remove_file(temporary);
        written
    }

    /// Deletes the file, without waiting for a write that is under way.
    pub(super) fn remove(&self) -> io::Result<()> {
        let mut state = lock(&self.state);
        state.is_removed = true;
        if state.claim.is_none() {
            return Ok(());
        }
        let removed = fs::remove_file(&self.path);
        state.claim = None;
        ["lock", "tmp"].iter().for_each(|it| _ = fs::remove_file(self.path.with_extension(it)));
        removed.or_else(
            |error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) },
        )
    }
}

impl Drop for Slot {
    /// Closing is not enough while a child process that is starting has a copy of the handle.
    fn drop(&mut self) {
        _ = lock(&self.state).claim.as_ref().map(File::unlock);
    }
}

/// Makes a file, and its folder, that only this user can read.
fn create_private(path: &Path) -> io::Result<File> {
    let (mut folder, mut file) = (DirBuilder::new(), OpenOptions::new());
    #[cfg(unix)]
    {
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o600);
    }
    folder.recursive(true).create(path.parent().unwrap_or(path))?;
    file.write(true)
        .create(true)
        .truncate(path.extension().is_some_and(|it| it == "tmp"))
        .open(path)
}
