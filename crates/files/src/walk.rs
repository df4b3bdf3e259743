//! From paths to open files.

use std::fs::File;
use std::io::{self};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use crate::found::Visit;
use walkdir::WalkDir;

use crate::archive::{Depth, Input, Unpacker};
use crate::browse::kind_by_name;
use crate::cloud::is_in_cloud;
use crate::error::Cause;
use crate::source::Source;
use crate::{Cancel, Options, ReadError, names};

/// Visits a file, standard input (`-`), every file under a folder in the order of their names, or
/// what a path through an archive leads to. An archive is a folder, in the order of its members.
pub(crate) fn walk(path: &Path, options: &Options, visit: &mut Visit) -> ControlFlow<()> {
    let (depth, cancel) = (Depth::Records, &options.cancel);
    if path == Path::new("-") {
        let (source, input) = (Source::named(shown(path), None), &mut io::stdin().lock());
        return Unpacker::run(source, Input::Stream(input), None, depth, cancel, visit);
    }
    if let Some(bytes) = options.held_files.get(path) {
        let (source, input) = (Source::named(shown(path), None), &mut &bytes[..]);
        return Unpacker::run(source, Input::Stream(input), None, depth, cancel, visit);
    }
    match path.metadata() {
        Ok(metadata) if metadata.is_dir() => walk_folder(path, options, visit),
        Ok(metadata) => {
            let source = Source::named(shown(path), metadata.is_file().then_some(path));
            let source = Source { is_named: !options.passes_over_strangers, ..source };
            open(path, source, None, depth, cancel, visit)
        }
        Err(_) => walk_to(path, depth, cancel, visit),
    }
}

/// Visits a member of an archive on disk again, or the records in it.
pub(crate) fn revisit(member: &Source, cancel: &Cancel, visit: &mut Visit) -> ControlFlow<()> {
    let mut flow = ControlFlow::Continue(());
    let opened = member.open_at(0, |content| {
        let (source, input) = (member.clone(), Input::Stream(content));
        flow = Unpacker::run(source, input, None, Depth::Records, cancel, visit);
        Ok(())
    });
    opened.map_or_else(|error| visit(Err(ReadError::new(&member.path, error))), |()| flow)
}

/// Visits what is in a file, or what a path through an archive leads to.
pub(crate) fn walk_to(
    path: &Path,
    depth: Depth,
    cancel: &Cancel,
    visit: &mut Visit,
) -> ControlFlow<()> {
    let Some((file, target)) = through_archive(path) else {
        let error = path.metadata().err().unwrap_or_else(|| io::ErrorKind::NotADirectory.into());
        return visit(Err(ReadError::io(path, error)));
    };
    open(file, Source::named(shown(file), Some(file)), target.as_deref(), depth, cancel, visit)
}

/// The file that a path starts with and, if the path goes on, all of it as members are shown.
fn through_archive(path: &Path) -> Option<(&Path, Option<String>)> {
    let file =
        path.ancestors().map(|path| path.components().as_path()).find(|path| path.is_file())?;
    let inside: String = (path.strip_prefix(file).ok()?.iter())
        .map(|part| format!("/{}", part.to_string_lossy()))
        .collect();
    Some((file, (!inside.is_empty()).then(|| shown(file) + &inside)))
}

/// The files under a folder in the order of their names, as [`scan`](crate::scan) meets them.
pub fn files_under(folder: &Path) -> impl Iterator<Item = Result<PathBuf, ReadError>> {
    let entries = WalkDir::new(folder)
        // A browser has no links, and walkdir could not look for loops there.
        .follow_links(cfg!(any(unix, windows)))
        .sort_by(|a, b| {
            names::natural_order(a.file_name().as_encoded_bytes(), b.file_name().as_encoded_bytes())
        })
        .into_iter()
        .filter_entry(|entry| {
            entry.depth() == 0 || !names::is_litter(entry.file_name().as_encoded_bytes())
        });
    entries.filter_map(move |entry| match entry {
        // Anything but a plain file is passed over: opening a FIFO would wait for ever.
        Ok(entry) => entry.file_type().is_file().then(|| Ok(entry.into_path())),
        Err(error) if is_harmless(&error) => None,
        Err(error) => {
            let path = shown(error.path().unwrap_or(folder));
            Some(Err(ReadError::new(
                path,
                error.into_io_error().map_or(Cause::LinkLoop, Cause::Io),
            )))
        }
    })
}

/// A link to nothing is no loss, unless its ending promises a record.
fn is_harmless(error: &walkdir::Error) -> bool {
    let is_gone = error.io_error().is_some_and(|error| error.kind() == io::ErrorKind::NotFound);
    let name = error.path().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
    is_gone && error.depth() > 0 && kind_by_name(&name).is_none()
}

fn walk_folder(folder: &Path, options: &Options, visit: &mut Visit) -> ControlFlow<()> {
    let below = shown(folder).len();
    files_under(folder).try_for_each(|found| visit_in_folder(found, below, options, visit))
}

/// Visits one of the [`files_under`] a folder, whose own path is shown in `below` bytes.
pub(crate) fn visit_in_folder(
    found: Result<PathBuf, ReadError>,
    below: usize,
    options: &Options,
    visit: &mut Visit,
) -> ControlFlow<()> {
    match found {
        Ok(path)
            if options.spares_the_cloud && path.metadata().is_ok_and(|file| is_in_cloud(&file)) =>
        {
            ControlFlow::Continue(())
        }
        Ok(path) => {
            let source =
                Source { is_named: false, below, ..Source::named(shown(&path), Some(&path)) };
            open(&path, source, None, Depth::Records, &options.cancel, visit)
        }
        Err(error) => visit(Err(error)),
    }
}

fn open(
    path: &Path,
    source: Source,
    target: Option<&str>,
    depth: Depth,
    cancel: &Cancel,
    visit: &mut Visit,
) -> ControlFlow<()> {
    match File::open(path) {
        Ok(file) => {
            let input =
                if source.file.is_some() { Input::File(&file) } else { Input::Stream(&mut &file) };
            Unpacker::run(source, input, target, depth, cancel, visit)
        }
        Err(error) => visit(Err(ReadError::new(source.path, error))),
    }
}

pub(crate) fn shown(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}
