use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use qifu_core::{Format, Reader, Unrecognised};

use crate::archive::{self, Input, Step};
use crate::{Options, ReadError, names, text};

/// One file, and the way back to it.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    /// The path to show, starting with the argument as it was given.
    pub path: String,
    /// Where it, or its outermost archive, is on disk. A pipe is nowhere.
    pub file: Option<Arc<Path>>,
    /// The way from the file on disk to this one, through archives and compression.
    pub route: Box<[Step]>,
    /// Whether the user named it, rather than its folder.
    pub is_named: bool,
    /// Where in `path` the part below the argument starts.
    pub below: usize,
}

impl Source {
    /// A file that the user named.
    pub(crate) fn named(path: String, file: Option<&Path>) -> Source {
        let below = path.rfind(std::path::is_separator).unwrap_or(0);
        Source { path, file: file.map(Arc::from), route: Box::default(), is_named: true, below }
    }

    /// The path below the argument or, for an argument that is itself a record, its file name.
    pub(crate) fn relative(&self) -> &str {
        self.path[self.below..].trim_start_matches(std::path::is_separator)
    }

    /// The format that the file's ending promises.
    pub(crate) fn presumed(&self) -> Option<Format> {
        self.ending().and_then(Format::from_ending)
    }

    pub(crate) fn reader(&self, options: &Options) -> Reader {
        let mut reader = Reader::new(text::decode);
        reader.presumed = self.presumed();
        reader.encoding = options.encoding;
        reader
    }

    /// The error for a file without games, unless nothing promised that it had any.
    pub(crate) fn complaint(&self, why: Unrecognised) -> Option<ReadError> {
        let ending = self.ending().unwrap_or_default();
        let is_che = ending.eq_ignore_ascii_case("che");
        let why = if is_che && why == Unrecognised::Unknown { Unrecognised::OtherChe } else { why };
        (self.is_named || is_che || self.presumed().is_some())
            .then(|| ReadError::new(&self.path, why))
    }

    /// Opens the file again, and has `read` read it from an offset.
    pub(crate) fn open_at(
        &self,
        offset: u64,
        mut read: impl FnMut(&mut dyn Read) -> io::Result<()>,
    ) -> io::Result<()> {
        let file = File::open(
            self.file.as_ref().ok_or_else(|| io::Error::other("a pipe cannot be read twice"))?,
        )?;
        archive::follow(Input::File(&file), &self.route, offset, &mut read)
    }

    /// The route to something in this file.
    pub(crate) fn route_with(&self, step: Step) -> Box<[Step]> {
        self.route.iter().copied().chain([step]).collect()
    }

    fn ending(&self) -> Option<&str> {
        names::ending(names::uncompressed(&self.path))
    }
}
