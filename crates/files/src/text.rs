//! The encoding tables that `qifu-core` leaves to its caller.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;
use qifu_core::Encoding;

pub(crate) fn tables(encoding: Encoding) -> &'static encoding_rs::Encoding {
    encoding_rs::Encoding::for_label(encoding.name().as_bytes()).unwrap_or(encoding_rs::UTF_8)
}

pub(crate) fn decode(bytes: &[u8], encoding: Encoding) -> String {
    tables(encoding).decode_with_bom_removal(bytes).0.into_owned()
}

/// A stream turned into UTF-8, for encodings in which a line end cannot be found in the bytes.
pub(crate) fn transcode(input: impl Read, encoding: Encoding) -> impl Read {
    DecodeReaderBytesBuilder::new().encoding(Some(tables(encoding))).strip_bom(true).build(input)
}
