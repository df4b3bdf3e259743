//! An engine that the page runs in a Worker of its own.

use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::{Duration, Instant};

use qifu_engine::{Received, Transport};

use crate::messages::{Outgoing, send};

pub(crate) struct PageEngine {
    pub id: u32,
    pub lines: Receiver<String>,
    pub started: Instant,
}

impl Transport for PageEngine {
    fn send(&mut self, line: &str) {
        send(&Outgoing::Engine { id: self.id, line: Some(line) });
    }

    fn receive(&mut self, _patience: Duration) -> Received {
        match self.lines.try_recv() {
            Ok(line) => Received::Line(line),
            Err(TryRecvError::Empty) => Received::Silence,
            Err(TryRecvError::Disconnected) => Received::End,
        }
    }

    fn clock(&self) -> Duration {
        self.started.elapsed()
    }
}

impl Drop for PageEngine {
    fn drop(&mut self) {
        send(&Outgoing::Engine { id: self.id, line: None });
    }
}
