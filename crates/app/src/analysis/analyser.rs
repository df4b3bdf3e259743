//! Sharing a game's positions among several copies of an engine.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::{Sender, channel};
use std::thread;

use qifu_core::{Move, Node, Position, Record, Score, Setup, Variant};
use qifu_engine::{Engine, Limit, Line, Protocol, Question};
use qifu_view::Message;

use super::journal::Journal;
use super::report::Analysis;
use crate::app::App;
use crate::engines::EngineConfig;
use crate::error::Error;
use crate::task::lock;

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

/// A position of a game, and the legal moves that led to it from the last one that stands alone.
struct Stop {
    position: Position,
    start: Position,
    moves: Vec<Move>,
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
        let variant = record.variant();
        let chosen = self.offered.iter().find_map(|it| Some((it, it.protocol(variant)?)));
        let (config, protocol) = chosen.ok_or_else(|| match (&self.options.engine, variant) {
            (Some(_), _) => Error::Refused(Message::EnginePlaysOtherGame),
            (None, _) if cfg!(target_os = "linux") => Error::Refused(Message::NoEngineOnLinux),
            (None, _) => Error::Refused(Message::NoEngine),
        })?;
        let stops = stops(record);
        let known = |stop: &Stop| {
            without_engine(&stop.position).or_else(|| self.journal.get(&stop.position))
        };
        let mut found: Vec<Option<Vec<Line>>> = stops.iter().map(known).collect();
        // From the end, so that what an engine has learnt of a position helps with those before it.
        let pending: Vec<usize> =
            (0..stops.len()).filter(|&index| found[index].is_none()).collect();
        let (mut done, copies) =
            (stops.len() - pending.len(), self.options.copies.min(pending.len()));
        let (pending, idle) =
            (Mutex::new(pending), Mutex::new(self.idle.remove(&variant).unwrap_or_default()));
        let (app, AnalysisOptions { limit, lines, .. }) = (&self.app, self.options.clone());
        let (results, arrivals) = channel();
        let work = |results: Sender<_>| -> Result<(), Error> {
            let running = lock(&idle).pop();
            let mut engine =
                running.map_or_else(|| app.start_engine(config, protocol, lines), Ok)?;
            while let Some(index) = { lock(&pending).pop() } {
                let Stop { start, moves, .. } = &stops[index];
                let answer = engine.search(Question { start, moves, limit });
                _ = results.send((index, answer.map_err(|cause| config.failure(cause))?));
            }
            lock(&idle).push(engine);
            Ok(())
        };
        let outcome = thread::scope(|scope| {
            let spawn =
                |results| scope.spawn(|| work(results).inspect_err(|_| lock(&pending).clear()));
            let workers: Vec<_> = vec![results; copies].into_iter().map(spawn).collect();
            for (index, lines) in arrivals {
                let lines: &mut Vec<Line> = found[index].insert(lines);
                self.journal.add(&stops[index].position, lines);
                done += 1;
                progress(done, stops.len());
            }
            workers.into_iter().try_for_each(|worker| worker.join().unwrap_or(Err(Error::Stale)))
        });
        self.idle.insert(variant, std::mem::take(&mut lock(&idle)));
        outcome?;
        Ok(Analysis::new(record, &config.name, found.into_iter().flatten().collect()))
    }

    /// Ends a run that is complete, so that the next starts afresh.
    pub fn finish(self) {
        self.journal.remove();
    }
}

/// The start and the position after each move of the main line.
fn stops(record: &Record) -> Vec<Stop> {
    let alone = |position: &Position| Stop {
        position: position.clone(),
        start: position.clone(),
        moves: Vec::new(),
    };
    let mut stops = vec![alone(record.start())];
    for (node, m) in record.root().line().map_while(|node: Node| Some((node, node.played()?))) {
        let before = &stops[stops.len() - 1];
        let mut position = before.position.clone();
        node.advance(&mut position);
        // An engine passes over an illegal move, or ends. So after one, the game starts afresh.
        let follows = node.side() == before.position.turn()
            && before.position.is_legal(m)
            && is_possible(&before.start);
        let moves = [&before.moves[..], &[m]].concat();
        stops.push(if follows {
            Stop { position, start: before.start.clone(), moves }
        } else {
            alone(&position)
        });
    }
    stops
}

fn is_possible(position: &Position) -> bool {
    Setup::new(position).doubts().is_empty()
}

/// The answer for a position that is over, or that no engine could take.
fn without_engine(position: &Position) -> Option<Vec<Line>> {
    if !is_possible(position) {
        return Some(Vec::new());
    }
    let score = Some(Score::Mate(position.turn().other(), Some(0)));
    position.legal_moves().is_empty().then(|| vec![Line { score, ..Line::default() }])
}
