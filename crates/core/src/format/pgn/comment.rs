//! Where a comment in braces ends.

use super::tags;
use crate::text::{Lines, trim};
use crate::xiangqi::result::outcome;

/// Splits the text after a `{` into the comment and what follows, and says whether it was closed.
///
/// A comment may hold anything but `}`. But if a game starts inside it and then a `{` comes, the
/// next `}` belongs to that game, and the comment was left open.
pub(super) fn split(text: &str, is_wide: bool) -> (&str, &str, bool) {
    let mut from = 0;
    loop {
        let brace = next_brace(&text[from..], is_wide).map(|(at, found)| (from + at, found));
        if let Some((at, found @ ("}" | "｝"))) = brace {
            return (&text[..at], &text[at + found.len()..], true);
        }
        let end = brace.map_or(text.len(), |(at, found)| at + found.len());
        let game = next_game(&text[from..end]).map(|at| from + at);
        if game.is_some() || brace.is_none() {
            let (comment, rest) = text.split_at(game.unwrap_or(end));
            return (comment, rest, false);
        }
        from = end;
    }
}

/// Full-width braces count only in a comment that one of them opened.
fn next_brace(text: &str, is_wide: bool) -> Option<(usize, &str)> {
    if is_wide {
        return text.match_indices(['{', '}', '｛', '｝']).next();
    }
    memchr::memchr2(b'{', b'}', text.as_bytes()).map(|at| (at, &text[at..=at]))
}

/// The offset of the first later line that starts a game: a tag, or move 1 after a result.
fn next_game(text: &str) -> Option<usize> {
    let mut previous = "";
    for (number, line) in Lines::new(text, 0).filter(|(_, line)| !trim(line).is_empty()) {
        let follows_result = || previous.split_whitespace().next_back().and_then(outcome).is_some();
        let words = trim(line);
        if number > 0
            && (tags::scan(words).is_some() || (words.starts_with("1.") && follows_result()))
        {
            return Some(line.as_ptr().addr() - text.as_ptr().addr());
        }
        previous = line;
    }
    None
}
