//! Writing recovery files in the background.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, SystemTime};
use std::{io, mem};

use qifu_core::NodeId;

use super::file::encode;
use super::slot::Slot;
use crate::game::OpenGame;
use crate::host::{Event, Host};
use crate::saving::Link;
use crate::task::lock;
use crate::waiting::pause;

/// The rest between two writes. With the time of two writes, it stays under the two seconds promised.
const PAUSE: Duration = Duration::from_millis(300);

#[derive(Default)]
pub(crate) struct Keeper {
    /// Where the files go, once keeping is on.
    pub(super) folder: OnceLock<PathBuf>,
    state: Mutex<State>,
    /// Held while writing, so that an older state never lands on a newer one.
    turn: Mutex<()>,
}

#[derive(Default)]
struct State {
    waiting: BTreeMap<PathBuf, Work>,
    is_running: bool,
    /// A run of failures is told once.
    is_failing: bool,
    trouble: Option<io::Error>,
}

struct Work {
    slot: Arc<Slot>,
    game: OpenGame,
    edited: NodeId,
    link: Arc<Link>,
}

/// A document's part in it.
pub(crate) struct Backup {
    keeper: Arc<Keeper>,
    host: Arc<dyn Host>,
    slot: Option<Arc<Slot>>,
}

impl Backup {
    pub(super) fn new(keeper: Arc<Keeper>, host: Arc<dyn Host>, slot: Option<Slot>) -> Backup {
        Backup { keeper, host, slot: slot.map(Arc::new) }
    }

    pub(crate) fn keep(&mut self, game: &OpenGame, edited: NodeId, link: &Arc<Link>) {
        let Some(folder) = self.keeper.folder.get() else { return };
        let name = || format!("{:016x}.json", RandomState::new().hash_one(SystemTime::now()));
        let slot = self.slot.get_or_insert_with(|| Slot::new(folder.join(name())).into());
        let work = Work { slot: slot.clone(), game: game.clone(), edited, link: link.clone() };
        let mut state = lock(&self.keeper.state);
        state.waiting.insert(slot.path.clone(), work);
        if !mem::replace(&mut state.is_running, true) {
            drop(state);
            let (keeper, host) = (self.keeper.clone(), self.host.clone());
            self.host.start(async move || keeper.keep_until_idle(&*host).await);
        }
    }

    pub(crate) fn remove(&mut self) {
        if let Some(slot) = self.slot.take() {
            lock(&self.keeper.state).waiting.remove(&slot.path);
            // At worst, work that is no longer wanted is offered again.
            _ = slot.remove();
        }
    }
}

impl Keeper {
    pub(super) fn take_trouble(&self) -> Option<io::Error> {
        lock(&self.state).trouble.take()
    }

    async fn keep_until_idle(&self, host: &dyn Host) {
        loop {
            let failure = self.write_waiting().err();
            let has_failed = failure.is_some();
            if self.note_outcome(failure) {
                host.emit(Event::Recovery);
            }
            pause(if has_failed { 4 * PAUSE } else { PAUSE }).await;
            let mut state = lock(&self.state);
            if state.waiting.is_empty() {
                state.is_running = false;
                return;
            }
        }
    }

    /// Tells whether a failure is news.
    fn note_outcome(&self, failure: Option<io::Error>) -> bool {
        let (mut state, has_failed) = (lock(&self.state), failure.is_some());
        let is_news = !mem::replace(&mut state.is_failing, has_failed) && has_failed;
        if is_news || !has_failed {
            state.trouble = failure;
        }
        is_news
    }

    pub(super) fn write_waiting(&self) -> io::Result<()> {
        let _turn = lock(&self.turn);
        let (waiting, mut outcome) = (mem::take(&mut lock(&self.state).waiting), Ok(()));
        for (path, work) in waiting {
            let written = encode(&work.game, work.edited, &work.link.home())
                .and_then(|it| work.slot.write(&it));
            if written.is_err() {
                // It is tried again, as there may be room by then.
                lock(&self.state).waiting.entry(path).or_insert(work);
                outcome = written;
            }
        }
        outcome
    }
}
