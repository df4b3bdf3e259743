//! The limits that the RAR library is given, the members that are read, and what its errors mean.

use std::io;

use rars::{ArchiveMember, ArchiveReadOptions, AttrSource, ErrorKind};

use crate::archive::limits::MEMORY;
use crate::archive::{Fault, zip};

pub(super) fn limits<'a>() -> ArchiveReadOptions<'a> {
    /// The largest file that is unpacked in one piece.
    const BUFFERED: u64 = 16 << 20;
    /// A parsed header takes some hundreds of bytes, however short it is.
    const HEADERS: u64 = MEMORY as u64 >> 9;
    ArchiveReadOptions::new()
        .with_max_header_count(HEADERS)
        .with_max_header_bytes(MEMORY as u64 / 4)
        .with_max_reader_workspace_bytes(MEMORY as u64)
        .with_rar50_dictionary_size_limit(MEMORY as u64)
        .with_rar50_buffered_decode_limit(BUFFERED)
}

pub(super) fn is_plain_file(member: &ArchiveMember) -> bool {
    let meta = &member.meta;
    !(meta.is_directory || meta.is_redirection)
        && (meta.attr_source() != AttrSource::Unix || zip::is_plain_mode(meta.file_attr as u32))
}

pub(super) fn fault(error: &rars::Error) -> Fault {
    match error.kind() {
        // Decryption is the only feature that reading needs and that is left out.
        _ if matches!(error.root_cause(), rars::Error::FeatureDisabled { .. }) => Fault::Password,
        ErrorKind::PasswordRequired | ErrorKind::BadPassword => Fault::Password,
        ErrorKind::ChecksumMismatch => Fault::BadChecksum,
        ErrorKind::ResourceLimit => Fault::NeedsMemory,
        ErrorKind::UnsupportedFeature => Fault::Method("an unknown method of RAR".to_owned()),
        ErrorKind::Io => Fault::Io(io::Error::other(error.root_cause().to_string())),
        _ => Fault::BadData,
    }
}
