//! What web pages and scripts wrap a value in.

use std::borrow::Cow;

use crate::entities::entity;
use crate::text::{Lines, trim};

const LINE_TAGS: [&str; 3] = ["br", "div", "p"];
const STYLE_TAGS: [&str; 10] = ["a", "b", "em", "font", "i", "img", "span", "strong", "u", "wbr"];

/// A value as plain text, with `\n` between its lines.
pub(super) fn plain(value: &str) -> Cow<'_, str> {
    const SPECIAL: [char; 4] = ['<', '&', '\\', '\r'];
    if !value.bytes().any(|byte| SPECIAL.contains(&char::from(byte))) {
        return Cow::Borrowed(value);
    }
    let (mut text, mut rest) = (String::with_capacity(value.len()), value);
    while let Some(at) = rest.find(SPECIAL) {
        text.push_str(&rest[..at]);
        let (special, after) = (char::from(rest.as_bytes()[at]), &rest[at + 1..]);
        let meaning = match special {
            '<' => tag(after),
            '&' => entity(after).map(|(ch, rest)| (Some(ch), rest)),
            '\\' => escape(after).map(|(ch, rest)| (Some(ch), rest)),
            _ => None,
        };
        let (ch, after) = meaning.unwrap_or((Some(special), after));
        text.extend(ch);
        rest = after;
    }
    text.push_str(rest);
    Cow::Owned(Lines::new(&text, 0).map(|(_, line)| line).collect::<Vec<_>>().join("\n"))
}

/// Text between fields, less what a page or a forum lays them out with: tags of any name, and the
/// number of the line.
pub(super) fn without_layout(gap: &str) -> String {
    // A post is escaped once more each time that it is quoted.
    let gap = (0..3).fold(gap.to_owned(), |gap, _| plain(&gap).into_owned());
    let (mut text, mut rest) = (String::new(), &*gap);
    while let Some(at) = rest.find(['<', '[']) {
        text.push_str(&rest[..at]);
        let after = &rest[at + 1..];
        let end = after.find(['<', '>', '[', ']']).filter(|&end| is_layout(&after[..=end]));
        text.push_str(if end.is_some() { "" } else { &rest[at..=at] });
        rest = &after[end.map_or(0, |end| end + 1)..];
    }
    text.push_str(rest);
    // Four digits would be a move.
    let number = trim(&text).trim_end_matches(['.', ':', '：', '、']);
    if number.len() < 4 && number.bytes().all(|byte| byte.is_ascii_digit()) {
        text.clear();
    }
    text
}

/// Whether a text is the rest of a tag such as `</td>` or `[size=2]`, after its first bracket.
fn is_layout(tag: &str) -> bool {
    let Some(inside) = tag.strip_suffix(['>', ']']) else { return false };
    let name = inside.trim_matches('/').split([' ', '=']).next().unwrap_or_default();
    name.starts_with(|ch: char| ch.is_ascii_alphabetic())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

/// A text as a value that [`plain`] gives back, and that stays text in a web page.
pub(super) fn escaped(text: &str) -> String {
    let mut value = String::with_capacity(text.len());
    for (at, ch) in text.char_indices() {
        match ch {
            '\n' => value.push_str("||"),
            '&' => value.push_str("&amp;"),
            '<' => value.push_str("&lt;"),
            '>' => value.push_str("&gt;"),
            '[' if !text[at + 1..].starts_with(['/', 'D', 'd']) => value.push(ch),
            '[' | '\\' | '|' => value.push_str(&format!("&#{};", u32::from(ch))),
            _ => value.push(ch),
        }
    }
    value
}

/// Only the tags that editors put in are markup; `<橘中秘>` is a book's title, and `<a pawn up>` words.
fn tag(text: &str) -> Option<(Option<char>, &str)> {
    let (inside, rest) = text.split_at(text.find(['<', '>'])?);
    let rest = rest.strip_prefix('>')?;
    let bare = inside.trim_matches([' ', '/']);
    let (name, attributes) = bare.split_once(' ').unwrap_or((bare, ""));
    if inside.starts_with(' ') || !(attributes.is_empty() || attributes.contains('=')) {
        return None;
    }
    let is_among = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
    let breaks_line = is_among(&LINE_TAGS) && !inside.starts_with('/');
    (is_among(&LINE_TAGS) || is_among(&STYLE_TAGS)).then_some((breaks_line.then_some('\n'), rest))
}

fn escape(text: &str) -> Option<(char, &str)> {
    // A script that quotes a script doubles the backslash.
    let text = text.strip_prefix('\\').filter(|rest| rest.starts_with('u')).unwrap_or(text);
    let (letter, rest) = text.split_at_checked(1)?;
    match letter {
        "n" => Some(('\n', rest)),
        "r" => Some(('\r', rest)),
        "t" => Some(('\t', rest)),
        "\\" | "'" | "\"" => Some((letter.chars().next()?, rest)),
        "x" => hex(rest, 2).map(|(unit, rest)| (char::from(unit as u8), rest)),
        "u" => {
            let (unit, rest) = hex(rest, 4)?;
            if let Some(ch) = char::from_u32(unit.into()) {
                return Some((ch, rest));
            }
            let (low, rest) = hex(rest.strip_prefix("\\u")?, 4)?;
            Some((char::decode_utf16([unit, low]).next()?.ok()?, rest))
        }
        _ => None,
    }
}

fn hex(text: &str, length: usize) -> Option<(u16, &str)> {
    let (digits, rest) = text.split_at_checked(length)?;
    Some((u16::from_str_radix(digits, 16).ok()?, rest))
}
