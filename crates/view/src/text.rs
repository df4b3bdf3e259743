//! Making a record's text safe, and measuring it in a terminal's columns.

use std::borrow::Cow;
use std::iter;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Makes text one line that cannot command a terminal or reorder what is around it. Tabs and line
/// breaks become spaces, other control characters `�`, and directional controls go.
///
/// ```
/// assert_eq!(qifu_view::printable("a\x1b[2J\nb\u{202e}"), "a�[2J b");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.chars().all(|c| harmless(c) == Some(c)) {
        Cow::Borrowed(text)
    } else {
        text.chars().filter_map(harmless).collect()
    }
}

fn harmless(c: char) -> Option<char> {
    match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => Some(' '),
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            None
        }
        _ if c.is_control() => Some(char::REPLACEMENT_CHARACTER),
        _ => Some(c),
    }
}

/// How many columns of a terminal a text takes.
pub fn width(text: &str) -> usize {
    UnicodeWidthStr::width(text)
}

/// Makes text [`printable`] and at most `columns` wide, with `…` where it is cut.
pub fn cut(text: &str, columns: usize) -> Cow<'_, str> {
    let text = printable(text);
    match columns {
        _ if width(&text) <= columns => text,
        0 => Cow::Borrowed(""),
        _ => Cow::Owned(format!("{}…", &text[..fitting(&text, columns - 1)])),
    }
}

/// [Cuts](cut) text, or pads it on the right, to exactly `columns`.
///
/// ```
/// assert_eq!(qifu_view::fit("胡荣华", 8), "胡荣华  ");
/// assert_eq!(qifu_view::fit("胡荣华", 4), "胡… ");
/// ```
pub fn fit(text: &str, columns: usize) -> String {
    let mut text = cut(text, columns).into_owned();
    text.extend(iter::repeat_n(' ', columns.saturating_sub(width(&text))));
    text
}

/// Breaks text into [`printable`] lines of at most `columns`: at spaces, or between CJK characters
/// but not before their punctuation. A line holds at least one character.
///
/// ```
/// assert_eq!(qifu_view::wrap("当头炮，马来跳。", 6), ["当头", "炮，马", "来跳。"]);
/// ```
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let text = printable(text);
    let mut rest = text.trim_end();
    let mut lines = Vec::new();
    while let Some(first) = rest.chars().next() {
        let limit = fitting(rest, columns).max(first.len_utf8());
        let (line, after) = rest.split_at(last_break(rest, limit).unwrap_or(limit));
        lines.push(line.trim_end().to_owned());
        rest = after.trim_start();
    }
    lines
}

/// A number of bytes in a few characters.
///
/// ```
/// assert_eq!([980, 1_260, 48_000_000].map(qifu_view::file_size), ["980 B", "1.3 kB", "48 MB"]);
/// ```
pub fn file_size(bytes: u64) -> String {
    let power = (bytes.max(1).ilog10() / 3).min(4);
    let value = bytes as f64 / 1000f64.powi(power as i32);
    let decimals = usize::from(power > 0 && value < 9.95);
    format!("{value:.decimals$} {}", ["B", "kB", "MB", "GB", "TB"][power as usize])
}

/// A comment's lines, joined where the file's own margin broke a sentence.
pub(crate) fn paragraphs(text: &str) -> Vec<String> {
    let mut paragraphs: Vec<String> = Vec::new();
    for line in text.lines() {
        let goes_on = line.trim_start().starts_with(char::is_lowercase);
        match paragraphs.last_mut() {
            Some(last)
                if goes_on && last.ends_with(|c: char| c.is_ascii_alphabetic() || c == ',') =>
            {
                last.extend([" ", line.trim_start()]);
            }
            _ => paragraphs.push(line.to_owned()),
        }
    }
    paragraphs
}

/// The length in bytes of the longest start of `text` that fits.
fn fitting(text: &str, columns: usize) -> usize {
    let mut used = 0;
    let overflows = |&(_, c): &(usize, char)| {
        // The emoji selector widens the character before it.
        used += if c == '\u{fe0f}' { 1 } else { c.width().unwrap_or(0) };
        used > columns
    };
    text.char_indices().find(overflows).map_or(text.len(), |(at, _)| at)
}

/// The last place, up to `limit`, where a line may end.
fn last_break(text: &str, limit: usize) -> Option<usize> {
    let Some(mut after) = text[limit..].chars().next() else { return Some(limit) };
    for (at, before) in text[..limit].char_indices().rev() {
        if may_break(before, after) {
            return Some(at + before.len_utf8());
        }
        after = before;
    }
    None
}

fn may_break(before: char, after: char) -> bool {
    const OPENING: &str = "（「『《【“‘(▲△☗☖";
    const CLOSING: &str = "，。、；：！？）」』》】”’ー…,.;:!?)";
    let is_wide = |c: char| c.width() == Some(2);
    after == ' '
        || before == ' '
        || (is_wide(before) || is_wide(after))
            && !OPENING.contains(before)
            && !CLOSING.contains(after)
}

/// A time as a clock shows it.
///
/// ```
/// use std::time::Duration;
///
/// assert_eq!([7, 3725].map(Duration::from_secs).map(qifu_view::clock_time), ["0:07", "1:02:05"]);
/// ```
pub fn clock_time(time: std::time::Duration) -> String {
    match (time.as_secs() / 3600, time.as_secs() / 60 % 60, time.as_secs() % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A number with commas between its thousands.
pub fn grouped(count: u64) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_control_character_survives() {
        let every: String = ('\0'..='\u{a0}').collect();
        assert!(!printable(&every).chars().any(char::is_control));
    }

    #[test]
    fn fitted_text_has_the_width_asked_for() {
        for text in ["", "abc", "羽生善治 九段", "e\u{301}e\u{301}", "❤\u{fe0f}❤\u{fe0f}", "\x07"]
        {
            for columns in 0..16 {
                assert_eq!(width(&fit(text, columns)), columns, "{text:?}");
            }
        }
    }

    #[test]
    fn lines_break_between_words_and_inside_overlong_ones() {
        assert_eq!(wrap("the central cannon", 11), ["the central", "cannon"]);
        assert_eq!(wrap("abcdefg", 3), ["abc", "def", "g"]);
    }

    #[test]
    fn only_a_broken_sentence_is_joined() {
        assert_eq!(
            paragraphs("Red gives up a\nhorse.\nThen mate."),
            ["Red gives up a horse.", "Then mate."]
        );
    }

    #[test]
    fn wrapping_with_no_room_keeps_every_character() {
        assert_eq!(wrap("将军", 0), ["将", "军"]);
    }
}
