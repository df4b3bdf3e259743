//! Detecting KIF and KI2.

use super::line::Line;
use crate::Format;
use crate::shogi::evidence::Evidence;
use crate::shogi::headers::kif_field;
use crate::text::{Lines, trim};

/// So many known headers are proof, where a long comment keeps the moves out of sight.
const ENOUGH_HEADERS: usize = 4;

/// Judges the start of any file.
pub(crate) fn sniff(text: &str) -> Option<Format> {
    let (evidence, shown) = weigh(text, Evidence::is_ample);
    evidence
        .is_record()
        .then(|| shown.unwrap_or_else(|| without_moves(Lines::new(text, 1), Format::Kif)))
}

/// Judges only by the first lines, which must leave no doubt.
pub(crate) fn sniff_plain(text: &str) -> Option<Format> {
    let (evidence, shown) = weigh(text, Evidence::is_plain_or_not);
    evidence
        .is_plain()
        .then(|| shown.unwrap_or_else(|| without_moves(Lines::new(text, 1), Format::Kif)))
}

/// The evidence, and the format that the first moves show if it is a record's.
fn weigh(text: &str, is_enough: fn(&Evidence) -> bool) -> (Evidence, Option<Format>) {
    let mut evidence = Evidence::default();
    let (mut headers, mut shown) = (0, None);
    let mut lines = Lines::new(text, 1);
    for (_, text) in lines.by_ref() {
        let line = Line::parse(text);
        if shown.is_none() && line.opens_moves() {
            shown = Line::format_of(text);
        }
        match line {
            Line::Blank | Line::Remark | Line::Comment(_) | Line::Bookmark(_) => {}
            Line::Signature if text.contains("version") => {
                evidence.proofs += 1;
            }
            Line::Heading | Line::Rank(_) | Line::Header("手合割", _) => evidence.proofs += 1,
            Line::Move(entry) if entry.is_clean() => evidence.proofs += 1,
            Line::Marked(moves)
                if moves.is_mostly_moves() || moves.starts_well() && !moves.is_prose() =>
            {
                evidence.proofs += moves.count()
            }
            Line::Header(key, _) if kif_field(key).is_some() => headers += 1,
            Line::Header(..) if text.contains('：') => {}
            Line::Header(..) | Line::Move(_) | Line::Marked(_) | Line::Signature | Line::Other => {
                evidence.add_foreign(trim(text));
            }
            _ => evidence.hints += 1,
        }
        if is_enough(&evidence) {
            break;
        }
    }
    evidence.hints += headers;
    evidence.proofs += usize::from(headers >= ENOUGH_HEADERS && text.contains("後手"));
    let later = || lines.find_map(|(_, line)| Line::format_of(line));
    let shown = evidence.is_record().then(|| shown.or_else(later)).flatten();
    (evidence, shown)
}

/// The format of lines that have no moves to detect it by: BOD for a diagram alone, or else `presumed`.
pub(super) fn without_moves(lines: Lines, presumed: Format) -> Format {
    let mut format = presumed;
    for (_, text) in lines {
        match Line::parse(text) {
            Line::Rank(_) => format = Format::Bod,
            Line::Signature if text.contains("#KI2") => return Format::Ki2,
            Line::Heading if presumed == Format::Bod => return Format::Kif,
            Line::Heading => return presumed,
            _ => {}
        }
    }
    format
}
