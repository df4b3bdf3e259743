//! Why a file gives no games.

use std::error::Error;
use std::fmt;

use super::Format;

/// Why a file gives no games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unrecognised {
    /// There is nothing in it.
    Empty,
    /// It is a PGN file of Western chess.
    Chess,
    /// It is a `.che` file that is neither DhtmlXQ nor QQ's.
    OtherChe,
    /// It is a CCBridge library of the older, compressed kind. [`Reader`](crate::Reader) reads those, and
    /// never gives this.
    OldLibrary,
    /// It is text in UTF-32.
    Utf32,
    /// It looks like this format, but no game is in it.
    NoGames(Format),
    /// A stretch that is longer than a game may be holds none, and the rest of it is not read.
    TooLong,
    /// It is in no known format.
    Unknown,
    /// It is a record of this game, which Qifu does not play.
    OtherGame(&'static str),
    /// It is no record, and seems to be this, such as "an SVG picture".
    NotARecord(&'static str),
}

impl fmt::Display for Unrecognised {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("the file is empty"),
            Self::Chess => f.write_str(
                "this is a PGN file of Western chess; if it is xiangqi, add [Game \"Chinese Chess\"] to its tags",
            ),
            Self::OtherChe => f.write_str(
                "this .che file is neither DhtmlXQ nor QQ's format; save it as PGN from the program that made it",
            ),
            Self::OldLibrary => f.write_str("this is the older, zlib-compressed kind of CBL library, which Qifu does not read; open it in CCBridge and save it again"),
            Self::Utf32 => f.write_str("the text is in UTF-32, which Qifu does not read; save it as UTF-8"),
            Self::NoGames(format) => write!(f, "no {} game is in this file", format.title()),
            Self::TooLong => write!(f, "no game starts in {} MB of this file, which is the most that one may take", crate::limits::BYTES >> 20),
            Self::OtherGame(name) => write!(f, "this is a game of {name}; Qifu plays only xiangqi and shogi"),
            Self::NotARecord(what) => write!(f, "this seems to be {what}, not a game record"),
            Self::Unknown => f.write_str("this is not a xiangqi or shogi record in any format that Qifu reads"),
        }
    }
}

impl Error for Unrecognised {}
