//! What the app needs from the place it runs in.

use std::future::ready;
use std::io;
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::Arc;

use futures_lite::future::block_on;
use jiff::Zoned;
use jiff::civil::Date;
use qifu_engine::Transport;
use qifu_files::NewFile;
use qifu_settings::Settings;
use qifu_store::Store;
use serde::Serialize;

use crate::error::Error;
use crate::process::{Process, find_program};
use crate::protocol::place::Place;

/// A result to wait for.
pub type Later<T> = Pin<Box<dyn Future<Output = T>>>;

/// Work for the background. It is made where it runs, so it need not be one that threads can share.
pub type Work = Box<dyn FnOnce() -> Later<()> + Send>;

/// The system round the app. Each method's default is that of a computer without a screen.
pub trait Host: Send + Sync {
    /// Where the user's own files are.
    fn locations(&self) -> Locations {
        Locations {
            settings: Settings::path(),
            store: Store::default_path(),
            home: std::env::home_dir(),
        }
    }

    /// The bytes of a file that the host holds itself. Any other path is looked for on disk.
    fn held_file(&self, _path: &Path) -> Option<Arc<[u8]>> {
        None
    }

    /// Writes a file, whole or not at all.
    ///
    /// # Errors
    ///
    /// If it cannot be written, or exists and may not be replaced.
    fn save(&self, path: &Path, bytes: &[u8], may_replace: bool) -> Result<(), Error> {
        Ok(NewFile::write(path, bytes, may_replace)?)
    }

    /// Does work in the background: on a thread, or in turns with all other work.
    fn run(&self, work: Work) {
        std::thread::spawn(move || block_on(work()));
    }

    /// A folder with the sample games.
    fn samples(&self) -> Option<PathBuf> {
        qifu_settings::samples_folder().ok()
    }

    /// The date where the user is.
    fn today(&self) -> Date {
        Zoned::now().date()
    }

    /// The installed program with a name.
    fn find_program(&self, name: &Path) -> Option<PathBuf> {
        find_program(name)
    }

    /// Starts an engine's program.
    ///
    /// # Errors
    ///
    /// If the system cannot run it.
    fn start_engine(&self, program: &Path, arguments: &[String]) -> io::Result<Box<dyn Transport>> {
        Ok(Box::new(Process::start(program, arguments)?))
    }

    /// Has the user choose files. The answer is empty if they cancel.
    fn choose(&self, _: FileDialog, _title: &str, _folder: Option<&Path>) -> Later<Vec<PathBuf>> {
        Box::pin(ready(Vec::new()))
    }

    /// The clipboard's text.
    ///
    /// # Errors
    ///
    /// If there is no clipboard.
    fn clipboard(&self) -> Result<String, Error> {
        Ok(String::new())
    }

    /// Puts a text on the clipboard.
    ///
    /// # Errors
    ///
    /// If there is no clipboard.
    fn set_clipboard(&self, _text: String) -> Result<(), Error> {
        Ok(())
    }

    /// Passes news on to every window.
    fn emit(&self, _event: Event) {}

    /// Does something with windows.
    ///
    /// # Errors
    ///
    /// If the system refuses.
    fn control(&self, _action: WindowAction) -> Result<(), Error> {
        Ok(())
    }
}

impl dyn Host + '_ {
    /// Does work in the background.
    pub(crate) fn start(&self, work: impl AsyncFnOnce() + Send + 'static) {
        self.run(Box::new(move || Box::pin(async move { work().await })));
    }
}

/// The host of the commands and the terminal app: the disk, and threads.
#[derive(Clone, Copy, Debug, Default)]
pub struct SystemHost;

impl Host for SystemHost {}

/// Where the user's own files are. A system may lack a folder for any of them.
#[derive(Clone, Debug, Default)]
pub struct Locations {
    /// `config.toml`. The app's other small files lie beside it.
    pub settings: Option<PathBuf>,
    /// The search store.
    pub store: Option<PathBuf>,
    /// The home folder.
    pub home: Option<PathBuf>,
}

/// What the user is asked to choose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "name", rename_all = "snake_case")]
pub enum FileDialog {
    /// Files to read.
    Files,
    /// A folder to read.
    Folder,
    /// A folder to write in.
    Destination,
    /// A file to write, with this name at first. The dialog asks before one is replaced.
    Save(String),
    /// The same for a file that Qifu is not to go on with.
    Export(String),
}

/// News that no request asked for.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", content = "value", rename_all = "snake_case")]
pub enum Event {
    /// The settings or the recent files have changed.
    Session,
    /// The library has changed.
    Library,
    /// These files have been written, so the tables that show them are old.
    Files(Vec<Place>),
    /// Unsaved work could not be kept.
    Recovery,
    /// Files have been dragged over the window, or away from it.
    Drag(bool),
    /// Files have been dropped on the window.
    Drop(Vec<Place>),
    /// The user wants to close a window that has unsaved work.
    Closing,
}

/// What a page may have done with windows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WindowAction {
    /// Opens another window on some paths, perhaps at a game's key and a node of it.
    Open(Vec<PathBuf>, Option<[usize; 2]>),
    /// Closes this window.
    Close,
    /// Gives this window a title.
    SetTitle(String),
}
