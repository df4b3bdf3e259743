use std::time::Duration;

use qifu_core::{Outcome, Side};

use super::row::{EVENT, FIRST, Figures, SECOND};

/// A column that the table can be sorted by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Column {
    /// The order of the files, and of the games in each.
    #[default]
    Number,
    /// Red's or sente's name.
    First,
    /// That player's rating.
    FirstRating,
    /// Black's or gote's name.
    Second,
    /// That player's rating.
    SecondRating,
    /// The first player's wins, then draws, then losses.
    Result,
    /// The date and the time of day, however they are spelt.
    Date,
    /// The event.
    Event,
    /// The length of the game.
    Moves,
    /// The title, or else the event, which the apps show in the event's place.
    Title,
    /// The opening, in the order of the codes.
    Opening,
}

use Column::*;

impl Column {
    /// The columns from left to right.
    pub const ALL: &[Column] =
        &[Number, First, FirstRating, Second, SecondRating, Result, Date, Event, Moves, Opening];

    /// The name in lower case, as options give it.
    pub const fn name(self) -> &'static str {
        match self {
            Number => "number",
            First => "first",
            FirstRating => "first-rating",
            Second => "second",
            SecondRating => "second-rating",
            Result => "result",
            Date => "date",
            Event => "event",
            Moves => "moves",
            Title => "title",
            Opening => "opening",
        }
    }

    /// The column to the right; after the last, the first.
    #[must_use]
    pub fn next(self) -> Column {
        match self {
            Title => Moves,
            Opening => Number,
            _ => Column::ALL[self as usize + 1],
        }
    }

    /// Which of the texts of [`Row::new`](crate::Row::new) this column sorts by, if any.
    pub fn text(self) -> Option<usize> {
        match self {
            First => Some(FIRST),
            Second => Some(SECOND),
            Event => Some(EVENT),
            _ => None,
        }
    }

    /// The figure that this column sorts by, if the game has it.
    fn figure(self, figures: &Figures) -> Option<u32> {
        match self {
            FirstRating => figures.ratings[0].map(u32::from),
            SecondRating => figures.ratings[1].map(u32::from),
            Result => match figures.outcome {
                Outcome::Win(Side::First) => Some(0),
                Outcome::Draw => Some(1),
                Outcome::Win(Side::Second) => Some(2),
                Outcome::Unknown => None,
            },
            Date => figures.date.map(qifu_core::Date::number),
            Moves => Some(figures.moves),
            Number | First | Second | Event | Title | Opening => None,
        }
    }
}

/// How a table is sorted. Games that tie keep the order of the input, and those with nothing in the
/// column come last either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Order {
    /// The column.
    pub column: Column,
    /// Whether the greatest comes first.
    pub descending: bool,
}

impl Order {
    /// The number to sort a game by, given its place in the input and, for a column of
    /// [text](Column::text), that text's alphabetical rank. Its low 32 bits are the place.
    pub fn key(self, place: u32, figures: &Figures, rank: Option<u32>) -> u64 {
        let value = if self.column == Number {
            Some(place)
        } else {
            rank.or_else(|| self.column.figure(figures))
        };
        let value = value
            .map_or(u32::MAX, |value| if self.descending { u32::MAX - 1 - value } else { value });
        u64::from(value) << 32 | u64::from(place)
    }

    /// As [`key`](Order::key), but the date column also sorts the games of one day by their
    /// [time of day](qifu_core::Date::time_of_day), those without one as the earliest.
    pub fn timed_key(
        self,
        place: u32,
        figures: &Figures,
        rank: Option<u32>,
        time: Option<Duration>,
    ) -> u128 {
        let is_timed = self.column == Date && figures.date.is_some();
        let time = time.filter(|_| is_timed).map_or(0, |time| time.as_secs() as u32 + 1);
        let time = if self.descending { !time } else { time };
        u128::from(self.key(place, figures, rank) >> 32) << 64
            | u128::from(time) << 32
            | u128::from(place)
    }
}
