//! From what the user names, drops or chooses to what opens.

use std::path::PathBuf;

use qifu_files::whole_path;
use serde::Serialize;
use tauri::{Manager, WebviewWindow, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};

use crate::clipboard::Clipboard;
use crate::failure::{Answer, off_thread};
use crate::memory::Memory;
use crate::place::{Named, Place, is_there};
use crate::windows;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Resolved {
    places: Vec<Named>,
    /// Whether it is one folder or archive, which is browsed.
    is_folder: bool,
}

/// Tells what some places are, and adds them to the recent list.
#[tauri::command]
pub(crate) async fn resolve(window: WebviewWindow, places: Vec<Place>) -> Answer<Resolved> {
    off_thread(move || {
        let paths: Vec<PathBuf> = places.iter().map(|place| whole_path(&place.0)).collect();
        let lasts = |path: &&PathBuf| is_there(path) && !window.state::<Clipboard>().holds(path);
        window.state::<Memory>().change(|remembered| {
            paths.iter().rev().filter(lasts).for_each(|path| remembered.add_recent(path));
        });
        windows::tell_all(window.app_handle(), "qifu-session");
        let is_folder = matches!(&paths[..], [path] if qifu_files::is_folder(path));
        Ok(Resolved { places: paths.iter().map(|path| Named::new(path)).collect(), is_folder })
    })
    .await
}

#[tauri::command]
pub(crate) async fn clear_recent(window: WebviewWindow) {
    window.state::<Memory>().change(|remembered| remembered.recent.clear());
    windows::tell_all(window.app_handle(), "qifu-session");
}

/// Asks for a folder or for files. It has no filter, since many records have no ending.
#[tauri::command]
pub(crate) async fn choose(
    window: WebviewWindow,
    title: String,
    folder: bool,
) -> Answer<Vec<Place>> {
    off_thread(move || {
        let dialog = dialog(&window, &title);
        let chosen = match folder {
            true => Vec::from_iter(dialog.blocking_pick_folder()),
            false => dialog.blocking_pick_files().unwrap_or_default(),
        };
        Ok(chosen.into_iter().filter_map(chosen_path).map(Place).collect())
    })
    .await
}

/// The system's file dialog, near where the user was last.
pub(crate) fn dialog(window: &WebviewWindow, title: &str) -> FileDialogBuilder<Wry> {
    let last = window.state::<Memory>().get().folder;
    let folder = last.and_then(|last| Some(last.0.ancestors().find(|up| up.is_dir())?.to_owned()));
    let dialog = window.dialog().file().set_parent(window).set_title(title);
    folder.or_else(std::env::home_dir).into_iter().fold(dialog, FileDialogBuilder::set_directory)
}

pub(crate) fn chosen_path(chosen: FilePath) -> Option<PathBuf> {
    chosen.into_path().ok()
}
