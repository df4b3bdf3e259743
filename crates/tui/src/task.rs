use std::sync::mpsc::{self, Receiver};
use std::thread;

use qifu_files::Cancel;

/// Work on another thread. Dropping it cancels the work.
pub(crate) struct Task<T> {
    result: Receiver<T>,
    cancel: Cancel,
}

impl<T: Send + 'static> Task<T> {
    pub(crate) fn spawn(work: impl FnOnce(Cancel) -> T + Send + 'static) -> Task<T> {
        let (sender, result) = mpsc::sync_channel(1);
        let cancel = Cancel::default();
        let switch = cancel.clone();
        thread::spawn(move || _ = sender.send(work(switch)));
        Task { result, cancel }
    }

    /// The result of the task in a slot, once there is one. The slot is then empty.
    pub(crate) fn take(slot: &mut Option<Task<T>>) -> Option<T> {
        let result = slot.as_ref()?.result.try_recv().ok()?;
        *slot = None;
        Some(result)
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
