//! What saving asks, and how it is answered.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::SaveAs;
use crate::protocol::place::Place;

/// Where to save, and the answers so far. The default is the game's own place.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct SaveOptions {
    /// Another file, whose extension names the format.
    pub path: Option<Place>,
    /// Whether a file that is there may be replaced. One of many games is still asked about.
    pub may_replace: bool,
    /// Whether the game goes after those that the file has.
    pub adds: bool,
    /// The state of the file that the user has agreed to overwrite. A later one is asked about again.
    pub seen: Option<String>,
    /// Whether the user has agreed to what is lost.
    pub accepts_losses: bool,
    /// Whether the file is to be in UTF-8, whatever it was.
    pub in_utf8: bool,
}

impl SaveOptions {
    /// Save As.
    pub fn to(path: PathBuf) -> SaveOptions {
        SaveOptions { path: Some(Place(path)), ..SaveOptions::default() }
    }

    /// Adds the game to a file of many.
    pub fn adding_to(file: PathBuf) -> SaveOptions {
        SaveOptions { adds: true, ..SaveOptions::to(file) }
    }
}

/// How far a save has got.
#[derive(Debug)]
pub enum SaveOutcome<T> {
    /// It is written.
    Done(T),
    /// Nothing is written until the user has answered.
    Ask(SaveQuestion),
}

/// A question in the user's language. It can always be cancelled.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SaveQuestion {
    /// The question. If it is empty, there is nothing to show, and the one answer is to be taken.
    pub text: String,
    /// A list that goes with it.
    pub notes: Vec<String>,
    /// The safest is first.
    pub answers: Vec<SaveAnswer>,
}

/// One way to go on.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SaveAnswer {
    /// Its words.
    pub label: String,
    /// What to go on with, unless a path has to be asked for.
    pub options: SaveOptions,
    /// What the prompt for that path starts with.
    pub save_as: Option<SaveAs>,
}

impl SaveAnswer {
    pub(crate) fn new(label: impl Into<String>, options: SaveOptions) -> SaveAnswer {
        SaveAnswer { label: label.into(), options, save_as: None }
    }
}
