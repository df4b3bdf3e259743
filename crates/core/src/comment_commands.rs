//! The commands in which a comment holds what its format has no other place for: `[%nag !]`.

use std::fmt::Write;

use percent_encoding::percent_decode_str;

/// The signs of PGN's numeric annotations, from 1 on.
const SIGNS: [&str; 6] = ["!", "?", "!!", "??", "!?", "?!"];

/// An annotation or a bookmark.
pub(crate) enum Note {
    Annotation(u8),
    Bookmark(String),
}

/// An annotation as people write it or, failing that, as PGN does.
pub(crate) fn annotation_sign(annotation: u8) -> String {
    let sign = SIGNS.get(usize::from(annotation).wrapping_sub(1));
    sign.map_or_else(|| format!("${annotation}"), |&sign| sign.to_owned())
}

/// The commands for some annotations and bookmarks.
pub(crate) fn note_commands(annotations: &[u8], bookmarks: &[String]) -> String {
    let annotations = annotations.iter().map(|&it| format!("[%nag {}]", annotation_sign(it)));
    annotations.chain(bookmarks.iter().map(|it| format!("[%bookmark {}]", encoded(it)))).collect()
}

/// A name with `%5D` and the like for the characters that would end its command or its comment.
fn encoded(name: &str) -> String {
    let mut text = String::new();
    for ch in name.chars() {
        match ch {
            '%' | '[' | ']' | '{' | '}' | '\0'..' ' => _ = write!(text, "%{:02X}", u32::from(ch)),
            _ => text.push(ch),
        }
    }
    text
}

/// The note whose command starts a text, and what follows it.
pub(crate) fn scan_note(text: &str) -> Option<(Note, &str)> {
    let (name, rest) = ["[%nag ", "[%bookmark "]
        .into_iter()
        .find_map(|name| Some((name, text.strip_prefix(name)?)))?;
    let (value, rest) = rest.split_at(rest.find(['[', ']', '\n'])?);
    let note = match name {
        "[%nag " => Note::Annotation(match SIGNS.iter().position(|&sign| sign == value) {
            Some(index) => index as u8 + 1,
            None => value.strip_prefix('$')?.parse().ok()?,
        }),
        _ => Note::Bookmark(percent_decode_str(value).decode_utf8_lossy().into_owned()),
    };
    Some((note, rest.strip_prefix(']')?))
}

/// A comment without the commands that `scan` reads, and what those said. Other commands stay.
pub(crate) fn split<'a, T>(
    comment: &'a str,
    scan: impl Fn(&'a str) -> Option<(T, &'a str)>,
) -> Option<(String, Vec<T>)> {
    let (mut text, mut all, mut rest) = (String::new(), Vec::new(), comment);
    while let Some(at) = rest.find("[%") {
        let (before, command) = rest.split_at(at);
        text.push_str(before);
        match scan(command) {
            Some((found, after)) => {
                all.push(found);
                let starts_line = text.is_empty() || text.ends_with('\n');
                let is_after_blank = starts_line || text.ends_with(' ');
                rest = if is_after_blank { after.trim_start_matches(' ') } else { after };
                rest = rest.strip_prefix('\n').filter(|_| starts_line).unwrap_or(rest);
            }
            None => {
                text.push('[');
                rest = &command[1..];
            }
        }
    }
    (!all.is_empty()).then(|| ((text + rest).trim().to_owned(), all))
}
