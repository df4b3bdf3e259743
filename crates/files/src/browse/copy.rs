use std::io::Read;
use std::ops::ControlFlow::{Break, Continue};
use std::path::Path;

use crate::archive::Depth;
use crate::found::Found;
use crate::output::NewFolder;
use crate::walk::{self};
use crate::{Cancel, NewFile, ReadError, WriteError, names};

/// What [`copy_out`] did.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Copied {
    /// How many files were written.
    pub files: usize,
    /// How many were there already, and were left as they were.
    pub existing: usize,
    /// The members that could not be read.
    pub errors: Vec<ReadError>,
}

/// Copies a file or folder out of an archive, byte for byte, into a folder and never outside it.
///
/// # Errors
///
/// If a file cannot be written. The copying stops there.
pub fn copy_out(
    path: &Path,
    folder: &Path,
    may_replace: bool,
    cancel: &Cancel,
) -> Result<Copied, WriteError> {
    let (mut out, mut outcome) = (NewFolder::new(folder, may_replace), Ok(()));
    let mut copied = Copied::default();
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    _ = walk::walk_to(path, Depth::Bytes, cancel, &mut |member| {
        let written = member.and_then(|Found { source, content, .. }| {
            let relative = match source.is_named {
                true => name.to_string(),
                false => format!("{name}/{}", source.relative()),
            };
            let ending = names::ending(&relative).map_or(0, |ending| ending.len() + 1);
            let (stem, suffix) = relative.split_at(relative.len() - ending);
            match out.create(stem, suffix) {
                Ok(file) => fill(file, content).map_err(|error| ReadError::new(source.path, error)),
                Err(error) => Ok(Err(error)),
            }
        });
        match written {
            Ok(Ok(())) => copied.files += 1,
            Ok(Err(error)) if error.already_exists() => copied.existing += 1,
            Ok(Err(error)) => outcome = Err(error),
            Err(error) => copied.errors.push(error),
        }
        if outcome.is_ok() { Continue(()) } else { Break(()) }
    });
    outcome.map(|()| copied)
}

/// The outer failure is the reading's, and the inner the writing's.
fn fill(mut file: NewFile, content: &mut dyn Read) -> std::io::Result<Result<(), WriteError>> {
    let mut buffer = [0; 16 << 10];
    loop {
        match content.read(&mut buffer)? {
            0 => return Ok(file.finish()),
            length => match file.append(&buffer[..length]) {
                Ok(()) => {}
                failure => return Ok(failure),
            },
        }
    }
}
