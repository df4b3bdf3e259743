//! Qifu's terminal app: a browser of files, a table of games, and a board to read and write each on.
//!
//! ```no_run
//! let mut options = qifu_tui::Options::default();
//! options.paths = vec!["games.pgn".into()];
//! qifu_tui::run(options)?;
//! # Ok::<(), qifu_tui::Error>(())
//! ```

mod answer;
mod app;
mod board;
mod browser;
mod context;
mod criteria;
mod dialog;
mod engines;
mod error;
mod foot;
mod game;
mod host;
mod keys;
mod look;
mod menus;
mod options;
mod overlay;
mod pictures;
mod recovery;
mod rows;
mod screen;
mod setup;
mod study;
mod table;
mod terminal;
#[cfg(test)]
mod testing;
mod theme;

use std::env;
use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::time::Duration;

use app::App;
use context::Context;
pub use error::Error;
use host::TerminalHost;
pub use options::Options;
use terminal::{Display, Input};

/// How often the app looks for new rows and for signals.
const TICK: Duration = Duration::from_millis(25);
const BUSY_TICK: Duration = Duration::from_millis(8);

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
    let has_colour = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let mut context = Context::new(&options, has_colour, Arc::new(TerminalHost));
    if let Some(complaint) = &options.complaint {
        context.complain(context.language.translate(complaint));
    }
    let browses =
        options.paths.is_empty() || context.app.folder_to_browse(&options.paths).is_some();
    context.may_hint = browses && context.app.may_hint();
    let first = match options.paths.is_empty() {
        true => browser::home(&mut context),
        false => browser::open(options.paths, options.game, options.ply, &context),
    };
    let mut app = App::new(first, context);
    app.await_content();
    if !app.has_quit() {
        app.start_recovery();
        let _keeper = recovery::Keeper::new(&app.context);
        let shown = show(&mut app);
        qifu_app::end_engines();
        shown?;
    }
    app.finish()
}

fn show(app: &mut App) -> io::Result<()> {
    let (mut display, pictures) = Display::enter(app.context.settings.board)?;
    app.context.pictures = pictures;
    let mut is_stale = true;
    while !app.has_quit() {
        // Keys that are already waiting come before drawing, so a held key never lags.
        let patience = if is_stale {
            Duration::ZERO
        } else if app.is_busy() {
            BUSY_TICK
        } else {
            TICK
        };
        match display.input(patience)? {
            Input::Key(key) => app.press(key),
            Input::Pointer(pointer) => app.point(pointer),
            Input::Gesture(gesture, at) => app.gesture(gesture, at),
            Input::Paste(text) => app.paste(&text),
            Input::Resize => {}
            Input::Idle => {
                if (app.poll() | std::mem::take(&mut is_stale)) && !app.has_quit() {
                    display.draw(|frame| app.draw(frame))?;
                }
                continue;
            }
            Input::Closed => break,
        }
        study::send_copied(&mut app.context, &mut io::stdout())?;
        is_stale = true;
    }
    Ok(())
}
