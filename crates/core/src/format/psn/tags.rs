//! The tags that have a meaning, and how a tag is spelt.

use crate::shogi::scanner::Scanner;
use crate::text::{is_blank, narrow, trim};
use crate::{Field, Outcome, Side};

/// The tags that say what the game is, and are no headers of the record.
const STRUCTURAL: [&str; 6] = ["Result", "SFEN", "FEN", "Handicap", "Variant", "SetUp"];

const FIELDS: [(&str, Field); 11] = [
    ("Event", Field::Event),
    ("Site", Field::Site),
    ("Venue", Field::Site),
    ("Date", Field::Date),
    ("Round", Field::Round),
    ("Opening", Field::Opening),
    ("Title", Field::Title),
    ("TimeControl", Field::TimeControl),
    ("Annotator", Field::Annotator),
    ("Author", Field::Author),
    ("Board", Field::Table),
];

pub(super) fn is_structural(name: &str) -> bool {
    STRUCTURAL.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// The side that a word names. Shogi players call sente Black, and chess programs White.
pub(super) fn side_named(word: &str, is_pgn: bool) -> Option<Side> {
    let colours = if is_pgn { ["White", "Black"] } else { ["Black", "White"] };
    let is_it = |side: &Side| {
        let names = [["Sente", "Gote"], ["Shitate", "Uwate"], colours];
        names.iter().any(|names| names[*side as usize].eq_ignore_ascii_case(word))
    };
    Side::BOTH.into_iter().find(is_it)
}

pub(super) fn field(name: &str, is_pgn: bool) -> Option<Field> {
    let of_side = |suffix: &str, fields: [Field; 2]| {
        let (side, rest) = name.split_at_checked(name.len().checked_sub(suffix.len())?)?;
        rest.eq_ignore_ascii_case(suffix)
            .then(|| Some(fields[side_named(side, is_pgn)? as usize]))?
    };
    let ratings = [Field::FirstRating, Field::SecondRating];
    (FIELDS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, field)| field))
        .or_else(|| of_side("", [Field::First, Field::Second]))
        .or_else(|| of_side("Elo", ratings))
        .or_else(|| of_side("Rating", ratings))
        .or_else(|| of_side("Team", [Field::FirstTeam, Field::SecondTeam]))
}

pub(super) fn outcome(word: &str) -> Option<Outcome> {
    (word.len() <= 24).then_some(())?;
    let plain = |ch| if matches!(ch, '–' | '−' | '—') { '-' } else { narrow(ch) };
    match &*word.chars().filter(|&ch| !is_blank(ch)).map(plain).collect::<String>() {
        "1-0" => Some(Outcome::Win(Side::First)),
        "0-1" => Some(Outcome::Win(Side::Second)),
        "1/2-1/2" | "½-½" | "0.5-0.5" | "1/2" | "Draw" | "draw" => Some(Outcome::Draw),
        "*" => Some(Outcome::Unknown),
        _ => None,
    }
}

/// Whether a value only says that nothing is known: `?`, `????.??.??`, `-`.
pub(super) fn is_unknown(value: &str) -> bool {
    value == "-" || value.chars().all(|ch| matches!(ch, '?' | '.'))
}

pub(super) fn is_tag(line: &str) -> bool {
    scan(trim(line), false).is_some()
}

/// The tag at the start of a line's rest: its name, its value, and the text after it. At the start
/// of a line, a known one may be typed as `Sente: name`.
pub(super) fn scan(text: &str, starts_line: bool) -> Option<(&str, &str, &str)> {
    let mut scanner = Scanner::new(text);
    let is_bracketed = scanner.eat('[');
    (is_bracketed || starts_line).then_some(())?;
    let start = *scanner.skip_blanks();
    while scanner.take(|ch| (ch.is_ascii_alphanumeric() || ch == '_').then_some(())).is_some() {}
    let name = Some(scanner.since(start)).filter(|name| !name.is_empty())?;
    if !is_bracketed {
        let is_known = || is_structural(name) || field(name, false).is_some();
        let end = &text[text.len()..];
        return (scanner.skip_blanks().eat(':') && is_known())
            .then(|| (name, trim(scanner.rest()), end));
    }
    let is_quote = |ch| matches!(narrow(ch), '"' | '“' | '”');
    let body = scanner.skip_blanks().rest().strip_prefix(is_quote)?;
    // Values hold bare quotes and brackets, so only a quote and then a bracket ends one.
    let closed = body.match_indices([']', '］']).find_map(|(at, bracket)| {
        let value = body[..at].trim_end_matches(is_blank).strip_suffix(is_quote)?;
        Some((name, trim(value), &body[at + bracket.len()..]))
    });
    closed.or(Some((name, trim(body).trim_end_matches(is_quote), &body[body.len()..])))
}
