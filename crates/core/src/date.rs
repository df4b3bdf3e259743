use std::fmt;

use crate::text::digit;

/// As much of a date as a record gives. Dates sort by year, month and day, the unknown first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    /// 0 where it is not known, as is the day.
    month: u8,
    day: u8,
}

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

/// Two-digit years below this are in the 2000s.
const PIVOT: u32 = 40;

/// A run of digits.
#[derive(Clone, Copy)]
struct Number {
    value: u32,
    digits: u32,
}

impl Date {
    /// The year of the common era.
    pub const fn year(self) -> u16 {
        self.year
    }

    /// 1 to 12.
    pub fn month(self) -> Option<u8> {
        Some(self.month).filter(|&month| month > 0)
    }

    /// 1 to 31.
    pub fn day(self) -> Option<u8> {
        Some(self.day).filter(|&day| day > 0)
    }

    /// The date as the number `YYYYMMDD`, with 0 for what is not known.
    pub const fn number(self) -> u32 {
        self.year as u32 * 10_000 + self.month as u32 * 100 + self.day as u32
    }

    /// The date with a [number](Date::number).
    pub fn from_number(number: u32) -> Option<Date> {
        let (year, month, day) = (
            u16::try_from(number / 10_000).ok()?,
            (number / 100 % 100) as u8,
            (number % 100) as u8,
        );
        (year > 0 && month <= 12 && day <= 31).then_some(Date { year, month, day })
    }

    /// Makes out a date in free text. A year of four digits counts wherever it stands; without one
    /// the year comes first, unless only the last number can be one.
    ///
    /// ```
    /// use qifu_core::Date;
    ///
    /// for text in ["1999.1.23", "23-1-1999", "99-01-23", "19990123", "1999年1月23日", "平成11年1月23日"] {
    ///     let date = Date::parse(text).unwrap();
    ///     assert_eq!((date.year(), date.month(), date.day()), (1999, Some(1), Some(23)));
    /// }
    /// assert_eq!(Date::parse("????.??.??"), None);
    /// ```
    pub fn parse(text: &str) -> Option<Date> {
        let all = numbers(text);
        let value = |index: usize| all.get(index).map_or(0, |number| number.value);
        let is_year = |value: u32| (1000..2200).contains(&value);
        // Day first is the usual order, unless the numbers rule it out.
        let year_last = |year| {
            if value(1) > 12 { (year, value(0), value(1)) } else { (year, value(1), value(0)) }
        };
        let (year, month, day) = if let Some(at) =
            all.iter().position(|n| n.digits == 4 && is_year(n.value))
        {
            match at {
                2 => year_last(value(2)),
                1 if all.len() == 2 => (value(1), value(0), 0),
                _ => (value(at), value(at + 1), value(at + 2)),
            }
        } else if let Some(&(_, base)) = ERAS.iter().find(|(era, _)| names_era(text, era)) {
            let skip = usize::from(!text.contains("元年"));
            (base + if skip == 0 { 1 } else { all.first()?.value }, value(skip), value(skip + 1))
        } else {
            let century = |year: u32| year + if year < PIVOT { 2000 } else { 1900 };
            match *all.first()? {
                Number { value, digits: 8 } => (value / 10_000, value / 100 % 100, value % 100),
                Number { value, digits: 7 } => (value / 1000, 0, 0),
                Number { value, digits: 6 } if (1900..2040).contains(&(value / 100)) => {
                    (value / 100, value % 100, 0)
                }
                Number { value, digits: 6 } => {
                    (century(value / 10_000), value / 100 % 100, value % 100)
                }
                Number { value: ..=31, .. }
                    if (32..100).contains(&value(2)) && !text.contains(':') =>
                {
                    year_last(century(value(2)))
                }
                Number { value: year, digits: 2 } if is_short_year(text, &all) => {
                    (century(year), value(1), value(2))
                }
                _ => return None,
            }
        };
        let month = if month <= 12 { month as u8 } else { 0 };
        let day = if month > 0 && day <= 31 { day as u8 } else { 0 };
        is_year(year).then_some(Date { year: year as u16, month, day })
    }
}

impl fmt::Display for Date {
    /// `1999-01-23`, or as much of it as is known.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.year)?;
        self.month().into_iter().chain(self.day()).try_for_each(|part| write!(f, "-{part:02}"))
    }
}

/// An era's initial counts only straight before its year: `H11.1.23`.
fn names_era(text: &str, era: &str) -> bool {
    let is_initial =
        || text.strip_prefix(era).is_some_and(|rest| rest.starts_with(char::is_numeric));
    if era.is_ascii() { is_initial() } else { text.contains(era) }
}

/// Whether a leading number of two digits is a year, and not a month, an hour or a year of a reign.
fn is_short_year(text: &str, numbers: &[Number]) -> bool {
    let mut after = text.trim_start().chars().skip(2);
    let is_filler = numbers.iter().all(|number| number.value == 0);
    text.trim_start().starts_with(char::is_numeric)
        && !is_filler
        && match after.next() {
            Some('年') => true,
            Some('月' | ':' | '：') | None => false,
            Some(_) => numbers.len() >= 3 || numbers[0].value > 31,
        }
}

/// The first few numbers of a text, in digits or in Chinese numerals. Past eight digits, a run is
/// a time of day and is cut off.
fn numbers(text: &str) -> Vec<Number> {
    let value = |sign| {
        if matches!(sign, '〇' | '○' | '零') { Some(0) } else { digit(sign).map(u32::from) }
    };
    let runs =
        text.split(|sign| value(sign).is_none() && sign != '十').filter(|run| !run.is_empty());
    let read = |run: &str| match run.split_once('十') {
        Some((tens, ones)) => {
            let part = |part: &str| part.chars().next().and_then(value);
            Number { value: part(tens).unwrap_or(1) * 10 + part(ones).unwrap_or(0), digits: 2 }
        }
        None => (run.chars().filter_map(value).take(8)).fold(
            Number { value: 0, digits: 0 },
            |n, digit| Number { value: n.value * 10 + digit, digits: n.digits + 1 },
        ),
    };
    runs.take(8).map(read).collect()
}
