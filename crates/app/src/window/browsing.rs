//! A folder's names, of which the page is sent only those in sight.

use std::ops::Range;
use std::path::Path;
use std::sync::Mutex;

use qifu_files::{Entry, EntryKind, Listing};
use qifu_view::file_size;

use super::documents::CopyTarget;
use super::state::Window;
use crate::browsing::CopyReport;
use crate::error::Error;
use crate::host::FileDialog;
use crate::protocol::{Folder, Id, NameKind, NameRow, Named, Names, Place};
use crate::task::{CancelToken, lock};

impl Window {
    pub(super) fn list(&self, place: Place, remember: bool) -> Folder {
        let folder = place.0.clone();
        self.app.remember(|state| state.folder = remember.then_some(place));
        let mut crumbs: Vec<Named> = folder.ancestors().map(Named::new).collect();
        crumbs.reverse();
        let in_archive = qifu_files::archive_of(&folder).is_some();
        Folder {
            id: self.documents.folders.add(Mutex::new(Listing::open(folder))),
            crumbs,
            in_archive,
        }
    }

    pub(super) fn names(
        &self,
        id: Id,
        text: &str,
        range: Range<usize>,
        anchor: Option<Place>,
    ) -> Result<Names, Error> {
        let listing = self.documents.folders.get(id)?;
        let mut listing = lock(&listing);
        listing.poll();
        let shown = listing.narrowed(text);
        let entries = || shown.iter().map(|&index| &listing.entries()[index]);
        Ok(Names {
            rows: entries().skip(range.start).take(range.len()).map(row).collect(),
            length: shown.len(),
            loading: listing.is_loading(),
            complaint: self.language().first_of(listing.errors()),
            anchor: anchor.and_then(|anchor| entries().position(|entry| entry.path == anchor.0)),
        })
    }

    pub(super) async fn choose_copy_folder(&self, title: &str) -> Option<Id> {
        let folder = self.app.choose(FileDialog::Destination, title).await.pop()?;
        Some(self.documents.copies.add(CopyTarget { folder, token: CancelToken::default() }))
    }

    pub(super) fn copy_out(
        &self,
        path: &Path,
        into: Id,
        may_replace: bool,
    ) -> Result<CopyReport, Error> {
        // The target is not held meanwhile, so that releasing it stops the work.
        let target = self.documents.copies.get(into);
        let (folder, cancel) =
            target.map(|target| (target.folder.clone(), target.token.switch()))?;
        self.app.copy_out(path, &folder, may_replace, &cancel, self.language())
    }
}

fn row(entry: &Entry) -> NameRow {
    NameRow {
        name: entry.name.clone(),
        place: Place(entry.path.clone()),
        kind: match entry.kind {
            EntryKind::Folder => NameKind::Folder,
            EntryKind::Archive => NameKind::Archive,
            EntryKind::Record => NameKind::Record,
        },
        size: entry.bytes.map(file_size).unwrap_or_default(),
        in_cloud: entry.is_in_cloud,
    }
}
