//! What can be done to a collection.

use std::path::PathBuf;
use std::sync::Arc;

use qifu_core::Record;
use qifu_files::Game;
use serde::Deserialize;

/// A change that is written to the games' files at once.
#[derive(Clone, Debug)]
pub enum CollectionChange {
    /// Adds a game after a file's last.
    Add {
        /// The file.
        file: PathBuf,
        /// The game.
        record: Arc<Record>,
    },
    /// Deletes games, once the user has confirmed it.
    Delete(Vec<Game>),
    /// Moves games within their file.
    Move {
        /// The games.
        games: Vec<Game>,
        /// Where they go.
        to: MoveTo,
    },
    /// Gives a header a value in some games, or with none removes it.
    SetHeader {
        /// The games, of any files.
        games: Vec<Game>,
        /// The header's name, or its meaning.
        name: String,
        /// Its text.
        value: String,
    },
}

/// Where games go in their file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum MoveTo {
    /// One place towards the start.
    Up,
    /// One place towards the end.
    Down,
    /// To the start.
    Top,
    /// To the end.
    Bottom,
    /// Before the game with this number, or past the last to the end.
    Before(u32),
}

/// A change that is done.
#[derive(Clone, Debug, Default)]
pub struct CollectionReport {
    /// What to tell the user.
    pub news: String,
    /// The file and the new number of each game that was chosen and is still there.
    pub games: Vec<(PathBuf, u32)>,
}
