use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use anstyle::Style;
use clap::{Args, Subcommand};
use qifu_app::{App, EngineConfig, Protocol, SystemHost};
use qifu_view::{Message, printable};

use crate::arguments::one_of;
use crate::console::Console;
use crate::destination::tidy_up_on_signal;
use crate::failure::Failure;

/// List, add or remove engines
///
/// The first on the list that plays a game analyses it. Those that are installed need no adding.
#[derive(Args)]
#[command(after_help = "\
Examples:
  qifu engines
  qifu engines add pikafish ~/Pikafish/pikafish
  qifu engines add suisho ~/suisho/YaneuraOu
  qifu engines remove suisho")]
pub(crate) struct Arguments {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(Subcommand)]
enum Action {
    /// Print the engines, with their games and protocols
    List,
    /// Try a program, and put it at the head of the list
    Add {
        /// Set one of the engine's options
        #[arg(long = "option", value_name = "NAME=VALUE", value_parser = option)]
        options: Vec<(String, String)>,
        /// Speak only this protocol [default: detected]
        #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Protocol::ALL, Protocol::name))]
        protocol: Option<Protocol>,
        /// What to call it
        name: String,
        /// Its program
        command: PathBuf,
        /// The program's arguments
        #[arg(value_name = "ARG", allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Take an engine off the list
    Remove {
        /// What it is called
        name: String,
    },
}

fn option(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("give an option as NAME=VALUE")?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}

pub(crate) fn run(arguments: Arguments, console: &mut Console) -> Result<(), Failure> {
    let app = App::new(Arc::new(SystemHost));
    match arguments.action.unwrap_or(Action::List) {
        Action::List => {
            let engines = app.engines()?;
            if engines.is_empty() {
                let advice = if cfg!(target_os = "linux") {
                    Message::NoEngineOnLinux
                } else {
                    Message::NoEngine
                };
                console.note(console.language().say(advice));
            }
            engines.iter().try_for_each(|engine| print(console, engine))
        }
        Action::Add { options, protocol, name, command, arguments } => {
            tidy_up_on_signal();
            let options = options.into_iter().collect();
            let engine = EngineConfig { name, command, arguments, options, ..Default::default() };
            let engine = app.detect_engine(
                engine,
                protocol.as_ref().map_or(Protocol::ALL, std::slice::from_ref),
            )?;
            app.add_engine(engine.clone())?;
            print(console, &engine)
        }
        Action::Remove { name } => Ok(app.remove_engine(&name)?),
    }
}

fn print(console: &mut Console, engine: &EngineConfig) -> Result<(), Failure> {
    let games = engine.protocols.iter().map(|(game, protocol)| format!("{game} ({protocol})"));
    let command =
        [engine.command.display().to_string()].into_iter().chain(engine.arguments.clone());
    let options = engine.options.iter().map(|(name, value)| format!("{name}={value}"));
    let parts = [
        games.collect::<Vec<_>>().join(", "),
        command.chain(options).collect::<Vec<_>>().join(" "),
    ];
    console.paint(Style::new().bold(), printable(&engine.name))?;
    Ok(writeln!(console, "  {}", printable(&parts.join("  ")))?)
}
