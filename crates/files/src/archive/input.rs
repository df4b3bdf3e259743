//! Where an archive's bytes come from.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};

use super::Fault;
use super::limits::HELD;
use crate::Cancel;

/// Bytes that have not been read yet.
pub(crate) enum Input<'a> {
    /// A plain file, which can be read in any order.
    File(&'a File),
    Stream(&'a mut dyn Read),
}

impl Input<'_> {
    pub(super) fn skip(&mut self, length: u64) -> io::Result<()> {
        match self {
            Input::File(file) => file.seek_relative(length.try_into().unwrap_or(i64::MAX)),
            Input::Stream(stream) => io::copy(&mut stream.take(length), &mut io::sink()).map(drop),
        }
    }
}

impl Read for Input<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Input::File(file) => file.read(buffer),
            Input::Stream(stream) => stream.read(buffer),
        }
    }
}

pub(super) trait Seekable: Read + Seek {}

impl<T: Read + Seek> Seekable for T {}

/// All of an archive that has to be read in any order, and is no file.
pub(super) fn hold(stream: &mut dyn Read) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    let length = stream.take(HELD + 1).read_to_end(&mut bytes).map_err(Fault::Io)?;
    if length as u64 > HELD { Err(Fault::TooLargeToHold) } else { Ok(bytes) }
}

/// One of several places at which a file is being read.
pub(super) struct Bookmark<'a> {
    pub file: &'a File,
    pub offset: u64,
}

impl Read for Bookmark<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.seek(SeekFrom::Start(self.offset))?;
        let length = self.file.read(buffer)?;
        self.offset += length as u64;
        Ok(length)
    }
}

/// A reader that fails once the work is cancelled, so that passing over a huge member stops too.
pub(super) struct Watched<'a, R>(pub R, pub &'a Cancel);

impl<R: Read> Read for Watched<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.is_cancelled() { Err(io::Error::other("cancelled")) } else { self.0.read(buffer) }
    }
}

impl<R: Seek> Seek for Watched<'_, R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.0.seek(to)
    }
}

/// A decompressor whose errors are put in a player's words.
pub(super) struct Explained<R>(pub R);

impl<R: Read> Read for Explained<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).map_err(explain)
    }
}

pub(super) fn explain(error: io::Error) -> io::Error {
    let is_ours = error.get_ref().is_some_and(|inner| inner.is::<Fault>());
    match error.kind() {
        _ if is_ours || error.raw_os_error().is_some() => error,
        io::ErrorKind::UnexpectedEof => Fault::CutShort.into(),
        io::ErrorKind::OutOfMemory => Fault::NeedsMemory.into(),
        // zstd tells its errors apart only by their text.
        _ if error.to_string().contains("too much memory") => Fault::NeedsMemory.into(),
        _ => Fault::BadData.into(),
    }
}
