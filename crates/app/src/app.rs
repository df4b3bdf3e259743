//! What every workflow starts from. The modules beside this one each add their methods to it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::{fs, io};

use qifu_files::{Cancel, Options};
use qifu_store::Store;
use qifu_view::Language;

use crate::error::Error;
use crate::host::Host;
use crate::library::{Indexing, Library, LibraryQuery};
use crate::recovery::Keeper;
use crate::state::State;
use crate::task::{Task, lock};

/// The application. Its clones share all that it holds.
#[derive(Clone)]
pub struct App {
    pub(crate) host: Arc<dyn Host>,
    /// How files are read.
    pub read: Options,
    /// The user's indexed games.
    pub library: Library,
    /// Pasted texts, by the paths under which they open as any file does.
    pub(crate) pasted: Arc<Mutex<HashMap<PathBuf, Arc<[u8]>>>>,
    /// What is remembered between runs, once it has been read.
    pub(crate) state: Arc<Mutex<Option<State>>>,
    /// The files that have been saved.
    pub(crate) writes: Arc<Writes>,
    /// Keeps unsaved work.
    pub(crate) keeper: Arc<Keeper>,
}

#[derive(Default)]
pub(crate) struct Writes {
    /// Held from the first look at a file until it is written.
    pub turn: Mutex<()>,
    pub files: Mutex<Vec<PathBuf>>,
}

impl App {
    /// An app that runs in a host.
    pub fn new(host: Arc<dyn Host>) -> App {
        let library = Library::new(host.locations().store);
        App {
            host,
            read: Options::default(),
            library,
            pasted: Arc::default(),
            state: Arc::default(),
            writes: Arc::default(),
            keeper: Arc::default(),
        }
    }

    /// The same app, for a window that has a host of its own.
    pub fn with_host(&self, host: Arc<dyn Host>) -> App {
        App { host, ..self.clone() }
    }

    /// Starts work in the background.
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(Cancel) -> T + Send + 'static,
    ) -> Task<T> {
        Task::spawn(&*self.host, work)
    }

    /// Starts to add some paths to the library or, with none, to bring it up to date.
    ///
    /// # Errors
    ///
    /// If the system has no place for the library.
    pub fn index(&self, paths: Vec<PathBuf>, language: Language) -> Result<Indexing, Error> {
        self.library.path()?;
        Ok(Indexing::start(
            self.host.clone(),
            self.library.clone(),
            paths,
            self.read.clone(),
            language,
        ))
    }

    /// Asks the library something in the background, and cancels the query's last question.
    pub fn ask<T: Send + 'static>(
        &self,
        query: &mut LibraryQuery<T>,
        question: impl FnOnce(&Store, Cancel) -> Result<T, qifu_store::Error> + Send + 'static,
    ) {
        query.start(&*self.host, self.library.clone(), question);
    }

    /// The bytes of a file that is not on disk.
    pub(crate) fn held_file(&self, path: &Path) -> Option<Arc<[u8]>> {
        lock(&self.pasted).get(path).cloned().or_else(|| self.host.held_file(path))
    }

    /// All of a small file.
    pub(crate) fn read_file(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.held_file(path).map_or_else(|| fs::read(path), |bytes| Ok(bytes.to_vec()))
    }

    /// How to read the games under some paths.
    pub(crate) fn options_for(&self, paths: &[PathBuf]) -> Options {
        let mut options = self.read.clone();
        options.held_files =
            paths.iter().filter_map(|path| Some((path.clone(), self.held_file(path)?))).collect();
        options
    }
}
