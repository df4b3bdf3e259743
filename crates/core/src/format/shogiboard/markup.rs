//! Texts are HTML, in a script's string, in a call. Only line breaks and entities mean anything.

use std::fmt::Write;

use crate::entities::entity;

/// What follows a `<br>` at the start of a text.
pub(super) fn after_break(text: &str) -> Option<&str> {
    let (name, rest) = text.split_at_checked(3)?;
    name.eq_ignore_ascii_case("<br")
        .then(|| rest.trim_start_matches([' ', '/']).strip_prefix('>'))?
}

/// A value as plain text, with `\n` between its lines.
pub(super) fn plain(value: &str) -> String {
    let (mut text, mut rest) = (String::new(), value.trim_matches(['\r', '\n']));
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        let meaning = match first {
            '<' => after_break(rest).map(|rest| ('\n', rest.trim_start_matches(['\r', '\n']))),
            '&' => entity(after),
            '\r' => Some(('\n', after.strip_prefix('\n').unwrap_or(after))),
            '`' => after.strip_prefix('`').map(|rest| ('`', rest)),
            _ => None,
        };
        let (ch, after) = meaning.unwrap_or((first, after));
        text.push(ch);
        rest = after;
    }
    text
}

/// A script's string without its backslashes.
pub(super) fn unquoted(string: &str) -> String {
    let mut text = String::with_capacity(string.len());
    let mut chars = string.chars();
    while let Some(ch) = chars.next() {
        match (ch, chars.clone().next()) {
            ('\\', Some(next @ ('n' | '\\' | '"' | '\'' | '/'))) => {
                text.push(if next == 'n' { '\n' } else { next });
                chars.next();
            }
            _ => text.push(ch),
        }
    }
    text
}

/// A text in which nothing can end the string or the call, or be taken for a tag of any kind.
pub(super) fn escaped(text: &str) -> String {
    let mut html = String::with_capacity(text.len());
    for ch in text.chars() {
        match ch {
            '\n' => html.push_str("<br>"),
            _ if ch.is_control() || "&<>\"`[]\\*\u{2028}\u{2029}".contains(ch) => {
                _ = write!(html, "&#{};", u32::from(ch));
            }
            _ => html.push(ch),
        }
    }
    html
}
