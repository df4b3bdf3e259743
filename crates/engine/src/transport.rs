//! The way to an engine, and waiting for what it says.

use std::collections::VecDeque;
use std::time::Duration;

use futures_lite::future::yield_now;

use crate::error::Error;

/// How many of an engine's last lines a message quotes, and how many characters of each.
const QUOTED: [usize; 2] = [3, 160];

/// Carries lines to and from an engine. Dropping it ends the engine.
pub trait Transport: Send {
    /// Sends a line. An engine that has ended is noticed on receiving.
    fn send(&mut self, line: &str);

    /// Waits at most so long for a line. One that must not block may return at once.
    fn receive(&mut self, patience: Duration) -> Received;

    /// The time since the engine was started.
    fn clock(&self) -> Duration;
}

/// What came of waiting for a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Received {
    /// A line, without its end.
    Line(String),
    /// Nothing yet.
    Silence,
    /// The engine's output has ended.
    End,
}

/// A transport that remembers the engine's last words, which are often all that says why it ended.
pub(crate) struct Channel {
    pub(crate) transport: Box<dyn Transport>,
    last: VecDeque<String>,
}

impl Channel {
    pub(crate) fn new(transport: Box<dyn Transport>) -> Channel {
        Channel { transport, last: VecDeque::new() }
    }

    /// The next line, if one comes before the clock shows a time.
    pub(crate) async fn line(&mut self, until: Duration) -> Result<Option<String>, Error> {
        while let Some(patience) = until.checked_sub(self.transport.clock()) {
            match self.transport.receive(patience) {
                Received::Silence if self.transport.clock() >= until => break,
                Received::Silence => yield_now().await,
                Received::End => {
                    return Err(Error::Ended(Vec::from(self.last.clone()).join(" / ")));
                }
                Received::Line(line) => return Ok(Some(self.note(line.trim()))),
            }
        }
        Ok(None)
    }

    fn note(&mut self, line: &str) -> String {
        let is_routine =
            ["info ", "option", "id ", "bestmove"].iter().any(|it| line.starts_with(it));
        if line.starts_with("info string")
            || !(line.is_empty() || is_routine || line.ends_with("ok"))
        {
            self.last.push_back(line.chars().take(QUOTED[1]).collect());
            self.last.drain(..self.last.len().saturating_sub(QUOTED[0]));
        }
        line.to_owned()
    }
}
