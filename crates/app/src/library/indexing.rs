//! Adding to the library in the background.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use qifu_files::Options;
use qifu_store::{Event, Indexed};
use qifu_view::{Language, Message};
use serde::Serialize;

use super::store::Library;
use crate::error::Error;
use crate::host::{self, Host};
use crate::task::{CancelToken, lock};

/// How far indexing has got.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct IndexProgress {
    /// How much is done, from 0 to 1.
    pub share: f64,
    /// Whether it waits for another Qifu to finish.
    pub waiting: bool,
    /// The games so far or, at the end, what was done.
    pub news: String,
    /// At the end, what could not be read.
    pub complaint: String,
    /// Whether it has ended.
    pub over: bool,
}

/// Indexing that is under way. Dropping it stops the work, and the files that are finished stay.
#[derive(Debug)]
pub struct Indexing {
    progress: Arc<Mutex<IndexProgress>>,
    token: CancelToken,
}

impl Indexing {
    pub(crate) fn start(
        host: Arc<dyn Host>,
        library: Library,
        paths: Vec<PathBuf>,
        mut options: Options,
        language: Language,
    ) -> Indexing {
        let indexing = Indexing { progress: Arc::default(), token: CancelToken::default() };
        let progress = indexing.progress.clone();
        options.cancel = indexing.token.switch();
        host.clone().start(async move || {
            let mut troubles = Vec::new();
            let result = library
                .index_in_turns(&paths, &options, &mut |event| {
                    troubles.extend(event.trouble());
                    lock(&progress).hear(&event, language);
                })
                .await;
            lock(&progress).end(result, troubles, language);
            host.emit(host::Event::Library);
        });
        indexing
    }

    /// How far it has got.
    pub fn progress(&self) -> IndexProgress {
        lock(&self.progress).clone()
    }

    /// Asks it to stop. Its progress goes on to the end.
    pub fn stop(&self) {
        self.token.cancel();
    }
}

impl IndexProgress {
    fn hear(&mut self, event: &Event, language: Language) {
        self.waiting = matches!(event, Event::Waiting);
        match *event {
            Event::Waiting => language.say(Message::IndexWaiting).clone_into(&mut self.news),
            Event::Progress { done, total, games, .. } => {
                (self.share, self.news) =
                    (done as f64 / total.max(1) as f64, language.games(games));
            }
            _ => {}
        }
    }

    fn end(
        &mut self,
        result: Result<Option<Indexed>, Error>,
        mut troubles: Vec<String>,
        language: Language,
    ) {
        self.news = match result {
            Ok(Some(indexed)) => language.indexed(indexed.was_current(), indexed.games_added),
            Ok(None) => language.say(Message::IndexStopped).to_owned(),
            Err(error) => {
                troubles.insert(0, error.message(language));
                String::new()
            }
        };
        (self.complaint, self.over) = (language.first_of(&troubles), true);
    }
}
