use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::PathBuf;

use qifu_core::{Format, Reader, Unrecognised};

use crate::{Options, ReadError, names, text};

/// One file, and the way back to it.
#[derive(Debug)]
pub(crate) struct Source {
    /// The path to show, starting with the argument as it was given.
    pub path: String,
    /// Where it is on disk. A pipe is nowhere.
    pub file: Option<PathBuf>,
    /// Whether the user named it, rather than its folder.
    pub is_named: bool,
    /// Where in `path` the part below the argument starts.
    pub below: usize,
}

impl Source {
    /// The path below the argument or, for an argument that is itself a record, its file name.
    pub(crate) fn relative(&self) -> &str {
        self.path[self.below..].trim_start_matches(std::path::is_separator)
    }

    pub(crate) fn reader(&self, options: &Options) -> Reader {
        let mut reader = Reader::new(text::decode);
        reader.presumed = names::ending(&self.path).and_then(Format::from_ending);
        reader.encoding = options.encoding;
        reader
    }

    /// The error for a file without games, unless nothing promised that it had any.
    pub(crate) fn complaint(&self, why: Unrecognised) -> Option<ReadError> {
        let ending = names::ending(&self.path).unwrap_or_default();
        let is_che = ending.eq_ignore_ascii_case("che");
        let why = if is_che && why == Unrecognised::Unknown { Unrecognised::OtherChe } else { why };
        (self.is_named || is_che || Format::from_ending(ending).is_some())
            .then(|| ReadError::new(&self.path, why))
    }

    /// Opens the file again, at an offset.
    pub(crate) fn open_at(&self, offset: u64) -> io::Result<impl Read> {
        let mut file = File::open(
            self.file.as_ref().ok_or_else(|| io::Error::other("a pipe cannot be read twice"))?,
        )?;
        file.seek(SeekFrom::Start(offset))?;
        Ok(file)
    }
}
