//! Detecting archives by their first bytes.

use std::io::Read;

use super::compression::{self, Compression};
use super::{tar, zip};
use crate::names;

/// How many bytes it takes to detect an archive.
pub(super) const HEAD: usize = tar::BLOCK;

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Compressed(Compression),
    Archive(Archive),
    /// One that is known, by this name, but not read.
    Foreign(&'static str),
}

#[derive(Clone, Copy)]
pub(super) enum Archive {
    Zip,
    Tar,
    SevenZ,
    Rar,
}

/// A file's first bytes, or for a compressed file the first of what it holds.
pub(crate) fn plain_head(content: &mut dyn Read, length: usize) -> Vec<u8> {
    let head_of = |input: &mut dyn Read| {
        let mut head = Vec::new();
        _ = input.take(length as u64).read_to_end(&mut head);
        head
    };
    let head = head_of(content);
    let Some(Kind::Compressed(compression)) = Kind::of(&head) else { return head };
    compression::decompress(compression, head.chain(content))
        .map(|mut inner| head_of(&mut inner))
        .unwrap_or_default()
}

/// Whether a file is an archive, and no document or program that is one only inside.
pub(crate) fn is_archive(name: &str, head: &[u8]) -> bool {
    matches!(Kind::of(head), Some(Kind::Archive(_))) && !is_package(name, head)
}

/// Whether a file is neither compressed nor an archive.
pub(crate) fn is_plain(head: &[u8]) -> bool {
    Kind::of(head).is_none()
}

pub(super) fn is_package(name: &str, head: &[u8]) -> bool {
    names::is_package(name) || zip::is_package(head)
}

impl Kind {
    pub(super) fn of(head: &[u8]) -> Option<Kind> {
        Some(match head {
            _ if tar::is_header(head) => Kind::Archive(Archive::Tar),
            [0x1f, 0x8b, 8, ..] => Kind::Compressed(Compression::Gzip),
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
                Kind::Compressed(Compression::Zstd)
            }
            [b'P', b'K', 3, 4, ..]
            | [b'P', b'K', 5, 6, ..]
            | [b'P', b'K', _, _, b'P', b'K', 3, 4, ..] => Kind::Archive(Archive::Zip),
            [b'7', b'z', 0xbc, 0xaf, 0x27, 0x1c, ..] => Kind::Archive(Archive::SevenZ),
            [b'R', b'a', b'r', b'!', 0x1a, 7, ..] => Kind::Archive(Archive::Rar),
            [0xfd, b'7', b'z', b'X', b'Z', 0, ..] => Kind::Compressed(Compression::Xz),
            [b'B', b'Z', b'h', b'1'..=b'9', b'1', b'A', b'Y', ..]
            | [b'B', b'Z', b'h', b'1'..=b'9', 0x17, b'r', b'E', ..] => {
                Kind::Compressed(Compression::Bzip2)
            }
            [_, _, b'-', b'l', b'h', b'0'..=b'7' | b'd', b'-', ..] => Kind::Foreign("LZH"),
            _ => return None,
        })
    }
}
