//! What a window holds. The modules beside this one each add the answers to some requests.

use std::path::PathBuf;
use std::sync::Mutex;

use qifu_view::Language;

use super::documents::Documents;
use crate::app::App;
use crate::task::lock;

/// What a window was opened on.
#[derive(Clone, Debug, Default)]
pub struct WindowStart {
    /// Whether it is the window that browses, and not one that games have of their own.
    pub is_main: bool,
    /// Records, folders or archives.
    pub paths: Vec<PathBuf>,
    /// The key of a game in their table, and a node of it.
    pub at: Option<[usize; 2]>,
}

/// One window's side of the protocol. Dropping it stops its work.
pub struct Window {
    pub(super) app: App,
    pub(super) start: WindowStart,
    pub(super) documents: Documents,
    /// The language that the page was last given its words in.
    pub(super) language: Mutex<Language>,
}

impl Window {
    /// A window with nothing open.
    pub fn new(app: App, start: WindowStart) -> Window {
        let language = Mutex::new(app.settings().0.language());
        Window { app, start, documents: Documents::default(), language }
    }

    /// Lets go of all that is open, which stops the requests that are still under way.
    pub fn close(&self) {
        self.documents.release(|_| true);
    }

    /// Whether closing it would leave work unsaved. Its page must then ask first.
    pub fn has_unsaved_work(&self) -> bool {
        self.documents.games.has_unsaved()
    }

    /// The language of the page.
    pub fn language(&self) -> Language {
        *lock(&self.language)
    }
}
