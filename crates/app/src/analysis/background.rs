//! Analysing an open game while the user goes on with it.

use std::sync::{Arc, Mutex};
use std::thread::available_parallelism;
use std::time::Duration;

use qifu_core::Record;
use qifu_engine::Limit;
use qifu_view::Message;

use super::analyser::AnalysisOptions;
use super::report::Analysis;
use crate::app::App;
use crate::error::Error;
use crate::task::{CancelToken, Task, lock};

/// The times for each position that the apps offer, in seconds.
pub const ANALYSIS_TIMES: [(f32, Message); 3] =
    [(0.3, Message::AnalyseQuickly), (1.0, Message::AnalyseUsually), (5.0, Message::AnalyseDeeply)];
/// Each copy of an engine has a table of its own.
const MOST_COPIES: usize = 8;

/// All or part of an analysis, and why the engine failed if it did.
type Outcome = (Option<Analysis>, Option<Error>);

/// An analysis that is under way. Dropping it gives the work up.
pub struct GameAnalysis {
    task: Option<Task<Outcome>>,
    progress: Arc<Mutex<[usize; 2]>>,
    /// Unlike the task's own, this lets the work so far come back.
    token: CancelToken,
}

impl App {
    /// Starts to analyse a game's main line, for so many seconds a position.
    ///
    /// # Errors
    ///
    /// If it has no moves, or no engine plays it.
    pub fn analyse_game(&self, record: Arc<Record>, seconds: f32) -> Result<GameAnalysis, Error> {
        if record.plies() == 0 {
            return Err(Error::Refused(Message::NoMoves));
        }
        self.engine_for(record.variant())?;
        let limit = Limit::Time(Duration::try_from_secs_f32(seconds).map_err(Error::other)?);
        let copies = available_parallelism().map_or(1, usize::from).min(MOST_COPIES);
        let mut analyser =
            self.analyser(&[], AnalysisOptions { engine: None, limit, lines: 1, copies })?;
        let (progress, token) =
            (Arc::new(Mutex::new([0, record.plies() + 1])), CancelToken::default());
        let (shared, cancel) = (Arc::clone(&progress), token.switch());
        let task = Task::start(&*self.host, async move |_| {
            match analyser
                .analyse_until(&record, &cancel, &mut |done, all| *lock(&shared) = [done, all])
                .await
            {
                Ok((analysis, failure)) => {
                    if failure.is_none() && !cancel.is_cancelled() {
                        analyser.finish();
                    }
                    (Some(analysis), failure)
                }
                Err(error) => (None, Some(error)),
            }
        });
        Ok(GameAnalysis { task: Some(task), progress, token })
    }
}

impl GameAnalysis {
    /// How many of how many positions are done.
    pub fn progress(&self) -> [usize; 2] {
        *lock(&self.progress)
    }

    /// Ends it early. What it has found still comes from [`take`](GameAnalysis::take).
    pub fn stop(&self) {
        self.token.cancel();
    }

    /// Once it has ended: what it has found, and why the engine failed if it did.
    pub fn take(&mut self) -> Option<Outcome> {
        Task::take(&mut self.task)
    }
}
