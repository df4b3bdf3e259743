use std::{fmt, io};

use qifu_view::printable;

/// Why the app could not start, or had to stop.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The standard output is a file or a pipe.
    NotATerminal,
    /// The paths hold no game. These files could not be read.
    NoGames(Vec<String>),
    /// The game that was asked for is not there.
    NoSuchGame {
        /// Its number.
        asked: u32,
        /// How many games there are.
        total: usize,
    },
    /// The terminal could not be used.
    Terminal(io::Error),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::NotATerminal => f.write_str(
                "the app needs a terminal; for a pipe or a file, use `qifu show` or `qifu list`",
            ),
            Error::NoGames(messages) if messages.is_empty() => {
                f.write_str("found no xiangqi or shogi record there; name a file or a folder")
            }
            Error::NoGames(messages) => {
                let lines: Vec<_> = messages.iter().map(|message| printable(message)).collect();
                f.write_str(&lines.join("\n"))
            }
            Error::NoSuchGame { asked, total } => {
                write!(f, "there is no game {asked}: the games are numbered 1 to {total}")
            }
            Error::Terminal(cause) => write!(f, "the terminal could not be used: {cause}"),
        }
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Error {
        Error::Terminal(cause)
    }
}
