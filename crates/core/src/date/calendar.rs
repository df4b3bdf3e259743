//! Which of a text's numbers are the year, the month and the day.

use super::numbers::{Number, has_word, words};
use crate::text::is_wordlike;

/// Eras that number their own years, with the year before their first.
const ERAS: [(&str, u32); 10] = [
    ("明治", 1867),
    ("大正", 1911),
    ("昭和", 1925),
    ("平成", 1988),
    ("令和", 2018),
    ("民國", 1911),
    ("民国", 1911),
    ("S", 1925),
    ("H", 1988),
    ("R", 2018),
];

const MONTHS: &str =
    "january february march april may june july august september october november december";

/// Two-digit years below this are in the 2000s.
const PIVOT: u32 = 40;

/// A date, with 0 for a month or a day that is not known.
pub(super) struct Parts<'a> {
    pub year: u32,
    pub month: u32,
    pub day: u32,
    /// The numbers that follow a whole date.
    pub after_day: &'a [Number<'a>],
}

impl<'a> Parts<'a> {
    fn new(year: u32, month: u32, day: u32, rest: &'a [Number<'a>]) -> Parts<'a> {
        let month = if month <= 12 { month } else { 0 };
        let day = if month > 0 && day <= 31 { day } else { 0 };
        Parts { year, month, day, after_day: if day > 0 { rest } else { &[] } }
    }
}

/// Reads a date from a text's numbers, less those of its time.
pub(super) fn read<'a>(text: &str, numbers: &'a [Number<'a>]) -> Option<Parts<'a>> {
    // A whole date comes first, since four digits after one are a time: `15-02-12-2150`.
    let parts = compact(numbers)
        .or_else(|| with_month_name(text, numbers))
        .or_else(|| with_short_year(text, numbers).filter(|parts| parts.day > 0))
        .or_else(|| with_full_year(text, numbers))
        .or_else(|| with_era(text, numbers))
        .or_else(|| decade(numbers))
        .or_else(|| with_short_year(text, numbers))?;
    is_year(parts.year).then_some(parts)
}

fn is_year(value: u32) -> bool {
    (1000..2100).contains(&value)
}

fn is_modern(value: u32) -> bool {
    (1900..2100).contains(&value)
}

fn in_century(year: u32) -> u32 {
    year + if year < PIVOT { 2000 } else { 1900 }
}

/// `19970822`, `970822`, `22081997`, `199708`.
fn compact<'a>(numbers: &'a [Number<'a>]) -> Option<Parts<'a>> {
    let (&Number { value, digits, .. }, rest) = numbers.split_first()?;
    let (head, middle, tail) = (value / 10_000, value / 100 % 100, value % 100);
    let is_longer = rest.first().is_some_and(|next| next.before.is_empty());
    let parts = match digits {
        // A count of seconds since 1970.
        8 if is_longer && !is_modern(head) => return None,
        8 if middle > 12 && is_modern(value % 10_000) => {
            day_first(value % 10_000, [head / 100, head % 100], false, rest)
        }
        8 => Parts::new(head, middle, tail, rest),
        7 => Parts::new(value / 1000, 0, 0, rest),
        6 if (1900..2040).contains(&(value / 100)) => with_day(value / 100, tail, rest),
        6 => Parts::new(in_century(head), middle, tail, rest),
        _ => return None,
    };
    // Beside a year of four digits, a long number that is no whole date is a serial number.
    let has_year = rest.iter().any(|number| number.digits == 4 && is_year(number.value));
    Some(parts).filter(|parts| is_year(parts.year) && (parts.day > 0 || !has_year))
}

/// `12 June 1999`, `Sat Jun 12 2021`, `12-Jun-99`.
fn with_month_name<'a>(text: &str, numbers: &[Number]) -> Option<Parts<'a>> {
    let month = words(text).filter(|word| word.len() >= 3).find_map(|word| {
        let starts =
            |name: &str| name.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
        MONTHS.split(' ').position(starts)
    })?;
    let mut short = numbers.iter().filter(|number| number.digits <= 2).map(|number| number.value);
    let day = short.next().unwrap_or(0);
    let year = match (numbers.iter().find(|it| it.digits == 4 && is_year(it.value)), short.next()) {
        (Some(year), None) => year.value,
        (None, Some(year)) if day <= 31 => in_century(year),
        // With numbers for both a month and a day, the word is something else.
        _ => return None,
    };
    Some(Parts::new(year, month as u32 + 1, day, &[]))
}

fn with_full_year<'a>(text: &str, numbers: &'a [Number<'a>]) -> Option<Parts<'a>> {
    let at = numbers.iter().position(|it| matches!(it.digits, 4 | 5) && is_year(it.value))?;
    let (year, rest) = (numbers[at], &numbers[at + 1..]);
    let year_first = year_first(year.value, rest);
    Some(match numbers[..at] {
        [.., one, other] if year_first.day == 0 && is_joined(other) && is_joined(year) => {
            day_first(year.value, [one.value, other.value], is_american(text), rest)
        }
        [month] if rest.is_empty() && is_joined(year) => {
            Parts::new(year.value, month.value, 0, rest)
        }
        [month, day] if month.has_unit(&['月']) => {
            Parts::new(year.value, month.value, day.value, rest)
        }
        _ => year_first,
    })
}

fn with_era<'a>(text: &str, numbers: &'a [Number<'a>]) -> Option<Parts<'a>> {
    let (year, rest) = numbers.split_first()?;
    // An era's initial counts only straight before its year: `H11.1.23`.
    let is_named = |era: &str| if era.is_ascii() { year.before == era } else { text.contains(era) };
    let (_, base) = ERAS.iter().find(|(era, _)| is_named(era))?;
    Some(year_first(base + year.value, rest))
}

/// `30年代` and `20世纪30年代`. Without a century, `00年代` and `10年代` could be in either.
fn decade<'a>(numbers: &[Number]) -> Option<Parts<'a>> {
    let at = numbers.iter().position(|number| number.after.trim_start().starts_with("年代"))?;
    let year = match (&numbers[..at], numbers[at].value) {
        ([.., century], decade @ ..100) if century.has_unit(&['世']) && century.value < 100 => {
            century.value.saturating_sub(1) * 100 + decade
        }
        (_, decade @ 20..100) => 1900 + decade,
        _ => 0,
    };
    Some(Parts::new(year, 0, 0, &[]))
}

/// `86-12-27`, `82年`, `12/25/98`.
fn with_short_year<'a>(text: &str, numbers: &'a [Number<'a>]) -> Option<Parts<'a>> {
    let (first, rest) = numbers.split_first().filter(|(first, _)| first.digits <= 2)?;
    let is_third_short = rest.get(1).is_some_and(|third| third.digits <= 2);
    if let [second, year, rest @ ..] = rest
        && first.value <= 31
        && is_third_short
        && (year.value > 31 || (first.digits == 1 && is_american(text)))
        && is_joined(*second)
        && is_joined(*year)
    {
        let year = in_century(year.value);
        return Some(day_first(year, [first.value, second.value], is_american(text), rest));
    }
    // Otherwise two digits may be a month, a round or a year of a reign.
    let is_year = first.has_unit(&['年'])
        || rest.first().map_or(first.after.starts_with(['.', '-', '/']), |&next| is_joined(next))
            && (is_third_short || first.value > 31);
    let is_filler = numbers.iter().all(|number| number.value == 0);
    (first.digits == 2 && first.before.trim().is_empty() && is_year && !is_filler)
        .then(|| year_first(in_century(first.value), rest))
}

/// The month and the day that follow a year, where what lies between does not rule them out.
fn year_first<'a>(year: u32, rest: &'a [Number<'a>]) -> Parts<'a> {
    let follows = |next: &Number| is_joined(*next) || next.before.trim() == "年";
    let month = (rest.iter().position(|number| number.has_unit(&['月'])))
        .or(rest.first().is_some_and(follows).then_some(0));
    match month {
        Some(at) => with_day(year, rest[at].value, &rest[at + 1..]),
        None => Parts::new(year, 0, 0, rest),
    }
}

fn with_day<'a>(year: u32, month: u32, rest: &'a [Number<'a>]) -> Parts<'a> {
    let is_day = |day: Number| {
        is_joined(day)
            || matches!(day.before.trim(), "月" | "年")
            || day.has_unit(&['日', '号', '號'])
    };
    match rest {
        [day, rest @ ..] if is_day(*day) => Parts::new(year, month, day.value, rest),
        _ => Parts::new(year, month, 0, rest),
    }
}

/// Day first is the usual order, unless the numbers or the style rule it out.
fn day_first<'a>(
    year: u32,
    [one, other]: [u32; 2],
    is_american: bool,
    rest: &'a [Number<'a>],
) -> Parts<'a> {
    if other > 12 || (is_american && one <= 12) {
        Parts::new(year, one, other, rest)
    } else {
        Parts::new(year, other, one, rest)
    }
}

/// Windows in the United States writes `7/9/2021 8:39:10 PM`, month first.
fn is_american(text: &str) -> bool {
    text.contains('/') && (has_word(text, "am") || has_word(text, "pm"))
}

/// Whether only separators come before a number: no word, and no `??` for a part that is missing.
fn is_joined(number: Number) -> bool {
    !number.before.contains(|c| is_wordlike(c) || matches!(c, '?' | '？' | '*'))
}
