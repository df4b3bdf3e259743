//! Zip, by its central directory where that can be reached, and forward where not. Neither way
//! holds more than one entry.

mod content;
mod decoder;
mod directory;
mod entry;
mod forward;
mod packed;

use std::fs::File;
use std::io::Read;
use std::ops::ControlFlow;

pub(super) use directory::open_entry;
pub(super) use entry::{is_plain_mode, number};
pub(super) use forward::open_header;
pub(crate) use packed::Packed;

use super::Each;
use super::stream::Stream;

/// `file` is where `input` comes from, if it can be read in any order.
pub(super) fn members(
    input: &mut dyn Read,
    file: Option<&File>,
    each: &mut Each,
) -> ControlFlow<()> {
    match file {
        Some(file) => directory::members(file, each),
        None => forward::members(Stream::new(input), Default::default(), each),
    }
}

/// Whether the first member's name shows a document or a program that is merely zip inside.
pub(super) fn is_package(head: &[u8]) -> bool {
    let name = head.strip_prefix(entry::LOCAL).and_then(|rest| rest.get(26..)).unwrap_or_default();
    ["[Content_Types].xml", "mimetypeapplication/", "META-INF/", "AndroidManifest.xml"]
        .iter()
        .any(|marker| name.starts_with(marker.as_bytes()))
}
