use std::path::{Path, PathBuf};
use std::{env, fs};

use etcetera::BaseStrategy;
use qifu_files::{NewFile, WriteError};

/// A folder with the samples that are built into the program: `qifu/samples` in the platform's
/// folder for caches. They are real files there, so that they are opened and indexed as any others.
///
/// # Errors
///
/// If they cannot be written.
pub fn samples_folder() -> Result<PathBuf, WriteError> {
    let caches = etcetera::base_strategy::choose_native_strategy().map(|base| base.cache_dir());
    let folder = caches.unwrap_or_else(|_| env::temp_dir()).join("qifu").join("samples");
    unpack(&folder).map(|()| folder)
}

fn unpack(folder: &Path) -> Result<(), WriteError> {
    for &(name, bytes) in qifu_samples::FILES {
        let path = folder.join(name);
        if !fs::read(&path).is_ok_and(|found| found == bytes) {
            NewFile::write(&path, bytes, true)?;
        }
    }
    Ok(())
}
