//! Comparing the disk with the store, without opening a file.

use std::collections::{BTreeMap, HashSet};
use std::fs::Metadata;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use qifu_files::Cancel;

use super::Event;
use crate::disk::{self, DiskFile, FileStamp};
use crate::error::{Fault, Result};

pub(super) struct Changes {
    /// The stored files that have not been met yet.
    unmet: BTreeMap<PathBuf, DiskFile>,
    /// The stored files under a root that is out of reach.
    spared: HashSet<u32>,
    met: HashSet<PathBuf>,
    last_id: u32,
    pub to_read: Vec<DiskFile>,
    /// The stored files that have changed or gone.
    pub outdated: HashSet<u32>,
    pub unchanged: u64,
    pub gone: u64,
}

impl Changes {
    /// `own` are the store's own files, which may lie among the games.
    pub(super) fn new(stored: BTreeMap<PathBuf, DiskFile>, own: HashSet<PathBuf>) -> Changes {
        Changes {
            last_id: stored.values().map(|file| file.id).max().unwrap_or(0),
            unmet: stored,
            spared: HashSet::new(),
            met: own,
            to_read: Vec::new(),
            outdated: HashSet::new(),
            unchanged: 0,
            gone: 0,
        }
    }

    /// Looks at everything under a root that is available.
    pub(super) fn visit(
        &mut self,
        root: &Path,
        metadata: &Metadata,
        cancel: &Cancel,
        report: &mut dyn FnMut(Event),
    ) -> Result<()> {
        let device = disk::device(metadata);
        if !metadata.is_dir() {
            self.meet(root.to_owned(), device);
            return Ok(());
        }
        for found in qifu_files::files_under(root) {
            match found {
                _ if cancel.is_cancelled() => return Err(Fault::CANCELLED),
                Ok(path) => self.meet(path, device),
                Err(error) => report(Event::Unreadable(&error)),
            }
        }
        let spared = std::mem::take(&mut self.spared);
        self.drop_under(root, |file| !spared.contains(&file.id) && is_gone(file, device));
        self.spared = spared;
        Ok(())
    }

    /// Whether a path is a stored file that has not been met.
    pub(super) fn awaits(&self, path: &Path) -> bool {
        self.unmet.contains_key(path)
    }

    /// Keeps the files under a root that is out of reach, even if a folder above it is a root too.
    pub(super) fn spare(&mut self, root: &Path) {
        let is_folder = !self.awaits(root);
        self.spared
            .extend(disk::under(&self.unmet, root).filter(|_| is_folder).map(|file| file.id));
    }

    pub(super) fn drop_under(&mut self, root: &Path, is_gone: impl Fn(&DiskFile) -> bool) {
        let gone: Vec<DiskFile> =
            disk::under(&self.unmet, root).filter(|file| is_gone(file)).cloned().collect();
        for file in gone {
            self.unmet.remove(&file.path);
            self.outdated.insert(file.id);
            self.gone += 1;
        }
    }

    fn meet(&mut self, path: PathBuf, root_device: i64) {
        let Some(metadata) = path.metadata().ok().filter(Metadata::is_file) else { return };
        if !self.met.insert(path.clone()) {
            return;
        }
        let (stamp, known) = (FileStamp::of(&metadata), self.unmet.remove(&path));
        if known.as_ref().is_some_and(|known| known.stamp == stamp && !known.is_outdated) {
            self.unchanged += 1;
            return;
        }
        self.outdated.extend(known.map(|known| known.id));
        self.last_id += 1;
        let is_mounted = disk::device(&metadata) != root_device;
        self.to_read.push(DiskFile {
            id: self.last_id,
            path,
            stamp,
            is_mounted,
            games: 0,
            is_outdated: false,
        });
    }
}

/// Whether a file that was not met has been deleted, and is not merely out of reach.
fn is_gone(file: &DiskFile, root_device: i64) -> bool {
    let nearest = || file.path.ancestors().find_map(|folder| folder.metadata().ok());
    let is_unplugged =
        file.is_mounted && nearest().is_some_and(|folder| disk::device(&folder) == root_device);
    let is_missing = file.path.metadata().map_or_else(
        |error| matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory),
        |now| !now.is_file(),
    );
    is_missing && !is_unplugged
}
