//! One writer at a time.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::thread;
use std::time::Duration;

use qifu_files::Cancel;

use crate::disk::{beside, make_folder_of};
use crate::error::{Fault, Result};

/// Waits to be the only writer. A run has many transactions, so SQLite's own lock is too short.
pub(crate) fn lock(store: &Path, cancel: &Cancel, on_waiting: &mut dyn FnMut()) -> Result<File> {
    make_folder_of(store)?;
    // Windows cannot lock a file that is open only for appending.
    let file =
        File::options().create(true).write(true).truncate(false).open(beside(store, "-lock"))?;
    for attempt in 0u64.. {
        match file.try_lock() {
            Ok(()) => break,
            // A browser has no locks on files. There one tab has the store, and the app takes turns.
            Err(TryLockError::Error(_)) if !qifu_files::HAS_THREADS => break,
            Err(TryLockError::Error(error)) => return Err(error.into()),
            Err(TryLockError::WouldBlock) if cancel.is_cancelled() => return Err(Fault::CANCELLED),
            Err(TryLockError::WouldBlock) if attempt == 0 => on_waiting(),
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(50)),
        }
    }
    Ok(file)
}

#[cfg(test)]
mod tests {
    use std::io::{Seek, Write};

    use super::*;

    #[test]
    fn the_lock_file_is_open_for_writing_and_not_only_for_appending() {
        let folder = tempfile::tempdir().unwrap();
        let mut file = lock(&folder.path().join("store"), &Cancel::default(), &mut || {}).unwrap();
        for _ in 0..2 {
            file.rewind().and_then(|()| file.write_all(b"x")).unwrap();
        }
        assert_eq!(file.metadata().unwrap().len(), 1);
    }
}
