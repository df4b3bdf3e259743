//! The PATHs, among which may be bare positions.

use std::path::{Path, PathBuf};
use std::{fs, io};

use qifu_core::Position;
use qifu_files::Game;
use tempfile::TempDir;

use crate::failure::Failure;

/// Paths to read. Each bare position is put in a temporary file, and so is read like any record.
pub(super) struct Inputs {
    paths: Vec<PathBuf>,
    folder: Option<TempDir>,
}

impl Inputs {
    pub(super) fn new(given: &[PathBuf]) -> Result<Inputs, Failure> {
        let mut inputs = Inputs { paths: given.to_vec(), folder: None };
        for (index, path) in given.iter().enumerate() {
            let Some(text) = bare_position(path) else { continue };
            Position::from_fen(start(text)).map_err(|why| {
                Failure::at(text, format_args!("this is no file, and no position either: {why}"))
            })?;
            let number = if given.len() > 1 { format!("-{}", index + 1) } else { String::new() };
            inputs.paths[index] = inputs
                .keep(&format!("position{number}.txt"), text)
                .map_err(|error| Failure::at("the temporary folder", error))?;
        }
        Ok(inputs)
    }

    pub(super) fn paths(&self) -> &[PathBuf] {
        &self.paths
    }

    /// What a message calls a game's file.
    pub(super) fn name<'a>(&self, game: &'a Game) -> &'a str {
        let is_kept = |folder: &TempDir| Path::new(game.path()).starts_with(folder);
        if self.folder.as_ref().is_some_and(is_kept) { "position" } else { game.path() }
    }

    fn keep(&mut self, name: &str, text: &str) -> io::Result<PathBuf> {
        let folder = self.folder.take().map_or_else(TempDir::new, Ok)?;
        let path = self.folder.insert(folder).path().join(name);
        fs::write(&path, text).map(|()| path)
    }
}

/// The name of a game's file, without its folder. Standard input has none.
pub(super) fn file_name(game: &Game) -> String {
    let name = game.file().and(Path::new(game.path()).file_name());
    name.unwrap_or_default().to_string_lossy().into_owned()
}

/// An argument with a board's worth of rows, of which not even the first is a file or a folder.
fn bare_position(path: &Path) -> Option<&str> {
    let is_on_disk = || path.components().next().is_some_and(|top| Path::new(&top).exists());
    path.to_str().filter(|text| text.matches('/').count() >= 7 && !path.exists() && !is_on_disk())
}

/// The FEN or SFEN alone, where a position is given as an engine takes it.
fn start(text: &str) -> &str {
    let text = text.split_once("fen ").map_or(text, |(_, rest)| rest);
    text.split_once(" moves").map_or(text, |(start, _)| start)
}
