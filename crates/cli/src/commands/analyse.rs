use std::convert::identity;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anstyle::Style;
use clap::Args;
use qifu_app::{Analysis, AnalysisOptions, App, Limit, SystemHost};
use qifu_core::{Format, Record, Writer};
use qifu_files::{Game, Layout, writer_for};
use qifu_view::printable;
use serde_json::json;

use crate::arguments::{Reading, one_of, seconds};
use crate::console::Console;
use crate::destination::{Destination, Output, tidy_up_on_signal};
use crate::failure::Failure;
use crate::report::score_and_mate;

/// Have an engine find the mistakes in games
///
/// Run again after a stop, it goes on where it was.
#[derive(Args)]
#[command(after_help = "\
Examples:
  qifu analyse game.kif
  qifu analyse game.pgn --time 3 -o analysed.pgn
  qifu analyse games/ --engine pikafish --depth 18 --json")]
pub(crate) struct Arguments {
    /// Files, folders, archives, or - for standard input
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// An engine's name, or its program [default: the first that plays the game]
    #[arg(long, value_name = "NAME|PATH")]
    engine: Option<String>,
    /// Think for so many seconds about each position [default: 1]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, group = "limit")]
    time: Option<Duration>,
    /// Think to this depth instead
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..), group = "limit")]
    depth: Option<u32>,
    /// Think over so many positions instead
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..), group = "limit")]
    nodes: Option<u64>,
    /// How many better lines a bad move may get
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=32))]
    lines: u8,
    /// The format of the analysed games [default: that of OUT's extension]
    #[arg(long, value_name = "FORMAT", ignore_case = true, requires = "output", value_parser = one_of(Format::WRITABLE, Format::name))]
    to: Option<Format>,
    /// Print a JSON object for each game, one to a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    reading: Reading,
}

pub(crate) fn run(arguments: &Arguments, console: &mut Console) -> Result<(), Failure> {
    tidy_up_on_signal();
    let mut output = open_output(arguments)?;
    let limit = arguments.depth.map(Limit::Depth).or(arguments.nodes.map(Limit::Nodes));
    let cores =
        arguments.reading.options().threads.or_else(|| std::thread::available_parallelism().ok());
    let options = AnalysisOptions {
        engine: arguments.engine.clone(),
        limit: limit.unwrap_or(Limit::Time(arguments.time.unwrap_or(Duration::from_secs(1)))),
        lines: arguments.lines.into(),
        copies: cores.map_or(1, NonZeroUsize::get),
    };
    let mut analyser = App::new(Arc::new(SystemHost)).analyser(&arguments.paths, options)?;
    if analyser.is_resumed() {
        console.note("going on from where the last run stopped; the files that it wrote are kept");
        output.iter_mut().for_each(|(_, destination)| destination.resume());
    }
    arguments.reading.scan(&arguments.paths, console, identity, |console, found| {
        let (game, record) = match found {
            Ok(found) => found,
            Err(error) => {
                console.note(error);
                return Ok(());
            }
        };
        if output.as_mut().is_some_and(|(_, destination)| destination.passes_over(&game)) {
            return Ok(());
        }
        let analysed = analyser.analyse(&record, &mut |done, all| {
            console.measure(done as u64, all as u64);
            _ = console.progress(|| format!("{} #{}", game.path(), game.number()));
        });
        match analysed {
            Ok(analysis) => {
                print(arguments, console, &game, &record, &analysis)?;
                output.iter_mut().try_for_each(|(writer, destination)| {
                    write(
                        console,
                        destination,
                        writer,
                        game.clone(),
                        &analysis.annotated(&record, writer.format),
                    )
                })
            }
            Err(error) => {
                console.fail();
                console.note(error.message(console.language()));
                console.note(format_args!(
                    "{}: error: game {} is not analysed",
                    game.path(),
                    game.number()
                ));
                Ok(())
            }
        }
    })?;
    output.into_iter().try_for_each(|(_, destination)| destination.finish(console))?;
    if !console.has_failed() {
        analyser.finish();
    }
    Ok(())
}

fn open_output(arguments: &Arguments) -> Result<Option<(Writer, Destination)>, Failure> {
    let Some(path) = arguments.output.path() else { return Ok(None) };
    let ending = arguments.output.ending().unwrap_or_default();
    let format =
        arguments.to.or(Format::from_ending(ending)).filter(|it| Format::WRITABLE.contains(it));
    let usage =
        || Failure::Usage("give --to FORMAT, or an OUT whose extension names one".to_owned());
    let writer = writer_for(format.ok_or_else(usage)?, ending);
    let destination = arguments.output.open(&arguments.paths, Layout::of(&writer))?;
    // The engine may take hours before the first game is written.
    if path.is_file() && !arguments.output.may_replace() {
        return Err(Failure::at(path.display(), "it exists already; --force replaces it"));
    }
    Ok(Some((writer, destination)))
}

fn write(
    console: &mut Console,
    destination: &mut Destination,
    writer: &Writer,
    game: Game,
    record: &Record,
) -> Result<(), Failure> {
    match writer.write(record) {
        Ok(written) => {
            for loss in written.losses {
                console.warn(&game, format_args!("{} cannot hold {loss}", writer.format.title()));
            }
            destination.add(console, game, written.bytes)
        }
        Err(why) => {
            console.fail();
            console.note(format_args!(
                "{}: error: game {} is left out: {why}",
                game.path(),
                game.number()
            ));
            Ok(())
        }
    }
}

fn print(
    arguments: &Arguments,
    console: &mut Console,
    game: &Game,
    record: &Record,
    analysis: &Analysis,
) -> Result<(), Failure> {
    if arguments.json {
        let moves = analysis.moves.iter().map(|analysed| {
            let (score, mate) = analysed.after.score.map_or((None, None), score_and_mate);
            json!({
                "ply": record.node(analysed.node).ply(),
                "move": analysed.played.coordinates(record.variant()),
                "score": score,
                "mate": mate,
                "best": analysed.best().map(|best| best.coordinates(record.variant())),
                "judgement": analysed.judgement.map(|judgement| judgement.name()),
            })
        });
        let (path, number, moves) = (game.path(), game.number(), moves.collect::<Vec<_>>());
        writeln!(
            console,
            "{}",
            json!({ "path": path, "game": number, "engine": analysis.engine, "moves": moves })
        )?;
    } else {
        let heading = format!("{} #{} · {}", game.path(), game.number(), analysis.engine);
        console.paint(Style::new().bold(), printable(&heading))?;
        writeln!(console, "\n  {}", analysis.words(record, console.language()).join("\n  "))?;
    }
    Ok(console.flush()?)
}
