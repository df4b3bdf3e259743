//! What a zip says of a member, before its data or in the central directory.

use std::borrow::Cow;
use std::io::{self, BufRead, Read};

use crate::archive::Fault;
use crate::archive::member_names::{Names, Sample};
use crate::archive::stream::Stream;

pub(super) const LOCAL: &[u8] = b"PK\x03\x04";
pub(super) const CENTRAL: &[u8] = b"PK\x01\x02";
pub(super) const END: &[u8] = b"PK\x05\x06";
pub(super) const DESCRIPTOR: &[u8] = b"PK\x07\x08";

pub(super) const STORED: u16 = 0;
pub(super) const DEFLATE: u16 = 8;

/// What a field holds when its value is in the Zip64 field.
const IN_ZIP64: u64 = u32::MAX as u64;

pub(super) struct ZipMember {
    name: Vec<u8>,
    is_utf8: bool,
    pub is_encrypted: bool,
    pub is_plain_file: bool,
    pub method: u16,
    /// Nothing, if it follows the data.
    pub checksum: Option<u32>,
    /// The length of the compressed data, if it is known beforehand.
    pub length: Option<u64>,
    /// The length that the member says it has once unpacked.
    pub size: u64,
    /// Where the local header is, for an entry of the directory.
    pub offset: u64,
}

impl ZipMember {
    /// Reads a header with a signature, [`LOCAL`] or [`CENTRAL`].
    pub(super) fn read(stream: &mut Stream<impl Read>, signature: &[u8]) -> io::Result<ZipMember> {
        let is_central = signature == CENTRAL;
        // The two share their fields, but for two bytes at the start and some at the end.
        let (shift, fixed) = if is_central { (2, 46) } else { (0, 30) };
        let header = stream.require(fixed)?;
        if !header.starts_with(signature) {
            return Err(Fault::BadHeader.into());
        }
        let name_end = fixed + number::<2>(header, shift + 26) as usize;
        let extra_end = name_end + number::<2>(header, shift + 28) as usize;
        let end = extra_end + if is_central { number::<2>(header, 32) as usize } else { 0 };
        let header = stream.require(end)?;
        let flags = number::<2>(header, shift + 6);
        let is_unix = is_central && matches!(header[5], 3 | 19);
        let mut entry = ZipMember {
            name: header[fixed..name_end].to_vec(),
            is_utf8: flags & 0x800 != 0,
            is_encrypted: flags & 1 != 0,
            is_plain_file: !is_unix || is_plain_mode(number::<2>(header, 40) as u32),
            method: number::<2>(header, shift + 8) as u16,
            checksum: Some(number::<4>(header, shift + 14) as u32),
            length: Some(number::<4>(header, shift + 18)),
            size: number::<4>(header, shift + 22),
            offset: if is_central { number::<4>(header, 42) } else { 0 },
        };
        entry.read_extra(&header[name_end..extra_end]);
        if !is_central && flags & 8 != 0 {
            (entry.checksum, entry.length) = (None, None);
        }
        stream.consume(end);
        Ok(entry)
    }

    fn read_extra(&mut self, mut extra: &[u8]) {
        while let Some(field) = extra.get(4..4 + number::<2>(extra, 2) as usize) {
            match number::<2>(extra, 0) {
                0x0001 => {
                    let wanted =
                        [Some(&mut self.size), self.length.as_mut(), Some(&mut self.offset)];
                    let wanted = wanted.into_iter().flatten().filter(|value| **value == IN_ZIP64);
                    for (value, bytes) in wanted.zip(field.chunks_exact(8)) {
                        *value = number::<8>(bytes, 0);
                    }
                }
                // The Unicode path, which counts only while the name is the one that it was made for.
                0x7075
                    if field.len() > 5
                        && number::<4>(field, 1) == crc32fast::hash(&self.name).into() =>
                {
                    (self.name, self.is_utf8) = (field[5..].to_vec(), true);
                }
                _ => {}
            }
            extra = &extra[4 + field.len()..];
        }
    }

    pub(super) fn name(
        &self,
        names: &mut Names,
        look_ahead: impl FnOnce(&mut Sample),
    ) -> Cow<'_, str> {
        match str::from_utf8(&self.name) {
            Ok(name) if self.is_utf8 => name.into(),
            _ => names.decode(&self.name, look_ahead),
        }
    }

    pub(super) fn add_name_to(&self, sample: &mut Sample) {
        if !self.is_utf8 {
            sample.add(&self.name);
        }
    }
}

/// Whether a Unix mode is not a device's, a folder's, a link's or a socket's. Any other may be a file's:
/// programs that zip their standard input record the mode of the pipe, and some record rubbish.
pub(in crate::archive) fn is_plain_mode(mode: u32) -> bool {
    !matches!(mode & 0o170_000, 0o020_000 | 0o040_000 | 0o060_000 | 0o120_000 | 0o140_000)
}

/// The little-endian number of `N` bytes at an offset, or 0 past the end.
pub(in crate::archive) fn number<const N: usize>(bytes: &[u8], at: usize) -> u64 {
    let bytes = bytes.get(at..at + N).unwrap_or_default();
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
}
