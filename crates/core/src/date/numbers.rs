//! The numbers and the English words in a date's text.

use crate::text::digit;

/// A date with its time has fewer numbers than this.
const MOST: usize = 12;

/// A run of digits or Chinese numerals, and the text around it.
#[derive(Clone, Copy)]
pub(super) struct Number<'a> {
    pub value: u32,
    pub digits: u32,
    /// What lies between the number before and this one.
    pub before: &'a str,
    /// All that follows.
    pub after: &'a str,
}

impl Number<'_> {
    /// Whether one of these characters comes next, blanks aside.
    pub(super) fn has_unit(self, units: &[char]) -> bool {
        self.after.trim_start().starts_with(units)
    }
}

/// The first few numbers of a text. A run is cut after eight digits, where a time would start.
pub(super) fn scan(text: &str) -> Vec<Number<'_>> {
    let mut numbers = Vec::with_capacity(MOST);
    let (mut end, mut at) = (0, 0);
    while let Some(next) = text[at..].chars().next().filter(|_| numbers.len() < MOST) {
        let Some((value, digits, length)) = number_at(text, at) else {
            at += next.len_utf8();
            continue;
        };
        numbers.push(Number { value, digits, before: &text[end..at], after: &text[at + length..] });
        at += length;
        end = at;
    }
    // `2008-11-2519-14-59` lacks the blank between the day and the hour.
    if let [Number { digits: 4, .. }, month, both @ Number { digits: 4, .. }, ..] = numbers[..]
        && month.before == both.before
        && both.after.starts_with([':', '：', '-'])
    {
        numbers[2] = Number { value: both.value / 100, digits: 2, after: "", ..both };
        numbers.insert(3, Number { value: both.value % 100, digits: 2, before: "", ..both });
    }
    numbers
}

/// The value, the digits and the bytes of the number that starts at a place.
fn number_at(text: &str, at: usize) -> Option<(u32, u32, usize)> {
    let rest = &text[at..];
    if rest.starts_with("元年") || rest.starts_with("元月") {
        return Some((1, 1, '元'.len_utf8()));
    }
    let run = |takes_letters: bool| {
        let is_part = |c: char| value(c).is_some() && (takes_letters || !c.is_ascii_alphabetic());
        let parts = rest.chars().take_while(|&c| c == '十' || is_part(c));
        &rest[..parts.take(8).map(char::len_utf8).sum()]
    };
    // Scanned books have `l` for 1 and `O` for 0: `l982年1O月`.
    let is_scanned = rest[run(true).len()..].starts_with(['年', '月', '日'])
        && !text[..at].ends_with(|c: char| c.is_ascii_alphabetic());
    let run = Some(run(is_scanned)).filter(|run| !run.is_empty())?;
    Some(match run.split_once('十') {
        Some((tens, ones)) => {
            let part = |part: &str| part.chars().next().and_then(value);
            (part(tens).unwrap_or(1) * 10 + part(ones).unwrap_or(0), 2, run.len())
        }
        None => {
            let digits = run.chars().filter_map(value);
            (
                digits.clone().fold(0, |sum, digit| sum * 10 + digit),
                digits.count() as u32,
                run.len(),
            )
        }
    })
}

fn value(character: char) -> Option<u32> {
    match character {
        '〇' | '○' | '零' | 'O' => Some(0),
        'l' => Some(1),
        _ => digit(character).map(u32::from),
    }
}

/// The runs of ASCII letters.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty())
}

/// Whether a text has a word such as `pm`, in any letter case.
pub(super) fn has_word(text: &str, wanted: &str) -> bool {
    words(text).any(|word| word.eq_ignore_ascii_case(wanted))
}
