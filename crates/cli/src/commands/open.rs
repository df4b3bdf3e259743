//! `qifu PATH...`: the terminal app.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use qifu_app::{App, SystemHost};
use qifu_settings::{BoardStyle, Settings, ThemeName};
use qifu_tui::{Error, Options};
use qifu_view::Language;
use qifu_view::art::PieceSet;

use crate::arguments::{Reading, Viewpoint, one_of};
use crate::console::Console;
use crate::failure::Failure;
use crate::search::StoreFile;

#[derive(Args)]
pub(crate) struct Arguments {
    /// Files, folders or archives to open [default: this folder, and the samples]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    viewpoint: Viewpoint,
    /// How boards are drawn [default: the best that fits]
    #[arg(long, value_name = "STYLE", ignore_case = true, value_parser = one_of(BoardStyle::ALL, BoardStyle::name))]
    board: Option<BoardStyle>,
    /// The colours
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(ThemeName::ALL, ThemeName::name))]
    theme: Option<ThemeName>,
    /// What the pieces show
    #[arg(long, value_name = "SET", ignore_case = true, value_parser = one_of(PieceSet::ALL, PieceSet::name))]
    pieces: Option<PieceSet>,
    #[command(flatten)]
    store: StoreFile,
    #[command(flatten)]
    reading: Reading,
}

impl Arguments {
    /// The settings, with what the options override.
    fn over(&self, mut settings: Settings) -> Settings {
        settings.board = self.board.unwrap_or(settings.board);
        settings.theme = self.theme.unwrap_or(settings.theme);
        settings.pieces = self.pieces.unwrap_or(settings.pieces);
        if let Some(notation) = self.viewpoint.notation {
            settings.set_notation(notation.variant(), Some(notation));
        }
        settings
    }
}

pub(crate) fn run(
    arguments: Arguments,
    language: Option<Language>,
    console: &mut Console,
) -> Result<(), Failure> {
    let (settings, mistakes) = App::new(Arc::new(SystemHost)).settings();
    // The app's screen hides these until it ends, so its status line has the first one too.
    mistakes.iter().for_each(|mistake| console.note(mistake));
    let mut options = Options::default();
    options.complaint = mistakes.into_iter().next();
    options.settings = arguments.over(settings);
    options.settings.language = language.or(options.settings.language);
    options.read = arguments.reading.options();
    options.store = arguments.store.path().ok();
    let Viewpoint { game, ply, flip, .. } = arguments.viewpoint;
    (options.paths, options.game, options.ply, options.flip) =
        (arguments.paths, game.map(u32::from), ply, flip);
    qifu_tui::run(options).map_err(|error| match error {
        Error::NotATerminal => Failure::Usage(error.to_string()),
        _ => Failure::Message(error.to_string()),
    })
}
