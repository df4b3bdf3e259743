//! Detecting PSN, Western lists and shogi PGN.

use super::lexer::Lexer;
use super::prose::classify;
use super::start::{first_move, tag};
use super::token::{Kind, Line, Written};
use crate::shogi::evidence::Evidence;
use crate::shogi::notation::western;
use crate::shogi::relatives;
use crate::{Format, Position, Variant};

/// How many lines decide. Tags and a title take fewer.
const LINES: usize = 60;

/// Which of the two formats a text starts in, if either.
pub(in crate::format) fn detect(head: &str) -> Option<Format> {
    // Every xiangqi PGN passes here, and is spared the lexer.
    if head.starts_with("[Game \"Chinese") || !may_be_western(head) {
        return None;
    }
    let mut lines: Vec<Line> = Vec::new();
    for line in Lexer::new(Format::ShogiPgn, head, 1).take(LINES).map(classify) {
        let is_tag =
            matches!(line.tokens.first(), Some(first) if matches!(first.kind, Kind::Tag(_)));
        if is_tag && lines.last().is_some_and(|last| last.moves().next().is_some()) {
            break;
        }
        lines.push(line);
    }
    let evidence = weigh(&lines);
    let variant = tag(&lines, "Variant").map(|variant| variant.text);
    let is_shogi = variant.is_some_and(|name| {
        name.to_ascii_lowercase().ends_with("shogi")
            || relatives::named(name).is_some_and(|_| name.len() > 5)
    });
    let is_tagged = ["Sente", "Gote", "SFEN"].iter().any(|name| tag(&lines, name).is_some());
    let has_tags = lines.iter().any(|line| line.text.starts_with('[') && !line.tokens.is_empty());
    let format = match first_move(&lines) {
        Some(Written::Western(_)) if is_shogi || is_tagged || starts_a_game(&lines) => Format::Psn,
        Some(Written::Algebraic(_)) if has_tags && is_tagged => Format::ShogiPgn,
        _ if has_tags && is_shogi => Format::ShogiPgn,
        _ if has_tags && is_tagged => Format::Psn,
        _ => return None,
    };
    evidence.is_record().then_some(format)
}

/// Whether the start of a text has a word of these formats, or something like `-7f`.
fn may_be_western(head: &str) -> bool {
    let bytes = &head.as_bytes()[..head.len().min(4096)];
    let has = |word: &[u8]| {
        let mut starts = memchr::memchr2_iter(word[0], word[0].to_ascii_uppercase(), bytes);
        starts.any(|at| {
            bytes[at..].get(..word.len()).is_some_and(|own| own.eq_ignore_ascii_case(word))
        })
    };
    let is_square = |at: usize| {
        matches!(bytes[at + 1..], [b'1'..=b'9', b'a'..=b'i' | b'A'..=b'I' | b'1'..=b'9', ..])
    };
    let is_after_piece = |at: usize| {
        !matches!(bytes[..at], [] | [.., b'0'..=b'9', b'0'..=b'9', b'0'..=b'9'] | [.., b'\n'])
    };
    has(b"variant")
        || has(b"sente")
        || has(b"sfen")
        || has(b"gote")
        || memchr::memchr3_iter(b'-', b'x', b'*', bytes)
            .any(|at| is_square(at) && is_after_piece(at))
        || ["–", "－", "P7", "P2", "P5"]
            .iter()
            .any(|marker| memchr::memmem::find(bytes, marker.as_bytes()).is_some())
}

fn weigh(lines: &[Line]) -> Evidence {
    let mut evidence = Evidence::default();
    for line in lines {
        let is_proof = |kind| matches!(kind, Kind::Tag(_) | Kind::Move(_));
        evidence.proofs += line.tokens.iter().filter(|token| is_proof(token.kind)).count();
        if line.tokens.is_empty() && !evidence.is_ample() {
            evidence.add_foreign(line.text);
        }
    }
    evidence
}

/// Whether the moves are shogi's, with nothing else to say so: the first ones can be played from the
/// start, or there are many.
fn starts_a_game(lines: &[Line]) -> bool {
    let written = || lines.iter().flat_map(Line::moves);
    let western =
        || written().filter_map(|m| if let Written::Western(m) = m { Some(m) } else { None });
    let mut position = Position::start(Variant::Shogi);
    let play = |m: &western::Written| {
        let any = m.resolve(&position).ok().or_else(|| m.candidates(&position).pop());
        any.is_some_and(|m| position.play(m).is_ok())
    };
    let played = western().take(2).take_while(play).count();
    let has_tags = lines.iter().any(|line| line.text.starts_with('[') && !line.tokens.is_empty());
    let is_alone = lines.iter().all(|line| line.words.is_empty());
    let is_numbered = lines.iter().any(|line| line.move_number().is_some());
    played == 2
        || (played == 1 && (has_tags || (is_alone && is_numbered)))
        || (western().filter(|m| m.has_action()).count() >= if has_tags { 1 } else { 4 })
}
