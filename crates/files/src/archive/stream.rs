use std::io::{self, BufRead, Read};

use super::Fault;
use super::input::Bookmark;
use crate::reading::{Ending, read_at_least};

/// A buffered reader that knows its place and can look ahead. An error waits until the bytes
/// before it have been read.
pub(super) struct Stream<R> {
    input: R,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    position: u64,
    /// An error is handed out once.
    ending: Ending,
    has_failed: bool,
}

impl<R: Read> Stream<R> {
    pub(super) fn new(input: R) -> Self {
        Self::with_capacity(64 << 10, input)
    }

    pub(super) fn with_capacity(capacity: usize, input: R) -> Self {
        let buffer = vec![0; capacity];
        Stream { input, buffer, start: 0, end: 0, position: 0, ending: None, has_failed: false }
    }

    pub(super) fn position(&self) -> u64 {
        self.position
    }

    /// Whether an error has been handed out, and so needs no second report.
    pub(super) fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// The next `length` bytes, or as many as there are.
    pub(super) fn peek(&mut self, length: usize) -> &[u8] {
        let ahead = self.ahead(length);
        &ahead[..length.min(ahead.len())]
    }

    /// All that is buffered, which is at least `length` bytes if the input has them.
    pub(super) fn ahead(&mut self, length: usize) -> &[u8] {
        if self.end - self.start < length && self.ending.is_none() {
            self.refill(length);
        }
        &self.buffer[self.start..self.end]
    }

    fn refill(&mut self, length: usize) {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        self.buffer.resize(length.max(self.buffer.len()), 0);
        let (room, missing) = (&mut self.buffer[self.end..], length - self.end);
        let (count, ending) = read_at_least(&mut self.input, room, missing);
        (self.end, self.ending) = (self.end + count, ending);
    }

    /// The next `length` bytes, which must be there.
    pub(super) fn require(&mut self, length: usize) -> io::Result<&[u8]> {
        if self.ahead(length).len() < length {
            self.consume(self.end - self.start);
            return Err(self.failure());
        }
        Ok(self.ahead(length))
    }

    fn failure(&mut self) -> io::Error {
        self.has_failed = true;
        self.ending.replace(Ok(())).and_then(Result::err).unwrap_or_else(|| Fault::CutShort.into())
    }

    /// Passes over everything before a position, which must be there.
    pub(super) fn skip_to(&mut self, position: u64) -> io::Result<()> {
        while self.position < position {
            let available = self.require(1)?.len();
            self.consume(at_most(available, position - self.position));
        }
        Ok(())
    }
}

impl Stream<Bookmark<'_>> {
    /// Goes to any position, keeping the buffer if it holds it.
    pub(super) fn jump(&mut self, position: u64) {
        let buffered = self.position - self.start as u64;
        match position.checked_sub(buffered).filter(|&start| start <= self.end as u64) {
            Some(start) => self.start = start as usize,
            None => (self.start, self.end, self.input.offset, self.ending) = (0, 0, position, None),
        }
        self.position = position;
    }
}

impl<R: Read> BufRead for Stream<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.ahead(1).is_empty() && matches!(self.ending, Some(Err(_))) {
            return Err(self.failure());
        }
        Ok(self.ahead(1))
    }

    fn consume(&mut self, length: usize) {
        self.start += length;
        self.position += length as u64;
    }
}

impl<R: Read> Read for Stream<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.start == self.end && self.ending.is_none() && buffer.len() >= self.buffer.len() {
            let length = self.input.read(buffer).inspect_err(|_| self.has_failed = true)?;
            (self.start, self.end, self.position) = (0, 0, self.position + length as u64);
            return Ok(length);
        }
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}

/// A stream up to a position, which it must reach.
pub(super) struct Until<'a, R>(pub &'a mut Stream<R>, pub u64);

impl<R: Read> Read for Until<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Until(stream, end) = self;
        let length = at_most(buffer.len(), end.saturating_sub(stream.position));
        if length == 0 {
            return Ok(0);
        }
        let length = stream.require(1)?.read(&mut buffer[..length])?;
        stream.consume(length);
        Ok(length)
    }
}

pub(super) fn at_most(length: usize, limit: u64) -> usize {
    limit.min(length as u64) as usize
}
