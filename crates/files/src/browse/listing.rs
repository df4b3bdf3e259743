use std::collections::HashSet;
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::{self, Path, PathBuf};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::{fs, mem, thread};

use super::{Entry, EntryKind};
use crate::archive::Depth;
use crate::error::Cause;
use crate::found::Found;
use crate::walk::{self};
use crate::{Cancel, HAS_THREADS, ReadError, names};

type Arrival = Result<Entry, ReadError>;

/// The folders, archives and records in a folder or an archive. Other files are left out, and so are
/// hidden ones.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// # std::fs::write(folder.path().join("game"), "[Red \"Ren\"]\n1. h2e2 *")?;
/// # std::fs::write(folder.path().join("shopping"), "milk, eggs")?;
/// let mut listing = qifu_files::Listing::open(folder.path().to_owned());
/// while listing.is_loading() {
///     listing.poll();
/// }
/// let names: Vec<&str> = listing.entries().iter().map(|entry| &*entry.name).collect();
/// assert_eq!(names, ["game"]);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct Listing {
    entries: Vec<Entry>,
    /// Entries that have arrived and are not yet sorted in.
    waiting: Vec<Entry>,
    errors: Vec<ReadError>,
    arrivals: Option<Receiver<Arrival>>,
    cancel: Cancel,
}

impl Listing {
    /// Starts to read on another thread. Entries appear with each [`poll`](Listing::poll), and
    /// dropping the listing stops the reading.
    pub fn open(folder: PathBuf) -> Listing {
        let (sender, arrivals) = mpsc::channel();
        let cancel = Cancel::default();
        let switch = cancel.clone();
        let mut send = move |arrival| sender.send(arrival).map_or(Break(()), Continue);
        let mut work = move || list(&folder, &switch, &mut send);
        if HAS_THREADS {
            thread::spawn(work);
        } else {
            work();
        }
        let (entries, waiting, errors) = Default::default();
        Listing { entries, waiting, errors, arrivals: Some(arrivals), cancel }
    }

    /// Takes in what has arrived, without waiting, and tells whether anything changed.
    pub fn poll(&mut self) -> bool {
        let Some(arrivals) = &self.arrivals else { return false };
        let is_done = loop {
            match arrivals.try_recv() {
                Ok(Ok(entry)) => self.waiting.push(entry),
                Ok(Err(error)) => self.errors.push(error),
                Err(why) => break why == TryRecvError::Disconnected,
            }
        };
        // Sorting takes longer as the list grows, so it is done less and less often.
        if !is_done && self.waiting.len() <= self.entries.len() / 8 {
            return false;
        }
        self.entries.extend(mem::take(&mut self.waiting));
        self.entries.sort_by(Entry::order);
        self.arrivals.take_if(|_| is_done);
        true
    }

    /// Whether more entries may come.
    pub fn is_loading(&self) -> bool {
        self.arrivals.is_some()
    }

    /// The entries so far: folders, then archives, then records.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The places of the entries whose names have every word of a text, in any script or letter case.
    pub fn narrowed(&self, text: &str) -> Vec<usize> {
        let wanted = crate::search_words(text);
        let has_words = |name: &str| {
            let folded = crate::searchable(name);
            wanted.iter().all(|word| folded.contains(word))
        };
        let fits = |&place: &usize| wanted.is_empty() || has_words(&self.entries[place].name);
        (0..self.entries.len()).filter(fits).collect()
    }

    /// What could not be read.
    pub fn errors(&self) -> &[ReadError] {
        &self.errors
    }
}

impl Drop for Listing {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// Whether a path is one to browse: a folder, an archive, or either of them in an archive.
pub fn is_folder(path: &Path) -> bool {
    if path.exists() {
        return Entry::on_disk(path.to_owned())
            .is_some_and(|entry| entry.kind != EntryKind::Record);
    }
    let mut has_member = false;
    _ = walk::walk_to(path, Depth::Members, &Cancel::default(), &mut |found| {
        has_member = found.is_ok_and(|found| !found.source.is_named);
        Break(())
    });
    has_member
}

/// A path from the root, without `..`, so that it can be climbed.
pub fn whole_path(path: &Path) -> PathBuf {
    let climbs = path.components().any(|part| part == path::Component::ParentDir);
    let whole = if climbs { dunce::canonicalize(path) } else { path::absolute(path) };
    whole.unwrap_or_else(|_| path.to_owned()).components().collect()
}

/// The archive on disk that a path names or leads through.
pub fn archive_of(path: &Path) -> Option<&Path> {
    path.ancestors().find(|path| path.is_file())
}

fn list(folder: &Path, cancel: &Cancel, found: &mut dyn FnMut(Arrival) -> ControlFlow<()>) {
    _ = match folder.is_dir() {
        true => list_folder(folder, cancel, found),
        false => list_archive(folder, cancel, found),
    };
}

fn list_folder(
    folder: &Path,
    cancel: &Cancel,
    found: &mut dyn FnMut(Arrival) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut children = match fs::read_dir(folder) {
        Ok(children) => children,
        Err(error) => return found(Err(ReadError::io(folder, error))),
    };
    children.try_for_each(|child| match child {
        _ if cancel.is_cancelled() => Break(()),
        Ok(child) if is_hidden(child.file_name().as_encoded_bytes()) => Continue(()),
        Ok(child) => Entry::on_disk(child.path()).map_or(Continue(()), |entry| found(Ok(entry))),
        Err(error) => found(Err(ReadError::io(folder, error))),
    })
}

fn is_hidden(name: &[u8]) -> bool {
    name.starts_with(b".") || names::is_litter(name)
}

fn list_archive(
    folder: &Path,
    cancel: &Cancel,
    found: &mut dyn FnMut(Arrival) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut seen = HashSet::new();
    walk::walk_to(folder, Depth::Members, cancel, &mut |member| {
        let Found { source, content, .. } = match member {
            Ok(Found { source, .. }) if source.is_named => {
                return found(Err(ReadError::new(source.path, Cause::NoArchive)));
            }
            Ok(member) => member,
            Err(error) => return found(Err(error)),
        };
        let entry = match source.relative().split_once('/') {
            _ if is_hidden(source.relative().as_bytes()) => None,
            Some((name, _)) if seen.contains(name) => None,
            Some((name, _)) => {
                seen.insert(name.to_owned());
                Some(Entry::new(name, folder.join(name), EntryKind::Folder))
            }
            None => Entry::member(folder, source.relative(), content),
        };
        entry.map_or(Continue(()), |entry| found(Ok(entry)))
    })
}
