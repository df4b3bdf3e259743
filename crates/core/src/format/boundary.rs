//! Where a large file can be cut between games before it is decoded.
//!
//! In GBK, Big5 and Shift_JIS a character's second byte can be `[`, `{` or `\`, but never a line
//! end. So only what starts a line is trusted.

use memchr::{memmem, memrchr2, memrchr2_iter};

use super::Format;

impl Format {
    /// The last place in undecoded text at which a new game starts, so that each side can be read
    /// alone. The encoding must be [ASCII-compatible](crate::Encoding::is_ascii_compatible).
    pub fn last_boundary(self, bytes: &[u8]) -> Option<usize> {
        // The last line may be cut short, and what it seems to be is not to be trusted.
        let whole = &bytes[..memrchr2(b'\n', b'\r', bytes).unwrap_or(0)];
        let find = |starts_game: fn(&[u8], &[u8]) -> bool| {
            let starts = memrchr2_iter(b'\n', b'\r', whole).map(|end| end + 1);
            starts.into_iter().find(|&at| starts_game(&whole[..at], &whole[at..]))
        };
        match self {
            Format::Pgn => find(|before, line| is_tag(line) && ends_in_result(before))
                .or_else(|| find(|before, line| is_tag(line) && follows_moves(before)))
                .or_else(|| find(|before, line| line.starts_with(b"1.") && ends_in_result(before))),
            Format::Csa => find(|before, line| {
                let follows = |signs: &[u8]| {
                    last_line(before).first().is_some_and(|first| signs.contains(first))
                };
                (matches!(line, [b'!'..=0xff, ..]) && last_line(before) == b"/")
                    || (matches!(line, [b'V', b'0'..=b'9', ..]) && follows(b"%T+-"))
            }),
            Format::Kif | Format::Ki2 => find(|_, line| line.starts_with(b"#KI")),
            Format::DhtmlXq => memmem::rfind_iter(bytes, b"[DhtmlXQ").find(|&at| {
                let opens = [&b"]"[..], b"iFrame]", b"HTML]"]
                    .iter()
                    .any(|rest| bytes[at + 8..].starts_with(rest));
                opens && at > 0 && bytes[at - 1].is_ascii()
            }),
        }
    }
}

fn is_tag(line: &[u8]) -> bool {
    let name = line.iter().skip(1).take_while(|byte| byte.is_ascii_alphanumeric()).count();
    line.starts_with(b"[") && name > 0 && line[1 + name..].starts_with(b" \"")
}

/// The last line that is not blank, trimmed.
fn last_line(bytes: &[u8]) -> &[u8] {
    let bytes = bytes.trim_ascii_end();
    bytes[memrchr2(b'\n', b'\r', bytes).map_or(0, |end| end + 1)..].trim_ascii_start()
}

fn ends_in_result(before: &[u8]) -> bool {
    [&b"1-0"[..], b"0-1", b"1/2-1/2", b"*"]
        .iter()
        .any(|result| before.trim_ascii_end().ends_with(result))
}

/// Whether a tag that comes next is the first of its game, and not one more of a header's.
fn follows_moves(before: &[u8]) -> bool {
    let line = last_line(before);
    !line.is_empty() && !line.ends_with(b"]") && !matches!(line[0], b'[' | b';' | b'%')
}
