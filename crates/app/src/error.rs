//! What can go wrong in a workflow.

use std::path::PathBuf;
use std::{fmt, io};

use qifu_core::{EditError, FenError, Unwritable};
use qifu_files::{ReadError, WriteError};
use qifu_render::RenderError;
use qifu_settings::SaveError;
use qifu_view::{Language, Message};

/// Why a workflow failed.
#[derive(Debug)]
pub enum Error {
    /// A file is there already, and may not be replaced.
    Exists(PathBuf),
    /// The file to write is one that the games come from.
    OwnSource(PathBuf),
    /// The clipboard has no text.
    NothingToPaste,
    /// The clipboard's text is no record, for this reason.
    PastedNoRecord(String),
    /// The system has no folder for the library.
    NoStoreFolder,
    /// A request names something that is not open, or a choice that was not offered.
    Stale,
    /// What was asked cannot be done here, as this message says.
    Refused(Message),
    /// A failure of a layer below, which has its own words.
    Other(Box<dyn std::error::Error + Send + Sync>),
}

impl Error {
    /// A failure of the host's own.
    pub fn other(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Error {
        Error::Other(cause.into())
    }

    /// What to tell the user.
    pub fn message(&self, language: Language) -> String {
        match self {
            Error::Exists(path) => language.fill(Message::ExportExists, &[&path.display()]),
            Error::OwnSource(path) => language.fill(Message::ExportOwnSource, &[&path.display()]),
            Error::NothingToPaste => language.say(Message::NothingToPaste).to_owned(),
            Error::PastedNoRecord(cause) => {
                format!("{}: {}", language.say(Message::Pasted), language.translate(cause))
            }
            Error::NoStoreFolder => language.say(Message::IndexHomeless).to_owned(),
            Error::Stale => language.translate("this has been closed").into_owned(),
            Error::Refused(message) => language.say(*message).to_owned(),
            Error::Other(cause) => language.translate(&cause.to_string()).into_owned(),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Language::English))
    }
}

impl std::error::Error for Error {}

macro_rules! from_lower_layers {
    ($($cause:ty),*) => {$(
        impl From<$cause> for Error {
            fn from(cause: $cause) -> Error {
                Error::other(cause)
            }
        }
    )*};
}

from_lower_layers!(
    io::Error,
    EditError,
    FenError,
    Unwritable,
    ReadError,
    WriteError,
    RenderError,
    SaveError,
    qifu_store::Error,
    serde_json::Error
);
