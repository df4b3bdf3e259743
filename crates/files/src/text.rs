//! The encoding tables that `qifu-core` leaves to its caller.

use std::fmt;
use std::io::Read;

use encoding_rs::EncoderResult;
use encoding_rs_io::DecodeReaderBytesBuilder;
use qifu_core::{Encoding, Format, Writer};

use crate::pairs::Pairs;
use crate::twins;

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

/// A writer of a format, in the encoding that is usual for a file with this extension.
pub fn writer_for(format: Format, extension: &str) -> Writer {
    let mut writer = Writer::new(format);
    writer.encoding = Some((format.usual_encoding(extension), encode));
    writer
}

/// The encoding with any label of the WHATWG Encoding Standard, or an alias that
/// [`Encoding::from_name`] knows.
///
/// ```
/// use qifu_core::Encoding;
///
/// assert_eq!(qifu_files::encoding_for_label("cp1258"), Ok(Encoding::Windows1258));
/// ```
///
/// # Errors
///
/// If there are no tables for it.
pub fn encoding_for_label(label: &str) -> Result<Encoding, LabelError> {
    let standard = encoding_rs::Encoding::for_label(label.as_bytes());
    if standard == Some(encoding_rs::GB18030) {
        return Ok(Encoding::Gb18030);
    }
    let known = Encoding::from_name(label).or_else(|| Encoding::from_name(standard?.name()));
    known.ok_or(if standard.is_some() { LabelError::Retired } else { LabelError::Unknown })
}

/// Why a label gives no encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LabelError {
    /// No encoding has it.
    Unknown,
    /// The standard lists it, but has no tables for it: HZ, ISO-2022-CN and ISO-2022-KR.
    Retired,
}

impl fmt::Display for LabelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            LabelError::Unknown => {
                "no encoding has this name; give one that web browsers know, such as UTF-8, \
                 UTF-16LE, GBK, Big5, Shift_JIS, EUC-JP, EUC-KR or windows-1258"
            }
            LabelError::Retired => {
                "Qifu has no tables for this encoding; convert the file with a tool such as iconv"
            }
        })
    }
}

impl std::error::Error for LabelError {}

/// The tables for a [`qifu_core::Writer`]: encodes a text, with `?` for each character that the
/// encoding lacks, and adds those to `lacking`. A character that the encoding has under another
/// code point, as Shift_JIS has `〜`, is not lacking.
pub fn encode(text: &str, encoding: Encoding, lacking: &mut String) -> Vec<u8> {
    match encoding {
        Encoding::Utf16Le => return text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        Encoding::Utf16Be => return text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => {}
    }
    let tables = tables(encoding);
    let mut encoder = tables.new_encoder();
    let (mut bytes, mut respelt) = (Vec::new(), String::new());
    let (mut read, mut copied) = (0, 0);
    loop {
        bytes.reserve(text.len() - read + 16);
        let (outcome, length) =
            encoder.encode_from_utf8_to_vec_without_replacement(&text[read..], &mut bytes, true);
        read += length;
        match outcome {
            EncoderResult::InputEmpty if copied == 0 => return bytes,
            // ISO-2022-JP shifts between character sets, so bytes cannot be spliced in.
            EncoderResult::InputEmpty => {
                return tables.encode(&(respelt + &text[copied..])).0.into();
            }
            EncoderResult::OutputFull => {}
            EncoderResult::Unmappable(_) => {
                let mut before = text[copied..read].chars();
                let character = before.next_back().unwrap_or_default();
                let spelling = twins::spelling(character, tables);
                lacking.extend(spelling.is_none().then_some(character));
                respelt.extend([before.as_str(), spelling.as_deref().unwrap_or("?")]);
                copied = read;
            }
        }
    }
}
