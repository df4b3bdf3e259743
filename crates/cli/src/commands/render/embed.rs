//! A folder to upload: the element, and a view and an example page for each file that is read.

use std::collections::HashSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf, absolute};

use qifu_core::Record;
use qifu_files::{Game, NewFile, is_same_file};
use qifu_render::{Additions, Embed, Exporter};

use super::inputs::file_name;
use crate::console::Console;
use crate::destination::explain;
use crate::failure::Failure;

/// The games of one file, which share a board.
struct Board {
    first: Game,
    records: Vec<Record>,
}

pub(super) struct Site<'a> {
    folder: &'a Path,
    /// Whether the folder is searched for games only because it lies inside an input.
    is_inside_inputs: bool,
    boards: Vec<Board>,
}

impl<'a> Site<'a> {
    pub(super) fn new(folder: &'a Path, inputs: &[PathBuf]) -> Site<'a> {
        let is_inside_inputs = !inputs.iter().any(|input| is_under(input, folder));
        Site { folder, is_inside_inputs, boards: Vec::new() }
    }

    pub(super) fn passes_over(&self, game: &Game) -> bool {
        self.is_inside_inputs && game.file().is_some_and(|file| is_under(file, self.folder))
    }

    pub(super) fn add(&mut self, game: &Game, record: Record) {
        match self.boards.last_mut().filter(|board| board.first.path() == game.path()) {
            Some(board) => board.records.push(record),
            None => self.boards.push(Board { first: game.clone(), records: vec![record] }),
        }
    }

    /// Writes the files, and prints the tags. A file that is the same already is left alone, so
    /// that more games can be added to the folder later.
    pub(super) fn write(
        &self,
        exporter: &Exporter,
        additions: &Additions,
        may_replace: bool,
        console: &mut Console,
    ) -> Result<(), Failure> {
        if self.boards.is_empty() {
            return Err(Failure::Message("error: there was no game to draw".to_owned()));
        }
        let mut taken = HashSet::new();
        let mut tags = Vec::new();
        for Board { first, records } in &self.boards {
            let mut additions = additions.clone();
            additions.file_names = vec![file_name(first); records.len()];
            let embed = exporter.embed(&free_name(first, &mut taken), records, &additions);
            embed.files.iter().try_for_each(|file| self.put(file, may_replace))?;
            tags.push(embed.tag);
        }
        Embed::element().try_for_each(|file| self.put(&file, may_replace))?;
        writeln!(console, "{}", tags.join("\n\n"))?;
        console.note(format_args!(
            "upload {} to your site, and paste the tag into a page there; each .html file in it is an example",
            self.folder.display()
        ));
        Ok(())
    }

    fn put(&self, (name, text): &(String, String), may_replace: bool) -> Result<(), Failure> {
        let path = self.folder.join(name);
        if path.is_file() {
            if fs::read(&path).is_ok_and(|bytes| bytes == text.as_bytes()) {
                return Ok(());
            }
            let mut sources = self.boards.iter().filter_map(|board| board.first.file());
            if sources.any(|source| is_same_file(source, &path)) {
                return Err(Failure::at(path.display(), IS_AN_INPUT));
            }
        }
        if path.ancestors().take_while(|&part| part != self.folder).any(Path::is_symlink) {
            return Err(Failure::at(path.display(), IS_A_LINK));
        }
        NewFile::write(&path, text.as_bytes(), may_replace)
            .map_err(|error| Failure::Message(explain(&error)))
    }
}

const IS_AN_INPUT: &str =
    "this is one of the files that are being read, and is not replaced; write to another name";
const IS_A_LINK: &str = "this is a link, and nothing is written through one in an output folder; remove it, or write to another folder";

fn is_under(path: &Path, folder: &Path) -> bool {
    let real = |path: &Path| path.canonicalize().or_else(|_| absolute(path)).ok();
    real(path).zip(real(folder)).is_some_and(|(path, folder)| path.starts_with(folder))
}

/// The file's own name, in characters that every system takes, and numbered if another has it.
fn free_name(game: &Game, taken: &mut HashSet<String>) -> String {
    let whole = file_name(game);
    let stem = whole.rsplit_once('.').map_or(&*whole, |(stem, _)| stem);
    let plain = stem.replace(|c: char| !c.is_alphanumeric() && c != '_', "-");
    let stem = Some(plain.trim_matches('-')).filter(|stem| !stem.is_empty()).unwrap_or("game");
    let mut name = stem.to_owned();
    for number in 2.. {
        if taken.insert(name.to_lowercase()) {
            break;
        }
        name = format!("{stem}-{number}");
    }
    name
}
