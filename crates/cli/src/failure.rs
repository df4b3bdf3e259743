use std::{fmt, io};

/// Why a command stopped before its end.
#[derive(Debug)]
pub(crate) enum Failure {
    /// The arguments ask for something that cannot be.
    Usage(String),
    /// The work could not be done. The message is whole lines, ready to print.
    Message(String),
    /// A workflow has failed, and has words for that in each language.
    App(qifu_app::Error),
    /// It has read all the games that it wants, which is no failure to anyone but the scan.
    Enough,
    /// Standard output could not be written.
    Output(io::Error),
}

impl Failure {
    /// A failure that is about a file.
    pub(crate) fn at(path: impl fmt::Display, cause: impl fmt::Display) -> Failure {
        Failure::Message(format!("{path}: error: {cause}"))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

impl From<qifu_store::Error> for Failure {
    fn from(error: qifu_store::Error) -> Failure {
        Failure::Message(error.to_string())
    }
}

impl From<qifu_app::Error> for Failure {
    fn from(error: qifu_app::Error) -> Failure {
        match error {
            qifu_app::Error::NoStoreFolder => {
                Failure::Usage("you have no data folder; give --store FILE".to_owned())
            }
            error @ qifu_app::Error::Refused(_) => Failure::App(error),
            error => Failure::Message(error.to_string()),
        }
    }
}
