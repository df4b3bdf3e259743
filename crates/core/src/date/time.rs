//! The time of day in a date's text.

use super::numbers::{Number, has_word};

/// Hours, minutes and seconds as they are written, perhaps on a clock of twelve hours.
pub(super) type Clock = [u32; 3];

/// Words for the parts of a day, with the hour at which each starts. XQF's short field cuts 上午 and
/// 下午 in half.
const PARTS: [(&str, u32); 13] = [
    ("凌晨", 0),
    ("上午", 6),
    ("早上", 6),
    ("午前", 6),
    ("中午", 11),
    ("下午", 12),
    ("午後", 12),
    ("午后", 12),
    ("傍晚", 17),
    ("晚", 18),
    ("夜", 18),
    ("日上", 6),
    ("日下", 12),
];

/// Takes out a time that is marked as one, `20:31` or `20点31分`, so that it is not read as a date.
pub(super) fn take_clock(numbers: &mut Vec<Number>) -> Option<Clock> {
    // A colon on both sides belongs to a date: `1993:8:11`.
    let is_hour = |number: &Number| {
        number.digits <= 2
            && number.has_unit(&[':', '：', '时', '時', '点', '點'])
            && !matches!(number.before, ":" | "：")
    };
    let start = numbers.iter().position(is_hour)?;
    let goes_on = |number: &&Number| {
        number.digits <= 2
            && matches!(number.before.trim(), ":" | "：" | "时" | "時" | "点" | "點" | "分")
    };
    let end = start + 1 + numbers[start + 1..].iter().take(2).take_while(goes_on).count();
    let is_half_past = numbers[start].after.chars().nth(1) == Some('半');
    let mut clock = [0, if is_half_past { 30 } else { 0 }, 0];
    clock.iter_mut().zip(numbers.drain(start..end)).for_each(|(part, number)| *part = number.value);
    Some(clock)
}

/// The time in the numbers after a whole date: `2150`, `215000`, `9-52-1` or `8.30`.
pub(super) fn bare_clock(numbers: &[Number]) -> Option<Clock> {
    // After a dash, two numbers end a range of days.
    let stands_apart = |hour: Number| matches!(hour.before.trim(), "" | "日" | "T" | "_");
    let is_joined = |number: Number| matches!(number.before, "-" | "." | "_");
    match *numbers {
        [Number { value, digits: 4, .. }] => Some([value / 100, value % 100, 0]),
        [Number { value, digits: 6, .. }, ..] => {
            Some([value / 10_000, value / 100 % 100, value % 100])
        }
        [hour, minute] if stands_apart(hour) && is_joined(minute) => {
            Some([hour.value, minute.value, 0])
        }
        [hour, minute, second] if is_joined(minute) && is_joined(second) => {
            Some([hour.value, minute.value, second.value])
        }
        _ => None,
    }
}

/// The seconds since midnight, from a clock and the words around it. Late games run past 24:00.
pub(super) fn seconds(text: &str, clock: Option<Clock>) -> Option<u32> {
    let is_said = |word: &str| match word.starts_with('日') {
        true => text.trim_end().ends_with(word),
        false => text.contains(word),
    };
    let part = PARTS.iter().find(|(word, _)| is_said(word)).map(|&(_, hour)| hour);
    let Some([hour, minute, second]) = clock.filter(|&[h, m, s]| h < 30 && m < 60 && s <= 60)
    else {
        return part.map(|hour| hour * 3600);
    };
    let hour = match (part, hour) {
        (Some(12..), ..12) | (Some(11), ..6) => hour + 12,
        (None, ..12) if has_word(text, "pm") => hour + 12,
        (Some(0), 12) => 0,
        (None, 12) if has_word(text, "am") => 0,
        _ => hour,
    };
    Some((hour * 60 + minute) * 60 + second)
}
