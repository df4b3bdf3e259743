//! Detecting a file's format from its content.

use super::Unrecognised;
use crate::features::{ALL_FORMATS, XIANGQI_FORMATS};
use memchr::memmem;

use super::other_games::{self, CHESS};
use super::pgn::Sniff;
use super::{
    Format, ccbridge, ccm, csa, dojo, fen, jkf, kif, mxq, not_records, pfc, pgn, psn, qq_che,
    shogi_pgn, shogiboard, usi, wars, wxf, xqf,
};
use crate::text::trim;

/// How much of a text its format is judged by.
const HEAD: usize = 16 << 10;

/// The format of a file that starts with a binary format's signature.
pub(super) fn binary_format(bytes: &[u8]) -> Option<Result<Format, Unrecognised>> {
    match bytes {
        _ if xqf::sniff(bytes) => Some(Ok(Format::Xqf)),
        _ if ALL_FORMATS && mxq::sniff(bytes) => Some(Ok(Format::Mxq)),
        _ if ALL_FORMATS && ccm::sniff(bytes) => Some(Ok(Format::Ccm)),
        _ => ccbridge::sniff(bytes).map(Ok),
    }
}

pub(super) fn text_format(text: &str) -> Result<Format, Unrecognised> {
    let head = &text[..text.floor_char_boundary(HEAD)];
    // Read as UTF-16, UTF-32 has a zero after every character.
    let zeros = head.chars().take(8).fold(0u8, |bits, ch| bits << 1 | u8::from(ch == '\0'));
    if matches!(zeros, 0b0101_0101 | 0b1010_1010) {
        return Err(Unrecognised::Utf32);
    }
    let start = trim(head);
    if start.get(..8).is_some_and(|marker| marker.eq_ignore_ascii_case("[DhtmlXQ")) {
        return Ok(Format::DhtmlXq);
    }
    let plain = match start.as_bytes().first() {
        Some(b'#' | b'*' | 0x80..) => kif::sniff_plain(head),
        _ => csa::sniff_plain(head).then_some(Format::Csa),
    };
    if let Some(format) = plain {
        return Ok(format);
    }
    let has_call = || ALL_FORMATS && shogiboard::has_call(text);
    if let Some(kind) = not_records::kind(start).filter(|_| !has_call()) {
        return Err(Unrecognised::NotARecord(kind));
    }
    if let Some(format) = by_opening(start) {
        return Ok(format);
    }
    if let Some(game) = other_games::by_opening(start) {
        return Err(Unrecognised::OtherGame(game));
    }
    // Each test is quick to say yes and slow to say no, so a leading `[` brings PGN's forward.
    // Detecting PGN takes its reader. A build without it then finds no game, and the web board
    // falls back to the full one.
    let pgn = || match if XIANGQI_FORMATS { pgn::sniff(head) } else { Sniff::Xiangqi } {
        Sniff::Xiangqi => Some(Ok(Format::Pgn)),
        Sniff::Other(CHESS) => Some(Err(Unrecognised::Chess)),
        Sniff::Other(game) => Some(Err(Unrecognised::OtherGame(game))),
        Sniff::No => None,
    };
    let csa = || csa::sniff(head).then_some(Ok(Format::Csa));
    let kif = || kif::sniff(head).map(Ok);
    let holds = |marker: &[u8; 9]| memmem::find(text.as_bytes(), marker).is_some();
    let dhtmlxq = || {
        [b"[DhtmlXQ_", b"[DHTMLXQ_", b"[dhtmlxq_"]
            .into_iter()
            .any(holds)
            .then_some(Ok(Format::DhtmlXq))
    };
    let found = match start.as_bytes().first() {
        Some(b'[') => pgn().or_else(dhtmlxq).or_else(kif).or_else(csa),
        Some(b'<') => dhtmlxq().or_else(kif).or_else(csa).or_else(pgn),
        Some(b'#' | b'*' | 0x80..) => kif().or_else(csa).or_else(dhtmlxq).or_else(pgn),
        _ => csa().or_else(kif).or_else(dhtmlxq).or_else(pgn),
    };
    // An article may lead up to its game.
    let late_pgn = || memmem::find(text.as_bytes(), b"\n[Red \"").map(|_| Ok(Format::Pgn));
    let calls = || has_call().then_some(Ok(Format::ShogiBoard));
    found.or_else(late_pgn).or_else(calls).unwrap_or(Err(if trim(text).is_empty() {
        Unrecognised::Empty
    } else {
        Unrecognised::Unknown
    }))
}

/// The formats that are plain from how a text begins.
fn by_opening(start: &str) -> Option<Format> {
    match start {
        _ if ALL_FORMATS && dojo::sniff(start) => Some(Format::Dojo),
        _ if ALL_FORMATS && jkf::sniff(start) => Some(Format::Jkf),
        _ if ALL_FORMATS && ccbridge::sniff_xml(start) => Some(Format::Cbf),
        _ if ALL_FORMATS && pfc::sniff(start) => Some(Format::Pfc),
        _ if ALL_FORMATS && qq_che::sniff(start) => Some(Format::Che),
        _ if ALL_FORMATS && wars::sniff(start) => Some(Format::Wars),
        _ if ALL_FORMATS && shogi_pgn::sniff(start) => Some(Format::ShogiPgn),
        _ if ALL_FORMATS && psn::sniff(start) => Some(Format::Psn),
        _ if wxf::sniff(start) => Some(Format::Wxf),
        _ if ALL_FORMATS && shogiboard::sniff(start) => Some(Format::ShogiBoard),
        _ if fen::sniff(start) => Some(Format::Fen),
        _ => usi::sniff(start),
    }
}

/// Whether a text is a web page, which may hold DhtmlXQ anywhere in it.
pub(super) fn is_markup(text: &str) -> bool {
    trim(text).starts_with('<')
}

/// Whether a KIF file that opened with this line would be taken for another format.
pub(super) fn hides_kif(line: &str) -> bool {
    // After a bracket, PGN is tried first, and the lines that follow count towards it.
    line.starts_with('[')
        || shogiboard::has_call(line)
        || (line.starts_with(|ch: char| ch.is_ascii())
            && !matches!(
                text_format(line),
                Ok(Format::Kif | Format::Ki2 | Format::Bod) | Err(Unrecognised::Unknown)
            ))
}
