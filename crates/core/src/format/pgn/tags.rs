//! The tags that have a meaning, and how a tag is spelt.

use crate::features::FAST_PATHS;
use crate::text::{is_blank, is_wordlike, narrow};
use crate::xiangqi::notation::Ranks;
use crate::{Field, Notation};

/// What a tag is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Field(Field),
    Game,
    Variant,
    Fen,
    Result,
    Notation,
    /// It says how the file is written, which the rest of the file shows anyway.
    Layout,
}

/// Where two names share a role, the first is the one to write.
const TAGS: &[(&str, Role)] = &[
    ("Game", Role::Game),
    ("Event", Role::Field(Field::Event)),
    ("Site", Role::Field(Field::Site)),
    ("Date", Role::Field(Field::Date)),
    ("Round", Role::Field(Field::Round)),
    ("RedTeam", Role::Field(Field::FirstTeam)),
    ("Red", Role::Field(Field::First)),
    ("BlackTeam", Role::Field(Field::SecondTeam)),
    ("Black", Role::Field(Field::Second)),
    ("Result", Role::Result),
    ("FEN", Role::Fen),
    ("ECCO", Role::Field(Field::OpeningCode)),
    ("Opening", Role::Field(Field::Opening)),
    ("Title", Role::Field(Field::Title)),
    ("Group", Role::Field(Field::Group)),
    ("Table", Role::Field(Field::Table)),
    ("EndDate", Role::Field(Field::EndDate)),
    ("RedElo", Role::Field(Field::FirstRating)),
    ("BlackElo", Role::Field(Field::SecondRating)),
    ("RedTime", Role::Field(Field::FirstTime)),
    ("BlackTime", Role::Field(Field::SecondTime)),
    ("TimeControl", Role::Field(Field::TimeControl)),
    ("Annotator", Role::Field(Field::Annotator)),
    ("Author", Role::Field(Field::Author)),
    ("Format", Role::Notation),
    ("SetUp", Role::Layout),
    ("Variant", Role::Variant),
    ("White", Role::Field(Field::First)),
    ("WhiteTeam", Role::Field(Field::FirstTeam)),
    ("WhiteElo", Role::Field(Field::FirstRating)),
    ("RedRating", Role::Field(Field::FirstRating)),
    ("BlackRating", Role::Field(Field::SecondRating)),
    ("Board", Role::Field(Field::Table)),
];

/// The role of a tag, whatever its letter case.
pub(super) fn role(name: &str) -> Option<Role> {
    TAGS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, role)| role)
}

/// The name to write for a role.
pub(super) fn name(role: Role) -> Option<&'static str> {
    TAGS.iter().find(|&&(_, known)| known == role).map(|&(name, _)| name)
}

/// The values of the `Format` tag. Where moves are not coordinates, a crooked one may still be.
const NOTATIONS: [(&str, Notation, Ranks); 5] = [
    ("Chinese", Notation::Chinese, Ranks::FromZero),
    ("WXF", Notation::Wxf, Ranks::FromZero),
    ("ICCS", Notation::Iccs, Ranks::FromZero),
    ("UCI", Notation::Uci, Ranks::FromOne),
    ("XBoard", Notation::Algebraic, Ranks::FromZero),
];

pub(super) fn notation_name(notation: Notation) -> &'static str {
    NOTATIONS.iter().find(|&&(_, known, _)| known == notation).unwrap_or(&NOTATIONS[0]).0
}

/// How the notation with this name numbers the ranks.
pub(super) fn ranks(name: &str) -> Option<Ranks> {
    NOTATIONS.iter().find(|(known, ..)| known.eq_ignore_ascii_case(name)).map(|&(.., ranks)| ranks)
}

/// Whether a value only says that nothing is known: `?`, `????.??.??`, `-`.
pub(super) fn is_unknown(value: &str) -> bool {
    value == "-" || value.chars().all(|ch| matches!(ch, '?' | '？' | '.'))
}

/// The tag at the start of a text: its name, its value, and the text after it.
///
/// Values hold bare quotes and brackets, so only a quote and then a bracket ends one, or else the
/// end of the line. A known tag may do without the quotes.
pub(super) fn scan(text: &str) -> Option<(&str, &str, &str)> {
    FAST_PATHS.then_some(text).and_then(scan_usual).or_else(|| scan_any(text))
}

/// `[Name "value"]`, with no other bracket in the value.
fn scan_usual(text: &str) -> Option<(&str, &str, &str)> {
    let inside = text.strip_prefix('[')?;
    let (name, rest) =
        inside.split_at(inside.bytes().position(|byte| !byte.is_ascii_alphabetic())?);
    let body = rest.strip_prefix(" \"").filter(|_| !name.is_empty())?;
    // Full-width brackets and quotes start with 0xEF.
    let end = body.bytes().position(|byte| matches!(byte, b']' | b'\n' | b'\r' | b'\\' | 0xef))?;
    Some((name, body[..end].strip_suffix('"')?, body[end..].strip_prefix(']')?))
}

fn scan_any(text: &str) -> Option<(&str, &str, &str)> {
    let inside = text.strip_prefix(['[', '［'])?.trim_start_matches(is_space);
    let (name, rest) = inside.split_at(inside.find(|c: char| !is_wordlike(c) && c != '_')?);
    let rest = rest.trim_start_matches(is_space);
    let quoted = rest.strip_prefix(is_quote);
    if name.is_empty() || (quoted.is_none() && role(name).is_none()) {
        return None;
    }
    let body = quoted.unwrap_or(rest);
    let mut end = body.len();
    for (at, ch) in body.match_indices([']', '］', '\n', '\r']) {
        if matches!(ch, "\n" | "\r") {
            end = at;
            break;
        }
        let value = body[..at].trim_end_matches(is_space);
        if let Some(value) = quoted.map_or(Some(value), |_| value.strip_suffix(is_quote)) {
            let rest = &body[at + ch.len()..];
            if quoted.is_some()
                && value.ends_with('\\')
                && let Some(length) = escaped_length(rest)
            {
                return Some((name, &body[..at + ch.len() + length], &rest[length + 2..]));
            }
            // `[Event]` is a section of settings, and `[Event 1](page.md)` a link in Markdown.
            let is_tag = quoted.is_some() || !(value.is_empty() || rest.starts_with('('));
            return is_tag.then_some((name, value, rest));
        }
    }
    let value = body[..end].trim_end_matches(is_space);
    let value = value.strip_suffix(|ch| is_quote(ch) || ch == ']').unwrap_or(value);
    Some((name, value, &body[end..]))
}

/// How far a value goes on after `\"]`, which ends it in `[Site "C:\"]`. It does so only if the
/// line's next bare quote closes a tag.
fn escaped_length(rest: &str) -> Option<usize> {
    let mut chars = memchr::memchr3_iter(b'"', b'\n', b'\r', rest.as_bytes());
    let at = chars.find(|&at| !rest[..=at].ends_with("\\\""))?;
    rest[at..].starts_with("\"]").then_some(at)
}

pub(super) fn is_quote(ch: char) -> bool {
    matches!(narrow(ch), '"' | '“' | '”')
}

pub(super) fn is_space(ch: char) -> bool {
    is_blank(ch) && !matches!(ch, '\n' | '\r')
}
