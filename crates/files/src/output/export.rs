//! Laying converted games out in a file or a folder.

use std::path::{Path, PathBuf, absolute, is_separator};

use qifu_core::{Encoding, Format, Writer};

use super::error::Cause;
use super::inputs::{Inputs, Rewrite};
use super::library::Library;
use super::naming::{name_from_title, stem};
use super::{NewFile, NewFolder, WriteError};
use crate::{Game, names};

/// How games make up a file.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Layout {
    /// The ending of the files that are made in a folder, without the dot.
    pub ending: String,
    /// What a file starts with.
    pub preamble: Vec<u8>,
    /// What stands between two games, if a file can hold many.
    pub separator: Option<Vec<u8>>,
    /// What writes the games, unless the files are pictures or pages.
    writer: Option<Writer>,
}

impl Layout {
    /// The layout of the files that a writer makes.
    pub fn of(writer: &Writer) -> Layout {
        let is_utf8 = writer.encoding.is_none_or(|(encoding, _)| encoding == Encoding::Utf8);
        let ending = match writer.format {
            // Older programs tell the encoding by the ending.
            Format::Kif | Format::Ki2 if is_utf8 => format!("{}u", writer.format.ending()),
            format => format.ending().to_owned(),
        };
        let separator = writer.format.holds_many().then(|| writer.separator());
        Layout { ending, preamble: writer.preamble(), separator, writer: Some(*writer) }
    }

    /// Whether the games go into a [`NewCbl`](qifu_core::NewCbl), and not one after another.
    pub fn is_library(&self) -> bool {
        self.writer.is_some_and(|writer| writer.format == Format::Cbl)
    }
}

/// Games on their way to one file, or to a folder that mirrors where they came from.
///
/// The output is a folder if it is one already or ends in `/`, and a file if it has an ending that
/// says so. Otherwise it is a file only if the games come from one named file and fit into one.
/// An input is replaced only by a record file that has all of its games, whole.
///
/// ```
/// use qifu_files::{Export, Layout, Table};
///
/// # let folder = tempfile::tempdir()?;
/// # let (inputs, out) = (vec![folder.path().join("in.pgn")], folder.path().join("out/"));
/// # std::fs::write(&inputs[0], "[Red \"Ren\"]\n1. h2e2 *\n[Red \"Ida\"]\n1. c3c4 *")?;
/// let mut table = Table::open(inputs.clone(), Default::default());
/// table.wait();
/// let writer = qifu_files::writer_for(qifu_core::Format::Xqf, "");
/// let mut export = Export::new(&out, &inputs, Layout::of(&writer), false);
/// for game in (0..table.len()).map(|index| table.game(index)) {
///     export.add(game.clone(), writer.write(&game.load()?)?.bytes)?;
/// }
/// export.finish()?;
/// assert!(out.join("in-002.xqf").exists());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Export {
    out: PathBuf,
    inputs: Inputs,
    /// The input that the open file is to replace.
    rewrite: Option<Rewrite>,
    holds_an_input: bool,
    layout: Layout,
    may_replace: bool,
    is_one_file: Option<bool>,
    folder: NewFolder,
    /// The last game, which waits because its file's name depends on whether another follows.
    waiting: Option<Waiting>,
    open: Open,
    /// The open file's games, if it is a CBL.
    library: Option<Library>,
    files: u64,
    games: u64,
}

impl Export {
    /// An export to a path, of the games under others. Nothing is written yet.
    pub fn new(out: &Path, inputs: &[PathBuf], layout: Layout, may_replace: bool) -> Export {
        let name = out.to_string_lossy();
        let is_file_ending = |ending: &str| {
            Format::from_ending(ending).is_some()
                || [&layout.ending, "txt", "json", "html"]
                    .iter()
                    .any(|e| e.eq_ignore_ascii_case(ending))
        };
        let is_one_file = if out.is_dir() || name.ends_with(is_separator) {
            Some(false)
        } else if out.exists() || names::ending(&name).is_some_and(is_file_ending) {
            Some(true)
        } else {
            (inputs.len() > 1).then_some(false)
        };
        let folder = NewFolder::new(out, may_replace);
        let real = |path: &Path| path.canonicalize().or_else(|_| absolute(path)).ok();
        let mut real_inputs = inputs.iter().filter_map(|input| real(input));
        Export {
            holds_an_input: real(out)
                .is_some_and(|out| real_inputs.any(|input| input.starts_with(&out))),
            out: out.to_owned(),
            layout,
            may_replace,
            is_one_file,
            folder,
            waiting: None,
            inputs: Inputs::new(inputs),
            rewrite: None,
            open: Open::Nothing,
            library: None,
            games: 0,
            files: 0,
        }
    }

    /// Adds a game's bytes. Games of one file must come together.
    ///
    /// # Errors
    ///
    /// If a file cannot be written. The export can go on, unless it [is one file](Export::is_one_file).
    pub fn add(&mut self, game: Game, bytes: Vec<u8>) -> Result<(), WriteError> {
        self.add_titled(game, "", bytes)
    }

    /// Adds a game's bytes. A file that it starts in a folder is named by the title, unless that is empty.
    ///
    /// # Errors
    ///
    /// As [`Export::add`].
    pub fn add_titled(
        &mut self,
        game: Game,
        title: &str,
        bytes: Vec<u8>,
    ) -> Result<(), WriteError> {
        let is_followed = self.waiting.as_ref().is_some_and(|last| last.game.is_in_file_of(&game));
        match self.waiting.replace(Waiting { game, name: name_from_title(title), bytes }) {
            Some(last) => {
                self.write(&last, if is_followed { Next::SameFile } else { Next::OtherFile })
            }
            None => Ok(()),
        }
    }

    /// Whether everything goes into one file, so that after an error nothing more can be written.
    pub fn is_one_file(&self) -> bool {
        self.is_one_file == Some(true)
    }

    /// Writes what is left. Without this call, the last file is not made.
    ///
    /// # Errors
    ///
    /// If that file cannot be written.
    pub fn finish(&mut self) -> Result<(), WriteError> {
        self.waiting.take().map_or(Ok(()), |last| self.write(&last, Next::Nothing))
    }

    /// How many games have been written, and in how many files.
    pub fn totals(&self) -> (u64, u64) {
        (self.games, self.files)
    }

    /// Whether a game lies in the output folder, where that is inside an input. It may be this
    /// export's own work, or an earlier one's.
    pub fn holds(&self, game: &Game) -> bool {
        game.file().is_some_and(|file| self.is_in_own_folder(file))
    }

    fn is_in_own_folder(&self, path: &Path) -> bool {
        let (Ok(out), Ok(path)) = (absolute(&self.out), absolute(path)) else { return false };
        path != out && path.starts_with(&out) && !self.holds_an_input
    }

    fn write(&mut self, waiting: &Waiting, next: Next) -> Result<(), WriteError> {
        let Waiting { game, bytes, .. } = waiting;
        let holds_many = self.layout.separator.is_some();
        let is_one_file = *self
            .is_one_file
            .get_or_insert(game.is_named() && (holds_many || next == Next::Nothing));
        if is_one_file && !holds_many && next != Next::Nothing {
            return Err(WriteError::new(&self.out, Cause::OneGameOnly));
        }
        let stays_open =
            holds_many && (next == Next::SameFile || (is_one_file && next == Next::OtherFile));
        let if_failed = if stays_open { Open::Failed } else { Open::Nothing };
        let (mut file, games) = match std::mem::replace(&mut self.open, if_failed) {
            Open::Failed => return Ok(()),
            Open::File(file, games) => (file, games + 1),
            Open::Nothing => (self.start(waiting, next)?, 1),
        };
        if games == 1 {
            let path = file.path();
            let may_be_input = self.may_replace && !self.is_in_own_folder(path);
            self.rewrite = may_be_input.then(|| self.inputs.rewrite_of(path)).flatten();
        }
        if let Some(rewrite) = &mut self.rewrite {
            rewrite.add(game);
        }
        self.append(&mut file, bytes, games == 1)?;
        if stays_open {
            self.open = Open::File(file, games);
        } else {
            self.library.take().map_or(Ok(()), |library| library.write_to(&mut file))?;
            if let Some(rewrite) = self.rewrite.take() {
                let verdict = rewrite.check(file.path(), self.layout.writer);
                verdict.map_err(|cause| WriteError::new(file.path(), cause))?;
            }
            file.finish()?;
            (self.games, self.files) = (self.games + games, self.files + 1);
        }
        Ok(())
    }

    fn append(
        &mut self,
        file: &mut NewFile,
        game: &[u8],
        is_first: bool,
    ) -> Result<(), WriteError> {
        if self.layout.is_library() {
            let failed = |error: std::io::Error| WriteError::new(file.path(), error);
            if is_first {
                self.library = Some(Library::new(file.path()).map_err(failed)?);
            }
            return self.library.as_mut().map_or(Ok(()), |it| it.add(game)).map_err(failed);
        }
        let separator = self.layout.separator.as_deref().unwrap_or_default();
        file.append(if is_first { &self.layout.preamble } else { separator })?;
        file.append(game)
    }

    fn start(
        &mut self,
        Waiting { game, name, .. }: &Waiting,
        next: Next,
    ) -> Result<NewFile, WriteError> {
        if self.is_one_file() {
            return NewFile::create(&self.out, self.may_replace);
        }
        if let Some(name) = name {
            let folder = game.relative_path().rsplit_once(is_separator).unwrap_or_default().0;
            return self
                .folder
                .create(&format!("{folder}/{name}"), &format!(".{}", self.layout.ending));
        }
        let is_numbered =
            self.layout.separator.is_none() && (game.number() > 1 || next == Next::SameFile);
        let number = if is_numbered { format!("-{:03}", game.number()) } else { String::new() };
        self.folder.create(stem(game.relative_path()), &format!("{number}.{}", self.layout.ending))
    }
}

#[derive(Debug)]
struct Waiting {
    game: Game,
    /// Its file's name, if that is not its source's.
    name: Option<String>,
    bytes: Vec<u8>,
}

/// What comes after a game.
#[derive(Clone, Copy, PartialEq)]
enum Next {
    SameFile,
    OtherFile,
    Nothing,
}

/// The file that games are going into.
#[derive(Debug)]
enum Open {
    Nothing,
    /// It could not be written, which has been said; the rest of its games are passed over.
    Failed,
    /// It has this many games.
    File(NewFile, u64),
}
