//! A title that gives the players and the result: `广东 吕钦 胜 上海 孙勇征`, `金波先和梁军`.

use crate::text::{is_blank, is_wordlike, narrow};
use crate::{Outcome, Side};

/// The longest that a team and a name are together.
const LONGEST_NAME: usize = 16;

/// Red's and Black's names, and the result.
pub(super) fn players(title: &str) -> Option<([&str; 2], Outcome)> {
    title.char_indices().take(LONGEST_NAME + 8).find_map(|(at, ch)| {
        let outcome = match ch {
            '胜' | '勝' => Outcome::Win(Side::First),
            '负' | '負' => Outcome::Win(Side::Second),
            '和' => Outcome::Draw,
            _ => return None,
        };
        let (before, after) = (&title[..at], &title[at + ch.len_utf8()..]);
        let first = ["红先", "紅先", "先"].iter().find_map(|word| before.strip_suffix(word));
        // Without 先, only blanks or brackets tell the verb from a part of a name.
        let is_apart = before.ends_with(is_border) && after.starts_with(is_border);
        let names = [name(first.unwrap_or(before))?, name(after)?];
        (first.is_some() || is_apart).then_some((names, outcome))
    })
}

fn is_border(ch: char) -> bool {
    is_blank(ch) || matches!(narrow(ch), '(' | ')' | '-')
}

fn name(text: &str) -> Option<&str> {
    let name = text.trim_matches(|ch| !is_wordlike(ch));
    let is_name = name.chars().all(|ch| is_wordlike(ch) || is_blank(ch) || ch == '·');
    (is_name && (2..=LONGEST_NAME).contains(&name.chars().count())).then_some(name)
}

/// Whether a line could be a title, and is no sentence of a comment.
pub(super) fn is_title(line: &str) -> bool {
    line.chars().nth(40).is_none() && !line.contains(['。', '，', '！', '？', '；'])
}
