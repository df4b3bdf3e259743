//! From paths to open files.

use std::fs::File;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::Path;

use walkdir::WalkDir;

use crate::error::Cause;
use crate::source::Source;
use crate::{ReadError, names};

/// Takes each open file, or the reason why one could not be opened.
pub(crate) type Visit<'a> =
    dyn FnMut(Result<(Source, &mut dyn Read), ReadError>) -> ControlFlow<()> + 'a;

/// Visits a file, standard input (`-`), or every file under a folder in the order of their names.
pub(crate) fn walk(path: &Path, visit: &mut Visit) -> ControlFlow<()> {
    if path == Path::new("-") {
        return visit(Ok((
            Source { path: "-".to_owned(), file: None, is_named: true, below: 0 },
            &mut io::stdin().lock(),
        )));
    }
    match path.metadata() {
        Ok(metadata) if metadata.is_dir() => walk_folder(path, visit),
        Ok(metadata) => open(
            path,
            Source {
                path: shown(path),
                file: metadata.is_file().then(|| path.into()),
                is_named: true,
                below: shown(path).rfind(std::path::is_separator).unwrap_or(0),
            },
            visit,
        ),
        Err(error) => visit(Err(ReadError::new(shown(path), error))),
    }
}

fn walk_folder(folder: &Path, visit: &mut Visit) -> ControlFlow<()> {
    let name = |entry: &walkdir::DirEntry| entry.file_name().as_encoded_bytes().to_owned();
    let entries = WalkDir::new(folder)
        .follow_links(true)
        .sort_by(|a, b| {
            names::natural_order(a.file_name().as_encoded_bytes(), b.file_name().as_encoded_bytes())
        })
        .into_iter()
        .filter_entry(|entry| entry.depth() == 0 || !names::is_litter(&name(entry)));
    for entry in entries {
        match entry {
            // Anything but a plain file is passed over: opening a FIFO would wait for ever.
            Ok(entry) if !entry.file_type().is_file() => {}
            Ok(entry) => {
                let path = entry.path();
                open(
                    path,
                    Source {
                        path: shown(path),
                        file: Some(path.into()),
                        is_named: false,
                        below: shown(folder).len(),
                    },
                    visit,
                )?;
            }
            Err(error) => {
                let path = shown(error.path().unwrap_or(folder));
                visit(Err(ReadError::new(
                    path,
                    error.into_io_error().map_or(Cause::LinkLoop, Cause::Io),
                )))?;
            }
        }
    }
    ControlFlow::Continue(())
}

fn open(path: &Path, source: Source, visit: &mut Visit) -> ControlFlow<()> {
    match File::open(path) {
        Ok(mut file) => visit(Ok((source, &mut file))),
        Err(error) => visit(Err(ReadError::new(source.path, error))),
    }
}

fn shown(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}
