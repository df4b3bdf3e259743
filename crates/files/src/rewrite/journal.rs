//! What this program has written, so that rows and open games follow their games through it.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Stamp;

/// The writes that were made with some [`Options`](crate::Options). Its clones are the same journal.
#[derive(Clone, Debug, Default)]
pub struct Journal(Arc<Mutex<HashMap<PathBuf, History>>>);

#[derive(Debug, Default)]
pub(super) struct History {
    pub writes: Vec<Write>,
    /// The latest bytes of a file that is not on disk.
    pub held: Option<Arc<[u8]>>,
}

#[derive(Debug)]
pub(super) struct Write {
    pub before: Stamp,
    pub after: Stamp,
    pub numbers: Renumbering,
    /// Each old range and its new length, if no more happened than that games changed where they lay.
    pub resized: Option<Vec<(Range<u64>, u64)>>,
}

/// How games have changed their places. All numbers are the old ones.
#[derive(Clone, Debug, Default)]
pub(super) struct Renumbering {
    /// In order, with those that went elsewhere.
    pub removed: Vec<u32>,
    /// For each game that was put in, in order: the one that it went before.
    pub inserted: Vec<u32>,
    /// The index in `inserted` of each game that went elsewhere.
    pub moved: BTreeMap<u32, usize>,
}

impl Renumbering {
    pub(super) fn follow(&self, number: u32) -> Option<u32> {
        let (place, inserted) = match self.moved.get(&number) {
            Some(&index) => (self.inserted[index], index),
            None if self.removed.binary_search(&number).is_ok() => return None,
            None => (number, self.inserted.partition_point(|&it| it <= number)),
        };
        Some(place - self.removed.partition_point(|&it| it < place) as u32 + inserted as u32)
    }
}

impl Journal {
    /// A write is made and noted under this lock, so nobody sees the file without the note.
    pub(super) fn lock(&self) -> MutexGuard<'_, HashMap<PathBuf, History>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// One spelling for all the paths of a file.
pub(super) fn key(path: &Path) -> PathBuf {
    dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}
