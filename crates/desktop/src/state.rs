//! What all the windows share.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use qifu_app::{App, SystemHost, Window};

/// The label of the window that browses.
pub(crate) const MAIN: &str = "main";

pub(crate) struct Desktop {
    pub(crate) app: App,
    /// The app's side of each open window, by its label.
    windows: Mutex<HashMap<String, Arc<Window>>>,
    /// On X11 a copied text lasts only as long as this does.
    clipboard: Mutex<Option<arboard::Clipboard>>,
}

impl Desktop {
    pub(crate) fn new() -> Desktop {
        let app = App::new(Arc::new(SystemHost));
        Desktop { app, windows: Mutex::default(), clipboard: Mutex::default() }
    }

    pub(crate) fn windows(&self) -> MutexGuard<'_, HashMap<String, Arc<Window>>> {
        self.windows.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn with_clipboard<T>(
        &self,
        work: impl FnOnce(&mut arboard::Clipboard) -> T,
    ) -> Result<T, arboard::Error> {
        let mut kept = self.clipboard.lock().unwrap_or_else(PoisonError::into_inner);
        let clipboard = kept.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(work(kept.insert(clipboard)))
    }
}
