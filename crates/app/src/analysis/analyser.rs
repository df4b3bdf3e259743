//! Sharing a game's positions among several copies of an engine.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex};

use futures_lite::future::block_on;
use qifu_core::{Record, Variant};
use qifu_engine::{Engine, Limit, Line, Protocol};
use qifu_files::Cancel;
use qifu_view::Message;

use super::journal::Journal;
use super::report::Analysis;
use crate::app::App;
use crate::engines::{EngineConfig, Stop, first_to_play, no_engine};
use crate::error::Error;
use crate::task::lock;
use crate::waiting::receive;

/// How games are analysed.
#[derive(Clone, Debug)]
pub struct AnalysisOptions {
    /// An engine's name, or its program. Without one, each game gets the first that plays it.
    pub engine: Option<String>,
    /// How long it thinks about each position.
    pub limit: Limit,
    /// How many best lines it gives.
    pub lines: usize,
    /// How many copies of it work at once.
    pub copies: usize,
}

/// Analyses one game after another, with engines that stay running.
pub struct Analyser {
    app: App,
    options: AnalysisOptions,
    offered: Vec<EngineConfig>,
    idle: HashMap<Variant, Vec<Engine>>,
    journal: Journal,
}

impl App {
    /// Starts a run over some paths. If the same run was stopped before, it goes on from there.
    ///
    /// # Errors
    ///
    /// If the chosen engine is neither on the list nor a program that plays.
    pub fn analyser(&self, paths: &[PathBuf], options: AnalysisOptions) -> Result<Analyser, Error> {
        let mut offered = self.engines()?;
        if let Some(name) = &options.engine {
            offered.retain(|engine| engine.name.eq_ignore_ascii_case(name));
            if offered.is_empty() {
                let engine =
                    EngineConfig { name: name.clone(), command: name.into(), ..Default::default() };
                if !engine.command.exists() && self.host.find_program(&engine.command).is_none() {
                    return Err(
                        engine.failure("no such engine or program; qifu engines lists them")
                    );
                }
                offered.push(self.detect_engine(engine, Protocol::ALL)?);
            }
        }
        let mut run = DefaultHasher::new();
        let paths: Vec<_> = paths.iter().map(|path| qifu_files::whole_path(path)).collect();
        format!("{paths:?} {offered:?} {:?} {}", options.limit, options.lines).hash(&mut run);
        let folder = self.host.locations().settings.map(|it| it.with_file_name("analysis"));
        let journal =
            folder.map(|it| Journal::open(it.join(format!("{:016x}.jsonl", run.finish()))));
        Ok(Analyser {
            app: self.clone(),
            options,
            offered,
            idle: HashMap::new(),
            journal: journal.unwrap_or_default(),
        })
    }
}

impl Analyser {
    /// Analyses a game's main line. `progress` hears how many of how many positions are done.
    ///
    /// # Errors
    ///
    /// If no engine plays the game, or one fails. What was found until then is kept for the next run.
    pub fn analyse(
        &mut self,
        record: &Record,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Result<Analysis, Error> {
        let (analysis, failure) =
            block_on(self.analyse_until(record, &Cancel::default(), progress))?;
        failure.map_or(Ok(analysis), Err)
    }

    /// The same, but after a stop or an engine's failure it gives what it has, and that failure.
    pub(super) async fn analyse_until(
        &mut self,
        record: &Record,
        cancel: &Cancel,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Result<(Analysis, Option<Error>), Error> {
        let variant = record.variant();
        let (config, protocol) =
            first_to_play(&self.offered, variant).ok_or_else(|| match self.options.engine {
                Some(_) => Error::Refused(Message::EnginePlaysOtherGame),
                None => no_engine(),
            })?;
        let stops = stops(record);
        let known =
            |stop: &Stop| stop.without_engine().or_else(|| self.journal.get(&stop.position));
        let mut found: Vec<Option<Vec<Line>>> = stops.iter().map(known).collect();
        // From the end, so that what an engine has learnt of a position helps with those before it.
        let pending: Vec<usize> =
            (0..stops.len()).filter(|&index| found[index].is_none()).collect();
        let (mut done, copies) =
            (stops.len() - pending.len(), self.options.copies.min(pending.len()));
        let round = Arc::new(Round {
            app: self.app.clone(),
            config,
            protocol,
            options: self.options.clone(),
            cancel: cancel.clone(),
            stops,
            pending: Mutex::new(pending),
            idle: Mutex::new(self.idle.remove(&variant).unwrap_or_default()),
        });
        let (answers, arrivals) = channel();
        for answers in vec![answers; copies] {
            let round = round.clone();
            self.app.host.start(async move || {
                if let Err(error) = round.work(&answers).await {
                    lock(&round.pending).clear();
                    _ = answers.send(Err(error));
                }
            });
        }
        let mut failure = None;
        while let Some(answer) = receive(&arrivals).await {
            match answer {
                Ok((index, lines)) => {
                    self.journal.add(&round.stops[index].position, found[index].insert(lines));
                    done += 1;
                    progress(done, round.stops.len());
                }
                Err(error) => failure = failure.or(Some(error)),
            }
        }
        self.idle.insert(variant, std::mem::take(&mut lock(&round.idle)));
        let found: Vec<_> = found.into_iter().map(Option::unwrap_or_default).collect();
        let Round { stops, config, .. } = &*round;
        let asked = stops.iter().zip(&found).filter(|(stop, _)| stop.without_engine().is_none());
        let answers: Vec<_> = asked.flat_map(|(_, lines)| lines).collect();
        let is_useless = answers.len() > 1 && answers.iter().all(|line| line.score.is_none());
        let useless = is_useless.then(|| config.failure("the engine gives no scores"));
        Ok((Analysis::new(record, &config.name, found), failure.or(useless)))
    }

    /// Whether an earlier run of the same command was stopped.
    pub fn is_resumed(&self) -> bool {
        self.journal.is_resumed
    }

    /// Ends a run that is complete, so that the next starts afresh.
    pub fn finish(self) {
        self.journal.remove();
    }
}

/// What the copies of an engine share while they work on one game.
struct Round {
    app: App,
    config: EngineConfig,
    protocol: Protocol,
    options: AnalysisOptions,
    cancel: Cancel,
    stops: Vec<Stop>,
    /// The indexes of the stops that no copy has taken.
    pending: Mutex<Vec<usize>>,
    idle: Mutex<Vec<Engine>>,
}

type Answer = Result<(usize, Vec<Line>), Error>;

impl Round {
    /// One copy's part.
    async fn work(&self, answers: &Sender<Answer>) -> Result<(), Error> {
        let running = lock(&self.idle).pop();
        let mut engine = match running {
            Some(engine) => engine,
            None => self.app.start_engine(&self.config, self.protocol, self.options.lines).await?,
        };
        while let Some(index) = self.next_stop() {
            let question = self.stops[index].question(self.options.limit);
            let lines = engine.search_while(question, &mut |_| !self.cancel.is_cancelled()).await;
            if self.cancel.is_cancelled() {
                return Ok(());
            }
            _ = answers.send(Ok((index, lines.map_err(|cause| self.config.failure(cause))?)));
        }
        lock(&self.idle).push(engine);
        Ok(())
    }

    fn next_stop(&self) -> Option<usize> {
        lock(&self.pending).pop()
    }
}

/// The start and the position after each move of the main line.
fn stops(record: &Record) -> Vec<Stop> {
    let mut stops = vec![Stop::alone(record.start())];
    for node in record.root().line().take_while(|node| node.played().is_some()) {
        stops.push(stops[stops.len() - 1].after(node));
    }
    stops
}
