//! Finds the games in a text, and the fields in each.

use super::fields::{Role, role};
use crate::text::Lines;

const NAME: &str = "DhtmlXQ";

/// One field, as the file has it.
pub(super) struct Entry<'a> {
    pub(super) name: &'a str,
    pub(super) value: &'a str,
    pub(super) line: u64,
    /// Whether the text ends before the value does.
    pub(super) is_cut_off: bool,
}

/// Calls `found` with the fields of each game.
pub(super) fn each<'a>(text: &'a str, first_line: u64, mut found: impl FnMut(&[Entry<'a>])) {
    let (mut entries, mut is_inside) = (Vec::new(), false);
    let (mut line, mut counted) = (first_line, 0);
    let mut markers = markers(text).peekable();
    while let Some(marker) = markers.next() {
        match marker.field {
            Some(name) if !marker.is_closing => {
                // A closing name can be wrong or missing, so any marker ends the value.
                let end = markers.peek().map(|next| next.start);
                // With the bracket, the last line is never empty, and so is always counted.
                line += Lines::new(&text[counted..=marker.start], 0).count() as u64 - 1;
                counted = marker.start;
                // Forums and scripts put a backslash before a bracket.
                let value = text[marker.end..end.unwrap_or(text.len())].trim_end_matches('\\');
                entries.push(Entry { name, value, line, is_cut_off: end.is_none() });
            }
            Some(_) => {}
            None => {
                if is_game(&entries, is_inside) {
                    found(&entries);
                }
                entries.clear();
                is_inside = !marker.is_closing;
            }
        }
    }
    if is_game(&entries, is_inside) {
        found(&entries);
    }
}

/// Fields make a game even without brackets round them, unless they only set up a page's viewer.
fn is_game(entries: &[Entry<'_>], is_inside: bool) -> bool {
    let is_setting =
        |entry: &Entry<'_>| matches!(role(&entry.name.to_ascii_lowercase()), Role::Setting);
    entries.iter().any(|entry| is_inside || !is_setting(entry))
}

/// The bracket that opens or closes a field, or a game.
struct Marker<'a> {
    start: usize,
    end: usize,
    is_closing: bool,
    field: Option<&'a str>,
}

fn markers(text: &str) -> impl Iterator<Item = Marker<'_>> {
    memchr::memchr_iter(b'[', text.as_bytes()).filter_map(|start| {
        let inside = &text[start + 1..];
        // Inside a script's string, the slash has a backslash.
        let closing = inside.strip_prefix('/').or_else(|| inside.strip_prefix("\\/"));
        let (word, rest) = closing.unwrap_or(inside).split_at_checked(NAME.len())?;
        if !word.eq_ignore_ascii_case(NAME) {
            return None;
        }
        let length = rest.bytes().take_while(|&b| b.is_ascii_alphanumeric() || b == b'_').count();
        let (suffix, rest) = rest.split_at(length);
        let after = rest.trim_start_matches(' ').strip_prefix(']');
        // A damaged closing bracket still ends its value, and a name that is cut off opens one.
        let does_without = suffix.starts_with('_') && (closing.is_some() || rest.is_empty());
        let after = after.or(does_without.then_some(rest))?;
        let (end, field) = (text.len() - after.len(), suffix.strip_prefix('_'));
        Some(Marker { start, end, is_closing: closing.is_some(), field })
    })
}
