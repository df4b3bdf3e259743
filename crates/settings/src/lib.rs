//! The settings that Qifu's apps share, from `config.toml`. `docs/terminal.md` describes the file.

mod hint;
mod parse;
mod samples;
mod save;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use etcetera::BaseStrategy;
pub use hint::{HINTS_FILE, count_hinted_run, may_hint};
pub use parse::Mistake;
use qifu_core::{Notation, Variant};
use qifu_view::Language;
use qifu_view::art::PieceSet;
pub use samples::samples_folder;
pub use save::SaveError;

/// The colours of an app.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ThemeName {
    /// For a dark terminal, whose own background it keeps.
    #[default]
    Dark,
    /// Dark text on paper.
    Light,
    /// The blue of the old file managers.
    Classic,
}

impl ThemeName {
    /// Every theme.
    pub const ALL: &[ThemeName] = &[ThemeName::Dark, ThemeName::Light, ThemeName::Classic];

    /// Its name in settings and options.
    pub const fn name(self) -> &'static str {
        ["dark", "light", "classic"][self as usize]
    }
}

/// How the terminal app draws a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardStyle {
    /// The best that the terminal and the window allow.
    #[default]
    Auto,
    /// Characters on the lines.
    Text,
    /// Discs and tiles of block characters, where they fit.
    Blocks,
    /// The real drawings, where the terminal shows pictures.
    Pictures,
}

impl BoardStyle {
    /// Every style.
    pub const ALL: &[BoardStyle] =
        &[BoardStyle::Auto, BoardStyle::Text, BoardStyle::Blocks, BoardStyle::Pictures];

    /// Its name in settings and options.
    pub const fn name(self) -> &'static str {
        ["auto", "text", "blocks", "pictures"][self as usize]
    }
}

/// What the user has chosen.
///
/// ```
/// use qifu_settings::{Settings, ThemeName};
///
/// let (settings, mistakes) = Settings::parse("theme = \"classic\"\nboard = \"round\"");
/// assert_eq!(settings.theme, ThemeName::Classic);
/// assert_eq!(mistakes[0].to_string(), "2: error: board is one of auto, text, blocks, pictures");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The colours.
    pub theme: ThemeName,
    /// How the terminal app draws a board.
    pub board: BoardStyle,
    /// What the pieces show.
    pub pieces: PieceSet,
    /// The notation of xiangqi's moves and of shogi's, in place of the file's own.
    notations: [Option<Notation>; 2],
    /// The language, in place of the locale's.
    pub language: Option<Language>,
}

impl Settings {
    /// `$QIFU_CONFIG`, or else `qifu/config.toml` in the platform's folder for settings.
    pub fn path() -> Option<PathBuf> {
        let chosen = env::var_os("QIFU_CONFIG").filter(|path| !path.is_empty()).map(PathBuf::from);
        chosen.or_else(|| {
            let base = etcetera::base_strategy::choose_native_strategy().ok()?;
            // macOS keeps ~/Library/Preferences for the files that it writes itself.
            let folder =
                if cfg!(target_os = "macos") { base.data_dir() } else { base.config_dir() };
            Some(folder.join("qifu").join("config.toml"))
        })
    }

    /// Reads the user's file, if there is one. Each message is `PATH:LINE: error: cause`, and what it
    /// is about keeps its default.
    pub fn load() -> (Settings, Vec<String>) {
        Settings::path().map(|path| Settings::from_file(&path, fs::read(&path))).unwrap_or_default()
    }

    /// What [`load`](Settings::load) makes of the file's content.
    #[doc(hidden)]
    pub fn from_file(path: &Path, content: io::Result<Vec<u8>>) -> (Settings, Vec<String>) {
        match content {
            Ok(bytes) => {
                let (settings, mistakes) = Settings::parse(&String::from_utf8_lossy(&bytes));
                (
                    settings,
                    mistakes
                        .iter()
                        .map(|mistake| format!("{}:{mistake}", path.display()))
                        .collect(),
                )
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => Default::default(),
            Err(error) => {
                (Settings::default(), vec![format!("{}: error: {error}", path.display())])
            }
        }
    }

    /// The notation that is chosen for a game, in place of the file's own.
    pub fn notation(&self, variant: Variant) -> Option<Notation> {
        self.notations[variant as usize]
    }

    /// Chooses a game's notation, or with none the file's own.
    pub fn set_notation(&mut self, variant: Variant, notation: Option<Notation>) {
        self.notations[variant as usize] = notation;
    }

    /// The language that is chosen, or else the locale's, or else English.
    pub fn language(&self) -> Language {
        let locale = || {
            let set = ["LC_ALL", "LC_MESSAGES", "LANG"]
                .iter()
                .find_map(|name| env::var(name).ok().filter(|tag| !tag.is_empty()));
            Language::from_tag(&set.or_else(sys_locale::get_locale)?)
        };
        self.language.or_else(locale).unwrap_or_default()
    }
}
