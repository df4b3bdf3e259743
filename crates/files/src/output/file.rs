use std::fs::{self, File, Metadata};
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use tempfile::TempPath;

use super::WriteError;
use super::placing::{create_like, link_target, persist, persist_new};

/// The temporary files that exist at this moment.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Deletes every unfinished [`NewFile`], and blocks whoever starts or finishes another. Call it
/// just before the process exits on a signal.
pub fn abandon_writes() {
    let paths = unfinished();
    paths.iter().for_each(|path| _ = fs::remove_file(path));
    std::mem::forget(paths);
}

/// A file that appears whole or not at all: it is written under another name, and renamed. One
/// that it replaces hands on its permissions, and a symbolic link is followed to its target.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("a.txt");
/// let mut file = qifu_files::NewFile::create(&path, false)?;
/// file.append(b"whole")?;
/// assert!(!path.exists());
/// file.finish()?;
/// assert!(qifu_files::NewFile::create(&path, false).unwrap_err().already_exists());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct NewFile {
    path: PathBuf,
    may_replace: bool,
    out: BufWriter<File>,
    /// Absent for a device or a pipe, which is written directly.
    temporary: Option<Temporary>,
}

#[derive(Debug)]
struct Temporary {
    path: TempPath,
    /// The name that it gets, which is not that of a link.
    target: PathBuf,
}

impl NewFile {
    /// Starts a file, and makes its folder if need be. Dropping it unfinished leaves nothing.
    ///
    /// # Errors
    ///
    /// If it cannot be made, or exists and may not be replaced.
    pub fn create(path: &Path, may_replace: bool) -> Result<NewFile, WriteError> {
        let (file, temporary) =
            open(path, may_replace).map_err(|error| WriteError::new(path, error))?;
        Ok(NewFile { path: path.to_owned(), may_replace, out: BufWriter::new(file), temporary })
    }

    /// Makes a whole file at once.
    ///
    /// # Errors
    ///
    /// As [`create`](NewFile::create) and [`finish`](NewFile::finish).
    pub fn write(path: &Path, bytes: &[u8], may_replace: bool) -> Result<(), WriteError> {
        let mut file = NewFile::create(path, may_replace)?;
        file.append(bytes)?;
        file.finish()
    }

    /// The name that it will have.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Adds bytes.
    ///
    /// # Errors
    ///
    /// If the disk refuses them.
    pub fn append(&mut self, bytes: &[u8]) -> Result<(), WriteError> {
        self.out.write_all(bytes).map_err(|error| WriteError::new(&self.path, error))
    }

    pub(crate) fn append_with(
        &mut self,
        write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
    ) -> Result<(), WriteError> {
        write(&mut self.out).map_err(|error| WriteError::new(&self.path, error))
    }

    /// Adds some bytes of another file, which the system may copy by itself.
    pub(crate) fn copy(&mut self, mut from: &File, range: Range<u64>) -> Result<(), WriteError> {
        let length = range.end - range.start;
        let copied = from
            .seek(SeekFrom::Start(range.start))
            .and_then(|_| io::copy(&mut from.take(length), &mut self.out));
        match copied {
            Ok(copied) if copied == length => Ok(()),
            Ok(_) => {
                Err(WriteError::new(&self.path, io::Error::from(io::ErrorKind::UnexpectedEof)))
            }
            Err(error) => Err(WriteError::new(&self.path, error)),
        }
    }

    /// Puts all on the disk, so that finishing takes no time, and gives the file's metadata. Its time
    /// is later than `old`, even where the clock is coarse: a change is detected by it.
    pub(crate) fn settle(&mut self, old: SystemTime) -> Result<Metadata, WriteError> {
        let mut settle = || {
            self.out.flush()?;
            let file = self.out.get_ref();
            file.sync_data()?;
            for step in [Duration::from_micros(1), Duration::from_secs(2)] {
                let behind = old.duration_since(file.metadata()?.modified()?);
                if behind.is_ok_and(|behind| behind < Duration::from_secs(60)) {
                    _ = file.set_modified(old + step);
                }
            }
            file.metadata()
        };
        settle().map_err(|error| WriteError::new(&self.path, error))
    }

    /// Gives the file its name.
    ///
    /// # Errors
    ///
    /// If the disk refuses, or another file has taken the name meanwhile.
    pub fn finish(mut self) -> Result<(), WriteError> {
        self.rename().map_err(|error| WriteError::new(&self.path, error))
    }

    fn rename(&mut self) -> io::Result<()> {
        self.out.flush()?;
        let replaces = self.may_replace && self.path.exists();
        if replaces && self.temporary.is_some() {
            // A power cut must not cost the old file as well as the new.
            self.out.get_ref().sync_data()?;
        }
        let Some(temporary) = self.temporary.take() else { return Ok(()) };
        let mut unfinished = unfinished();
        unfinished.retain(|path| *path != *temporary.path);
        match self.may_replace {
            true => persist(temporary.path, &temporary.target),
            false => persist_new(temporary.path, &temporary.target),
        }
    }
}

fn open(path: &Path, may_replace: bool) -> io::Result<(File, Option<Temporary>)> {
    let old = match fs::metadata(path) {
        Ok(found) if found.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Ok(found) if !found.is_file() => {
            return Ok((File::options().write(true).open(path)?, None));
        }
        Ok(_) if !may_replace => return Err(io::ErrorKind::AlreadyExists.into()),
        found => found.ok(),
    };
    let target = if may_replace { link_target(path)? } else { path.to_owned() };
    let folder =
        target.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    if !folder.exists() {
        fs::create_dir_all(folder)?;
    }
    let mut unfinished = unfinished();
    // Made as any other file is, so that it does not get a temporary file's permissions.
    let create = |path: &Path| create_like(path, old.as_ref());
    let (file, temporary) = tempfile::Builder::new()
        .prefix(".qifu-")
        .suffix(".tmp")
        .make_in(folder, create)?
        .into_parts();
    unfinished.push(temporary.to_path_buf());
    Ok((file, Some(Temporary { path: temporary, target })))
}

impl Drop for NewFile {
    fn drop(&mut self) {
        if let Some(temporary) = self.temporary.take() {
            unfinished().retain(|path| *path != *temporary.path);
        }
    }
}
