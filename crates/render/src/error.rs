//! The limits of a picture, and why one could not be made.

use std::{error, fmt, io};

use qifu_core::Unwritable;

/// The widths in pixels that a PNG or a GIF may have.
pub const WIDTHS: std::ops::RangeInclusive<u16> = 64..=4096;

/// The most moves that an animation holds. The longest shogi problem has 1,525.
pub const MAX_GIF_MOVES: usize = 2000;

/// Why a picture or an export could not be made.
#[derive(Debug)]
#[non_exhaustive]
pub enum RenderError {
    /// The width is not one of [`WIDTHS`].
    Width,
    /// The animation would have this many moves, which is over [`MAX_GIF_MOVES`].
    TooLong(usize),
    /// The picture could not be written.
    Output(io::Error),
    /// The format can hold nothing of the game.
    Unwritable(Unwritable),
    /// No installed font has this character of the caption.
    NoFont(char),
}

impl fmt::Display for RenderError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            RenderError::Width => {
                write!(f, "a picture is from {} to {} pixels wide", WIDTHS.start(), WIDTHS.end())
            }
            RenderError::TooLong(moves) => write!(
                f,
                "an animation holds {MAX_GIF_MOVES} moves, and this one has {moves}; \
                 start at a later ply, or make a web page"
            ),
            RenderError::Output(error) => write!(f, "the picture could not be written: {error}"),
            RenderError::Unwritable(why) => why.fmt(f),
            RenderError::NoFont(character) => write!(
                f,
                "no installed font has the caption's {character}; \
                 install one that does, such as Noto Sans CJK, or make an SVG"
            ),
        }
    }
}

impl error::Error for RenderError {}

impl RenderError {
    pub(crate) fn output(error: impl error::Error + Send + Sync + 'static) -> RenderError {
        RenderError::Output(io::Error::other(error))
    }
}
