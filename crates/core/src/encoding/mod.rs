//! The encodings that records come in. The tables that decode them are the caller's.

mod legacy;
mod names;
mod sample;

use Encoding::*;
pub use names::Encoding;
use sample::from_first_non_ascii;

impl Encoding {
    /// Detects a record's encoding from its bytes, which may end inside a character. The result is
    /// one of the variants up to [`Windows1252`]; a rarer encoding has to be named.
    ///
    /// ```
    /// use qifu_core::Encoding;
    ///
    /// // 炮二平五 is valid in both encodings either way, so validity cannot decide.
    /// assert_eq!(Encoding::detect(b"1. \xc5\xda\xb6\xfe\xc6\xbd\xce\xe5"), Encoding::Gbk);
    /// assert_eq!(Encoding::detect(b"1. \xac\xb6\xa4\x47\xa5\xad\xa4\xad"), Encoding::Big5);
    /// ```
    pub fn detect(bytes: &[u8]) -> Encoding {
        match bytes {
            [0xef, 0xbb, 0xbf, ..] => return Utf8,
            [0xff, 0xfe, ..] => return Utf16Le,
            [0xfe, 0xff, ..] => return Utf16Be,
            _ => {}
        }
        if let Some(wide) = utf16_without_mark(bytes) {
            return wide;
        }
        match simdutf8::compat::from_utf8(bytes) {
            Ok(_) if has_jis_escape(bytes) => Iso2022Jp,
            Ok(_) => Utf8,
            Err(cut) if cut.error_len().is_none() && !bytes[..cut.valid_up_to()].is_ascii() => Utf8,
            Err(_) if is_damaged_utf8(bytes) => Utf8,
            Err(_) => legacy::detect(bytes),
        }
    }

    /// Whether a byte below 0x30, such as a line end, always stands for itself.
    pub const fn is_ascii_compatible(self) -> bool {
        !matches!(self, Utf16Le | Utf16Be)
    }
}

/// The text of what [`Encoding::detect`] would call UTF-8 without a second look, less its mark.
pub(crate) fn plain_utf8(bytes: &[u8]) -> Option<&str> {
    let text = simdutf8::compat::from_utf8(bytes).ok()?;
    memchr::memchr2(0, 0x1b, bytes).is_none().then(|| text.strip_prefix('\u{feff}').unwrap_or(text))
}

/// ASCII in UTF-16 has a zero in every other byte, and even a Japanese record has line ends.
fn utf16_without_mark(bytes: &[u8]) -> Option<Encoding> {
    let head = &bytes[..bytes.len().min(512)];
    memchr::memchr(0, head)?;
    let is_text = |byte: u8| matches!(byte, b'\n' | b'\r' | b' '..=b'~');
    let pairs = || head.chunks_exact(2);
    if pairs().any(|pair| pair == [0, 0]) {
        return None;
    }
    let little = pairs().filter(|pair| is_text(pair[0]) && pair[1] == 0).count();
    let big = pairs().filter(|pair| pair[0] == 0 && is_text(pair[1])).count();
    (little.max(big) * 40 >= head.len().max(80)).then_some(if little >= big {
        Utf16Le
    } else {
        Utf16Be
    })
}

fn has_jis_escape(bytes: &[u8]) -> bool {
    memchr::memchr_iter(0x1b, bytes).any(|at| matches!(bytes[at..], [_, b'$', b'B' | b'@', ..]))
        && bytes.is_ascii()
}

/// A few bad bytes among many good CJK characters: another encoding seldom makes those by chance.
fn is_damaged_utf8(bytes: &[u8]) -> bool {
    let (mut good, mut bad) = (0, 0);
    for chunk in from_first_non_ascii(bytes).utf8_chunks() {
        good += chunk.valid().bytes().filter(|&byte| byte >= 0xe0).count();
        bad += usize::from(!chunk.invalid().is_empty());
        if bad > good + 16 {
            break;
        }
    }
    good >= 3 * bad.max(1)
}
