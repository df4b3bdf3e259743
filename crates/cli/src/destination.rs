//! Where a command that makes files puts them: standard output, a file or a folder.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use qifu_files::{Export, Game, Layout, WriteError};

use crate::console::Console;
use crate::failure::Failure;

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

    /// The path's ending, unless it is a folder.
    pub(crate) fn ending(&self) -> Option<&str> {
        self.path().filter(|path| !path.is_dir())?.extension()?.to_str()
    }

    pub(crate) fn open(&self, inputs: &[PathBuf], layout: Layout) -> Destination {
        let Some(path) = self.path() else {
            return Destination::Stream { layout, games: 0, only: Vec::new() };
        };
        _ = ctrlc::set_handler(|| {
            qifu_files::abandon_writes();
            std::process::exit(130);
        });
        let own_folder = absolute(path).filter(|out| {
            !inputs.iter().filter_map(|input| absolute(input)).any(|i| i.starts_with(out))
        });
        Destination::Disk {
            export: Box::new(Export::new(path, inputs.len(), layout, self.force)),
            own_folder,
        }
    }
}

fn absolute(path: &Path) -> Option<PathBuf> {
    std::path::absolute(path).ok()
}

pub(crate) enum Destination {
    /// A game waits in `only` if the format cannot hold a second one.
    Stream { layout: Layout, games: usize, only: Vec<u8> },
    /// `own_folder` is the output, where that lies inside an input and is not to be read back.
    Disk { export: Box<Export>, own_folder: Option<PathBuf> },
}

impl Destination {
    /// Whether a game was found in the output itself.
    pub(crate) fn holds(&self, game: &Game) -> bool {
        let Destination::Disk { own_folder: Some(out), .. } = self else { return false };
        game.file().and_then(absolute).is_some_and(|file| file.starts_with(out))
    }

    pub(crate) fn add(
        &mut self,
        console: &mut Console,
        game: Game,
        bytes: Vec<u8>,
    ) -> Result<(), Failure> {
        match self {
            Destination::Disk { export, .. } => match export.add(game, bytes) {
                Err(error) if export.is_one_file() => {
                    return Err(Failure::Message(explain(&error)));
                }
                Err(error) => {
                    console.fail();
                    console.note(explain(&error));
                }
                Ok(()) => {}
            },
            Destination::Stream { layout, games, only } => {
                match (&layout.separator, *games) {
                    (Some(_), 0) => console.write_all(&[&layout.preamble[..], &bytes].concat())?,
                    (Some(separator), _) => {
                        console.write_all(&[&separator[..], &bytes].concat())?
                    }
                    (None, 0) => *only = [&layout.preamble[..], &bytes].concat(),
                    (None, _) => {
                        let advice = "choose one with --game, or write to a folder with -o FOLDER/";
                        return Err(Failure::Usage(format!(
                            "a .{} file holds one game; {advice}",
                            layout.ending
                        )));
                    }
                }
                *games += 1;
            }
        }
        Ok(())
    }

    /// Writes what is left, and gives the number of files made, if it makes files.
    pub(crate) fn finish(self, console: &mut Console) -> Result<Option<usize>, Failure> {
        match self {
            Destination::Stream { only, .. } => Ok(console.write_all(&only).map(|()| None)?),
            Destination::Disk { mut export, .. } => {
                export.finish().map_err(|error| Failure::Message(explain(&error)))?;
                Ok(Some(export.files()))
            }
        }
    }
}

fn explain(error: &WriteError) -> String {
    format!("{error}{}", if error.already_exists() { "; --force replaces it" } else { "" })
}
