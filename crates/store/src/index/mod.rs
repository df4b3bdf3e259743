//! Bringing the store up to date.

mod changes;
mod event;

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use changes::Changes;
pub use event::Event;
use futures_lite::future::{block_on, yield_now};
use qifu_core::Record;
use qifu_files::{Game, HAS_THREADS, Options, ReadError, SteppedScan};
use rusqlite::Connection;

use crate::disk::{self, DiskFile, FileStamp};
use crate::error::{Error, Fault, Result};
use crate::lock::lock;
use crate::writer::{GameSummary, Writer};
use crate::{Store, path_list, prune, roots, seal};

/// What [`Store::index`] did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Indexed {
    /// Files that were new or had changed.
    pub files_read: u64,
    /// Files that were not opened.
    pub files_unchanged: u64,
    /// Files that were gone.
    pub files_dropped: u64,
    /// The games of the files that were read.
    pub games_added: u64,
}

impl Event<'_> {
    /// What went wrong, if that is the news, as `PATH: error: cause`.
    pub fn trouble(&self) -> Option<String> {
        match self {
            Event::Unreadable(error) => Some(error.to_string()),
            Event::Unavailable(path) => {
                Some(format!("{}: error: it cannot be reached", path.display()))
            }
            Event::Waiting | Event::Progress { .. } => None,
        }
    }
}

impl Indexed {
    /// Whether there were files, and none had to be read.
    pub fn was_current(&self) -> bool {
        self.files_read == 0 && self.files_unchanged > 0
    }
}

impl Store {
    /// Adds files, folders and archives, or brings them up to date; with no paths, all that were
    /// added before. It reads only what has changed, and drops what is gone.
    ///
    /// # Errors
    ///
    /// If the store cannot be written, or the options cancel the run. The store then has whole
    /// files only, and the next run goes on from there.
    pub fn index(
        &mut self,
        paths: &[PathBuf],
        options: &Options,
        report: &mut dyn FnMut(Event),
    ) -> std::result::Result<Indexed, Error> {
        block_on(self.index_in_turns(paths, options, report))
    }

    /// The same as a future. Without threads it yields often, and never in a transaction.
    #[doc(hidden)]
    pub async fn index_in_turns(
        &mut self,
        paths: &[PathBuf],
        options: &Options,
        report: &mut dyn FnMut(Event),
    ) -> std::result::Result<Indexed, Error> {
        let mut index = async |db: &mut Connection| {
            let _lock = lock(&self.path, &options.cancel, &mut || report(Event::Waiting))?;
            let own = ["", "-wal", "-shm", "-lock", "-journal", path_list::SUFFIX]
                .map(|suffix| disk::beside(&disk::resolve(&self.path), suffix));
            let transaction = prune::begin(db)?;
            let changes = find_changes(&transaction, paths, own.into(), options, report)?;
            let has_work = !changes.to_read.is_empty() || !changes.outdated.is_empty();
            let groups = has_work
                .then(|| prune::prune(&transaction, &changes.outdated, &options.cancel))
                .transpose()?;
            seal::commit(transaction)?;
            path_list::save(&self.path, &roots::stored(db)?)?;
            let (files_read, files_unchanged, files_dropped) =
                (changes.to_read.len() as u64, changes.unchanged, changes.gone);
            let mut games_added = 0;
            if let Some(groups) = groups {
                games_added =
                    read(Writer::new(db, groups)?, changes.to_read, options, report).await?;
                prune::shrink(db)?;
            }
            Ok(Indexed { files_read, files_unchanged, files_dropped, games_added })
        };
        index(&mut self.db).await.map_err(|fault: Fault| fault.at(&self.path))
    }
}

/// Records the roots, and finds what has changed under them.
fn find_changes(
    db: &Connection,
    paths: &[PathBuf],
    own: HashSet<PathBuf>,
    options: &Options,
    report: &mut dyn FnMut(Event),
) -> Result<Changes> {
    let known: BTreeMap<PathBuf, i64> = roots::stored(db)?.into_iter().collect();
    let given = paths.iter().map(|path| {
        let path = disk::resolve(path);
        // A path through an archive stands for the archive.
        path.ancestors().find(|start| start.is_file()).unwrap_or(&path).to_owned()
    });
    let wanted: Vec<PathBuf> =
        if paths.is_empty() { known.keys().cloned().collect() } else { given.collect() };
    let mut changes = Changes::new(DiskFile::all(db)?, own);
    for (root, _) in known.iter().filter(|&(root, &device)| !roots::is_available(root, device)) {
        changes.spare(root);
    }
    for root in &wanted {
        let device = known.get(root).copied();
        let folder_device = || root.parent()?.metadata().ok().map(|folder| disk::device(&folder));
        match root.metadata() {
            Ok(metadata) if device.is_none_or(|device| roots::is_available(root, device)) => {
                roots::add(db, root, disk::device(&metadata))?;
                changes.visit(root, &metadata, &options.cancel, report)?;
            }
            // A file that is missing from a folder that is there has been deleted.
            Err(_) if changes.awaits(root) && (device.is_none() || folder_device() == device) => {
                roots::remove(db, root)?;
                changes.drop_under(root, |_| true);
            }
            Err(error) if device.is_none() => {
                report(Event::Unreadable(&ReadError::io(root, error)))
            }
            _ => report(Event::Unavailable(root)),
        }
    }
    Ok(changes)
}

/// Reads files into the store, and gives the number of their games.
async fn read(
    writer: Writer<'_>,
    files: Vec<DiskFile>,
    options: &Options,
    report: &mut dyn FnMut(Event),
) -> Result<u64> {
    let paths: Vec<PathBuf> = files.iter().map(|file| file.path.clone()).collect();
    let total = files.iter().map(|file| file.stamp.size as u64).sum();
    let mut run = Run { writer, files: files.into(), failed: HashSet::new(), done: 0, games: 0 };
    let mut options = options.clone();
    options.passes_over_strangers = true;
    options.reads_far_ahead = true;
    let mut outcome = Ok(());
    let digest = |record: Record| GameSummary::of(&record);
    let mut sink = |found: std::result::Result<(Game, GameSummary), ReadError>| {
        match found {
            Ok((game, summary)) => {
                outcome = run.add(&game, summary);
                if run.games % 256 == 1 {
                    report(Event::Progress {
                        done: run.done,
                        total,
                        games: run.games,
                        path: game.path(),
                    });
                }
            }
            Err(error) => {
                run.failed.extend(error.may_pass().then(|| PathBuf::from(error.path())));
                report(Event::Unreadable(&error));
            }
        }
        if outcome.is_ok() && !options.cancel.is_cancelled() {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    if HAS_THREADS {
        qifu_files::scan(&paths, &options, digest, sink);
    } else {
        let mut scan = SteppedScan::new(paths, options.clone());
        while scan.step(digest, &mut sink).is_continue() {
            yield_now().await;
        }
    }
    outcome?;
    if options.cancel.is_cancelled() {
        return run.writer.finish().and(Err(Fault::CANCELLED));
    }
    run.end_files_before(None)?;
    run.writer.finish().map(|()| run.games)
}

struct Run<'a> {
    writer: Writer<'a>,
    /// The file that is being read, and those after it.
    files: VecDeque<DiskFile>,
    /// The files that are worth trying again though they do not change.
    failed: HashSet<PathBuf>,
    done: u64,
    games: u64,
}

impl Run<'_> {
    fn add(&mut self, game: &Game, summary: GameSummary) -> Result<()> {
        self.end_files_before(game.file())?;
        self.games += 1;
        self.files.front_mut().map_or(Ok(()), |file| self.writer.add(file, game, summary))
    }

    /// Games come in the order of the files, so one of a later file ends all before it.
    fn end_files_before(&mut self, next: Option<&Path>) -> Result<()> {
        while let Some(mut file) =
            self.files.pop_front_if(|file| Some(file.path.as_os_str()) != next.map(Path::as_os_str))
        {
            self.done += file.stamp.size as u64;
            if self.failed.contains(&file.path) {
                file.stamp = FileStamp::NEVER;
            }
            self.writer.end_file(file)?;
        }
        Ok(())
    }
}
