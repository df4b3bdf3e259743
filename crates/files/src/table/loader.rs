use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use super::Summary;
use crate::{Cancel, Game, Options, ReadError, scan};

pub(super) type Arrival = Result<(Game, Summary), ReadError>;

/// How many rows may wait to be taken before the reading pauses.
pub(super) const BACKLOG: usize = 16 << 10;

/// A scan on other threads, which stops when this is dropped.
#[derive(Debug)]
pub(super) struct Loader {
    pub arrivals: Receiver<Arrival>,
    cancel: Cancel,
}

impl Loader {
    pub(super) fn start(paths: Vec<PathBuf>, options: Options) -> Loader {
        let (sender, arrivals) = mpsc::sync_channel(BACKLOG);
        let (cancel, callers) = (Cancel::default(), options.cancel);
        let options = Options { cancel: cancel.clone(), keeps_pipes: true, ..options };
        thread::spawn(move || {
            let send = |arrival| match sender.send(arrival) {
                Ok(()) if !callers.is_cancelled() => ControlFlow::Continue(()),
                _ => ControlFlow::Break(()),
            };
            scan(&paths, &options, |record| Summary::of(&record), send);
        });
        Loader { arrivals, cancel }
    }
}

impl Drop for Loader {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
