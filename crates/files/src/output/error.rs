use std::error::Error;
use std::path::{Path, PathBuf};
use std::{fmt, io};

/// A file that could not be written. It displays as `PATH: error: cause`.
#[derive(Debug)]
pub struct WriteError {
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug)]
pub(super) enum Cause {
    Io(io::Error),
    /// A link stands where a folder is needed.
    Link,
    /// The file is an input.
    Input,
    /// The file is an input, and the new one lacks its game of this number, or a part of that.
    LosesGame(u32),
    /// The format holds one game, and there are more.
    OneGameOnly,
}

impl WriteError {
    pub(super) fn new(path: &Path, cause: impl Into<Cause>) -> WriteError {
        WriteError { path: path.to_owned(), cause: cause.into() }
    }

    /// The error for a path that the system would not write.
    #[doc(hidden)]
    pub fn io(path: &Path, error: io::Error) -> WriteError {
        WriteError::new(path, error)
    }

    /// The file that was to be written.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What went wrong, without the path.
    pub fn cause(&self) -> impl fmt::Display {
        &self.cause
    }

    /// Whether the file, its folder or its disk may not be written.
    #[doc(hidden)]
    pub fn is_forbidden(&self) -> bool {
        use io::ErrorKind::{PermissionDenied, ReadOnlyFilesystem};
        matches!(&self.cause, Cause::Io(error) if matches!(error.kind(), PermissionDenied | ReadOnlyFilesystem))
    }

    /// Whether the only trouble is that the file is there already.
    pub fn already_exists(&self) -> bool {
        matches!(&self.cause, Cause::Io(error) if error.kind() == io::ErrorKind::AlreadyExists)
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Cause {
        Cause::Io(error)
    }
}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: error: {}", self.path.display(), self.cause)
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Cause::Io(error) => match error.kind() {
                io::ErrorKind::AlreadyExists => f.write_str("it exists already"),
                io::ErrorKind::PermissionDenied => f.write_str("you do not have permission to write it"),
                io::ErrorKind::StorageFull => f.write_str("the disk is full"),
                io::ErrorKind::NotADirectory => f.write_str("a file stands where a folder is needed"),
                _ => write!(f, "it could not be written: {}", error.kind()),
            },
            Cause::Input => f.write_str("this is one of the files that are being read, and is not replaced; write to another name"),
            Cause::LosesGame(number) => write!(f, "this is one of the files that are being read, and is not replaced, since all or part of its game {number} would be lost; write to another name"),
            Cause::Link => f.write_str("this is a link, and nothing is written through one in an output folder; remove it, or write to another folder"),
            Cause::OneGameOnly => f.write_str("this kind of file holds one game, and there are more; choose one, or write to a folder"),
        }
    }
}

impl Error for WriteError {}
