//! What the app remembers between runs, in `desktop.json` beside the settings.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::protocol::place::Place;
use crate::task::lock;

const FILE: &str = "desktop.json";
const VERSION: u32 = 1;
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
    version: u32,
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

impl App {
    /// What is remembered.
    pub fn state(&self) -> State {
        let bytes = self.beside_settings(FILE).and_then(|file| self.read_file(&file).ok());
        bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
    }

    /// Changes what is remembered, and writes it if that makes a difference.
    pub fn remember(&self, change: impl FnOnce(&mut State)) {
        let _only_writer = lock(&self.state_lock);
        let before = self.state();
        let mut state = before.clone();
        change(&mut state);
        // A newer Qifu's file may hold more than this one would write back.
        let is_due = state != before && before.version <= VERSION;
        if let Some(file) = self.beside_settings(FILE).filter(|_| is_due) {
            let text = format!("{:#}\n", serde_json::json!(State { version: VERSION, ..state }));
            // Failing to remember is no reason to interrupt the user.
            _ = self.host.save(&file, text.as_bytes(), true);
        }
    }
}
