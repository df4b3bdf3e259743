//! A RAR's list of files, as far as it is sound.
//!
//! The library parses all of an archive or nothing, and does not mind a missing end. So the blocks
//! are measured here, and it is given those before the damage.

use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rars::{Archive, ArchiveReader};

use super::policy::{fault, limits};
use crate::archive::input::{Seekable, hold};
use crate::archive::zip::number;
use crate::archive::{Fault, Input};

const SIGNATURE_5: &[u8] = b"Rar!\x1a\x07\x01\0";

/// The files before any damage, and the damage.
pub(super) fn read(input: Input) -> Result<(Archive, Option<Fault>), Fault> {
    let mut source: Box<dyn Seekable + Send> = match input {
        // WASI has no second handle to a file.
        Input::File(mut file) if cfg!(target_os = "wasi") => {
            file.rewind().map_err(Fault::Io)?;
            Box::new(Cursor::new(hold(&mut file)?))
        }
        Input::File(file) => Box::new(file.try_clone().map_err(Fault::Io)?),
        Input::Stream(stream) => Box::new(Cursor::new(hold(stream)?)),
    };
    let length = source.seek(SeekFrom::End(0)).map_err(Fault::Io)?;
    let source = Arc::new(Mutex::new(source));
    let prefix = |length| Prefix { source: Arc::clone(&source), length };
    let parse = |length| ArchiveReader::read_reader_with_options(prefix(length), limits());
    let whole = match parse(length).map_err(|error| fault(&error)) {
        Err(fault @ (Fault::Password | Fault::NeedsMemory)) => return Err(fault),
        whole => whole,
    };
    let (ends, is_complete) = block_ends(&mut prefix(length)).map_err(Fault::Io)?;
    if let Ok(archive) = whole {
        return Ok((archive, (!is_complete).then(|| Fault::CutShort.at(length))));
    }
    let sound = ends.partition_point(|&end| parse(end).is_ok());
    let end = ends[..sound].last().copied().unwrap_or(0);
    let damage = match sound == ends.len() && !is_complete {
        true => Fault::CutShort.at(end),
        false => Fault::BadHeader.at(end),
    };
    match parse(end) {
        Ok(archive) => Ok((archive, Some(damage))),
        Err(_) => Err(damage),
    }
}

/// Where each whole block ends, and whether the last of them ends the archive.
fn block_ends(source: &mut Prefix) -> io::Result<(Vec<u64>, bool)> {
    let length = source.length;
    let mut head_at = |offset| {
        let mut head = Vec::with_capacity(64);
        source.seek(SeekFrom::Start(offset))?;
        source.take(64).read_to_end(&mut head).map(|_| head)
    };
    let is_version_5 = head_at(0)?.starts_with(SIGNATURE_5);
    let measure = if is_version_5 { block_5 } else { block_4 };
    let (mut ends, mut end) = (Vec::new(), if is_version_5 { 8 } else { 7 });
    while let Some((size, is_last)) = measure(&head_at(end)?)
        && size <= length.saturating_sub(end)
        && limits().max_header_count > Some(ends.len() as u64)
    {
        end += size;
        ends.push(end);
        if is_last {
            return Ok((ends, true));
        }
    }
    // Before version 3, an archive has no end block.
    Ok((ends, !is_version_5 && end == length))
}

/// The length of a block of versions 1.5 to 4, and whether it is the end block.
fn block_4(head: &[u8]) -> Option<(u64, bool)> {
    const FILE: u8 = 0x74;
    const SERVICE: u8 = 0x7a;
    const END: u8 = 0x7b;
    let (kind, flags, header) = (*head.get(2)?, number::<2>(head, 3), number::<2>(head, 5));
    let is_file = matches!(kind, FILE | SERVICE);
    let low = if is_file || flags & 0x8000 != 0 { number::<4>(head, 7) } else { 0 };
    let high = if is_file && flags & 0x100 != 0 { number::<4>(head, 32) } else { 0 };
    (header >= 7).then_some((header.saturating_add(high << 32 | low), kind == END))
}

/// The same for versions 5 and 7, whose numbers take seven bits from each byte.
fn block_5(head: &[u8]) -> Option<(u64, bool)> {
    const END: u64 = 5;
    let mut fields = head.get(4..)?.split_inclusive(|byte| byte & 0x80 == 0);
    let value = |field: &[u8]| field.iter().rev().fold(0, |n, &b| n << 7 | u64::from(b & 0x7f));
    let size = fields.next()?;
    let mut values = fields.map(value);
    let (kind, flags) = (values.next()?, values.next()?);
    let data = if flags & 2 != 0 { values.nth((flags & 1) as usize)? } else { 0 };
    Some((value(size).checked_add(4 + size.len() as u64)?.checked_add(data)?, kind == END))
}

/// An archive that seems to end early. The library seeks before each read, and stays within it.
struct Prefix {
    source: Arc<Mutex<Box<dyn Seekable + Send>>>,
    length: u64,
}

impl Prefix {
    fn source(&self) -> MutexGuard<'_, Box<dyn Seekable + Send>> {
        self.source.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Read for Prefix {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.source().read(buffer)
    }
}

impl Seek for Prefix {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.source().seek(match to {
            SeekFrom::End(offset) => SeekFrom::Start(self.length.saturating_add_signed(offset)),
            to => to,
        })
    }
}
