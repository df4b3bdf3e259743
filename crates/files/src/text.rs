//! The encoding tables that `qifu-core` leaves to its caller.

use std::io::Read;

use encoding_rs::EncoderResult;
use encoding_rs_io::DecodeReaderBytesBuilder;
use qifu_core::{Encoding, Format, Writer};

use crate::pairs::Pairs;

pub(crate) fn tables(encoding: Encoding) -> &'static encoding_rs::Encoding {
    encoding_rs::Encoding::for_label(encoding.name().as_bytes()).unwrap_or(encoding_rs::UTF_8)
}

pub(crate) fn decode(bytes: &[u8], encoding: Encoding) -> String {
    static PAIRS: [Pairs; 3] = [const { Pairs::new() }; 3];
    match encoding {
        Encoding::Gbk => PAIRS[0].decode(bytes, encoding_rs::GBK),
        Encoding::Big5 => PAIRS[1].decode(bytes, encoding_rs::BIG5),
        Encoding::ShiftJis => PAIRS[2].decode(bytes, encoding_rs::SHIFT_JIS),
        _ => tables(encoding).decode_with_bom_removal(bytes).0.into_owned(),
    }
}

/// A stream turned into UTF-8, for encodings in which a line end cannot be found in the bytes.
pub(crate) fn transcode(input: impl Read, encoding: Encoding) -> impl Read {
    DecodeReaderBytesBuilder::new().encoding(Some(tables(encoding))).strip_bom(true).build(input)
}

/// A writer of a format, in the encoding that is usual for a file with an ending.
pub fn writer_for(format: Format, ending: &str) -> Writer {
    let mut writer = Writer::new(format);
    writer.encoding = Some((format.usual_encoding(ending), encode));
    writer
}

/// The tables for a [`qifu_core::Writer`]: encodes a text, with `?` for each character that the
/// encoding lacks, and adds those to `lacking`.
pub fn encode(text: &str, encoding: Encoding, lacking: &mut String) -> Vec<u8> {
    match encoding {
        Encoding::Utf16Le => return text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        Encoding::Utf16Be => return text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => {}
    }
    let mut encoder = tables(encoding).new_encoder();
    let mut bytes = Vec::new();
    let mut rest = text;
    loop {
        bytes.reserve(rest.len() + 16);
        let (outcome, read) =
            encoder.encode_from_utf8_to_vec_without_replacement(rest, &mut bytes, true);
        rest = &rest[read..];
        match outcome {
            EncoderResult::InputEmpty => return bytes,
            EncoderResult::OutputFull => {}
            EncoderResult::Unmappable(sign) => {
                lacking.push(sign);
                bytes.push(b'?');
            }
        }
    }
}
