use std::path::PathBuf;

use qifu_settings::Settings;

/// What to open, and how.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Files, folders and archives. With none, the current folder and the samples.
    pub paths: Vec<PathBuf>,
    /// How to read them.
    pub read: qifu_files::Options,
    /// The game to open at once, counted from 1 through all the paths.
    pub game: Option<u32>,
    /// The ply at which the first game opens.
    pub ply: Option<usize>,
    /// Whether boards are turned round.
    pub flip: bool,
    /// How things look.
    pub settings: Settings,
    /// A complaint for the status line at the start.
    pub complaint: Option<String>,
    /// The search store's file.
    pub store: Option<PathBuf>,
}
