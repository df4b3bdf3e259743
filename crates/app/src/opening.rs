//! From what the user names, drops or chooses to what opens.

use std::path::{Path, PathBuf};

use qifu_files::whole_path;

use crate::app::App;
use crate::host::{Event, FileDialog};
use crate::task::lock;

impl App {
    /// The folder or archive to browse, if the paths are just one. Anything else opens as games.
    pub fn folder_to_browse<'a>(&self, paths: &'a [PathBuf]) -> Option<&'a Path> {
        match paths {
            [path] if self.held_file(path).is_none() && qifu_files::is_folder(path) => Some(path),
            _ => None,
        }
    }

    /// Whether a path leads to a file or a folder, perhaps through an archive.
    pub(crate) fn exists(&self, path: &Path) -> bool {
        self.held_file(path).is_some() || path.exists() || qifu_files::archive_of(path).is_some()
    }

    /// Makes paths absolute, and puts those that will last at the head of the recent list.
    pub(crate) fn note_opened(&self, paths: Vec<PathBuf>) -> Vec<PathBuf> {
        let whole =
            |path: PathBuf| if self.held_file(&path).is_some() { path } else { whole_path(&path) };
        let paths: Vec<PathBuf> = paths.into_iter().map(whole).collect();
        let lasts = |path: &&PathBuf| self.exists(path) && !lock(&self.pasted).contains_key(*path);
        self.remember(|state| {
            paths.iter().rev().filter(lasts).for_each(|path| state.add_recent(path))
        });
        self.host.emit(Event::Session);
        paths
    }

    pub(crate) fn clear_recent(&self) {
        self.remember(|state| state.recent.clear());
        self.host.emit(Event::Session);
    }

    /// Has the user choose files, near where they were last.
    pub(crate) async fn choose(&self, dialog: FileDialog, title: &str) -> Vec<PathBuf> {
        let last = self.state().folder.and_then(|last| nearest_folder(&last.0));
        self.host.choose(dialog, title, last.or(self.host.locations().home).as_deref()).await
    }
}

/// The nearest folder on disk at or above a path, which may lead into an archive.
pub fn nearest_folder(path: &Path) -> Option<PathBuf> {
    path.ancestors().find(|path| path.is_dir()).map(Path::to_owned)
}

/// The path that the user means by typing a text while in a folder. `~` is their home.
pub fn typed_path(text: &str, folder: &Path) -> PathBuf {
    match (Path::new(text).strip_prefix("~"), std::env::home_dir()) {
        (Ok(below), Some(home)) => home.join(below),
        _ => folder.join(text),
    }
}
