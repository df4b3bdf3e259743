//! Reading and changing the user's settings, and the small files beside them.

use std::path::PathBuf;

use qifu_settings::{HINTS_FILE, SaveError, Settings};

use crate::app::App;
use crate::error::Error;
use crate::host::Event;
use crate::state::{State, VERSION};
use crate::task::lock;

const STATE_FILE: &str = "desktop.json";

impl App {
    /// The settings, and a message for each mistake in their file.
    pub fn settings(&self) -> (Settings, Vec<String>) {
        let path = self.host.locations().settings;
        path.map(|path| Settings::from_file(&path, self.read_file(&path))).unwrap_or_default()
    }

    /// Gives one setting a value or a list of them, or with none takes it out. The rest of the file
    /// stays as it is.
    ///
    /// # Errors
    ///
    /// If the value is not one of the setting's, or the file cannot be read or written.
    pub fn change_setting(&self, key: &str, values: &[String]) -> Result<(), Error> {
        let path = self.host.locations().settings.ok_or(SaveError::NoFolder)?;
        let text = Settings::changed_file(&path, self.read_file(&path), key, values)?;
        self.host.save(&path, text.as_bytes(), true)?;
        self.host.emit(Event::Session);
        Ok(())
    }

    /// Whether this run is one of the first few, which show hints. Each call counts as a run.
    pub fn may_hint(&self) -> bool {
        self.beside_settings(HINTS_FILE).is_some_and(|path| {
            let save = |count: &[u8]| self.host.save(&path, count, true).is_ok();
            qifu_settings::count_hinted_run(self.read_file(&path), save)
        })
    }

    /// What is remembered between runs.
    pub fn state(&self) -> State {
        lock(&self.state).get_or_insert_with(|| self.read_state()).clone()
    }

    /// Changes what is remembered, and writes it if that makes a difference.
    pub fn remember(&self, change: impl FnOnce(&mut State)) {
        let mut kept = lock(&self.state);
        let state = kept.get_or_insert_with(|| self.read_state());
        let before = state.clone();
        change(state);
        // A newer Qifu's file may hold more than this one would write back.
        let is_due = *state != before && before.version <= VERSION;
        if let Some(file) = self.beside_settings(STATE_FILE).filter(|_| is_due) {
            state.version = VERSION;
            // Failing to remember is no reason to interrupt the user.
            _ = self.host.save(&file, format!("{:#}\n", serde_json::json!(state)).as_bytes(), true);
        }
    }

    fn read_state(&self) -> State {
        let bytes = self.beside_settings(STATE_FILE).and_then(|file| self.read_file(&file).ok());
        bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
    }

    fn beside_settings(&self, name: &str) -> Option<PathBuf> {
        Some(self.host.locations().settings?.with_file_name(name))
    }
}
