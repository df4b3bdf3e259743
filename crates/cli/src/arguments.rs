//! The groups of options that several commands share.

use std::num::{NonZeroU32, NonZeroUsize};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use qifu_core::{Encoding, Notation, Record, Variant};
use qifu_files::{Column, Game, LabelError, Options, Order, ReadError};

use crate::console::Console;
use crate::failure::Failure;

/// A parser for one of a list of values, by their names.
pub(crate) fn one_of<T>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync,
{
    PossibleValuesParser::new(all.iter().map(move |&value| name(value))).try_map(move |given| {
        all.iter()
            .copied()
            .find(|&value| name(value).eq_ignore_ascii_case(&given))
            .ok_or("no such value")
    })
}

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    // No clock can add more than this.
    const YEAR: f64 = 365.0 * 24.0 * 3600.0;
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds > 0.0);
    seconds
        .map(|it| Duration::from_secs_f64(it.min(YEAR)))
        .ok_or("give a number of seconds, such as 0.5")
}

#[derive(Args)]
#[command(next_help_heading = "Reading")]
pub(crate) struct Reading {
    /// Read text in this encoding, such as GBK, Big5, Shift_JIS or windows-1258 [default: detected]
    #[arg(long, value_name = "NAME", value_parser = input_encoding)]
    encoding: Option<Encoding>,
    /// How many threads to read with [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

/// GB18030 is read as GBK is, and listed under that name.
fn input_encoding(label: &str) -> Result<Encoding, LabelError> {
    let encoding = qifu_files::encoding_for_label(label)?;
    Ok(if encoding == Encoding::Gb18030 { Encoding::Gbk } else { encoding })
}

impl Reading {
    pub(crate) fn options(&self) -> Options {
        let mut options = Options::default();
        options.encoding = self.encoding;
        options.threads = self.threads.and_then(|threads| NonZeroUsize::new(threads.into()));
        options
    }

    /// Reads every game under some paths, showing progress. A file that cannot be read makes the
    /// exit status 1, and is left to `each` to print.
    pub(crate) fn scan<T: Send>(
        &self,
        paths: &[PathBuf],
        console: &mut Console,
        digest: impl Fn(Record) -> T + Sync,
        mut each: impl FnMut(&mut Console, Result<(Game, T), ReadError>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut games = 0;
        let mut take = |found: Result<(Game, T), ReadError>| {
            match &found {
                Ok((game, _)) => {
                    games += 1;
                    console.count_games(games, game.path())?;
                }
                Err(_) => console.fail(),
            }
            each(console, found)
        };
        let mut outcome = Ok(());
        qifu_files::scan(paths, &self.options(), digest, |found| {
            outcome = take(found);
            if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        if matches!(outcome, Err(Failure::Enough)) { Ok(()) } else { outcome }
    }

    /// Reads the nth game under a path, from 1, and gives it with its file's path.
    pub(crate) fn nth_game(
        &self,
        path: &Path,
        number: u32,
        console: &mut Console,
    ) -> Result<(Game, Record), Failure> {
        let (mut games, mut errors, mut wanted) = (0, Vec::new(), None);
        qifu_files::scan(&[path], &self.options(), std::convert::identity, |found| {
            match found {
                Ok(game) if games + 1 == number => wanted = Some(game),
                Ok(_) => games += 1,
                Err(error) => errors.push(error.to_string()),
            }
            _ = console.count_games(games.into(), "");
            if wanted.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        wanted.ok_or_else(|| match games {
            _ if games == 0 && !errors.is_empty() => Failure::Message(errors.join("\n")),
            0 => Failure::at(path.display(), "no games are here"),
            _ => Failure::at(
                path.display(),
                format_args!("there is no game {number}; the last is {games}"),
            ),
        })
    }
}

/// A game, a moment in it, and how it is looked at.
#[derive(Args)]
pub(crate) struct Viewpoint {
    /// The Nth game, from 1
    #[arg(long, value_name = "N")]
    pub game: Option<NonZeroU32>,
    /// The position after N moves of the main line; 0 is the start
    #[arg(long, value_name = "N")]
    pub ply: Option<usize>,
    /// Turn the board round
    #[arg(long)]
    pub flip: bool,
    /// Write the moves in this notation [default: as players write them]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Notation::ALL, Notation::name))]
    pub notation: Option<Notation>,
}

/// Refuses a notation that is for the other game.
pub(crate) fn notation_for(notation: Option<Notation>, variant: Variant) -> Result<(), Failure> {
    let Some(notation) = notation.filter(|it| it.variant() != variant) else { return Ok(()) };
    let (name, game) = (notation.name(), notation.variant().name());
    Err(Failure::Usage(format!("{name} is a {game} notation, and this game is {}", variant.name())))
}

#[derive(Args)]
pub(crate) struct Sorting {
    /// Sort by a column [default: the order of the input]
    #[arg(long, value_name = "COLUMN", ignore_case = true, value_parser = one_of(Column::ALL, Column::name))]
    sort: Option<Column>,
    /// Reverse the order
    #[arg(long)]
    reverse: bool,
}

impl Sorting {
    pub(crate) fn order(&self) -> Order {
        Order { column: self.sort.unwrap_or_default(), descending: self.reverse }
    }
}
