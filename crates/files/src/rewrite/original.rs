//! A file as it is before a change.

use std::fs::{File, Metadata};
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::{ControlFlow, Range};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use qifu_core::Record;

use super::address::Near;
use super::journal::key;
use super::stretch::Stretch;
use super::{Address, Refusal, Stamp, wide};
use crate::cutting::HEAD;
use crate::{Game, Options, ReadError, scan};

/// An open file that is about to be changed.
#[derive(Debug)]
pub struct Original {
    pub(super) path: PathBuf,
    pub(super) content: Content,
    pub(super) options: Options,
    stamp: Stamp,
    /// See [`lock_file`].
    _lock: Option<File>,
}

#[derive(Debug)]
pub(super) enum Content {
    Disk(File, Box<Metadata>),
    Held(Arc<[u8]>),
}

impl Original {
    /// Opens a file, unless there is none. Another Qifu that wants to change it waits meanwhile.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or is kept locked.
    pub fn open(path: &Path, options: Options) -> Result<Option<Original>, Refusal> {
        if options.held_files.contains_key(path) {
            return Original::read(path, options).map(Some);
        }
        let lock = if cfg!(windows) { lock_file(path) } else { None };
        for _ in 0..6000 {
            if lock.as_ref().is_none_or(try_lock) {
                if !path.is_file() {
                    return Ok(None);
                }
                let original = Original::read(path, options.clone())?;
                // Whoever had the lock has put another file in this one's place.
                if original.try_lock() && original.is_current() {
                    return Ok(Some(Original { _lock: lock, ..original }));
                }
            }
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        Err(Refusal::Changed)
    }

    pub(super) fn read(path: &Path, options: Options) -> Result<Original, Refusal> {
        let open = || {
            let file = File::open(path)?;
            let metadata = file.metadata()?;
            Ok((stamp_of(&file, &metadata)?, Content::Disk(file, metadata.into())))
        };
        let (stamp, content) = match options.held_files.get(path) {
            Some(bytes) => (Stamp::of_bytes(bytes), Content::Held(bytes.clone())),
            None => open().map_err(|error| ReadError::io(path, error))?,
        };
        Ok(Original { path: path.to_owned(), content, options, stamp, _lock: None })
    }

    /// Its state when it was opened.
    pub fn stamp(&self) -> Stamp {
        self.stamp
    }

    /// Whether the system marks it so, or would not let this user write it.
    pub fn is_read_only(&self) -> bool {
        let Content::Disk(_, metadata) = &self.content else { return false };
        // In a browser no file has any permissions.
        let is_marked = cfg!(any(unix, windows)) && metadata.permissions().readonly();
        is_marked || File::options().append(true).open(&self.path).is_err()
    }

    /// How many games it has.
    pub fn count(&self) -> u32 {
        let mut count = 0;
        self.each_game(drop, |_, ()| {
            count += 1;
            ControlFlow::Continue(())
        });
        count
    }

    /// Windows does not replace a file that is open. Elsewhere it stays so, for its lock.
    pub fn make_way(&mut self) {
        if cfg!(windows) {
            self.content = Content::Held(Arc::default());
        }
    }

    fn try_lock(&self) -> bool {
        let Content::Disk(file, _) = &self.content else { return true };
        cfg!(windows) || try_lock(file)
    }

    /// Whether its path still leads to what was opened.
    pub(super) fn is_current(&self) -> bool {
        let Content::Disk(_, old) = &self.content else { return true };
        let is_same = |new: Metadata| {
            #[cfg(unix)]
            if std::os::unix::fs::MetadataExt::ino(&new)
                != std::os::unix::fs::MetadataExt::ino(&**old)
            {
                return false;
            }
            Stamp::of_metadata(&new) == Stamp::of_metadata(old)
        };
        self.path.metadata().is_ok_and(is_same)
    }

    pub(super) fn each_game<T: Send>(
        &self,
        digest: impl Fn(Record) -> T + Sync,
        mut sink: impl FnMut(Game, T) -> ControlFlow<()>,
    ) {
        scan(&[&self.path], &self.options, digest, |found| match found {
            Ok((game, digest)) => sink(game, digest),
            Err(_) => ControlFlow::Continue(()),
        });
    }

    /// The chunks that have games, as far as the game with a number.
    pub(super) fn chunks(&self, last: u32) -> Result<Chunks, Refusal> {
        let (mut chunks, mut is_packed) = (Chunks::default(), false);
        self.each_game(drop, |game, ()| {
            chunks.all.extend((game.index == 0).then(|| Near::of(&game.part)));
            (chunks.games, is_packed) = (game.number(), game.is_packed());
            let is_done = is_packed || game.number() >= last;
            if is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if is_packed { Err(Refusal::Packed) } else { Ok(chunks) }
    }

    /// The games round one whose address is in this state of the file.
    pub(super) fn stretch(&self, address: &Address) -> Result<Stretch, Refusal> {
        match &address.near {
            Some(near) => self.load(near.clone()),
            None => self.load(self.chunks(address.number)?.all.pop().ok_or(Refusal::Changed)?),
        }
    }

    pub(super) fn load(&self, near: Near) -> Result<Stretch, Refusal> {
        let load = || {
            let Some(encoding) = near.extent.transcoded else {
                return Ok(Stretch::new(near.clone(), self.bytes(near.range.clone())?));
            };
            let range = wide::file_range(self.reader(0)?, encoding, near.range.clone())?;
            let bytes = wide::to_utf8(&self.bytes(range.clone())?, encoding);
            Ok(Stretch { offset: range.start, ..Stretch::new(near.clone(), bytes) })
        };
        load().map_err(|error| ReadError::io(&self.path, error).into())
    }

    pub(super) fn bytes(&self, range: Range<u64>) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.reader(range.start)?.take(range.end - range.start).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn reader(&self, offset: u64) -> io::Result<Box<dyn Read + '_>> {
        Ok(match &self.content {
            Content::Held(bytes) => Box::new(bytes.get(offset as usize..).unwrap_or_default()),
            Content::Disk(file, _) => {
                { file }.seek(SeekFrom::Start(offset))?;
                Box::new(file)
            }
        })
    }
}

#[derive(Default)]
pub(super) struct Chunks {
    pub all: Vec<Near>,
    /// The number of the last game that was read.
    pub games: u32,
}

impl Chunks {
    /// The index of the chunk that has a game.
    pub(super) fn with(&self, number: u32) -> Option<usize> {
        let after = self.all.partition_point(|near| near.games_before < number);
        after.checked_sub(1).filter(|_| number <= self.games)
    }
}

/// Whether nobody else has the lock. Some volumes have no locks.
fn try_lock(file: &File) -> bool {
    !matches!(file.try_lock(), Err(std::fs::TryLockError::WouldBlock))
}

/// An empty file to lock in another's stead. On Windows, locking that one would keep readers out too.
fn lock_file(path: &Path) -> Option<File> {
    // The file itself is not opened, since that would stop another Qifu from replacing it.
    let path = std::path::absolute(path).ok()?;
    let name = key(path.parent()?).join(path.file_name()?).to_string_lossy().to_lowercase();
    let folder = std::env::temp_dir().join("qifu-locks");
    std::fs::create_dir_all(&folder).ok()?;
    let lock = folder.join(format!("{:08x}", crc32fast::hash(name.as_bytes())));
    File::options().write(true).create(true).truncate(false).open(lock).ok()
}

fn stamp_of(mut file: &File, metadata: &Metadata) -> io::Result<Stamp> {
    if metadata.len() >= HEAD as u64 {
        return Ok(Stamp::of_metadata(metadata));
    }
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    Ok(Stamp::of_bytes(&bytes))
}
