use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;

use anstyle::{AnsiColor, Style};
use clap::Args;
use qifu_core::Severity;
use qifu_view::printable;

use crate::arguments::Reading;
use crate::console::Console;
use crate::failure::Failure;
use crate::report::counted;

/// Print every problem, as PATH:LINE: warning|error: cause
///
/// An error is something that could not be read or played. A warning loses nothing: an illegal
/// move, say, is played as written. The exit status is 1 if there is an error.
#[derive(Args)]
#[command(after_help = "\
Examples:
  qifu check games/
  qifu check old.pgn --encoding Big5
  qifu check games/ | grep error:")]
pub(crate) struct Arguments {
    /// Files, folders, archives, or - for standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    reading: Reading,
}

pub(crate) fn run(arguments: &Arguments, console: &mut Console) -> Result<(), Failure> {
    let (mut games, mut warnings, mut errors) = (0, 0, 0);
    let problems = |record: qifu_core::Record| record.problems().to_vec();
    arguments.reading.scan(&arguments.paths, console, problems, |console, found| {
        let mut print = |place: &str, severity, cause: &dyn Display| {
            *(if severity == Severity::Error { &mut errors } else { &mut warnings }) += 1;
            print_problem(console, place, severity, cause)
        };
        match found {
            Ok((game, problems)) => {
                games += 1;
                for problem in problems {
                    print(
                        &format!("{}:{}", game.path(), problem.place),
                        problem.severity,
                        &problem.cause,
                    )?;
                }
            }
            Err(error) => print(error.path(), Severity::Error, &error.cause())?,
        }
        Ok(())
    })?;
    console.flush()?;
    let [games, errors, warnings] =
        [(games, "game"), (errors, "error"), (warnings, "warning")].map(counted);
    console.note(format_args!("{games}, {errors}, {warnings}"));
    Ok(())
}

fn print_problem(
    console: &mut Console,
    place: &str,
    severity: Severity,
    cause: &dyn Display,
) -> io::Result<()> {
    let colour = if severity == Severity::Error { AnsiColor::Red } else { AnsiColor::Yellow };
    if severity == Severity::Error {
        console.fail();
    }
    console.paint(Style::new().bold(), format_args!("{}: ", printable(place)))?;
    console.paint(colour.on_default().bold(), format_args!("{severity}:"))?;
    let cause = console.translate(cause);
    writeln!(console, " {}", printable(&cause))
}
