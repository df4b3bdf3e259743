//! CCBridge's formats: CBR is one game, CBL a library of them, and CBF one game in XML.

mod game;
mod library;
mod xml;

pub(super) use library::{Library, Part};
pub(super) use xml::{read as read_xml, sniff as sniff_xml};

use crate::{Format, Record, Unrecognised};

pub(super) fn sniff(bytes: &[u8]) -> Option<Result<Format, Unrecognised>> {
    if bytes.starts_with(game::SIGNATURE) {
        Some(Ok(Format::Cbr))
    } else if bytes.starts_with(b"CCBridgeLibrary\0") {
        Some(Ok(Format::Cbl))
    } else {
        bytes.starts_with(b"CCBridge\x15\0\0\0").then_some(Err(Unrecognised::OldLibrary))
    }
}

/// Reads a whole file if `offset` is 0, and otherwise the one game of a library that lies there.
pub(super) fn read(
    format: Format,
    bytes: &[u8],
    offset: u64,
    found: &mut dyn FnMut(Record),
) -> Result<(), Unrecognised> {
    if format == Format::Cbr || offset > 0 {
        found(game::read(format, bytes, offset));
        return Ok(());
    }
    let (mut library, mut at) = (Library::default(), 0);
    let mut verdict = Err(Unrecognised::NoGames(format));
    while at < bytes.len() {
        at += match library.next(&bytes[at..], at as u64, true) {
            Part::Game(length) => {
                found(game::read(format, &bytes[at..at + length], at as u64));
                verdict = Ok(());
                length
            }
            Part::Other(length) | Part::Unknown(length) => length,
        };
    }
    verdict
}

/// The little-endian number at an offset.
fn number(bytes: &[u8], at: usize) -> Option<u32> {
    bytes.get(at..)?.first_chunk().copied().map(u32::from_le_bytes)
}
