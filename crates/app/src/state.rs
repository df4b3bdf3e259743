//! What the app remembers between runs, in `desktop.json` beside the settings.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::protocol::place::Place;

pub(crate) const VERSION: u32 = 1;
const MOST_RECENT: usize = 12;

/// The main window's place on the screen, in logical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Frame {
    /// Its width and height.
    pub size: [f64; 2],
    /// Its top left corner.
    pub corner: Option<[f64; 2]>,
    /// Whether it fills the screen.
    pub maximized: bool,
}

impl Default for Frame {
    fn default() -> Frame {
        Frame { size: [1280.0, 820.0], corner: None, maximized: false }
    }
}

/// What is remembered between runs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    pub(crate) version: u32,
    /// The main window.
    pub window: Frame,
    /// The folder or archive that was browsed last.
    pub folder: Option<Place>,
    /// What was opened, the latest first.
    pub recent: Vec<Place>,
}

impl State {
    pub(crate) fn add_recent(&mut self, path: &Path) {
        self.recent.retain(|other| other.0 != path);
        self.recent.insert(0, Place(path.to_owned()));
        self.recent.truncate(MOST_RECENT);
    }
}
