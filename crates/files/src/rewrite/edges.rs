//! What each format has at a game's edges, and between two games.

use std::ops::Range;

use memchr::memmem;
use qifu_core::{Encoding, Format};

use super::style::with_line_end;
use crate::text::decode;

/// A text, cut wherever a game may start or end: at lines or, in DhtmlXQ, at its brackets.
pub(super) struct Pieces<'a> {
    bytes: &'a [u8],
    cuts: Vec<usize>,
}

impl<'a> Pieces<'a> {
    pub(super) fn of(bytes: &'a [u8], format: Format) -> Pieces<'a> {
        let at_bracket = |at: usize| match &bytes[at + 1..] {
            [b'/', rest @ ..] if starts_with(rest, "DhtmlXQ") => {
                rest.iter().take(64).position(|&byte| byte == b']').map(|end| at + end + 3)
            }
            rest => starts_with(rest, "DhtmlXQ").then_some(at),
        };
        let ends_line = |at: &usize| !bytes[*at..].starts_with(b"\r\n");
        let mut cuts: Vec<usize> = match format {
            Format::DhtmlXq => memchr::memchr_iter(b'[', bytes).filter_map(at_bracket).collect(),
            _ => memchr::memchr2_iter(b'\n', b'\r', bytes)
                .filter(ends_line)
                .map(|at| at + 1)
                .collect(),
        };
        cuts.extend([0, bytes.len()]);
        cuts.sort_unstable();
        cuts.dedup();
        Pieces { bytes, cuts }
    }

    pub(super) fn count(&self) -> usize {
        self.cuts.len() - 1
    }

    pub(super) fn range(&self, pieces: Range<usize>) -> Range<usize> {
        self.cuts[pieces.start]..self.cuts[pieces.end]
    }

    fn text(&self, piece: usize, encoding: Encoding) -> String {
        decode(&self.bytes[self.range(piece..piece + 1)], encoding)
    }
}

/// Adds the pieces round a game's core that are its own, none of them before `floor`.
pub(super) fn widen(
    pieces: &Pieces,
    core: Range<usize>,
    floor: usize,
    format: Format,
    encoding: Encoding,
) -> Range<usize> {
    let text = |piece: usize| pieces.text(piece, encoding);
    let (mut start, mut end) = (core.start, core.end);
    for piece in (floor..core.start).rev() {
        match above(format, text(piece).trim(), text(piece + 1).trim()) {
            Line::Own => start = piece,
            Line::Neutral => {}
            Line::Foreign => break,
        }
    }
    for piece in core.end..pieces.count() {
        match below(format, text(piece).trim_end(), text(piece - 1).trim()) {
            Line::Own => end = piece + 1,
            Line::Neutral => {}
            Line::Foreign => break,
        }
    }
    start..end
}

enum Line {
    Own,
    /// It is the game's only if one beyond it is.
    Neutral,
    Foreign,
}

fn judge(is_own: bool, is_neutral: bool) -> Line {
    match (is_own, is_neutral) {
        (true, _) => Line::Own,
        (_, true) => Line::Neutral,
        _ => Line::Foreign,
    }
}

fn above(format: Format, line: &str, next: &str) -> Line {
    let is_blank = line.is_empty();
    match format {
        Format::DhtmlXq if opens_game(next) => Line::Foreign,
        Format::DhtmlXq => judge(starts_with(line.as_bytes(), "[DhtmlXQ"), !closes_game(line)),
        Format::ShogiBoard if next.starts_with("[[") => Line::Foreign,
        Format::ShogiBoard => judge(line.starts_with("[["), !line.ends_with("]]")),
        Format::Pgn => judge(is_tag(line), is_blank),
        Format::Csa => judge(
            line.starts_with(['V', 'N', '$', 'P', '+', '-']) || line.starts_with("'CSA"),
            is_blank || line.starts_with('\''),
        ),
        Format::Kif | Format::Ki2 | Format::Bod if line.starts_with('#') => {
            judge(line.starts_with("#KI"), true)
        }
        Format::Kif | Format::Ki2 | Format::Bod => judge(is_kif_head(line), is_blank),
        _ => Line::Foreign,
    }
}

fn below(format: Format, line: &str, last: &str) -> Line {
    let (is_blank, words) = (line.is_empty(), line.trim_start());
    match format {
        Format::DhtmlXq if closes_game(last) || opens_game(words) => Line::Foreign,
        Format::DhtmlXq => judge(line.to_ascii_lowercase().contains("[/dhtmlxq"), true),
        Format::Pgn if is_tag(words) => judge(is_tag(last) && !words.starts_with("[Game "), false),
        Format::Pgn => {
            let is_sign = |ch: char| "0123456789./-*() ".contains(ch);
            judge(!is_blank && words.chars().all(is_sign) && !words.starts_with("--"), is_blank)
        }
        Format::Csa => judge(words.starts_with(['%', 'T', '+', '-', 'P']), is_blank),
        Format::Kif | Format::Ki2 | Format::Bod => {
            let starts =
                ["まで", "変化：", "手数-", "手数＝", "先手番", "後手番", "下手番", "上手番"];
            let follows_head = is_kif_head(last) && is_kif_head(words) && !last.starts_with("手数");
            judge(starts.iter().any(|start| words.starts_with(start)) || follows_head, is_blank)
        }
        Format::ShogiBoard if last.ends_with("]]") || words.starts_with("[[") => Line::Foreign,
        Format::ShogiBoard => judge(words.ends_with("]]"), true),
        Format::Jkf => judge(!is_blank && !line.starts_with('{'), is_blank),
        _ => Line::Foreign,
    }
}

fn is_tag(line: &str) -> bool {
    line.starts_with('[') && line.ends_with(']') && line.contains('"')
}

fn is_kif_head(line: &str) -> bool {
    let starts = ["手数", "９ ８", "|", "+-", "先手番", "後手番", "下手番", "上手番"];
    starts.iter().any(|start| line.starts_with(start))
        || (line.contains('：') && !line.starts_with(['*', '#']) && !line.starts_with("変化"))
}

fn starts_with(bytes: &[u8], start: &str) -> bool {
    bytes.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start.as_bytes()))
}

fn opens_game(piece: &str) -> bool {
    starts_with(piece.as_bytes(), "[DhtmlXQ") && !piece[8..].starts_with('_')
}

fn closes_game(piece: &str) -> bool {
    let last = piece.rfind('[').map_or("", |at| &piece[at..]);
    starts_with(last.as_bytes(), "[/DhtmlXQ") && !last[9..].starts_with('_')
}

/// Whether a game can be cut out at its lines. In a script, a log or a quotation, they hold more.
pub(super) fn stands_alone(
    game: &[u8],
    stretch: &[u8],
    format: Format,
    encoding: Encoding,
) -> bool {
    let game = game.trim_ascii();
    match format {
        Format::Jkf => game.starts_with(b"{") && game.ends_with(b"}"),
        Format::ShogiBoard => game.starts_with(b"[[") && game.ends_with(b"]]"),
        Format::DhtmlXq => {
            starts_with(game, "[DhtmlXQ") && game.ends_with(b"]") && !has(game, "[\\/")
        }
        Format::Usi | Format::Sfen | Format::Fen => !has(stretch, "bestmove"),
        Format::Pgn | Format::Csa | Format::Kif | Format::Ki2 | Format::Bod => {
            let wrappers = ["<pre", "</pre", "<textarea", "</textarea", "</body", "\n```", "\n> ["];
            let bare = without_comments(&decode(game, encoding), format);
            !game.starts_with(b">") && !wrappers.iter().any(|it| bare.contains(it))
        }
        _ => true,
    }
}

/// A comment may say anything, and is written again.
fn without_comments(game: &str, format: Format) -> String {
    if format != Format::Pgn {
        let is_comment = |line: &&str| line.starts_with('*') || line.starts_with("'*");
        return game.split_inclusive('\n').filter(|line| !is_comment(line)).collect();
    }
    let parts = game.split_inclusive('}');
    parts.map(|it| it.split_once('{').filter(|_| it.ends_with('}')).map_or(it, |it| it.0)).collect()
}

pub(super) fn has(bytes: &[u8], text: &str) -> bool {
    memmem::find(bytes, text.as_bytes()).is_some()
}

/// What stands between two games, neither of which has its last line end.
pub(super) fn joint(format: Format, line_end: &str) -> Vec<u8> {
    let joint = match format {
        Format::Csa => "\n/\n",
        Format::Fen | Format::Sfen | Format::Usi | Format::Jkf => "\n",
        _ => "\n\n",
    };
    with_line_end(joint.as_bytes(), line_end)
}

/// Whether a byte may be part of a [`joint`].
pub(super) fn is_joint(byte: u8, format: Format) -> bool {
    matches!(byte, b'\r' | b'\n') || (format == Format::Csa && byte == b'/')
}
