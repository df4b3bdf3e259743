//! Asking the library without waiting for it.

use qifu_files::Cancel;
use qifu_store::Store;

use super::store::Library;
use crate::error::Error;
use crate::host::Host;
use crate::task::Task;

/// A question to the library, answered in the background. The last answer stays until the next is in.
#[derive(Debug)]
pub struct LibraryQuery<T> {
    task: Option<Task<Result<Option<T>, Error>>>,
    answer: Answer<T>,
    /// [`Library::changes`] when it was asked.
    changes: usize,
}

/// How a question to the library stands.
#[derive(Debug)]
pub enum Answer<T> {
    /// None has come yet.
    Awaited,
    /// The library is empty.
    NothingIndexed,
    /// The library cannot be read.
    Failed(Error),
    /// The answer.
    Given(T),
}

impl<T> Default for LibraryQuery<T> {
    fn default() -> Self {
        LibraryQuery { task: None, answer: Answer::Awaited, changes: 0 }
    }
}

impl<T: Send + 'static> LibraryQuery<T> {
    pub(crate) fn start(
        &mut self,
        host: &dyn Host,
        library: Library,
        question: impl FnOnce(&Store, Cancel) -> Result<T, qifu_store::Error> + Send + 'static,
    ) {
        self.changes = library.changes();
        self.task =
            Some(Task::spawn(host, move |cancel| library.ask(|store| question(store, cancel))));
    }

    /// Takes in the answer, and returns whether it has just come.
    pub fn poll(&mut self) -> bool {
        let Some(result) = Task::take(&mut self.task) else { return false };
        self.answer = match result {
            Ok(Some(answer)) => Answer::Given(answer),
            Ok(None) => Answer::NothingIndexed,
            Err(error) => Answer::Failed(error),
        };
        true
    }

    /// Whether an answer is on its way.
    pub fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    /// Whether the library has changed since it was asked.
    pub fn is_outdated(&self, library: &Library) -> bool {
        self.changes != library.changes()
    }

    /// How it stands.
    pub fn state(&self) -> &Answer<T> {
        &self.answer
    }

    /// The last answer, if there is one.
    pub fn answer(&self) -> Option<&T> {
        if let Answer::Given(answer) = &self.answer { Some(answer) } else { None }
    }
}
