//! What goes from a document to a save, and back.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Home, Link, SaveOptions};
use crate::game::OpenGame;

/// One state of a document, to be saved on any thread.
#[derive(Debug)]
pub struct SaveJob {
    pub(super) game: OpenGame,
    pub(super) revision: u64,
    pub(super) number: u64,
    pub(super) link: Arc<Link>,
    pub(super) options: SaveOptions,
}

impl SaveJob {
    pub(crate) fn new(
        game: OpenGame,
        revision: u64,
        link: Arc<Link>,
        options: SaveOptions,
    ) -> SaveJob {
        SaveJob { game, revision, number: link.next_job(), link, options }
    }
}

/// A save that is done, for [`Document::saved`](crate::Document::saved).
#[derive(Debug)]
pub struct SaveReceipt {
    /// What to tell the user.
    pub news: String,
    /// The file.
    pub path: PathBuf,
    pub(super) is_on_disk: bool,
}

impl SaveReceipt {
    /// Makes a game its new file's.
    pub(crate) fn move_in(&self, game: &mut OpenGame, home: &Home) {
        let Home::File(anchor) = home else { return };
        let path = &anchor.address.path;
        let is_at_home = game.anchor.as_ref().is_some_and(|old| {
            old.address.path == *path || qifu_files::is_same_file(&old.address.path, path)
        });
        if !is_at_home {
            (game.source, game.file) = (None, self.is_on_disk.then(|| path.clone()));
            if let Some(stem) = path.file_stem().filter(|_| anchor.is_alone) {
                game.stem = stem.to_string_lossy().into_owned();
            }
        }
        game.anchor = Some(anchor.clone());
    }
}
