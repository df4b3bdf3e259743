//! The way to a file, and what follows from writing it: tables grow old, and the library catches up.

use std::path::{Path, PathBuf};

use qifu_files::rewrite::{Anchor, Done, Original, Refusal, Rewrite};

use super::Home;
use crate::app::App;
use crate::game::OpenGame;
use crate::host::Event;
use crate::protocol::place::Place;
use crate::task::lock;

impl App {
    /// How many files this app has written, by which a table is known to be old.
    pub fn file_changes(&self) -> u64 {
        lock(&self.writes.files).len() as u64
    }

    /// Whether a file under some paths has been written since there were so many changes.
    pub fn saved_since(&self, paths: &[PathBuf], changes: u64) -> bool {
        let files = lock(&self.writes.files).get(changes as usize..).unwrap_or_default().to_vec();
        let is_under = |path: &PathBuf| {
            let path = resolved(path);
            files.iter().any(|file| resolved(file).starts_with(&path))
        };
        !files.is_empty() && paths.iter().any(is_under)
    }

    pub(crate) fn home_of(&self, game: &OpenGame) -> Home {
        match &game.anchor {
            Some(anchor) if game.file.is_some() || self.is_hosts(&anchor.address.path) => {
                let mut anchor = Anchor::clone(anchor);
                anchor.address.path = self.whole_path(&anchor.address.path);
                Home::File(anchor.into())
            }
            None if game.source.is_some() => Home::Packed,
            _ => Home::Nowhere,
        }
    }

    /// Whether the host holds a file in memory, and takes it back.
    pub(crate) fn is_hosts(&self, path: &Path) -> bool {
        self.host.held_file(path).is_some()
    }

    /// A path that means the same after a start in another folder.
    pub(crate) fn whole_path(&self, path: &Path) -> PathBuf {
        let whole = (!self.is_hosts(path)).then(|| std::path::absolute(path).ok()).flatten();
        whole.unwrap_or_else(|| path.to_owned())
    }

    pub(crate) fn original(&self, path: &Path) -> Result<Option<Original>, Refusal> {
        Original::open(path, self.options_for(&[path.to_owned()]))
    }

    pub(crate) fn commit(&self, rewrite: Rewrite) -> Result<Done, Refusal> {
        rewrite.commit(&|path, bytes| Ok(self.host.save(path, bytes, true)?))
    }

    pub(crate) fn announce(&self, files: Vec<PathBuf>) {
        if files.is_empty() {
            return;
        }
        lock(&self.writes.files).extend(files.iter().cloned());
        self.host.emit(Event::Files(files.iter().cloned().map(Place).collect()));
        let app = self.clone();
        self.host.start(async move || {
            let files: Vec<PathBuf> = files.iter().map(|file| resolved(file)).collect();
            // The file itself would become one of the library's paths.
            let roots = app.library.roots().unwrap_or_default().into_iter().map(|root| root.path);
            let has_one = |root: &PathBuf| {
                let root = resolved(root);
                files.iter().any(|file| file.starts_with(&root))
            };
            let roots: Vec<PathBuf> = roots.filter(has_one).collect();
            // After a failure the library shows the file as changed, and the next update reads it.
            if !roots.is_empty()
                && app.library.index_in_turns(&roots, &app.read, &mut |_| {}).await.is_ok()
            {
                app.host.emit(Event::Library);
            }
        });
    }
}

fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}
