//! Paths as the page holds them.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

/// No path has this character, so it can mark one that is not Unicode.
const RAW: char = '\0';

/// A path as a string that gives the same path back, whatever its bytes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(from = "String", into = "String")]
pub struct Place(pub PathBuf);

impl From<Place> for String {
    fn from(Place(path): Place) -> String {
        let raw = |path| format!("{RAW}{}", serde_json::json!(path));
        path.into_os_string().into_string().unwrap_or_else(raw)
    }
}

impl From<String> for Place {
    fn from(text: String) -> Place {
        let raw = text.strip_prefix(RAW).and_then(|raw| serde_json::from_str::<OsString>(raw).ok());
        Place(raw.unwrap_or_else(|| text.into()).into())
    }
}

pub(crate) fn paths(places: Vec<Place>) -> Vec<PathBuf> {
    places.into_iter().map(|place| place.0).collect()
}

/// A place, and the words for it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Named {
    pub place: Place,
    pub name: String,
    pub path: String,
}

impl Named {
    pub(crate) fn new(path: impl AsRef<Path>) -> Named {
        let path = path.as_ref();
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
        Named { place: Place(path.to_owned()), name, path: path.display().to_string() }
    }
}
