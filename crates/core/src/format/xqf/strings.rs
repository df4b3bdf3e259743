//! The encoding of a file's strings. XQStudio writes whatever its Windows uses, nearly always GBK.

use std::borrow::Cow;

use crate::{Decode, Encoding};

/// GBK, unless the strings are plainly UTF-8 or Big5.
pub(crate) fn encoding<'a>(strings: impl Iterator<Item = &'a [u8]>) -> Encoding {
    /// More strings than this add no evidence.
    const SAMPLE: usize = 32;
    let (mut is_utf8, mut has_cjk, mut big5, mut gbk) = (true, false, 0usize, 0usize);
    for string in strings.filter(|string| !string.is_ascii()).take(SAMPLE) {
        is_utf8 = is_utf8 && str::from_utf8(string).err().is_none_or(|e| e.error_len().is_none());
        let mut bytes = string.iter();
        while let Some(&lead) = bytes.find(|byte| !byte.is_ascii()) {
            match (lead, bytes.next()) {
                // Big5's commonest characters, where GBK has other alphabets or nothing.
                (0xa4..=0xa8 | 0xaa..=0xaf, _) => big5 += 1,
                (0xc7..=0xf7, Some(0xa1..)) => gbk += 1,
                _ => {}
            }
        }
        if !is_utf8 && gbk >= 3 && big5 == 0 {
            return Encoding::Gbk;
        }
        // Many a pair of GBK bytes is UTF-8 by chance, but few runs of three are.
        has_cjk |= is_utf8
            && string.utf8_chunks().any(|chunk| chunk.valid().bytes().any(|byte| byte >= 0xe0));
    }
    if is_utf8 && has_cjk {
        Encoding::Utf8
    } else if big5 > 4 * gbk + 1 {
        Encoding::Big5
    } else {
        Encoding::Gbk
    }
}

pub(crate) fn text(bytes: &[u8], encoding: Encoding, decode: Decode) -> Cow<'_, str> {
    let is_ascii = matches!(encoding, Encoding::Gbk | Encoding::Big5) && bytes.is_ascii();
    if is_ascii || bytes.is_empty() || encoding == Encoding::Utf8 {
        String::from_utf8_lossy(bytes)
    } else {
        Cow::Owned(decode(bytes, encoding))
    }
}
