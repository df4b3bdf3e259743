//! Dates as people type them.

mod calendar;
mod numbers;
mod time;

use std::fmt;
use std::time::Duration;

/// As much of a date as a record gives. Dates sort by year, month and day, the unknown first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    /// 0 where it is not known, as is the day.
    month: u8,
    day: u8,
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

    /// Makes out a date in free text. A year of four digits counts wherever it stands, unless a
    /// whole date comes before it; without one the year comes first, unless only the last number can
    /// be one. A decade counts as its first year.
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
        let mut numbers = numbers::scan(text);
        time::take_clock(&mut numbers);
        let calendar::Parts { year, month, day, .. } = calendar::read(text, &numbers)?;
        Some(Date { year: year as u16, month: month as u8, day: day as u8 })
    }

    /// The time since midnight that a date's text gives, whatever its time zone. A word such as
    /// 下午 without an hour counts as the start of that part of the day.
    ///
    /// ```
    /// use qifu_core::Date;
    ///
    /// for text in ["2014/05/09 20:31", "2014年5月9日 20点31分", "5/9/2014 8:31 PM"] {
    ///     assert_eq!(Date::time_of_day(text).unwrap().as_secs(), (20 * 60 + 31) * 60);
    /// }
    /// ```
    pub fn time_of_day(text: &str) -> Option<Duration> {
        let mut numbers = numbers::scan(text);
        let clock = time::take_clock(&mut numbers)
            .or_else(|| time::bare_clock(calendar::read(text, &numbers)?.after_day));
        time::seconds(text, clock).map(|seconds| Duration::from_secs(seconds.into()))
    }
}

impl fmt::Display for Date {
    /// `1999-01-23`, or as much of it as is known.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.year)?;
        self.month().into_iter().chain(self.day()).try_for_each(|part| write!(f, "-{part:02}"))
    }
}
