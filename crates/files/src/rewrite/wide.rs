//! Files in UTF-16, whose games are looked for in a copy in UTF-8.

use std::io::{self, BufReader, Read};
use std::ops::Range;

use qifu_core::Encoding;

/// Where the file has a range of the UTF-8 that it was turned into.
pub(super) fn file_range(
    file: impl Read,
    encoding: Encoding,
    wanted: Range<u64>,
) -> io::Result<Range<u64>> {
    let mut file = BufReader::with_capacity(1 << 20, file);
    let (mut at, mut made, mut start, mut is_paired) = (0, 0, None, false);
    let mut pair = [0; 2];
    loop {
        match file.read_exact(&mut pair) {
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => break,
            read => read?,
        }
        let unit = unit(pair, encoding);
        let is_mark = at == 0 && unit == 0xfeff;
        let ends_pair = is_paired && matches!(unit, 0xdc00..=0xdfff);
        if !is_mark && !ends_pair && made >= wanted.start {
            start.get_or_insert(at);
            if made >= wanted.end {
                break;
            }
        }
        made += match unit {
            _ if is_mark => 0,
            _ if ends_pair => 1,
            ..0x80 => 1,
            0x80..0x800 => 2,
            _ => 3,
        };
        (at, is_paired) = (at + 2, matches!(unit, 0xd800..=0xdbff));
    }
    Ok(start.unwrap_or(at)..at)
}

/// Each unit stays one unit, so that offsets can be turned back.
pub(super) fn to_utf8(bytes: &[u8], encoding: Encoding) -> Vec<u8> {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair, encoding));
    let text: String = char::decode_utf16(units).map(|it| it.unwrap_or('\u{fffd}')).collect();
    text.into_bytes()
}

pub(super) fn from_utf8(bytes: &[u8], encoding: Encoding) -> Vec<u8> {
    crate::encode(&String::from_utf8_lossy(bytes), encoding, &mut String::new())
}

fn unit(pair: [u8; 2], encoding: Encoding) -> u16 {
    if encoding == Encoding::Utf16Be { u16::from_be_bytes(pair) } else { u16::from_le_bytes(pair) }
}
