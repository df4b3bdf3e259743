//! The files that an export reads. One is replaced only by a file that has all of its games, whole.

use std::collections::HashSet;
use std::ops::ControlFlow::{Break, Continue};
use std::path::{Path, PathBuf};

use qifu_core::{Encoding, Record, Severity, Writer};

use super::error::Cause;
use super::identity::{FileId, file_id, stdin_id};
use crate::{Game, Options, files_under, names, scan};

/// The paths that an export reads.
#[derive(Debug)]
pub(super) struct Inputs {
    paths: Vec<PathBuf>,
    /// The files under them, which are listed only once a file is to be replaced.
    files: Option<HashSet<FileId>>,
}

impl Inputs {
    pub(super) fn new(paths: &[PathBuf]) -> Inputs {
        Inputs { paths: paths.to_vec(), files: None }
    }

    /// What has to be checked before a path is replaced, if it leads to one of these files.
    pub(super) fn rewrite_of(&mut self, path: &Path) -> Option<Rewrite> {
        let id = file_id(path).filter(|_| path.is_file())?;
        let files = self
            .files
            .get_or_insert_with(|| self.paths.iter().flat_map(|path| ids(path)).collect());
        files.contains(&id).then(|| Rewrite {
            is_named: self.paths.iter().any(|input| named_id(input).as_ref() == Some(&id)),
            id,
            games: HashSet::new(),
            encoding: None,
        })
    }
}

fn ids(input: &Path) -> Vec<FileId> {
    match input.is_dir() {
        true => files_under(input).flatten().filter_map(|file| file_id(&file)).collect(),
        false => named_id(input).into_iter().collect(),
    }
}

/// The file that an argument names, or the archive that it leads through.
fn named_id(input: &Path) -> Option<FileId> {
    if input == Path::new("-") { stdin_id() } else { input.ancestors().find_map(file_id) }
}

/// An input that a new file is to replace.
#[derive(Debug)]
pub(super) struct Rewrite {
    id: FileId,
    is_named: bool,
    /// The numbers of its games that the new file has.
    games: HashSet<u32>,
    /// What they were read as, unless that is UTF-8.
    encoding: Option<Encoding>,
}

impl Rewrite {
    /// Notes a game that goes into the new file.
    pub(super) fn add(&mut self, game: &Game) {
        if game.file().map_or_else(stdin_id, file_id).as_ref() == Some(&self.id) {
            self.games.insert(game.number());
            self.encoding =
                Some(game.encoding()).filter(|&e| e != Encoding::Utf8).or(self.encoding);
        }
    }

    /// Reads the input once more, since an export is not told of the games that were left out.
    /// Without a `writer`, the new file is a picture or a page.
    pub(super) fn check(&self, path: &Path, writer: Option<Writer>) -> Result<(), Cause> {
        let options = Options {
            encoding: self.encoding,
            // A file in an input folder that is no record, such as an earlier picture, is no input.
            passes_over_strangers: !self.is_named,
            ..Options::default()
        };
        let is_page = names::ending(&path.to_string_lossy())
            .is_some_and(|ending| names::is_among(ending, "htm html"));
        let is_whole = |record: Record| writer.is_some_and(|writer| keeps_all(writer, &record));
        let mut verdict = Ok(());
        scan(&[path], &options, is_whole, |found| {
            verdict = match found {
                _ if self.games.is_empty() || writer.is_none() || is_page => Err(Cause::Input),
                Ok((game, _)) if game.is_packed() => Err(Cause::Input),
                Ok((game, true)) if self.games.contains(&game.number()) => Ok(()),
                Ok((game, _)) => Err(Cause::LosesGame(game.number())),
                Err(_) => Err(Cause::Input),
            };
            if verdict.is_ok() { Continue(()) } else { Break(()) }
        });
        verdict
    }
}

fn keeps_all(writer: Writer, record: &Record) -> bool {
    record.problems().iter().all(|problem| problem.severity != Severity::Error)
        && writer.write(record).is_ok_and(|written| written.losses.is_empty())
}
