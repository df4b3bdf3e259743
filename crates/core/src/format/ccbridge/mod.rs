//! CCBridge's formats: CBR is one game, CBL a library of them, and CBF one game in XML.

mod bytes;
mod game;
mod layout;
mod library;
mod new_library;
mod old_library;
mod rewrite;
mod slot;
mod write;
mod xml;

use crate::format::decoder::Decoder;
pub(super) use library::{Library, Part};
pub use new_library::NewCbl;
pub(super) use new_library::library_of;
pub use rewrite::{CblGame, count_cbl, is_rewritable_cbl, rewrite_cbl};
pub use write::rewrite_cbr;
pub(super) use write::write;
pub(super) use xml::{read as read_xml, sniff as sniff_xml};

use crate::{Encoding, Format, Record, Unrecognised};

pub(super) fn sniff(bytes: &[u8]) -> Option<Format> {
    let is_library = |signature| bytes.starts_with(signature);
    if bytes.starts_with(layout::SIGNATURE) {
        Some(Format::Cbr)
    } else {
        [slot::SIGNATURE, old_library::SIGNATURE].into_iter().any(is_library).then_some(Format::Cbl)
    }
}

/// Reads a whole file if `offset` is 0, and otherwise the one game of a library that lies there.
pub(super) fn read(
    format: Format,
    bytes: &[u8],
    offset: u64,
    decoder: &Decoder,
    found: &mut dyn FnMut(Record),
) -> Result<Encoding, Unrecognised> {
    if format == Format::Cbr || offset > 0 {
        found(game::read(format, bytes, offset));
        return Ok(Encoding::Utf16Le);
    } else if bytes.starts_with(old_library::SIGNATURE) {
        return old_library::read(bytes, decoder, found).ok_or(Unrecognised::NoGames(format));
    }
    let (mut library, mut at) = (Library::default(), 0);
    let mut verdict = Err(Unrecognised::NoGames(format));
    while at < bytes.len() {
        at += match library.next(&bytes[at..], at as u64, true) {
            Part::Game(length) => {
                found(game::read(format, &bytes[at..at + length], at as u64));
                verdict = Ok(Encoding::Utf16Le);
                length
            }
            Part::Other(length) | Part::Unknown(length) => length,
        };
    }
    verdict
}
