//! What mail, Markdown and books put round a line or a move.

use crate::text::{is_blank, is_wordlike, narrow, trim};

/// A line less its quoting, bullet, emphasis or brackets, if it has any.
pub(crate) fn undecorated(line: &str) -> Option<&str> {
    const OPENING: &str = ">*_`\"“「『【•・●○■□◆◇※";
    const CLOSING: &str = "*_`\"”」』】";
    if line.starts_with(is_wordlike) {
        return None;
    }
    let line = trim(line);
    let mut rest = line;
    loop {
        let bare = rest.trim_start_matches(|ch| is_blank(ch) || OPENING.contains(narrow(ch)));
        match bare.strip_prefix(['-', '+']).filter(|after| after.starts_with(is_blank)) {
            Some(after) => rest = after,
            None if bare.len() == line.len() => return None,
            None => {
                return Some(trim(bare.trim_end_matches(|ch| CLOSING.contains(narrow(ch)))));
            }
        }
    }
}

/// Splits off a remark at the start of a text: `（第1図）`, or characters such as `!?`.
pub(crate) fn split_remark(text: &str) -> Option<(&str, &str)> {
    /// Brackets that hold only these are a damaged part of the move.
    const OF_A_MOVE: &str = "0123456789:/ 成不生打左右直上引寄";
    const LONGEST: usize = 200;
    let mut chars = text.char_indices().map(|(at, ch)| (at, narrow(ch))).take(LONGEST);
    let closing = match chars.next()?.1 {
        '!' | '?' => {
            let rest = text.trim_start_matches(|ch| matches!(narrow(ch), '!' | '?'));
            return Some(text.split_at(text.len() - rest.len()));
        }
        '(' => ')',
        '[' => ']',
        '【' => '】',
        '〔' => '〕',
        _ => return None,
    };
    let mut has_words = false;
    let (end, _) = chars.find(|&(_, ch)| {
        has_words |= ch != closing && !OF_A_MOVE.contains(ch);
        ch == closing
    })?;
    has_words.then(|| text.split_at(text.ceil_char_boundary(end + 1)))
}
