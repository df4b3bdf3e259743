//! Detecting calls and bare lists of moves.

use super::call;
use super::entry::{Content, Entries};
use crate::format::{csa, kif, pgn};

/// Whether a text opens with a call or a bare list of moves, or its first call holds a record that
/// would pass for the whole text's format.
pub(in crate::format) fn sniff(start: &str) -> bool {
    let opens_list = || {
        let mut contents = Entries::new(start, 1).map(|entry| entry.content);
        matches!(
            contents.find(|content| !matches!(content, Content::Nothing)),
            Some(Content::Move(..))
        )
    };
    // A call after `*` or `'` is quoted in a comment of KIF or CSA.
    let is_quoted = |at: usize| {
        start[..at].rsplit('\n').next().is_some_and(|line| line.starts_with(['*', '\'']))
    };
    let holds_record = || {
        call::openings(start).next().is_some_and(|opening| !is_quoted(opening.start))
            && call::calls(start, 1).next().is_some_and(|call| call.get("src").is_some())
    };
    // A record may quote a call in a comment.
    let is_quoted = || {
        let before = &start[..call::openings(start).next().map_or(0, |opening| opening.start)];
        kif::sniff(before).is_some()
            || csa::sniff(before)
            || matches!(pgn::sniff(before), pgn::Sniff::Xiangqi)
    };
    call::opens(start) || opens_list() || (holds_record() && !is_quoted())
}

pub(in crate::format) fn has_call(text: &str) -> bool {
    call::openings(text).next().is_some()
}
