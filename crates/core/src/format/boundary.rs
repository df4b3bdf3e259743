//! Where a text can be cut between games before it is decoded.
//!
//! In GBK, Big5 and Shift_JIS a character's second byte can be `[`, `{` or `\`, but never a line
//! end. So only what starts a line is trusted.

use std::iter;

use memchr::{memmem, memrchr2, memrchr2_iter};

use super::{Format, usi};

/// The places at which a new game starts, last first, so that each stretch can be read alone.
pub(super) fn boundaries(format: Format, bytes: &[u8]) -> impl Iterator<Item = usize> {
    // The last line may be cut short, and what it seems to be is not to be trusted.
    let whole = &bytes[..memrchr2(b'\n', b'\r', bytes).unwrap_or(0)];
    let starts = memrchr2_iter(b'\n', b'\r', whole).map(|end| end + 1);
    let mut lines = starts.filter(move |&at| starts_game(format, &whole[..at], &whole[at..]));
    let mut blocks =
        memmem::rfind_iter(bytes, b"[DhtmlXQ").filter(move |&at| opens_block(bytes, at));
    // Whether a line of moves starts a game depends on how the one above it started.
    let is_engines = matches!(format, Format::Fen | Format::Sfen | Format::Usi);
    let mut known = if is_engines { usi::games::starts(whole) } else { Vec::new() };
    iter::from_fn(move || match format {
        _ if is_engines => known.pop(),
        Format::DhtmlXq => blocks.next(),
        _ => lines.next(),
    })
}

fn opens_block(bytes: &[u8], at: usize) -> bool {
    let is_opening =
        [&b"]"[..], b"iFrame]", b"HTML]"].iter().any(|rest| bytes[at + 8..].starts_with(rest));
    is_opening && at > 0 && bytes[at - 1].is_ascii()
}

fn starts_game(format: Format, before: &[u8], line: &[u8]) -> bool {
    match (format, line) {
        (Format::Pgn | Format::Psn | Format::ShogiPgn, [b'[', ..]) => {
            is_tag(line) && (ends_in_result(before) || follows_moves(before))
        }
        (Format::Pgn, [b'1', b'.', ..]) => ends_in_result(before),
        (Format::Csa, [b'V', b'0'..=b'9', ..]) => {
            matches!(last_line(before), [b'%' | b'T' | b'+' | b'-' | b'/', ..])
        }
        (Format::Csa, [b'N' | b'P' | b'$' | b'\'', ..]) => last_line(before) == b"/",
        (Format::Kif | Format::Ki2, [b'#' | 0x80..=0xff, ..]) => {
            line.starts_with(b"#KI")
                || (starts_with_any(line, &FIRST_HEADERS) && follows_kif_moves(before))
        }
        (Format::Wxf, [b'F', ..]) => {
            line.starts_with(b"FORMAT") && last_line(before).ends_with(b"}END")
        }
        (Format::Wars, [b'+', ..]) => last_line(before).last().is_some_and(u8::is_ascii_uppercase),
        (Format::Jkf | Format::Dojo, [b'{', ..]) => before.trim_ascii_end().ends_with(b"}"),
        (Format::ShogiBoard, [b'[', b'[', ..]) => before.trim_ascii_end().ends_with(b"]]"),
        _ => false,
    }
}

/// The last line that is not blank, trimmed.
fn last_line(bytes: &[u8]) -> &[u8] {
    let bytes = bytes.trim_ascii_end();
    bytes[memrchr2(b'\n', b'\r', bytes).map_or(0, |end| end + 1)..].trim_ascii_start()
}

fn starts_with_any(line: &[u8], starts: &[&[u8]]) -> bool {
    starts.iter().any(|start| line.starts_with(start))
}

fn is_tag(line: &[u8]) -> bool {
    let name = line.iter().skip(1).take_while(|byte| byte.is_ascii_alphanumeric()).count();
    name > 0 && line[1 + name..].starts_with(b" \"")
}

fn ends_in_result(before: &[u8]) -> bool {
    [&b"1-0"[..], b"0-1", b"1/2-1/2", b"*"]
        .iter()
        .any(|result| before.trim_ascii_end().ends_with(result))
}

/// Whether a tag that comes next is the first of its game: not a header's next, nor in a comment.
fn follows_moves(before: &[u8]) -> bool {
    let line = last_line(before);
    let near = &before[before.len().saturating_sub(512)..];
    let is_in_comment = memrchr2(b'{', b'}', near)
        .is_some_and(|at| near[at] == b'{' && near[..at].last().is_none_or(u8::is_ascii));
    !line.is_empty()
        && !line.ends_with(b"]")
        && !matches!(line[0], b'[' | b';' | b'%')
        && !is_in_comment
}

/// 開始日時, 手合割 and 先手： in UTF-8 and in Shift_JIS.
const FIRST_HEADERS: [&[u8]; 6] = [
    "開始日時".as_bytes(),
    "手合割".as_bytes(),
    "先手：".as_bytes(),
    b"\x8a\x4a\x8e\x6e\x93\xfa\x8e\x9e",
    b"\x8e\xe8\x8d\x87\x8a\x84",
    b"\x90\xe6\x8e\xe8\x81\x46",
];

/// Whether the last line is a numbered move or a summary (まで).
fn follows_kif_moves(before: &[u8]) -> bool {
    let line = last_line(before);
    let number = line.iter().take_while(|byte| byte.is_ascii_digit()).count();
    (number > 0 && line[number..].starts_with(b" "))
        || starts_with_any(line, &["まで".as_bytes(), b"\x82\xdc\x82\xc5"])
}
