use std::cmp::Ordering;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use qifu_core::{Format, Reader};

use crate::cloud::is_in_cloud;
use crate::cutting::HEAD;
use crate::{archive, names, text};

/// What a name in a folder stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EntryKind {
    /// A folder, on disk or in an archive.
    Folder,
    /// An archive, which opens as a folder.
    Archive,
    /// A file of games.
    Record,
}

/// A line of a [`Listing`](crate::Listing).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The name, control characters and all.
    pub name: String,
    /// The path, which may lead through archives.
    pub path: PathBuf,
    /// What it is.
    pub kind: EntryKind,
    /// The length of a file on disk.
    pub bytes: Option<u64>,
    /// Whether reading it would download it.
    pub is_in_cloud: bool,
}

impl Entry {
    /// An entry by a name of the caller's choice.
    pub fn new(name: impl Into<String>, path: PathBuf, kind: EntryKind) -> Entry {
        Entry { name: name.into(), path, kind, bytes: None, is_in_cloud: false }
    }

    /// What is on disk at a path, unless that is neither folder, archive nor record.
    pub(super) fn on_disk(path: PathBuf) -> Option<Entry> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let Ok(metadata) = path.metadata() else {
            // A broken link stays listed, so that opening it says what is wrong.
            return kind_by_name(&name).map(|kind| Entry::new(name, path, kind));
        };
        if metadata.is_dir() {
            return Some(Entry::new(name, path, EntryKind::Folder));
        }
        let is_in_cloud = is_in_cloud(&metadata);
        let kind = match kind_by_name(&name) {
            _ if !metadata.is_file() => None,
            None if is_in_cloud => names::ending(&name).is_none().then_some(EntryKind::Record),
            None => kind_by_content(&name, &mut File::open(&path).ok()?),
            kind => kind,
        };
        Some(Entry { bytes: Some(metadata.len()), is_in_cloud, ..Entry::new(name, path, kind?) })
    }

    /// A file in an archive, unless it is neither archive nor record.
    pub(super) fn member(folder: &Path, name: &str, content: &mut dyn Read) -> Option<Entry> {
        let kind = kind_by_name(name).or_else(|| kind_by_content(name, content))?;
        Some(Entry::new(name, folder.join(name), kind))
    }

    /// Folders come first, then archives, and names are in the order in which people count.
    pub(super) fn order(&self, other: &Entry) -> Ordering {
        let by_name = || names::natural_order(self.name.as_bytes(), other.name.as_bytes());
        self.kind.cmp(&other.kind).then_with(by_name)
    }
}

pub(crate) fn kind_by_name(name: &str) -> Option<EntryKind> {
    let ending = names::ending(names::uncompressed(name))?;
    match Format::from_ending(ending) {
        Some(_) => Some(EntryKind::Record),
        None => names::is_among(ending, "zip 7z tar tgz tzst txz tbz tbz2 rar lzh")
            .then_some(EntryKind::Archive),
    }
}

fn kind_by_content(name: &str, content: &mut dyn Read) -> Option<EntryKind> {
    let head = archive::plain_head(content, HEAD);
    if archive::is_archive(name, &head) {
        return Some(EntryKind::Archive);
    }
    let reader = Reader::new(text::decode);
    let is_record = match head.len() < HEAD {
        true => reader.read(&head, &mut drop).is_ok(),
        false => reader.split(&head).is_ok(),
    };
    is_record.then_some(EntryKind::Record)
}
