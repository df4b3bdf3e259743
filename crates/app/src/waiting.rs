//! Waiting, written once for both kinds of host. A thread blocks, and a task in a browser yields.

use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::{Duration, Instant};

use futures_lite::future::yield_now;
use qifu_files::HAS_THREADS;

/// Lets some time pass.
pub(crate) async fn pause(time: Duration) {
    if HAS_THREADS {
        return std::thread::sleep(time);
    }
    let started = Instant::now();
    while started.elapsed() < time {
        yield_now().await;
    }
}

/// The next message, unless all the senders have gone.
pub(crate) async fn receive<T>(messages: &Receiver<T>) -> Option<T> {
    if HAS_THREADS {
        return messages.recv().ok();
    }
    loop {
        match messages.try_recv() {
            Err(TryRecvError::Empty) => yield_now().await,
            message => return message.ok(),
        }
    }
}
