//! Qifu's terminal app: a table of games, and a board to step through each on.
//!
//! ```no_run
//! let paths = vec!["games.pgn".into()];
//! qifu_tui::run(qifu_tui::Options { paths, ..Default::default() })?;
//! # Ok::<(), qifu_tui::Error>(())
//! ```

mod app;
mod error;
mod game;
mod keys;
mod table;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use qifu_core::Notation;

use app::App;
pub use error::Error;
use terminal::{Input, Screen};

/// How often the app looks for new rows and for signals.
const TICK: Duration = Duration::from_millis(25);
/// How long the app waits for the reading before it takes the screen, so that a small file opens
/// straight on its board or its error.
const GRACE: Duration = Duration::from_millis(60);

/// What to open, and how.
#[derive(Debug, Default)]
pub struct Options {
    /// Files and folders.
    pub paths: Vec<PathBuf>,
    /// How to read them.
    pub read: qifu_files::Options,
    /// The game to open at once, counted from 1 through all the paths.
    pub game: Option<u32>,
    /// The ply at which the first game opens.
    pub ply: Option<usize>,
    /// Whether boards are turned round.
    pub flip: bool,
    /// The notation of the moves; as the file writes them if `None`.
    pub notation: Option<Notation>,
}

/// Runs the app until the user quits, a signal ends it or the terminal goes away. It takes over the
/// process's handling of those signals, and restores the terminal however it ends.
///
/// # Errors
///
/// If there is no terminal, or nothing to show in it.
pub fn run(options: Options) -> Result<(), Error> {
    if !io::stdout().is_terminal() {
        return Err(Error::NotATerminal);
    }
    let mut app = App::new(options);
    let started = Instant::now();
    while app.is_loading() && started.elapsed() < GRACE {
        thread::sleep(Duration::from_millis(1));
        app.poll()?;
    }

    let mut screen = Screen::enter()?;
    let mut is_stale = true;
    while !app.has_quit() {
        // Keys that are already waiting come before drawing, so a held key never lags.
        match screen.input(if is_stale { Duration::ZERO } else { TICK })? {
            Input::Key(key) => {
                app.press(key);
                is_stale = true;
            }
            Input::Resize => is_stale = true,
            Input::Idle => {
                if app.poll()? | std::mem::take(&mut is_stale) {
                    screen.draw(|frame| app.draw(frame))?;
                }
            }
            Input::Closed => break,
        }
    }
    Ok(())
}
