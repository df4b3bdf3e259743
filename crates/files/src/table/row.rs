use qifu_core::{Date, Field, Outcome, Record, Side, Tag, Variant};
use qifu_openings::{Naming, Opening};

use super::openings::{Named, opening_headers};
use crate::Game;
use crate::copies::main_line_fingerprint;

/// What a table's row says of a game in numbers.
#[derive(Clone, Copy, Debug)]
pub struct Figures {
    /// The game.
    pub variant: Variant,
    /// The first player's rating and the second's.
    pub ratings: [Option<u16>; 2],
    /// The result.
    pub outcome: Outcome,
    /// The date.
    pub date: Option<Date>,
    /// As [`Row::moves`].
    pub moves: u32,
}

impl Figures {
    /// Takes the figures of a record.
    pub fn of(record: &Record) -> Figures {
        let plies = record.plies() as u32;
        let moves = match record.variant() {
            Variant::Xiangqi if plies > 0 => {
                (plies + u32::from(record.start().turn() == Side::Second)).div_ceil(2)
            }
            _ => plies,
        };
        let ratings = Side::BOTH.map(|side| record.rating(side));
        Figures {
            variant: record.variant(),
            ratings,
            outcome: record.outcome(),
            date: record.date(),
            moves,
        }
    }
}

/// The places of a row's texts.
pub(super) const FIRST: usize = 0;
pub(super) const SECOND: usize = 1;
pub(super) const DATE: usize = 2;
pub(super) const EVENT: usize = 3;

/// The part of a record that a table shows, taken on the thread that read it.
#[derive(Clone, Debug)]
pub struct Summary {
    pub(super) texts: [String; 4],
    pub(super) title: String,
    pub(super) is_handicap: bool,
    pub(super) figures: Figures,
    /// The seconds since midnight at which the game began.
    pub(super) time: Option<u32>,
    pub(super) named: Named,
    pub(super) opening_headers: String,
    /// The number that copies share.
    pub(super) group: u64,
}

impl Summary {
    /// Takes the summary of a record.
    pub fn of(record: &Record) -> Summary {
        Summary::with_naming(record, &Naming::of(record))
    }

    /// The same, for a caller that has named its moves already.
    #[doc(hidden)]
    pub fn with_naming(record: &Record, naming: &Naming) -> Summary {
        let texts = [Field::First, Field::Second, Field::Date].map(|field| record.field(field));
        Summary {
            texts: [texts[FIRST], texts[SECOND], texts[DATE], record.event()].map(str::to_owned),
            title: record.title().to_owned(),
            is_handicap: record.is_handicap(),
            figures: Figures::of(record),
            time: time_of_day(record),
            named: naming.into(),
            opening_headers: opening_headers(record),
            group: main_line_fingerprint(record),
        }
    }

    /// The row for this summary of a game.
    pub fn row<'a>(&'a self, game: &'a Game) -> Row<'a> {
        Row::new(
            game.path(),
            game.number(),
            self.texts.each_ref().map(String::as_str),
            self.figures,
        )
        .with(&self.title, self.is_handicap)
        .marked(self.named.opening, false)
    }
}

/// KIF may give the day and the start in two headers, and PGN has a tag for the time.
fn time_of_day(record: &Record) -> Option<u32> {
    let may_have_time = |tag: &Tag| match tag.field {
        Some(field) => field == Field::Date,
        None => matches!(tag.name, "Time" | "UTCTime" | "StartTime" | "開始時刻"),
    };
    let time = record.tags().filter(may_have_time).find_map(|tag| Date::time_of_day(tag.value))?;
    Some(time.as_secs() as u32)
}

/// A line of the table of games. Its texts are the file's, control characters and all.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Row<'a> {
    /// The game's place in its file, from 1.
    pub number: u32,
    /// The file.
    pub path: &'a str,
    /// The game.
    pub variant: Variant,
    /// The first player's name and the second's.
    pub players: [&'a str; 2],
    /// Their ratings.
    pub ratings: [Option<u16>; 2],
    /// The result.
    pub outcome: Outcome,
    /// The date as it was typed.
    pub date: &'a str,
    /// The year of that date.
    pub year: Option<u16>,
    /// The event, or else the title.
    pub event: &'a str,
    /// The record's own title.
    pub title: &'a str,
    /// Whether it is a shogi handicap game.
    pub is_handicap: bool,
    /// The main line's length as each game counts it: pairs of moves in xiangqi, moves in shogi.
    pub moves: u32,
    /// The opening, by the moves.
    pub opening: Option<Opening>,
    /// Whether an earlier game of its table or store has the same start and main line.
    pub is_copy: bool,
}

impl<'a> Row<'a> {
    /// A row from its texts: the two players, the date and the event.
    pub fn new(path: &'a str, number: u32, texts: [&'a str; 4], figures: Figures) -> Row<'a> {
        let Figures { variant, ratings, outcome, date, moves } = figures;
        Row {
            number,
            path,
            variant,
            players: [texts[FIRST], texts[SECOND]],
            ratings,
            outcome,
            date: texts[DATE],
            year: date.map(Date::year),
            event: texts[EVENT],
            title: "",
            is_handicap: false,
            opening: None,
            is_copy: false,
            moves,
        }
    }

    /// The same row with its title, and whether it is of a handicap game.
    #[must_use]
    pub fn with(self, title: &'a str, is_handicap: bool) -> Row<'a> {
        Row { title, is_handicap, ..self }
    }

    /// The same row with its opening, and whether it is of a copy.
    #[doc(hidden)]
    #[must_use]
    pub fn marked(self, opening: Option<Opening>, is_copy: bool) -> Row<'a> {
        Row { opening, is_copy, ..self }
    }

    /// What a list calls the game: its title, else its event, else its file's name.
    pub fn name(&self) -> &'a str {
        let given = [self.title, self.event].into_iter().find(|text| is_given(text));
        given.unwrap_or_else(|| self.file_name())
    }

    /// Its title and then its event, if that says more; empty if it has neither.
    pub fn title_and_event(&self) -> String {
        let event = Some(self.event).filter(|event| !self.title.contains(event));
        let given = [self.title].into_iter().chain(event).filter(|text| is_given(text));
        given.collect::<Vec<_>>().join(" · ")
    }

    /// The date as a column shows it: dates are typed in many ways, and read best in one.
    pub fn plain_date(&self) -> String {
        let typed =
            || self.date.trim_matches(['?', '.']).chars().take("yyyy-mm-dd".len()).collect();
        Date::parse(self.date).map_or_else(typed, |date| date.to_string())
    }

    /// The last part of the path.
    pub fn file_name(&self) -> &'a str {
        self.path.rsplit(std::path::is_separator).next().unwrap_or(self.path)
    }
}

/// PGN writes an unknown header as `?`.
fn is_given(text: &str) -> bool {
    !matches!(text, "" | "?" | "-")
}
