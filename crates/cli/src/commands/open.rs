//! `qifu PATH...`: the terminal app.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::Args;

use crate::arguments::{Reading, Viewpoint};
use crate::failure::Failure;

#[derive(Args)]
pub(crate) struct Arguments {
    /// Files or folders to open
    #[arg(value_name = "PATH", default_value = ".", hide_default_value = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    viewpoint: Viewpoint,
    #[command(flatten)]
    reading: Reading,
}

pub(crate) fn run(Arguments { paths, viewpoint, reading }: Arguments) -> Result<(), Failure> {
    if !io::stdout().is_terminal() {
        return Err(Failure::Usage(
            "the app needs a terminal; `qifu list` and `qifu show` print text".to_owned(),
        ));
    }
    let Viewpoint { game, ply, flip, notation } = viewpoint;
    let options = qifu_tui::Options {
        paths,
        read: reading.options(),
        game: game.map(u32::from),
        ply,
        flip,
        notation,
    };
    qifu_tui::run(options).map_err(|error| Failure::Message(error.to_string()))
}
