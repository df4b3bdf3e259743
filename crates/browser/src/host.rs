//! The app's host: it asks the page for whatever only a page can do.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::task::Poll;
use std::time::Instant;
use std::{io, mem};

use futures_lite::future::poll_fn;
use qifu_app::protocol::Place;
use qifu_app::{Error, Event, FileDialog, Host, Later, Locations, WindowAction, Work};
use qifu_engine::Transport;
use qifu_files::NewFile;

use crate::engine::PageEngine;
use crate::messages::{Outgoing, send};

// `browser/places.js` says what becomes of each folder.
const SETTINGS: &str = "/Qifu/config.toml";
const STORE: &str = "/Qifu/library/store.db";
const FILES: &str = "/Files";
const SAMPLES: &str = "/Samples";
const TEMPORARY: &str = "/tmp";

const ENGINE: &str = "fairy-stockfish";

#[derive(Default)]
pub(crate) struct BrowserHost(Mutex<State>);

#[derive(Default)]
struct State {
    work: Vec<Work>,
    clipboard: String,
    last_id: u32,
    dialogs: HashMap<u32, Sender<Vec<Place>>>,
    engines: HashMap<u32, Sender<String>>,
}

impl BrowserHost {
    pub(crate) fn new() -> BrowserHost {
        _ = tempfile::env::override_temp_dir(Path::new(TEMPORARY));
        for (name, bytes) in qifu_samples::FILES {
            _ = NewFile::write(&Path::new(SAMPLES).join(name), bytes, true);
        }
        BrowserHost::default()
    }

    pub(crate) fn take_work(&self) -> Vec<Work> {
        mem::take(&mut self.state().work)
    }

    pub(crate) fn has_work(&self) -> bool {
        !self.state().work.is_empty()
    }

    pub(crate) fn hold_clipboard(&self, text: String) {
        self.state().clipboard = text;
    }

    pub(crate) fn hear_choice(&self, id: u32, places: Vec<Place>) {
        _ = self.state().dialogs.remove(&id).map(|dialog| dialog.send(places));
    }

    pub(crate) fn hear_engine(&self, id: u32, line: Option<String>) {
        let engines = &mut self.state().engines;
        if line.and_then(|line| engines.get(&id)?.send(line).ok()).is_none() {
            engines.remove(&id);
        }
    }

    fn next_id(&self) -> u32 {
        let mut state = self.state();
        state.last_id += 1;
        state.last_id
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Host for BrowserHost {
    fn locations(&self) -> Locations {
        Locations {
            settings: Some(SETTINGS.into()),
            store: Some(STORE.into()),
            home: Some(FILES.into()),
        }
    }

    fn samples(&self) -> Option<PathBuf> {
        Some(SAMPLES.into())
    }

    fn run(&self, work: Work) {
        self.state().work.push(work);
    }

    fn find_program(&self, name: &Path) -> Option<PathBuf> {
        (name == ENGINE).then(|| "engine/stockfish.wasm".into())
    }

    fn start_engine(&self, _: &Path, _: &[String]) -> io::Result<Box<dyn Transport>> {
        let (id, (sender, lines)) = (self.next_id(), channel());
        self.state().engines.insert(id, sender);
        Ok(Box::new(PageEngine { id, lines, started: Instant::now() }))
    }

    fn choose(&self, dialog: FileDialog, _: &str, _: Option<&Path>) -> Later<Vec<PathBuf>> {
        let (id, (sender, answer)) = (self.next_id(), channel());
        self.state().dialogs.insert(id, sender);
        send(&Outgoing::Choose { id, dialog });
        Box::pin(poll_fn(move |_| match answer.try_recv() {
            Ok(places) => Poll::Ready(places.into_iter().map(|place| place.0).collect()),
            Err(_) => Poll::Pending,
        }))
    }

    fn clipboard(&self) -> Result<String, Error> {
        Ok(mem::take(&mut self.state().clipboard))
    }

    fn set_clipboard(&self, text: String) -> Result<(), Error> {
        send(&Outgoing::Clipboard { text });
        Ok(())
    }

    fn emit(&self, event: Event) {
        send(&Outgoing::Event { event });
    }

    fn control(&self, action: WindowAction) -> Result<(), Error> {
        if let WindowAction::SetTitle(text) = action {
            send(&Outgoing::Title { text });
        }
        Ok(())
    }
}
