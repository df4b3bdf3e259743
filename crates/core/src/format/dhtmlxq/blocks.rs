//! Finds the games in a text, and the fields in each.

use super::fields::{Role, role};
use crate::text::Lines;

const NAME: &str = "DhtmlXQ";

/// One field, as the file has it.
pub(super) struct TaggedField<'a> {
    pub(super) name: &'a str,
    pub(super) value: &'a str,
    pub(super) line: u64,
    /// Whether the text ends before the value does.
    pub(super) is_cut_off: bool,
}

/// A game, as the file has it.
#[derive(Default)]
pub(super) struct Block<'a> {
    pub(super) entries: Vec<TaggedField<'a>>,
    /// The text between the fields, with the line on which each piece starts.
    pub(super) gaps: Vec<(u64, &'a str)>,
}

/// Calls `found` with each game.
pub(super) fn each<'a>(text: &'a str, first_line: u64, mut found: impl FnMut(&Block<'a>)) {
    let (mut block, mut is_inside) = (Block::default(), false);
    let (mut line, mut counted) = (first_line, 0);
    let mut line_at = |offset: usize| {
        // With the character at the offset, the last line is never empty, and so is always counted.
        line +=
            Lines::new(&text[counted..text.ceil_char_boundary(offset + 1)], 0).count() as u64 - 1;
        counted = offset;
        line
    };
    // Where the last marker ended, unless a value follows it.
    let mut gap_start = None;
    let mut markers = markers(text).peekable();
    while let Some(marker) = markers.next() {
        // Without brackets round them, fields have the page's own text between them. But what a
        // closing bracket follows is a value that has lost its opening one.
        let is_of_game = match marker.field {
            Some(_) => is_inside || marker.is_closing,
            None => is_inside && marker.is_closing,
        };
        if let Some(start) = gap_start.replace(marker.end).filter(|_| is_of_game) {
            let gap = text[start..marker.start].trim_start();
            block.gaps.extend((!gap.is_empty()).then(|| (line_at(marker.start - gap.len()), gap)));
        }
        match marker.field {
            Some(name) if !marker.is_closing => {
                // A closing name can be wrong or missing, so any marker ends the value.
                let end = markers.peek().map(|next| next.start);
                // Forums and scripts put a backslash before a bracket.
                let value = text[marker.end..end.unwrap_or(text.len())].trim_end_matches('\\');
                let line = line_at(marker.start);
                block.entries.push(TaggedField { name, value, line, is_cut_off: end.is_none() });
                gap_start = None;
            }
            Some(_) => {}
            None => {
                if is_game(&block, is_inside) {
                    found(&block);
                }
                (block, is_inside) = (Block::default(), !marker.is_closing);
            }
        }
    }
    if is_game(&block, is_inside) {
        found(&block);
    }
}

/// Fields make a game even without brackets round them, unless they only set up a page's viewer.
fn is_game(block: &Block<'_>, is_inside: bool) -> bool {
    let is_setting =
        |entry: &TaggedField<'_>| matches!(role(&entry.name.to_ascii_lowercase()), Role::Setting);
    block.entries.iter().any(|entry| is_inside || !is_setting(entry))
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
