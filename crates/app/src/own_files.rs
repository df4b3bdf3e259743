//! The small JSON files beside the settings, each with a name and a version, which cannot be made again.

use std::fmt::Display;
use std::io;
use std::path::PathBuf;

use qifu_view::Message;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::error::Error;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    #[serde(default)]
    version: u32,
    #[serde(flatten)]
    content: T,
}

impl App {
    fn own_path(&self, name: &str) -> Option<PathBuf> {
        self.host.locations().settings.map(|settings| settings.with_file_name(name))
    }

    /// One that is not there is empty. One from a newer Qifu is refused, so that it is not overwritten.
    pub(crate) fn read_own<T: DeserializeOwned + Default>(
        &self,
        (name, version): (&str, u32),
    ) -> Result<T, Error> {
        let Some(path) = self.own_path(name) else { return Ok(T::default()) };
        let failure =
            |cause: &dyn Display| Error::other(format!("{}: error: {cause}", path.display()));
        let file: Versioned<T> = match self.read_file(&path) {
            Ok(bytes) => serde_json::from_slice(&bytes).map_err(|cause| failure(&cause))?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(T::default()),
            Err(error) => return Err(failure(&error)),
        };
        if file.version > version {
            Err(failure(&"a newer Qifu has written this list"))
        } else {
            Ok(file.content)
        }
    }

    pub(crate) fn write_own(
        &self,
        (name, version): (&str, u32),
        content: &impl Serialize,
    ) -> Result<(), Error> {
        let path = self.own_path(name).ok_or(Error::Refused(Message::NoSettingsFolder))?;
        self.host.save(&path, &serde_json::to_vec_pretty(&Versioned { version, content })?, true)
    }
}
