//! Paths as the page holds them.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

/// A path as a string that gives the same path back, whatever its bytes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(from = "String", into = "String")]
pub struct Place(pub PathBuf);

impl From<Place> for String {
    fn from(Place(path): Place) -> String {
        path.into_os_string().into_string().unwrap_or_else(|path| raw::write(&path))
    }
}

impl From<String> for Place {
    fn from(text: String) -> Place {
        Place(raw::read(&text).unwrap_or_else(|| text.into()).into())
    }
}

/// Paths that are not Unicode.
#[cfg(any(unix, windows))]
mod raw {
    use std::ffi::{OsStr, OsString};

    /// No path has this character.
    const MARK: char = '\0';

    pub(super) fn write(path: &OsStr) -> String {
        format!("{MARK}{}", serde_json::json!(path))
    }

    pub(super) fn read(text: &str) -> Option<OsString> {
        serde_json::from_str(text.strip_prefix(MARK)?).ok()
    }
}

/// A browser has none.
#[cfg(not(any(unix, windows)))]
mod raw {
    use std::ffi::{OsStr, OsString};

    pub(super) fn write(path: &OsStr) -> String {
        path.display().to_string()
    }

    pub(super) fn read(_: &str) -> Option<OsString> {
        None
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
