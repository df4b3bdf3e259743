use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anstyle::Style;
use clap::Args;
use qifu_app::{Fault, Mate, Solution, solve};
use qifu_core::{Move, Notation, Record};
use qifu_view::{printable, tree_notation};
use serde_json::json;

use crate::arguments::{Reading, one_of, seconds};
use crate::console::Console;
use crate::failure::Failure;
use crate::search::position;

/// Find the shortest mate by checks, and check a problem's answer
///
/// The side to move attacks, and every legal defence counts.
#[derive(Args)]
#[command(after_help = "\
Examples:
  qifu solve tsume.kif
  qifu solve problems/ --time 2 --json
  qifu solve '4k4/9/4P4/9/9/9/9/9/9 b G'")]
pub(crate) struct Arguments {
    /// Files, folders, archives, - for standard input, or a FEN or SFEN in quotes
    #[arg(value_name = "PATH|FEN", required = true)]
    problems: Vec<PathBuf>,
    /// Give up on a problem after so many seconds
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time: Duration,
    /// The position after N moves of the main line; 0 is the start
    #[arg(long, value_name = "N")]
    ply: Option<usize>,
    /// Write the moves in this notation [default: chinese or japanese]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Notation::ALL, Notation::name))]
    notation: Option<Notation>,
    /// Print a JSON object for each position, one to a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: Reading,
}

pub(crate) fn run(arguments: &Arguments, console: &mut Console) -> Result<(), Failure> {
    let solved = |record: Record| solve(record.at_ply(arguments.ply.unwrap_or(0)), arguments.time);
    for problem in &arguments.problems {
        let text = problem.to_string_lossy();
        // A board has eight slashes at least, which few paths have.
        if !problem.exists() && text.matches('/').count() >= 8 && !text.starts_with('/') {
            match position(&text) {
                Ok(start) => print(arguments, console, (&text, 1), &solved(Record::new(&start)))?,
                Err(why) => {
                    console.fail();
                    console.note(format_args!("{text}: error: {why}"));
                }
            }
            continue;
        }
        arguments.reading.scan(
            std::slice::from_ref(problem),
            console,
            solved,
            |console, found| {
                match found {
                    Ok((game, solution)) => {
                        print(arguments, console, (game.path(), game.number()), &solution)?
                    }
                    Err(error) => console.note(error),
                }
                Ok(())
            },
        )?;
    }
    Ok(())
}

fn print(
    arguments: &Arguments,
    console: &mut Console,
    (path, game): (&str, u32),
    solution: &Solution,
) -> Result<(), Failure> {
    let (variant, language) = (solution.problem.variant(), console.language());
    if arguments.json {
        writeln!(console, "{}", as_json(path, game, solution))?;
    } else {
        let chosen = arguments.notation.filter(|notation| notation.variant() == variant);
        let words = solution.words(chosen.unwrap_or(tree_notation(variant, language)), language);
        console.paint(Style::new().bold(), format_args!("{} #{game}", printable(path)))?;
        writeln!(console, "\n  {}", words.join("\n  "))?;
    }
    Ok(console.flush()?)
}

fn as_json(path: &str, game: u32, solution: &Solution) -> serde_json::Value {
    let coordinates = |m: Move| m.coordinates(solution.problem.variant());
    let (answer, answer_ply) = match solution.answer {
        None => (None, None),
        Some((_, None)) => (Some("sound"), None),
        Some((_, Some(Fault::Illegal(ply)))) => (Some("illegal"), Some(ply)),
        Some((_, Some(Fault::Quiet(ply)))) => (Some("quiet"), Some(ply)),
        Some((_, Some(Fault::Escapes(ply)))) => (Some("escapes"), Some(ply)),
        Some((_, Some(Fault::Unfinished(ply)))) => (Some("unfinished"), Some(ply)),
    };
    json!({
        "path": path,
        "game": game,
        "verdict": match solution.mate {
            Mate::Shortest(_) | Mate::Proved => "mate",
            Mate::None => "no-mate",
            Mate::Unknown => "unknown",
        },
        "plies": Some(solution.line().len()).filter(|&plies| plies > 0),
        "line": solution.line().iter().copied().map(coordinates).collect::<Vec<_>>(),
        "cooks": solution.cooks.iter().map(|cook| coordinates(cook.played)).collect::<Vec<_>>(),
        "cook_plies": solution.cooks.iter().map(|cook| cook.ply).collect::<Vec<_>>(),
        "answer": answer,
        "answer_ply": answer_ply,
    })
}
