//! What the app remembers between runs, in `desktop.json` beside the settings.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use qifu_files::NewFile;
use qifu_settings::Settings;
use serde::{Deserialize, Serialize};

use crate::failure::lock;
use crate::place::Place;

const VERSION: u32 = 1;
const MOST_RECENT: usize = 12;

/// The main window's place on the screen, in logical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Frame {
    pub size: [f64; 2],
    pub corner: Option<[f64; 2]>,
    pub maximized: bool,
}

impl Default for Frame {
    fn default() -> Frame {
        Frame { size: [1280.0, 820.0], corner: None, maximized: false }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Remembered {
    version: u32,
    pub window: Frame,
    /// The folder or archive that was browsed last.
    pub folder: Option<Place>,
    pub recent: Vec<Place>,
}

impl Remembered {
    pub(crate) fn add_recent(&mut self, path: &Path) {
        self.recent.retain(|other| other.0 != path);
        self.recent.insert(0, Place(path.to_owned()));
        self.recent.truncate(MOST_RECENT);
    }
}

pub(crate) struct Memory {
    file: Option<PathBuf>,
    remembered: Mutex<Remembered>,
}

impl Memory {
    pub(crate) fn load() -> Memory {
        Memory::from_file(Settings::path().map(|path| path.with_file_name("desktop.json")))
    }

    fn from_file(file: Option<PathBuf>) -> Memory {
        let read = |file| serde_json::from_slice::<Remembered>(&fs::read(file).ok()?).ok();
        let remembered = file.as_ref().and_then(read).unwrap_or_default();
        // A newer Qifu's file may hold more than this one would write back.
        Memory {
            file: file.filter(|_| remembered.version <= VERSION),
            remembered: remembered.into(),
        }
    }

    pub(crate) fn get(&self) -> Remembered {
        lock(&self.remembered).clone()
    }

    /// Changes what is remembered, and writes it if that makes a difference.
    pub(crate) fn change(&self, change: impl FnOnce(&mut Remembered)) {
        let mut remembered = lock(&self.remembered);
        let before = remembered.clone();
        change(&mut remembered);
        if let Some(file) = self.file.as_ref().filter(|_| *remembered != before) {
            remembered.version = VERSION;
            let text = format!("{:#}\n", serde_json::json!(*remembered));
            // Failing to remember is no reason to interrupt the user.
            _ = NewFile::write(file, text.as_bytes(), true);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn memory(text: &str) -> (Memory, tempfile::NamedTempFile) {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, text).unwrap();
        (Memory::from_file(Some(file.path().into())), file)
    }

    #[test]
    fn a_file_of_version_1_is_read_whole_and_kept() {
        let (memory, file) = memory(
            r#"{"version": 1, "window": {"size": [900, 700], "corner": [5, 6], "maximized": true},
                "folder": "/games", "recent": ["/a.pgn", "/b.kif"]}"#,
        );
        memory.change(|remembered| remembered.add_recent(Path::new("/b.kif")));
        let again = Memory::from_file(Some(file.path().into())).get();
        assert_eq!(
            again.window,
            Frame { size: [900., 700.], corner: Some([5., 6.]), maximized: true }
        );
        assert_eq!(again.folder, Some(Place("/games".into())));
        assert_eq!(again.recent, [Place("/b.kif".into()), Place("/a.pgn".into())]);
    }

    #[test]
    fn a_newer_file_is_left_alone() {
        let (memory, file) = memory(r#"{"version": 2}"#);
        memory.change(|remembered| remembered.add_recent(Path::new("/a.pgn")));
        assert_eq!(fs::read_to_string(&file).unwrap(), r#"{"version": 2}"#);
    }
}
