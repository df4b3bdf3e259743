//! Reading without threads: a scan that its caller takes forward a little at a time.

use std::collections::VecDeque;
use std::fmt;
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use qifu_core::Record;

use crate::found::Found;
use crate::scan::Task;
use crate::{Game, Options, ReadError, cutting, walk};

/// Short enough that a request which waits for it is answered within a frame.
const STEP: Duration = Duration::from_millis(10);

/// Gives what [`scan`](crate::scan) gives, in steps. It holds one file's bytes at a time.
pub struct SteppedScan {
    options: Options,
    paths: VecDeque<PathBuf>,
    /// The rest of the folder that is being read, and the length of that folder's path.
    folder: (VecDeque<Result<PathBuf, ReadError>>, usize),
    /// The rest of the file that is being read.
    tasks: VecDeque<Task>,
    games_before: u32,
}

impl SteppedScan {
    /// Nothing is read yet.
    pub fn new(paths: Vec<PathBuf>, options: Options) -> SteppedScan {
        let (folder, tasks) = Default::default();
        SteppedScan { options, paths: paths.into(), folder, tasks, games_before: 0 }
    }

    /// Reads for a moment. It breaks at the end, or if the sink does.
    pub fn step<T>(
        &mut self,
        digest: impl Fn(Record) -> T,
        mut sink: impl FnMut(Result<(Game, T), ReadError>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let started = Instant::now();
        while started.elapsed() < STEP {
            match self.tasks.pop_front() {
                _ if self.options.cancel.is_cancelled() => return Break(()),
                Some(task) => {
                    let done = task.work(&self.options, &digest);
                    done.settle(&self.options, &digest, &mut self.games_before, &mut sink)?;
                }
                None => self.open_next()?,
            }
        }
        Continue(())
    }

    fn open_next(&mut self) -> ControlFlow<()> {
        let SteppedScan { options, paths, folder: (files, below), tasks, .. } = self;
        let mut head = [0; cutting::HEAD];
        let mut visit = |found: Result<Found, _>| {
            Task::all_of(found, options, &mut head, &mut |task| {
                tasks.push_back(task);
                Continue(())
            })
        };
        if let Some(file) = files.pop_front() {
            return walk::visit_in_folder(file, *below, options, &mut visit);
        }
        match paths.pop_front() {
            Some(path) if path.is_dir() => {
                (*files, *below) = (walk::files_under(&path).collect(), walk::shown(&path).len());
                Continue(())
            }
            Some(path) => walk::walk(&path, options, &mut visit),
            None => Break(()),
        }
    }
}

impl fmt::Debug for SteppedScan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SteppedScan").field("paths", &self.paths).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn steps_give_the_games_and_errors_of_a_scan_in_its_order() {
        let folder = tempfile::tempdir().unwrap();
        let game = |n| format!("[Red \"Player {n}\"]\n1. h2e2 h9g7 *\n\n");
        fs::create_dir(folder.path().join("inner")).unwrap();
        fs::write(folder.path().join("inner/long.pgn"), String::from_iter((0..9000).map(game)))
            .unwrap();
        fs::write(folder.path().join("short.pgn"), game(1)).unwrap();
        fs::write(folder.path().join("wrong.kif"), [0, 1, 2]).unwrap();
        let paths = ["", "gone.pgn", "short.pgn"].map(|name| folder.path().join(name));
        let line = |found: Result<(Game, usize), ReadError>| match found {
            Ok((game, plies)) => format!("{} {} {plies}", game.path(), game.number()),
            Err(error) => error.to_string(),
        };
        let (mut whole, mut stepped) = (Vec::new(), Vec::new());
        crate::scan(
            &paths,
            &Options::default(),
            |it| it.plies(),
            |found| {
                whole.push(line(found));
                Continue(())
            },
        );
        let mut scan = SteppedScan::new(paths.into(), Options::default());
        let mut sink = |found| {
            stepped.push(line(found));
            Continue(())
        };
        while scan.step(|it| it.plies(), &mut sink).is_continue() {}
        assert_eq!(whole.len(), 9004);
        assert_eq!(stepped, whole);
    }
}
