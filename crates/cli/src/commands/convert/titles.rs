//! `--name-by-title`.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::path::{Path, is_separator};

use qifu_core::Record;
use qifu_files::Game;

use super::Arguments;
use crate::failure::Failure;

/// The games' titles, by path and number.
#[derive(Default)]
pub(super) struct Titles(HashMap<(String, u32), String>);

impl Titles {
    /// Reads the inputs for their titles, since the format that is written may have no place for one.
    pub(super) fn read(arguments: &Arguments) -> Result<Titles, Failure> {
        let usage = |message: &str| Err(Failure::Usage(message.to_owned()));
        let is_folder = |out: &Path| out.is_dir() || out.to_string_lossy().ends_with(is_separator);
        if !arguments.output.path().is_some_and(is_folder) {
            return usage("--name-by-title needs a folder; give one with -o FOLDER/");
        }
        let is_pipe = |path: &Path| {
            path == Path::new("-") || (path.exists() && !path.is_file() && !path.is_dir())
        };
        if arguments.paths.iter().any(|path| is_pipe(path)) {
            return usage(
                "--name-by-title cannot read from a pipe; save the games to a file first",
            );
        }
        let mut titles = Titles::default();
        let title = |record: Record| record.title().to_owned();
        // The conversion meets the same errors, and reports them.
        qifu_files::scan(&arguments.paths, &arguments.reading.options(), title, |found| {
            titles.0.extend(found.map(|(game, title)| (key(&game), title)));
            ControlFlow::Continue(())
        });
        Ok(titles)
    }

    /// A game's title; empty if it has none.
    pub(super) fn of(&self, game: &Game) -> &str {
        self.0.get(&key(game)).map_or("", String::as_str)
    }
}

fn key(game: &Game) -> (String, u32) {
    (game.path().to_owned(), game.number())
}
