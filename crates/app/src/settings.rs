//! Reading and changing the user's settings.

use std::path::PathBuf;

use qifu_settings::{HINTS_FILE, SaveError, Settings};

use crate::app::App;
use crate::error::Error;
use crate::host::Event;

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

    pub(crate) fn beside_settings(&self, name: &str) -> Option<PathBuf> {
        Some(self.host.locations().settings?.with_file_name(name))
    }
}
