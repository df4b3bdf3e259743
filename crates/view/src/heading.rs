//! The lines that say which game this is.

use qifu_core::{Field, Record, Side, Variant};

use crate::status::result_text;
use crate::token::side_mark;
use crate::{Language, Line, Role, Span, printable};

/// A line each for the players, the result, the title, the event, and the place and date. What the
/// record does not give is left out. The lines are not cut to any width.
///
/// ```
/// use qifu_core::Format;
/// use qifu_view::{Language, heading, plain};
///
/// let record = &Format::Pgn.read("[Red \"甲\"]\n[Black \"乙\"]\n1. h2e2 1-0")[0];
/// let lines: Vec<_> = heading(record, Language::English).iter().map(|line| plain(line)).collect();
/// assert_eq!(lines, ["帥 甲", "將 乙", "1-0 Red wins"]);
/// ```
pub fn heading(record: &Record, language: Language) -> Vec<Line> {
    let mut lines = Vec::new();
    if Side::BOTH.iter().any(|&side| !record.player(side).is_empty()) {
        lines.extend(Side::BOTH.map(|side| player(record, side, language)));
    }
    lines.extend(result_text(record.outcome(), record, language).map(|words| {
        let result = language.result(record.outcome(), record.variant(), record.is_handicap());
        let mut line = vec![Span::new(result, Role::Result)];
        // Only a score in figures needs words beside it.
        let is_score = language == Language::English;
        line.extend(is_score.then(|| Span::new(format!(" {words}"), Role::Detail)));
        line
    }));
    let event = Some(record.event()).filter(|&event| event != record.title());
    lines.extend(joined(&[record.title()], Role::Plain));
    lines.extend(joined(event.as_slice(), Role::Plain));
    // PGN writes an unknown date as `????.??.??`.
    let date = record.field(Field::Date).trim_end_matches(['?', '.']);
    lines.extend(joined(&[record.field(Field::Site), date], Role::Detail));
    lines
}

fn player(record: &Record, side: Side, language: Language) -> Line {
    let mark = match (record.variant(), side) {
        (Variant::Xiangqi, Side::First) => '帥',
        (Variant::Xiangqi, Side::Second) => '將',
        (Variant::Shogi, _) => side_mark(side),
    };
    let name = match record.player(side) {
        "" => language.side(side, record.variant(), record.is_handicap()),
        name => name,
    };
    let mut line = vec![Span::new(format!("{mark} {}", printable(name)), Role::Player(side))];
    let rating = record.rating(side).map(|rating| rating.to_string());
    let unsaid = rating.filter(|rating| !name.contains(rating));
    line.extend(unsaid.map(|rating| Span::new(format!(" {rating}"), Role::Detail)));
    line
}

fn joined(parts: &[&str], role: Role) -> Option<Line> {
    let parts: Vec<_> = parts.iter().copied().filter(|part| !part.is_empty()).collect();
    (!parts.is_empty()).then(|| vec![Span::new(printable(&parts.join(" · ")), role)])
}
