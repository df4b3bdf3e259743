//! Where a command that makes files puts them: standard output, a file or a folder.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use qifu_core::NewCbl;
use qifu_files::{Export, Game, Layout, WriteError};

use crate::console::Console;
use crate::failure::Failure;
use crate::report::counted;

#[derive(Args)]
pub(crate) struct Output {
    /// A file, or a folder (end a new one's name in /) [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Replace files that exist
    #[arg(long)]
    force: bool,
}

impl Output {
    /// The path, unless it is standard output.
    pub(crate) fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| *path != Path::new("-"))
    }

    pub(crate) fn may_replace(&self) -> bool {
        self.force
    }

    /// The path's ending, unless it is a folder.
    pub(crate) fn ending(&self) -> Option<&str> {
        self.path().filter(|path| !path.is_dir())?.extension()?.to_str()
    }

    pub(crate) fn open(&self, inputs: &[PathBuf], layout: Layout) -> Result<Destination, Failure> {
        let Some(path) = self.path() else {
            if layout.is_library() {
                return Ok(Destination::Library { index: NewCbl::new(""), blocks: Vec::new() });
            }
            return Ok(Destination::Stream { layout, games: 0, only: Vec::new() });
        };
        let is_archive = |ending: &str| {
            "zip 7z rar tar tgz tzst txz tbz tbz2 gz zst xz bz2"
                .split(' ')
                .any(|known| known.eq_ignore_ascii_case(ending))
        };
        if self.ending().is_some_and(is_archive) {
            return Err(Failure::Usage(
                "archives are read, but not written; give a file or a folder".to_owned(),
            ));
        }
        tidy_up_on_signal();
        let export = Box::new(Export::new(path, inputs, layout, self.force));
        Ok(Destination::Disk {
            export,
            replaced: path.is_file().then(|| path.to_owned()),
            passed_over: 0,
            joined: 0,
            keeps_existing: false,
        })
    }
}

/// Has a signal leave neither half a file nor an engine behind.
pub(crate) fn tidy_up_on_signal() {
    _ = ctrlc::set_handler(|| {
        qifu_files::abandon_writes();
        qifu_app::end_engines();
        std::process::exit(130);
    });
}

pub(crate) enum Destination {
    /// A game waits in `only` if the format cannot hold a second one.
    Stream { layout: Layout, games: usize, only: Vec<u8> },
    /// A CBL for standard output, which waits whole since its index comes first.
    Library { index: NewCbl, blocks: Vec<u8> },
    /// `replaced` is the one file that is there already. `passed_over` counts the games that were
    /// found in the output folder itself, and `joined` those that share another's bytes.
    Disk {
        export: Box<Export>,
        replaced: Option<PathBuf>,
        passed_over: u64,
        joined: u64,
        keeps_existing: bool,
    },
}

impl Destination {
    /// Takes a file that is in the folder already for the work of a run that was stopped.
    pub(crate) fn resume(&mut self) {
        if let Destination::Disk { keeps_existing, .. } = self {
            *keeps_existing = true;
        }
    }

    /// Whether a game is to be passed over, for lying in the output folder.
    pub(crate) fn passes_over(&mut self, game: &Game) -> bool {
        let Destination::Disk { export, passed_over, .. } = self else { return false };
        let is_output = export.holds(game);
        *passed_over += u64::from(is_output);
        is_output
    }

    pub(crate) fn add(
        &mut self,
        console: &mut Console,
        game: Game,
        bytes: Vec<u8>,
    ) -> Result<(), Failure> {
        self.add_titled(console, game, "", bytes)
    }

    /// Adds a game whose file in a folder is named by the title, unless that is empty.
    pub(crate) fn add_titled(
        &mut self,
        console: &mut Console,
        game: Game,
        title: &str,
        bytes: Vec<u8>,
    ) -> Result<(), Failure> {
        match self {
            Destination::Disk { export, keeps_existing, .. } => {
                match export.add_titled(game, title, bytes) {
                    Err(error) if export.is_one_file() => {
                        return Err(Failure::Message(explain(&error)));
                    }
                    Err(error) if *keeps_existing && error.already_exists() => {}
                    Err(error) => {
                        console.fail();
                        console.note(explain(&error));
                    }
                    Ok(()) => {}
                }
            }
            Destination::Library { index, blocks } => blocks.extend(index.add(&bytes)),
            Destination::Stream { layout, games, only } => {
                match (&layout.separator, *games) {
                    (Some(_), 0) => console.write_all(&[&layout.preamble[..], &bytes].concat())?,
                    (Some(separator), _) => {
                        console.write_all(&[&separator[..], &bytes].concat())?
                    }
                    (None, 0) => *only = [&layout.preamble[..], &bytes].concat(),
                    (None, _) => {
                        return Err(Failure::Usage(format!(
                            "a .{} file holds one game; choose one with --game, or write to a folder with -o FOLDER/",
                            layout.ending
                        )));
                    }
                }
                *games += 1;
            }
        }
        Ok(())
    }

    /// Counts games that were written within the bytes of the last one added.
    pub(crate) fn count_joined(&mut self, games: usize) {
        if let Destination::Disk { joined, .. } = self {
            *joined += games as u64;
        }
    }

    /// Writes what is left, and says how much was written.
    pub(crate) fn finish(self, console: &mut Console) -> Result<(), Failure> {
        match self {
            Destination::Stream { only, .. } => console.write_all(&only)?,
            Destination::Library { index, blocks } => {
                console.write_all(&index.head())?;
                console.write_all(&blocks)?;
            }
            Destination::Disk { replaced: Some(path), .. } if console.has_failed() => {
                return Err(Failure::at(
                    path.display(),
                    "it is not replaced, since the new file would lack games",
                ));
            }
            Destination::Disk { mut export, passed_over, joined, keeps_existing, .. } => {
                let error =
                    export.finish().err().filter(|it| !(keeps_existing && it.already_exists()));
                error.map_or(Ok(()), |error| Err(Failure::Message(explain(&error))))?;
                if passed_over > 0 {
                    console.note(format_args!(
                        "passed over {} in the output folder",
                        counted((passed_over, "game"))
                    ));
                }
                let (games, files) = export.totals();
                console.note(format_args!(
                    "{} in {}",
                    counted((games + joined, "game")),
                    counted((files, "file"))
                ));
            }
        }
        Ok(())
    }
}

pub(crate) fn explain(error: &WriteError) -> String {
    format!("{error}{}", if error.already_exists() { "; --force replaces it" } else { "" })
}
