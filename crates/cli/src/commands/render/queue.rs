//! Rendering files on every core, and writing them in order.

use std::num::NonZeroUsize;
use std::{mem, panic, thread};

use qifu_core::Record;
use qifu_files::{Game, Options};
use qifu_render::{Additions, Exporter};

use super::inputs::file_name;
use crate::console::Console;
use crate::destination::Destination;
use crate::failure::Failure;

/// Enough to keep a thread busy, and few enough that their pictures fit in memory.
const FILES_PER_THREAD: usize = 16;

/// The games of one file to be made, where the first was found, and what is added to them.
type Job = (Game, Vec<Record>, Additions);

pub(super) struct Queue {
    exporter: Exporter,
    additions: Additions,
    destination: Destination,
    threads: usize,
    jobs: Vec<Job>,
}

impl Queue {
    pub(super) fn new(
        exporter: Exporter,
        additions: Additions,
        destination: Destination,
        options: &Options,
    ) -> Queue {
        let threads = options.threads.or_else(|| thread::available_parallelism().ok());
        Queue {
            exporter,
            additions,
            destination,
            threads: threads.map_or(1, NonZeroUsize::get),
            jobs: Vec::new(),
        }
    }

    pub(super) fn passes_over(&mut self, game: &Game) -> bool {
        self.destination.passes_over(game)
    }

    /// The game that the latest file starts with.
    pub(super) fn last_game(&self) -> Option<&Game> {
        self.jobs.last().map(|(game, ..)| game)
    }

    /// Adds a game: to the latest file if it `joins` that, or else to a new one.
    pub(super) fn add(
        &mut self,
        console: &mut Console,
        game: Game,
        record: Record,
        joins: bool,
    ) -> Result<(), Failure> {
        if let Some((_, records, additions)) = self.jobs.last_mut().filter(|_| joins) {
            records.push(record);
            additions.file_names.push(file_name(&game));
            return Ok(());
        }
        if self.jobs.len() >= self.threads * FILES_PER_THREAD {
            self.flush(console)?;
        }
        let mut additions = self.additions.clone();
        additions.file_names.push(file_name(&game));
        self.jobs.push((game, vec![record], additions));
        Ok(())
    }

    pub(super) fn finish(mut self, console: &mut Console) -> Result<(), Failure> {
        if self.jobs.is_empty() {
            return Err(Failure::Message("error: there was no game to draw".to_owned()));
        }
        self.flush(console)?;
        self.destination.finish(console)
    }

    fn flush(&mut self, console: &mut Console) -> Result<(), Failure> {
        let (jobs, exporter) = (mem::take(&mut self.jobs), &self.exporter);
        let make = |share: &[Job]| {
            share.iter().map(|job| exporter.make_with(&job.1, &job.2)).collect::<Vec<_>>()
        };
        let files: Vec<_> = thread::scope(|scope| {
            let shares = jobs.chunks(jobs.len().div_ceil(self.threads));
            let workers: Vec<_> = shares.map(|share| scope.spawn(move || make(share))).collect();
            let joined = workers.into_iter().map(|worker| worker.join());
            joined.flat_map(|files| files.unwrap_or_else(|why| panic::resume_unwind(why))).collect()
        });
        for ((game, records, _), file) in jobs.into_iter().zip(files) {
            match file {
                Ok(bytes) => {
                    self.destination.add(console, game, bytes)?;
                    self.destination.count_joined(records.len() - 1);
                }
                Err(why) => {
                    console.fail();
                    console.note(format_args!(
                        "{}: error: game {}: {why}",
                        game.path(),
                        game.number()
                    ));
                }
            }
        }
        Ok(())
    }
}
