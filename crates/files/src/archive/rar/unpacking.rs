//! The library writes each file out, and Qifu reads files in. So the library runs on a thread of its
//! own, and no file has to fit in memory. Without threads it runs first, and they all have to.

use std::cell::RefCell;
use std::io::{self, Cursor, Read, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use rars::{Archive, ArchiveMember, ExtractionDecision, ExtractionErrorAction, ReadCancellation};

use super::policy::{fault, is_plain_file, limits};
use crate::archive::Fault;
use crate::{Cancel, HAS_THREADS};

#[cfg(not(target_family = "wasm"))]
use std::sync::mpsc::{SyncSender, sync_channel};
#[cfg(target_family = "wasm")]
type SyncSender<T> = std::sync::mpsc::Sender<T>;
#[cfg(target_family = "wasm")]
fn sync_channel<T>(_bound: usize) -> (SyncSender<T>, Receiver<T>) {
    std::sync::mpsc::channel()
}

// With these, the library runs at most a few megabytes ahead.
const FILES_AHEAD: usize = 16;
const CHUNKS_AHEAD: usize = 4;
const CHUNK_BYTES: usize = 64 << 10;

type Chunk = Result<Vec<u8>, Fault>;
type Started = Result<(usize, ArchiveMember, Receiver<Chunk>), Fault>;

/// Takes each file with its index and its content, or why one cannot be read.
type Take<'a> =
    dyn FnMut(Result<(usize, &ArchiveMember, &mut dyn Read), Fault>) -> ControlFlow<()> + 'a;

/// Unpacks every plain file, or `only` the one with an index.
pub(super) fn unpack(
    archive: &Archive,
    only: Option<usize>,
    cancel: &Cancel,
    take: &mut Take,
) -> ControlFlow<()> {
    let stop = &ReadCancellation::new();
    thread::scope(|scope| {
        let (sender, files) = sync_channel(FILES_AHEAD);
        let work = move || extract(archive, only, stop, sender);
        if !HAS_THREADS {
            work();
        } else if let Err(error) = thread::Builder::new().spawn_scoped(scope, work) {
            return take(Err(Fault::Io(error)));
        }
        let flow = std::iter::from_fn(|| receive(&files, cancel)).try_for_each(|file| match file {
            Ok((index, member, chunks)) => {
                let mut content = Content { chunks, chunk: Cursor::default(), cancel };
                take(Ok((index, &member, &mut content)))
            }
            Err(fault) => take(Err(fault)),
        });
        stop.cancel();
        flow
    })?;
    if cancel.is_cancelled() { Break(()) } else { Continue(()) }
}

/// The next message, unless there are no more or the work is cancelled.
fn receive<T>(messages: &Receiver<T>, cancel: &Cancel) -> Option<T> {
    while !cancel.is_cancelled() {
        match messages.recv_timeout(Duration::from_millis(50)) {
            Err(RecvTimeoutError::Timeout) => {}
            message => return message.ok(),
        }
    }
    None
}

fn extract(
    archive: &Archive,
    only: Option<usize>,
    stop: &ReadCancellation,
    files: SyncSender<Started>,
) {
    let is_solid = archive.is_solid();
    // Where the latest file goes. Dropping this ends its content.
    let current: RefCell<Option<SyncSender<Chunk>>> = RefCell::default();
    let configure_reader = |fault| _ = current.take().map(|chunks| chunks.send(Err(fault)));
    let (mut indices, mut has_reported_split) = (0.., false);
    let decide = |member: &ArchiveMember| {
        current.take();
        let (index, meta) = (indices.next().unwrap_or_default(), &member.meta);
        let is_split = meta.is_split_before || meta.is_split_after;
        Ok(if meta.is_directory || meta.is_redirection {
            ExtractionDecision::Skip
        } else if meta.is_encrypted || is_split {
            let is_news = !(is_split && std::mem::replace(&mut has_reported_split, true));
            if is_news && (only.is_none() || is_solid) {
                _ = files.send(Err(if is_split { Fault::Split } else { Fault::Password }));
            }
            if is_solid { ExtractionDecision::Stop } else { ExtractionDecision::Skip }
        } else if only.is_some_and(|only| index > only) {
            ExtractionDecision::Stop
        } else if is_plain_file(member) && only.is_none_or(|only| index == only) {
            let (chunks, content) = sync_channel(CHUNKS_AHEAD);
            current.replace(Some(chunks.clone()));
            match files.send(Ok((index, member.clone(), content))) {
                Ok(()) => ExtractionDecision::Extract(Box::new(Pipe { chunks, is_solid })),
                Err(_) => ExtractionDecision::Stop,
            }
        } else if is_solid {
            ExtractionDecision::Extract(Box::new(io::sink()))
        } else {
            ExtractionDecision::Skip
        })
    };
    let go_on = |_: &ArchiveMember, error: &rars::Error| {
        configure_reader(fault(error));
        Ok(ExtractionErrorAction::Continue)
    };
    let options = limits().with_cancellation(stop);
    if let Err(error) = archive.extract_with_control_and_errors(options, decide, go_on) {
        configure_reader(fault(&error));
        if indices.next() < Some(archive.member_refs().count()) || only.is_some() {
            _ = files.send(Err(Fault::BlockLost(fault(&error).into())));
        }
    }
}

struct Pipe {
    chunks: SyncSender<Chunk>,
    /// Whether later files need this one unpacked, though its reader has left.
    is_solid: bool,
}

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let chunk = &bytes[..bytes.len().min(CHUNK_BYTES)];
        match self.chunks.send(Ok(chunk.to_vec())) {
            Err(_) if !self.is_solid => Err(io::ErrorKind::BrokenPipe.into()),
            _ => Ok(chunk.len()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Content<'a> {
    chunks: Receiver<Chunk>,
    chunk: Cursor<Vec<u8>>,
    cancel: &'a Cancel,
}

impl Read for Content<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.chunk.position() == self.chunk.get_ref().len() as u64 {
            match receive(&self.chunks, self.cancel) {
                Some(chunk) => self.chunk = Cursor::new(chunk?),
                None if self.cancel.is_cancelled() => return Err(io::Error::other("cancelled")),
                None => break,
            }
        }
        self.chunk.read(buffer)
    }
}
