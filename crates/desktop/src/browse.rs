//! Folders and archives as lists of names, and copying out of archives.

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use qifu_files::{Entry, EntryKind, Listing};
use qifu_view::{Message, file_size};
use serde_json::{Value, json};
use tauri::{Manager, WebviewWindow};

use crate::failure::{Answer, lock, off_thread};
use crate::memory::Memory;
use crate::opening::{chosen_path, dialog};
use crate::place::{Named, Place};
use crate::session::language;
use crate::shelf::{self, Id, Leash};

/// Starts to list a folder, and gives the way to it from the root.
#[tauri::command]
pub(crate) async fn list(window: WebviewWindow, place: Place, remember: bool) -> Answer<Value> {
    off_thread(move || {
        let folder = place.0.clone();
        window.state::<Memory>().change(|memory| memory.folder = remember.then_some(place));
        let mut crumbs: Vec<Named> = folder.ancestors().map(Named::new).collect();
        crumbs.reverse();
        let in_archive = qifu_files::archive_of(&folder).is_some();
        let id = shelf::put::<Mutex<Listing>>(&window, Mutex::new(Listing::open(folder)));
        Ok(json!({ "id": id, "crumbs": crumbs, "inArchive": in_archive }))
    })
    .await
}

/// Some of the names that have a text in them, and which of those is `anchor`.
#[tauri::command]
pub(crate) async fn list_rows(
    window: WebviewWindow,
    id: Id,
    text: String,
    first: usize,
    count: usize,
    anchor: Option<Place>,
) -> Answer<Value> {
    off_thread(move || {
        let listing = shelf::get::<Mutex<Listing>>(&window, id)?;
        let mut listing = lock(&listing);
        listing.poll();
        let shown = listing.narrowed(&text);
        let entries = || shown.iter().map(|&place| &listing.entries()[place]);
        Ok(json!({
            "length": shown.len(),
            "loading": listing.is_loading(),
            "complaint": language().first_of(listing.errors()),
            "anchor": anchor.and_then(|anchor| entries().position(|entry| entry.path == anchor.0)),
            "rows": Value::from_iter(entries().skip(first).take(count).map(row)),
        }))
    })
    .await
}

fn row(entry: &Entry) -> Value {
    let kind = match entry.kind {
        EntryKind::Folder => "folder",
        EntryKind::Archive => "archive",
        EntryKind::Record => "record",
    };
    json!({
        "name": entry.name,
        "place": Place(entry.path.clone()),
        "kind": kind,
        "size": entry.bytes.map(file_size).unwrap_or_default(),
        "inCloud": entry.is_in_cloud,
    })
}

/// A folder that the user has chosen to copy into. The page can name no other.
struct CopyFolder(PathBuf, Leash);

#[tauri::command]
pub(crate) async fn choose_copy_folder(window: WebviewWindow, title: String) -> Answer<Option<Id>> {
    off_thread(move || {
        let folder = dialog(&window, &title).blocking_pick_folder().and_then(chosen_path);
        Ok(folder.map(|path| shelf::put::<CopyFolder>(&window, CopyFolder(path, Leash::default()))))
    })
    .await
}

#[tauri::command]
pub(crate) async fn copy_out(
    window: WebviewWindow,
    place: Place,
    into: Id,
    replace: bool,
) -> Answer<Value> {
    off_thread(move || {
        let target = shelf::get::<CopyFolder>(&window, into)?;
        let (folder, cancel) = (target.0.clone(), target.1.0.clone());
        drop(target);
        let copied = qifu_files::copy_out(&place.0, &folder, replace, &cancel)?;
        let language = language();
        Ok(json!({
            "news": language.fill(Message::CopiedTo, &[&copied.files, &Path::display(&folder)]),
            "existing": copied.existing,
            "complaint": language.first_of(&copied.errors),
        }))
    })
    .await
}
