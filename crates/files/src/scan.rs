use std::mem;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use qifu_core::{Encoding, Record, Unrecognised};

use crate::archive::{Packed, is_plain};
use crate::cutting::{self, Emit, Extent, Job};
use crate::found::Found;
use crate::game::{Part, checksum};
use crate::source::Source;
use crate::walk;
use crate::{Game, Options, ReadError, pipeline};

/// Reads every game under some paths: files, folders, or `-` for standard input.
///
/// `digest` runs on the reading threads, and takes from each record what is wanted of it. `sink`
/// runs on the caller's, gets the games and the errors in the order of the input, and may stop the
/// scan. In a folder, a file that neither its extension nor its first bytes show to be a record is
/// passed over.
///
/// ```
/// use std::ops::ControlFlow;
///
/// # let folder = tempfile::tempdir()?;
/// # std::fs::write(folder.path().join("a.pgn"), "[Red \"许清和\"]\n1. 炮二平五 马８进７ *")?;
/// let mut plies = 0;
/// qifu_files::scan(&[folder.path()], &Default::default(), |record| record.plies(), |found| {
///     match found {
///         Ok((_game, count)) => plies += count,
///         Err(error) => eprintln!("{error}"),
///     }
///     ControlFlow::Continue(())
/// });
/// assert_eq!(plies, 2);
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn scan<T: Send>(
    paths: &[impl AsRef<Path> + Sync],
    options: &Options,
    digest: impl Fn(Record) -> T + Sync,
    mut sink: impl FnMut(Result<(Game, T), ReadError>) -> ControlFlow<()>,
) {
    let mut games_before = 0;
    let threads = options.thread_count();
    pipeline::in_order(
        threads,
        4 * threads + if options.reads_far_ahead { FAR_AHEAD } else { 0 },
        |submit| produce(paths, options, submit),
        |batch: Vec<Task>| Vec::from_iter(batch.into_iter().map(|it| it.work(options, &digest))),
        |batch| {
            let settle =
                |done: Done<T>| done.settle(options, &digest, &mut games_before, &mut sink);
            batch.into_iter().try_for_each(settle)
        },
    );
}

pub(crate) enum Task {
    Parse(Result<Job, ReadError>),
    /// Unpacking is 31% of the instructions for a zip of KIF files, so the threads share that too.
    Unpack(Source, Packed),
}

impl Task {
    /// Makes the tasks that read an open file.
    pub(crate) fn all_of(
        found: Result<Found, ReadError>,
        options: &Options,
        head: &mut [u8; cutting::HEAD],
        add: &mut dyn FnMut(Task) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        match found {
            _ if options.cancel.is_cancelled() => ControlFlow::Break(()),
            Ok(Found { source, packed: Some(packed), .. }) => add(Task::Unpack(source, packed)),
            found => cutting::cut(found, options, head, &mut |job| add(Task::Parse(job))),
        }
    }

    pub(crate) fn work<T>(self, options: &Options, digest: &impl Fn(Record) -> T) -> Done<T> {
        let parse = |job| parse(job, options, digest);
        match self {
            Task::Parse(job) => Done::Parsed(job.map(parse)),
            Task::Unpack(member, packed) => match packed.unpack().filter(|bytes| is_plain(bytes)) {
                Some(bytes) => Done::Parsed(Ok(parse(Job::whole(member, bytes, options)))),
                None => Done::Reread(member),
            },
        }
    }

    fn weight(&self) -> usize {
        match self {
            Task::Parse(job) => job.as_ref().map_or(0, |job| job.bytes.len()),
            Task::Unpack(_, packed) => packed.weight(),
        }
    }
}

pub(crate) enum Done<T> {
    Parsed(Result<Parsed<T>, ReadError>),
    /// A member that is not the small, sound record that it seemed, and may be of any size.
    Reread(Source),
}

impl<T> Done<T> {
    /// Hands its games over. `games_before` counts those of its file so far.
    pub(crate) fn settle(
        self,
        options: &Options,
        digest: &impl Fn(Record) -> T,
        games_before: &mut u32,
        sink: &mut impl FnMut(Result<(Game, T), ReadError>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut deliver = |parsed| match parsed {
            Ok(parsed) => deliver(parsed, games_before, sink),
            Err(error) => sink(Err(error)),
        };
        match self {
            Done::Parsed(parsed) => deliver(parsed),
            Done::Reread(member) => stream(&member, options, &mut |job| {
                deliver(job.map(|job| parse(job, options, digest)))
            }),
        }
    }
}

// Small files travel together, so that passing them between threads costs little.
const BATCH_FILES: usize = 256;
const BATCH_BYTES: usize = 512 << 10;
/// About as many of those batches as hold the games of one of the store's transactions.
const FAR_AHEAD: usize = 32;

fn produce(
    paths: &[impl AsRef<Path>],
    options: &Options,
    submit: &mut dyn FnMut(Vec<Task>) -> ControlFlow<()>,
) {
    let files = if options.thread_count() == 1 { 1 } else { BATCH_FILES };
    let (mut batch, mut bytes) = (Vec::new(), 0);
    let mut add = |task: Task| {
        bytes += task.weight();
        batch.push(task);
        if options.cancel.is_cancelled() {
            ControlFlow::Break(())
        } else if bytes >= BATCH_BYTES || batch.len() >= files {
            bytes = 0;
            submit(mem::take(&mut batch))
        } else {
            ControlFlow::Continue(())
        }
    };
    let mut head = [0; cutting::HEAD];
    let walked = paths.iter().try_for_each(|path| {
        let mut visit = |found: Result<Found, _>| Task::all_of(found, options, &mut head, &mut add);
        walk::walk(path.as_ref(), options, &mut visit)
    });
    if walked.is_continue() {
        _ = submit(batch);
    }
}

/// Reads a member of an archive again, a chunk at a time.
fn stream(member: &Source, options: &Options, emit: &mut Emit) -> ControlFlow<()> {
    let mut head = [0; cutting::HEAD];
    walk::revisit(member, &options.cancel, &mut |found| match found {
        _ if options.cancel.is_cancelled() => ControlFlow::Break(()),
        found => cutting::cut(found, options, &mut head, emit),
    })
}

pub(crate) struct Parsed<T> {
    extent: Extent,
    is_first: bool,
    is_last: bool,
    checksum: u32,
    kept: Option<Vec<u8>>,
    digests: Vec<T>,
    encoding: Result<Encoding, Unrecognised>,
}

fn parse<T>(
    Job { extent, bytes, is_first, is_last }: Job,
    options: &Options,
    digest: impl Fn(Record) -> T,
) -> Parsed<T> {
    let mut digests = Vec::new();
    let encoding = extent.read(&bytes, &mut |record| digests.push(digest(record)));
    let checksum = checksum(&bytes);
    let kept = (options.keeps_pipes && extent.source.file.is_none()).then_some(bytes);
    Parsed { extent, is_first, is_last, checksum, kept, digests, encoding }
}

/// Numbers a chunk's games, which takes the count of those before it in its file.
fn deliver<T>(
    Parsed { extent, is_first, is_last, checksum, kept, digests, encoding }: Parsed<T>,
    games_before: &mut u32,
    sink: &mut impl FnMut(Result<(Game, T), ReadError>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if is_first {
        *games_before = 0;
    }
    let encoding = match encoding {
        Ok(encoding) => encoding,
        Err(why) => {
            let matters = why == Unrecognised::TooLong || (is_last && *games_before == 0);
            let complaint = extent.source.complaint(why).filter(|_| matters);
            return complaint.map_or(ControlFlow::Continue(()), |error| sink(Err(error)));
        }
    };
    let games = digests.len() as u32;
    let part = Arc::new(Part { extent, encoding, games_before: *games_before, checksum, kept });
    *games_before = games_before.saturating_add(games);
    (0..)
        .zip(digests)
        .try_for_each(|(index, digest)| sink(Ok((Game { part: Arc::clone(&part), index }, digest))))
}
