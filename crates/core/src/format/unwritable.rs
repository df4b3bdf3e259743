//! Why a record cannot be written.

use std::error::Error;
use std::fmt;

use crate::{Format, Variant};

/// Why a record cannot be written in a format at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unwritable {
    /// The format is only read.
    ReadOnly(Format),
    /// The format is for the other game than this one.
    OtherGame(Format, Variant),
    /// The format has no way to write the start position, for this reason.
    Start(Format, &'static str),
}

impl fmt::Display for Unwritable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ReadOnly(format) => write!(f, "{} is read, but not written", format.title()),
            Self::OtherGame(format, game) => {
                write!(
                    f,
                    "this is a {} game, and {} is for {}",
                    game.name(),
                    format.title(),
                    format.variant().name()
                )
            }
            Self::Start(format, why) => {
                write!(f, "{} cannot hold this position: {why}", format.title())
            }
        }
    }
}

impl Error for Unwritable {}
