//! Telling archives by their first bytes.

use super::tar;

/// How many bytes it takes to tell.
pub(super) const HEAD: usize = tar::BLOCK;

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Compressed(Compression),
    Archive(Archive),
    /// One that is known, by this name, but not read.
    Foreign(&'static str),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Compression {
    Gzip,
    Zstd,
}

#[derive(Clone, Copy)]
pub(super) enum Archive {
    Zip,
    Tar,
    SevenZ,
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
            [b'R', b'a', b'r', b'!', 0x1a, 7, ..] => Kind::Foreign("RAR"),
            [0xfd, b'7', b'z', b'X', b'Z', 0, ..] => Kind::Foreign("xz"),
            [b'B', b'Z', b'h', b'1'..=b'9', b'1', b'A', b'Y', ..] => Kind::Foreign("bzip2"),
            [_, _, b'-', b'l', b'h', b'0'..=b'7' | b'd', b'-', ..] => Kind::Foreign("LZH"),
            _ => return None,
        })
    }
}
