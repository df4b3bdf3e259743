use std::error::Error;
use std::{fmt, io};

use qifu_core::{Unrecognised, limits};

use crate::archive::Fault;

/// A file or folder that could not be read, or not to its end. It displays as `PATH: error: cause`.
#[derive(Debug)]
pub struct ReadError {
    path: String,
    cause: Cause,
}

#[derive(Debug)]
pub(crate) enum Cause {
    Io(io::Error),
    /// Reading failed after this many bytes.
    Interrupted(u64, io::Error),
    Unrecognised(Unrecognised),
    Archive(Fault),
    NoArchive,
    LinkLoop,
    /// No game starts for a very long way after this line.
    Endless(u64),
    Changed,
}

impl ReadError {
    pub(crate) fn new(path: impl Into<String>, cause: impl Into<Cause>) -> ReadError {
        ReadError { path: path.into(), cause: cause.into() }
    }

    /// The error for a path that the system would not open.
    pub fn io(path: &std::path::Path, error: io::Error) -> ReadError {
        ReadError::new(path.to_string_lossy(), error)
    }

    /// Whether the system, and not the file's content, is the cause, so that trying again may help.
    pub fn may_pass(&self) -> bool {
        matches!(&self.cause, Cause::Io(error) | Cause::Interrupted(_, error) if error.raw_os_error().is_some())
    }

    /// The path, starting with the argument as it was given.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// What went wrong, without the path.
    pub fn cause(&self) -> impl fmt::Display {
        &self.cause
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: error: {}", self.path, self.cause)
    }
}

impl Error for ReadError {}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Cause::Io(error) => match error.kind() {
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => {
                    f.write_str("there is no such file or folder")
                }
                io::ErrorKind::PermissionDenied => {
                    f.write_str("you do not have permission to read it")
                }
                _ => error.fmt(f),
            },
            Cause::Interrupted(offset, error) => {
                write!(f, "reading stopped at byte {offset}: {error}")
            }
            Cause::Unrecognised(why) => why.fmt(f),
            Cause::Archive(fault) => fault.fmt(f),
            Cause::NoArchive => f.write_str("this is no archive, whatever its name says"),
            Cause::LinkLoop => {
                f.write_str("this link leads back to a folder that holds it, and is not followed")
            }
            Cause::Endless(line) => write!(
                f,
                "the game at line {line} is many times the limit of {} MB; the rest of the file is not read",
                limits::BYTES >> 20
            ),
            Cause::Changed => {
                f.write_str("the file has changed since it was listed; open it again")
            }
        }
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Cause {
        Cause::Io(error)
    }
}

impl From<Fault> for Cause {
    fn from(fault: Fault) -> Cause {
        Cause::Archive(fault)
    }
}

impl From<Unrecognised> for Cause {
    fn from(why: Unrecognised) -> Cause {
        Cause::Unrecognised(why)
    }
}
