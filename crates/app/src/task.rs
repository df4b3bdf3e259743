//! Work in the background, and stopping it.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, MutexGuard, PoisonError};

use qifu_files::Cancel;

use crate::host::Host;

/// Cancels some work when it is dropped.
#[derive(Debug, Default)]
pub struct CancelToken(Cancel);

impl CancelToken {
    /// The switch for the work to watch.
    pub fn switch(&self) -> Cancel {
        self.0.clone()
    }

    /// Cancels the work now.
    pub fn cancel(&self) {
        self.0.cancel();
    }
}

impl Drop for CancelToken {
    fn drop(&mut self) {
        self.cancel();
    }
}

/// Work in the background that gives one result. Dropping it cancels the work.
#[derive(Debug)]
pub struct Task<T> {
    result: Receiver<T>,
    _token: CancelToken,
}

impl<T: Send + 'static> Task<T> {
    /// Starts the work.
    pub fn spawn(host: &dyn Host, work: impl FnOnce(Cancel) -> T + Send + 'static) -> Task<T> {
        Task::start(host, async move |cancel| work(cancel))
    }

    /// Starts work that waits for other work.
    pub(crate) fn start(
        host: &dyn Host,
        work: impl AsyncFnOnce(Cancel) -> T + Send + 'static,
    ) -> Task<T> {
        let ((sender, result), token) = (mpsc::sync_channel(1), CancelToken::default());
        let cancel = token.switch();
        host.start(async move || _ = sender.send(work(cancel).await));
        Task { result, _token: token }
    }

    /// The result of the task in a slot, once there is one. The slot is then empty.
    pub fn take(slot: &mut Option<Task<T>>) -> Option<T> {
        let result = slot.as_ref()?.result.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}

/// Locks, even after a panic: one fault must not take the whole app with it.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
