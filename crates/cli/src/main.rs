//! The `qifu` command: arguments and printing.

mod arguments;
mod commands;
mod console;
mod destination;
mod failure;
mod filters;
mod language;
mod report;
mod search;
mod wildcards;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use commands::{
    analyse, check, completions, convert, engines, find, index, list, man, open, player, render,
    show, solve, tree,
};
use console::Console;
use qifu_view::Language;

/// Opens any xiangqi or shogi game record.
///
/// Without a command, shows the games under each PATH in the terminal app. A PATH is a file, a
/// folder, an archive, a path through one (games.zip/1956/a.pgn), or - for standard input. Formats and encodings are detected from the content.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, max_term_width = 100, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    open: open::Arguments,
    /// The language of tables and messages [default: the setting's, or else the locale's]
    #[arg(long, global = true, value_name = "TAG", ignore_case = true, help_heading = "Language", value_parser = language::parser())]
    language: Option<Language>,
}

const EXAMPLES: &str = "\
Examples:
  qifu game.kif                      Step through a game
  qifu games/                        A table of every game in a folder
  qifu games.pgn --game 7 --ply 20   Open one game at a move
  qifu list games/ --player 胡荣华   Print a player's games
  qifu convert books.zip --to pgn -o books/   Convert a whole archive
  qifu render game.kif -o game.gif   Animate a game
  qifu check games/                  Find what is wrong with a collection
  qifu index games/                  Make a collection searchable
  qifu find xu yinchuan              Search it

Exit status: 0; 1 if a file could not be read, or check found an error; 2 for wrong usage.";

#[derive(Subcommand)]
enum Command {
    List(list::Arguments),
    Show(show::Arguments),
    Check(check::Arguments),
    Convert(convert::Arguments),
    Render(render::Arguments),
    Index(index::Arguments),
    Find(find::Arguments),
    Tree(tree::Arguments),
    Player(player::Arguments),
    #[command(alias = "analyze")]
    Analyse(analyse::Arguments),
    Engines(engines::Arguments),
    Solve(solve::Arguments),
    Completions(completions::Arguments),
    Man(man::Arguments),
}

fn main() -> ExitCode {
    let mut arguments = std::env::args_os().collect();
    if cfg!(windows) {
        arguments = wildcards::expand(arguments, Cli::command());
    }
    let cli: Cli = language::parse(arguments, Command::has_subcommand);
    let mut console = Console::new(language::choose(cli.language));
    let outcome = match cli.command {
        None => open::run(cli.open, cli.language, &mut console),
        Some(Command::List(arguments)) => list::run(&arguments, &mut console),
        Some(Command::Show(arguments)) => show::run(&arguments, &mut console),
        Some(Command::Check(arguments)) => check::run(&arguments, &mut console),
        Some(Command::Convert(arguments)) => convert::run(&arguments, &mut console),
        Some(Command::Render(arguments)) => render::run(&arguments, &mut console),
        Some(Command::Index(arguments)) => index::run(&arguments, &mut console),
        Some(Command::Find(arguments)) => find::run(&arguments, &mut console),
        Some(Command::Tree(arguments)) => tree::run(&arguments, &mut console),
        Some(Command::Player(arguments)) => player::run(&arguments, &mut console),
        Some(Command::Analyse(arguments)) => analyse::run(&arguments, &mut console),
        Some(Command::Engines(arguments)) => engines::run(arguments, &mut console),
        Some(Command::Solve(arguments)) => solve::run(&arguments, &mut console),
        Some(Command::Completions(arguments)) => {
            completions::run(&arguments, Cli::command(), &mut console)
        }
        Some(Command::Man(_)) => man::run(Cli::command(), &mut console),
    };
    console.close(outcome)
}
