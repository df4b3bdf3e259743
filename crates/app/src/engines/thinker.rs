//! An engine that thinks in the background, about one position at a time. Nothing here waits for it.

use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use qifu_core::Variant;
use qifu_engine::{Engine, Limit, Line};

use super::stop::Stop;
use crate::app::App;
use crate::error::Error;
use crate::task::lock;
use crate::waiting::receive;

/// Something to think about.
pub(crate) struct Job {
    pub(crate) stop: Stop,
    pub(crate) limit: Limit,
    /// The search is stopped after this long, whatever its limit.
    pub(crate) longest: Duration,
}

/// How far the engine has got with the last job.
#[derive(Clone, Default)]
pub(crate) struct Thought {
    /// Counts the jobs, so that the engine can tell that one is no longer wanted.
    job: u64,
    pub(crate) lines: Vec<Line>,
    /// When the search began. Before that, the engine is loading.
    pub(crate) began: Option<Instant>,
    /// How long it took once it has ended, or why it failed.
    pub(crate) end: Option<Result<Duration, Arc<Error>>>,
}

/// Dropping it ends the engine.
pub(crate) struct Thinker {
    pub(crate) name: String,
    jobs: Sender<(u64, Job)>,
    thought: Arc<Mutex<Thought>>,
}

impl Thinker {
    /// The first engine that plays a game, set to give so many lines. It starts with the first job,
    /// and again with the next one after a failure.
    pub(crate) fn new(app: &App, variant: Variant, lines: usize) -> Result<Thinker, Error> {
        let ((config, protocol), (jobs, waiting)) = (app.engine_for(variant)?, channel());
        let thinker = Thinker { name: config.name.clone(), jobs, thought: Arc::default() };
        let (shared, own) = (thinker.thought.clone(), app.clone());
        app.host.start(async move || {
            let mut running: Option<Engine> = None;
            while let Some((number, job)) = receive(&waiting).await {
                let Job { stop, limit, longest } = job;
                // Tells whether the job is still wanted.
                let update = |change: &mut dyn FnMut(&mut Thought)| {
                    let mut thought = lock(&shared);
                    (thought.job == number).then(|| change(&mut thought)).is_some()
                };
                let mut search = async || -> Result<(Vec<Line>, Duration), Error> {
                    let mut engine = match running.take() {
                        Some(engine) => engine,
                        None => own.start_engine(&config, protocol, lines).await?,
                    };
                    let began = Instant::now();
                    update(&mut |it| it.began = Some(began));
                    let found = engine
                        .search_while(stop.question(limit), &mut |lines| {
                            update(&mut |it| it.lines = lines.to_vec()) && began.elapsed() < longest
                        })
                        .await;
                    let found = found.map_err(|cause| config.failure(cause))?;
                    running = Some(engine);
                    Ok((found, began.elapsed()))
                };
                if update(&mut |_| {}) {
                    match search().await.map_err(Arc::new) {
                        Ok((lines, took)) => {
                            update(&mut |it| (it.lines, it.end) = (lines.clone(), Some(Ok(took))))
                        }
                        Err(error) => update(&mut |it| it.end = Some(Err(error.clone()))),
                    };
                }
            }
        });
        Ok(thinker)
    }

    /// Starts a job in place of the last. A position that no engine could take is not sent.
    pub(crate) fn think(&self, job: Job) {
        let mut thought = lock(&self.thought);
        *thought = Thought { job: thought.job + 1, ..Thought::default() };
        match job.stop.without_engine() {
            Some(lines) => (thought.lines, thought.end) = (lines, Some(Ok(Duration::ZERO))),
            None => _ = self.jobs.send((thought.job, job)),
        }
    }

    /// Gives the job up.
    pub(crate) fn rest(&self) {
        let mut thought = lock(&self.thought);
        *thought = Thought { job: thought.job + 1, ..Thought::default() };
    }

    pub(crate) fn thought(&self) -> Thought {
        lock(&self.thought).clone()
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.rest();
    }
}
