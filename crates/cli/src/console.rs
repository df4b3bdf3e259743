//! Standard output, standard error and the progress line, which share one screen.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anstream::{AutoStream, ColorChoice};
use anstyle::Style;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use qifu_files::Game;
use qifu_view::{Language, printable};

use crate::failure::Failure;

/// A run that is over sooner than this shows no progress.
const PATIENCE: Duration = Duration::from_millis(300);
const REFRESH: Duration = Duration::from_millis(80);
const BAR: &str = "{spinner:.yellow} {bar:24.yellow/dim} {percent:>3}%  {wide_msg}";
const BUFFER: usize = 32 << 10;

/// Where a command prints. Writing to it is writing to standard output.
pub(crate) struct Console {
    language: Language,
    pending: Vec<u8>,
    has_colour: bool,
    progress: ProgressBar,
    /// When the progress line is next drawn; never, unless standard error is a terminal.
    next_refresh: Option<Instant>,
    has_failed: bool,
}

impl Console {
    pub(crate) fn new(language: Language) -> Console {
        let style = ProgressStyle::with_template("{spinner:.yellow} {wide_msg}");
        Console {
            language,
            pending: Vec::new(),
            has_colour: AutoStream::choice(&io::stdout()) != ColorChoice::Never,
            progress: ProgressBar::hidden()
                .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner())),
            next_refresh: io::stderr().is_terminal().then(|| Instant::now() + PATIENCE),
            has_failed: false,
        }
    }

    pub(crate) fn language(&self) -> Language {
        self.language
    }

    /// An English message in the reader's language.
    pub(crate) fn translate(&self, english: impl Display) -> String {
        self.language.translate(&english.to_string()).into_owned()
    }

    /// The width of the terminal, if standard output is one.
    pub(crate) fn columns(&self) -> Option<usize> {
        terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into())
    }

    pub(crate) fn has_colour(&self) -> bool {
        self.has_colour
    }

    /// Writes text that is safe for a terminal, in a style if colours are wanted.
    pub(crate) fn paint(&mut self, style: Style, text: impl Display) -> io::Result<()> {
        if self.has_colour {
            write!(self, "{style}{text}{style:#}")
        } else {
            write!(self, "{text}")
        }
    }

    /// Updates the progress line, if it is time to.
    pub(crate) fn progress(&mut self, message: impl FnOnce() -> String) -> io::Result<()> {
        if self.next_refresh.is_none_or(|due| Instant::now() < due) {
            return Ok(());
        }
        self.next_refresh = Some(Instant::now() + REFRESH);
        if self.progress.is_hidden() {
            self.progress.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.progress.set_message(printable(&message()).into_owned());
        self.progress.tick();
        self.flush()
    }

    /// Updates the progress line with a count of games, and the file that is being read.
    pub(crate) fn count_games(&mut self, games: u64, path: &str) -> io::Result<()> {
        let language = self.language;
        self.progress(|| format!("{}  {path}", language.games(games)))
    }

    /// Gives the progress line a bar, which shows at its next update.
    pub(crate) fn measure(&mut self, done: u64, total: u64) {
        if self.progress.length().is_none()
            && let Ok(style) = ProgressStyle::with_template(BAR)
        {
            self.progress.set_style(style.progress_chars("━╸─"));
        }
        self.progress.set_length(total);
        self.progress.set_position(done);
    }

    /// Prints an English line on standard error in the reader's language, after whatever has been written so far.
    pub(crate) fn note(&mut self, line: impl Display) {
        // A closed output is met again, and dealt with, at the next write.
        _ = self.flush();
        self.progress
            .suspend(|| _ = writeln!(io::stderr(), "{}", printable(&self.translate(line))));
    }

    /// Warns of something in a game as a whole.
    pub(crate) fn warn(&mut self, game: &Game, cause: impl Display) {
        self.note(format_args!("{}: warning: game {}: {cause}", game.path(), game.number()));
    }

    /// Makes the exit status 1.
    pub(crate) fn fail(&mut self) {
        self.has_failed = true;
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Prints what is left to print, and gives the exit status.
    pub(crate) fn close(mut self, outcome: Result<(), Failure>) -> ExitCode {
        let outcome = outcome.and_then(|()| Ok(self.flush()?));
        self.progress.finish_and_clear();
        let (status, message) = match outcome {
            Ok(()) | Err(Failure::Enough) => return ExitCode::from(u8::from(self.has_failed)),
            // Whoever closed the pipe has what they wanted.
            Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::from(u8::from(self.has_failed));
            }
            Err(Failure::Output(error)) => {
                (1, format!("error: the output could not be written: {error}"))
            }
            Err(Failure::Message(message)) => (1, message),
            Err(Failure::App(error)) => (1, error.message(self.language())),
            Err(Failure::Usage(message)) => (2, format!("error: {message}")),
        };
        message.lines().for_each(|line| self.note(line));
        ExitCode::from(status)
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.pending.extend_from_slice(bytes);
        // Only whole lines go out, or the progress line would land inside one.
        if self.pending.len() >= BUFFER && bytes.ends_with(b"\n") {
            self.flush()?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.pending.is_empty() {
            return Ok(());
        }
        let written = self.progress.suspend(|| {
            let mut out = AutoStream::always(io::stdout().lock());
            out.write_all(&self.pending).and_then(|()| out.flush())
        });
        self.pending.clear();
        written
    }
}
