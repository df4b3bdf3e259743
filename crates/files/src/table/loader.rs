use std::ops::ControlFlow::{self, Break, Continue};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use super::Summary;
use crate::{Cancel, Game, HAS_THREADS, Options, ReadError, SteppedScan, scan};

pub(super) type Arrival = Result<(Game, Summary), ReadError>;

/// How many rows may wait to be taken before the reading pauses.
const BACKLOG: usize = 16 << 10;

/// A scan that stops when this is dropped.
#[derive(Debug)]
pub(super) enum Loader {
    Threads(Receiver<Arrival>, Cancel),
    Steps(Box<SteppedScan>),
}

impl Loader {
    pub(super) fn start(paths: Vec<PathBuf>, mut options: Options) -> Loader {
        options.keeps_pipes = true;
        if !HAS_THREADS {
            return Loader::Steps(Box::new(SteppedScan::new(paths, options)));
        }
        let (sender, arrivals) = mpsc::sync_channel(BACKLOG);
        let (cancel, callers) = (Cancel::default(), options.cancel);
        let options = Options { cancel: cancel.clone(), ..options };
        thread::spawn(move || {
            let send = |arrival| match sender.send(arrival) {
                Ok(()) if !callers.is_cancelled() => Continue(()),
                _ => Break(()),
            };
            scan(&paths, &options, |record| Summary::of(&record), send);
        });
        Loader::Threads(arrivals, cancel)
    }

    /// Hands over the rows that can be had at once. It breaks when no more will come.
    pub(super) fn take_some(&mut self, mut take: impl FnMut(Arrival)) -> ControlFlow<()> {
        match self {
            Loader::Threads(arrivals, _) => {
                for _ in 0..BACKLOG {
                    match arrivals.try_recv() {
                        Ok(arrival) => take(arrival),
                        Err(TryRecvError::Empty) => break,
                        Err(TryRecvError::Disconnected) => return Break(()),
                    }
                }
                Continue(())
            }
            Loader::Steps(scan) => scan.step(
                |record| Summary::of(&record),
                |arrival| {
                    take(arrival);
                    Continue(())
                },
            ),
        }
    }

    pub(super) fn take_all(mut self, mut take: impl FnMut(Arrival)) {
        match &self {
            Loader::Threads(arrivals, _) => arrivals.iter().for_each(take),
            Loader::Steps(_) => while self.take_some(&mut take).is_continue() {},
        }
    }
}

impl Drop for Loader {
    fn drop(&mut self) {
        if let Loader::Threads(_, cancel) = self {
            cancel.cancel();
        }
    }
}
