//! Fitting a game's new text into the old one's place, with what that had and no record holds.

use std::collections::HashSet;

use memchr::memmem;
use qifu_core::{Encoding, Format, Record};

use super::edges::has;
use super::likeness::digest;
use crate::text::decode;

/// How many leftovers are tried one by one, each of which takes a reading of the game.
const MOST_TRIES: usize = 200;

/// A game's bytes, and the digest that they must be read with.
#[derive(Clone)]
pub(super) struct Text {
    pub bytes: Vec<u8>,
    pub digest: u64,
}

/// A game as the writer gave it, with what the old one had that no record holds.
pub(super) fn fitted(new: &[u8], old: &[u8], stretch: &[u8], format: Format) -> Vec<u8> {
    match format {
        Format::DhtmlXq => in_page(new, old, stretch),
        Format::Cbr => qifu_core::rewrite_cbr(old, new),
        Format::Kif | Format::Ki2 | Format::Bod => {
            let lines = |text| <[u8]>::split_inclusive(text, |&byte| byte == b'\n');
            let is_remark = |line: &&[u8]| {
                line.starts_with(b"#") && !line.starts_with(b"#KI") && line.ends_with(b"\n")
            };
            let head = lines(new).next().filter(|it| it.starts_with(b"#KI")).unwrap_or_default();
            let remarks = lines(old).filter(is_remark).filter(|it| memmem::find(new, it).is_none());
            [head]
                .into_iter()
                .chain(remarks)
                .chain([&new[head.len()..]])
                .flatten()
                .copied()
                .collect()
        }
        _ => new.to_vec(),
    }
}

/// A page finds its game by the outer brackets, and must not take a comment for markup.
fn in_page(new: &[u8], old: &[u8], stretch: &[u8]) -> Vec<u8> {
    let is_page = stretch.trim_ascii_start().starts_with(b"<") || has(stretch, "</");
    let is_one_line = !old.contains(&b'\n') && !old.contains(&b'\r');
    let inner = new.strip_prefix(b"[DhtmlXQ]").and_then(|it| it.strip_suffix(b"[/DhtmlXQ]"));
    let name = old[1..].split(|&byte| byte == b']').next().filter(|name| !name.contains(&b'_'));
    let (Some(inner), Some(name)) = (inner, name) else { return new.to_vec() };
    let mut bytes = [b"[", name, b"]"].concat();
    for byte in inner {
        bytes.extend(match byte {
            b'\r' | b'\n' if is_one_line => &b""[..],
            b'<' if is_page => b"&lt;",
            b'"' if is_page && is_one_line => b"&quot;",
            b'\'' if is_page && is_one_line => b"&#39;",
            _ => std::slice::from_ref(byte),
        });
    }
    [&bytes[..], b"[/", name, b"]"].concat()
}

/// Puts at a game's head the CSA remarks, PGN escape lines or DhtmlXQ tags of its old text that no record holds.
pub(super) fn keep_leftovers(new: &mut Text, old: &[u8], record: &Record, encoding: Encoding) {
    let (format, bytes) = (record.format(), &new.bytes);
    let after = |end: u8| bytes.iter().position(|&byte| byte == end).map_or(0, |at| at + 1);
    let (at, leftovers) = match format {
        Format::Csa if bytes.starts_with(b"'CSA") => (after(b'\n'), remarks(old, record, encoding)),
        Format::Pgn => (after(b'\n'), remarks(old, record, encoding)),
        Format::Csa => (0, remarks(old, record, encoding)),
        Format::DhtmlXq => (after(b']'), tags(old, bytes)),
        _ => return,
    };
    let with = |kept: &[&[u8]]| [&bytes[..at], &kept.concat(), &bytes[at..]].concat();
    // One that changes the game was read after all, and the user has taken it out.
    let is_same = |kept: &[&[u8]]| matches!(&format.read(&decode(&with(kept), encoding))[..], [it] if digest(it) == new.digest);
    let mut kept = leftovers.clone();
    if !kept.is_empty() && !is_same(&kept) {
        kept.clear();
        for leftover in leftovers.into_iter().take(MOST_TRIES) {
            kept.push(leftover);
            kept.truncate(kept.len() - usize::from(!is_same(&kept)));
        }
    }
    new.bytes = with(&kept);
}

fn remarks<'a>(old: &'a [u8], record: &Record, encoding: Encoding) -> Vec<&'a [u8]> {
    let written_anew = ["'*", "'CSA", "'black_rate:", "'white_rate:", "'summary:"];
    let comments = record.nodes().flat_map(|node| node.comment().lines());
    let comments: HashSet<&str> = comments.map(str::trim).collect();
    let is_left = |line: &&[u8]| {
        let line = decode(line, encoding);
        let sign = if record.format() == Format::Pgn { '%' } else { '\'' };
        let words = line.strip_prefix(sign).filter(|_| line.ends_with('\n'));
        let is_in_comment =
            |words: &str| comments.contains(words.trim()) || comments.contains(line.trim());
        words.is_some_and(|words| !is_in_comment(words))
            && !written_anew.iter().any(|start| line.starts_with(start))
    };
    old.split_inclusive(|&byte| byte == b'\n').filter(is_left).collect()
}

fn tags<'a>(old: &'a [u8], new: &[u8]) -> Vec<&'a [u8]> {
    const OPEN: &str = "[DhtmlXQ_";
    let of_the_moves = ["move", "comment", "binit", "fen", "length"];
    let tag = |at: usize| {
        let (rest, text) = (&old[at + OPEN.len()..], &old[at..]);
        let name = str::from_utf8(&rest[..memchr::memchr(b']', rest)?]).ok()?;
        let (open, close) = (format!("{OPEN}{name}]"), format!("[/DhtmlXQ_{name}]"));
        let end = memmem::find(text, b"[/DhtmlXQ")?;
        let is_left = end > open.len()
            && text[end..].starts_with(close.as_bytes())
            && !of_the_moves.iter().any(|start| name.starts_with(start))
            && !has(new, &open);
        is_left.then(|| &text[..end + close.len()])
    };
    memmem::find_iter(old, OPEN).filter_map(tag).collect()
}

/// The fields of a JKF game's text that are neither the format's nor headers, each with its offset.
pub(super) fn foreign_fields<'a>(old: &'a [u8], record: &Record) -> Vec<(usize, &'a str)> {
    const KNOWN: &str = "header initial preset data board hands moves move comments special forks time \
        now total h m s color kind from to x y piece same promote capture relative FU KY KE GI KI KA HI";
    let mut seen: HashSet<&str> = KNOWN.split(' ').collect();
    // Inside a string, a quote has a backslash before it, which no name has.
    let name_before = |colon: usize| {
        let quoted = old[..colon].trim_ascii_end().strip_suffix(b"\"")?;
        let start =
            quoted.iter().rposition(|&byte| !byte.is_ascii_alphanumeric() && byte != b'_')?;
        let name = str::from_utf8(&quoted[start + 1..]).ok()?;
        (quoted[start] == b'"' && !name.is_empty()).then_some((start, name))
    };
    let names = memchr::memchr_iter(b':', old).filter_map(name_before);
    names.filter(|&(_, name)| seen.insert(name) && !record.has_header(name)).collect()
}
