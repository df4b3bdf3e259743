//! `qifu PATH...`: the terminal app.

use std::path::PathBuf;

use clap::Args;
use qifu_tui::{Error, Options};

use crate::arguments::{Reading, Viewpoint};
use crate::failure::Failure;

#[derive(Args)]
pub(crate) struct Arguments {
    /// Files, folders or archives to open
    #[arg(value_name = "PATH", default_value = ".", hide_default_value = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    viewpoint: Viewpoint,
    #[command(flatten)]
    reading: Reading,
}

pub(crate) fn run(Arguments { paths, viewpoint, reading }: Arguments) -> Result<(), Failure> {
    let Viewpoint { game, ply, flip, notation } = viewpoint;
    let options =
        Options { paths, read: reading.options(), game: game.map(u32::from), ply, flip, notation };
    qifu_tui::run(options).map_err(|error| match error {
        Error::NotATerminal => Failure::Usage(error.to_string()),
        _ => Failure::Message(error.to_string()),
    })
}
