//! A member's bytes.

use std::io::{self, BufRead, Read};

use flate2::{Decompress, FlushDecompress, Status};
use memchr::memmem;

use super::decoder::{Decoder, LZMA, LZMA_HEADER, Progress};
use super::entry::{DEFLATE, DESCRIPTOR, STORED, ZipMember, number};
use crate::archive::Fault;
use crate::archive::stream::{Stream, Until, at_most};

/// Unpacks a member, and checks it at its end.
pub(super) struct Content<'a, R> {
    stream: &'a mut Stream<R>,
    entry: &'a ZipMember,
    /// Shared by an archive's members, as making one costs more than a small member does.
    inflater: &'a mut Decompress,
    /// For any other method, once reading has started.
    decoder: Option<Decoder>,
    start: u64,
    hasher: crc32fast::Hasher,
    state: State,
}

#[derive(PartialEq)]
enum State {
    Reading,
    Unpacked,
    Checked,
    Failed,
}

impl<'a, R: Read> Content<'a, R> {
    pub(super) fn new(
        stream: &'a mut Stream<R>,
        entry: &'a ZipMember,
        inflater: &'a mut Decompress,
    ) -> Self {
        if inflater.total_in() > 0 {
            inflater.reset(false);
        }
        let (start, hasher) = (stream.position(), crc32fast::Hasher::new());
        Content { stream, entry, inflater, decoder: None, start, hasher, state: State::Reading }
    }

    /// Goes to the end of the data, and returns whether that was found.
    pub(super) fn finish(mut self) -> io::Result<bool> {
        match self.entry.length {
            _ if self.stream.has_failed() => Ok(false),
            Some(_) => self.stream.skip_to(self.end()).map(|()| self.state != State::Failed),
            None => match io::copy(&mut self, &mut io::sink()) {
                Err(error) if self.stream.has_failed() => Err(error),
                _ => Ok(self.state == State::Checked),
            },
        }
    }

    fn end(&self) -> u64 {
        self.start.saturating_add(self.entry.length.unwrap_or(u64::MAX))
    }

    fn unpack(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let end = self.end();
        match self.entry.method {
            _ if self.entry.is_encrypted => Err(Fault::Password.into()),
            _ if self.entry.length == Some(0) => Ok(0),
            STORED if self.entry.length.is_none() => {
                let length = self.data(buffer.len())?.read(buffer)?;
                self.stream.consume(length);
                Ok(length)
            }
            STORED => Until(self.stream, end).read(buffer),
            DEFLATE => self.inflate(buffer),
            _ => self.decode(buffer),
        }
    }

    fn inflate(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let left = self.end() - self.stream.position();
            let input = self.stream.ahead(1);
            let input = &input[..at_most(input.len(), left)];
            let (read, written) = (self.inflater.total_in(), self.inflater.total_out());
            let status = self.inflater.decompress(input, buffer, FlushDecompress::None);
            let read = (self.inflater.total_in() - read) as usize;
            let written = (self.inflater.total_out() - written) as usize;
            self.stream.consume(read);
            match status {
                Ok(Status::StreamEnd) => {
                    self.state = State::Unpacked;
                    return Ok(written);
                }
                _ if written > 0 => return Ok(written),
                Ok(_) if read > 0 => {}
                _ => {
                    self.stream.require(1)?;
                    self.inflater.reset(false);
                    return Err(Fault::BadData.at(self.stream.position()).into());
                }
            }
        }
    }

    fn decode(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        const INPUT: usize = 16 << 10;
        let mut decoder = match self.decoder.take() {
            Some(decoder) => decoder,
            None => {
                let header = if self.entry.method == LZMA { LZMA_HEADER } else { 0 };
                let decoder = Decoder::new(self.entry, self.stream.require(header)?)?;
                self.stream.consume(header);
                decoder
            }
        };
        loop {
            let progress = decoder.run(self.data(INPUT)?, buffer);
            let Progress { read, written, is_at_end } =
                progress.map_err(|error| Fault::At(self.stream.position(), error))?;
            self.stream.consume(read);
            if is_at_end {
                self.state = State::Unpacked;
                // A decoder may stop before its end mark.
                while let length @ 1.. = self.data(INPUT)?.len() {
                    self.stream.consume(length);
                }
                return Ok(written);
            } else if written > 0 {
                self.decoder = Some(decoder);
                return Ok(written);
            } else if read == 0 {
                return Err(Fault::BadData.at(self.stream.position()).into());
            }
        }
    }

    /// Up to so many of the member's next bytes, as they are stored. Data of unknown length ends at
    /// a descriptor that states the length so far.
    fn data(&mut self, most: usize) -> io::Result<&[u8]> {
        const STATED: usize = 12;
        if self.entry.length.is_some() {
            let most = at_most(most, self.end().saturating_sub(self.stream.position()));
            let ahead = self.stream.require(most.min(1))?;
            return Ok(&ahead[..ahead.len().min(most)]);
        }
        let passed = self.stream.position() - self.start;
        let ahead = self.stream.require(STATED)?;
        let ahead = &ahead[..ahead.len().min(most + STATED)];
        let is_end = |&at: &usize| {
            at + STATED <= ahead.len()
                && number::<4>(ahead, at + 8) as u32 == (passed + at as u64) as u32
        };
        let end = memmem::find_iter(ahead, DESCRIPTOR).find(is_end);
        Ok(&ahead[..end.unwrap_or(ahead.len() + 1 - STATED)])
    }

    fn check(&mut self) -> io::Result<usize> {
        let stated = match self.entry.checksum {
            Some(checksum) => checksum,
            None => {
                let descriptor = self.stream.require(8)?;
                number::<4>(descriptor.strip_prefix(DESCRIPTOR).unwrap_or(descriptor), 0) as u32
            }
        };
        self.state = State::Checked;
        let is_sound = stated == self.hasher.clone().finalize();
        if is_sound { Ok(0) } else { Err(Fault::BadChecksum.into()) }
    }
}

impl<R: Read> Read for Content<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let unpacked = match self.state {
            _ if buffer.is_empty() => return Ok(0),
            State::Reading => self.unpack(buffer),
            State::Unpacked => Ok(0),
            State::Checked | State::Failed => return Ok(0),
        };
        unpacked
            .and_then(|length| if length == 0 { self.check() } else { Ok(length) })
            .inspect(|&length| self.hasher.update(&buffer[..length]))
            .inspect_err(|_| self.state = State::Failed)
    }
}
