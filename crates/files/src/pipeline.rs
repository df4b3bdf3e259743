//! Work on many threads whose results keep their order.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, SyncSender, TrySendError};
use std::sync::{Mutex, PoisonError};
use std::thread;

/// Has `produce` make jobs, turns each into a result on one of `threads` threads, and gives the
/// results to `consume` on the caller's thread, in the jobs' order. At most `ahead` jobs are under
/// way at once.
///
/// The producer is one of those threads: once the others have enough waiting, it does a job itself,
/// while the job's bytes are still in its core's cache.
pub(crate) fn in_order<J: Send, R: Send>(
    threads: usize,
    ahead: usize,
    produce: impl FnOnce(&mut dyn FnMut(J) -> ControlFlow<()>) + Send,
    work: impl Fn(J) -> R + Sync,
    mut consume: impl FnMut(R) -> ControlFlow<()>,
) {
    keep_freed_memory();
    if threads <= 1 {
        return produce(&mut |job| consume(work(job)));
    }
    let (send_job, jobs) = mpsc::sync_channel::<(J, SyncSender<R>)>(threads);
    let (send_ticket, tickets) = mpsc::sync_channel::<Receiver<R>>(ahead);
    let jobs = Mutex::new(jobs);
    let next_job = || jobs.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
    let work = &work;
    thread::scope(|scope| {
        scope.spawn(move || {
            produce(&mut |job| {
                let (reply, ticket) = mpsc::sync_channel(1);
                if send_ticket.send(ticket).is_err() {
                    return ControlFlow::Break(());
                }
                if let Err(TrySendError::Full((job, reply))) = send_job.try_send((job, reply)) {
                    _ = reply.send(work(job));
                }
                ControlFlow::Continue(())
            });
        });
        for _ in 1..threads {
            scope.spawn(|| {
                while let Some((job, reply)) = next_job() {
                    _ = reply.send(work(job));
                }
            });
        }
        // Dropping the tickets, as this does on a break, is what stops the producer.
        _ = tickets.into_iter().map_while(|ticket| ticket.recv().ok()).try_for_each(consume);
    });
}

/// glibc gives freed memory back to the system, to fault it in again for the next job, until it has
/// seen a larger block freed: mallopt(3) calls that the dynamic threshold.
fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
}
