//! The ways in which an engine fails.

use std::fmt;

use crate::dialect::Protocol;

/// Why an engine gave no answer. It is of no more use, and has to be started again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// It has ended, with these last words.
    Ended(String),
    /// It did not answer this command.
    Silent(&'static str),
    /// It does not know this protocol's greeting.
    OtherProtocol(Protocol),
    /// It prints without end.
    Floods,
    /// It chose this move, which is illegal or none.
    IllegalMove(String),
    /// It answered with neither a move nor a resignation.
    NoMove,
    /// It does not offer the option with this name.
    NoSuchOption(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ended(words) if words.is_empty() => f.write_str("the engine has ended"),
            Self::Ended(words) => write!(f, "the engine has ended, after saying: {words}"),
            Self::Silent(command) => write!(f, "the engine did not answer {command}"),
            Self::OtherProtocol(protocol) => {
                write!(f, "the engine does not speak {}", protocol.name())
            }
            Self::Floods => f.write_str("the engine prints without end"),
            Self::IllegalMove(text) => write!(f, "the engine chose the illegal move {text}"),
            Self::NoMove => f.write_str("the engine answered without a move"),
            Self::NoSuchOption(name) => write!(f, "the engine has no option {name}"),
        }
    }
}

impl std::error::Error for Error {}
