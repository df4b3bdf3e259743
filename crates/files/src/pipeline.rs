//! Work on many threads whose results keep their order.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Mutex, PoisonError};
use std::thread;

/// Has `produce` make jobs, turns each into a result on one of `threads` threads, and gives the
/// results to `consume` on the caller's thread, in the jobs' order. Only a few jobs for each thread
/// are under way at once.
pub(crate) fn in_order<J: Send, R: Send>(
    threads: usize,
    produce: impl FnOnce(&mut dyn FnMut(J) -> ControlFlow<()>) + Send,
    work: impl Fn(J) -> R + Sync,
    mut consume: impl FnMut(R) -> ControlFlow<()>,
) {
    if threads <= 1 {
        return produce(&mut |job| consume(work(job)));
    }
    let (send_job, jobs) = mpsc::channel::<(J, SyncSender<R>)>();
    let (send_ticket, tickets) = mpsc::sync_channel::<Receiver<R>>(4 * threads);
    let jobs = Mutex::new(jobs);
    let next_job = || jobs.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
    thread::scope(|scope| {
        scope.spawn(move || {
            produce(&mut |job| {
                let (reply, ticket) = mpsc::sync_channel(1);
                let is_wanted =
                    send_ticket.send(ticket).is_ok() && send_job.send((job, reply)).is_ok();
                if is_wanted { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
        });
        for _ in 0..threads {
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
