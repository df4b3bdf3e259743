//! The search store: what is in it, and adding to it in the background.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::thread;

use qifu_files::Options;
use qifu_store::{Error, Event, Indexed, Store};
use qifu_view::{Language, Message};
use serde::Serialize;
use serde_json::{Value, json};
use tauri::{Manager, WebviewWindow};

use crate::failure::{Answer, lock, off_thread};
use crate::place::{self, Named, Place};
use crate::session::language;
use crate::shelf::{self, Id, Leash};
use crate::windows;

fn store_path() -> Answer<PathBuf> {
    Store::default_path().ok_or("there is no data folder for the library; set QIFU_STORE".into())
}

/// The store, unless nothing is indexed.
pub(crate) fn filled_store() -> Answer<Option<Store>> {
    Ok(Store::open_if_filled(&store_path()?)?)
}

#[tauri::command]
pub(crate) async fn roots() -> Answer<Value> {
    off_thread(|| {
        let (roots, language) = match Store::open(&store_path()?) {
            Err(Error::Missing(_)) => (Vec::new(), language()),
            store => (store?.roots()?, language()),
        };
        Ok(Value::from_iter(roots.iter().map(|root| {
            let games = language.games(root.games);
            json!({ "folder": Named::new(&root.path), "games": games, "available": root.is_available })
        })))
    })
    .await
}

#[tauri::command]
pub(crate) async fn forget(window: WebviewWindow, place: Place) -> Answer<()> {
    off_thread(move || {
        Store::open(&store_path()?)?.forget(&place.0)?;
        windows::tell_all(window.app_handle(), "qifu-library");
        Ok(())
    })
    .await
}

#[derive(Clone, Default, Serialize)]
pub(crate) struct Progress {
    /// How much is done, from 0 to 1.
    share: f64,
    news: String,
    complaint: String,
    over: bool,
}

/// Releasing it stops the work, and the files that are finished stay in the store.
struct Indexing(Arc<Mutex<Progress>>, Leash);

/// Starts to add some places or, with none, to bring the library up to date.
#[tauri::command]
pub(crate) fn index(window: WebviewWindow, places: Vec<Place>) -> Answer<Id> {
    let (store, progress, leash) =
        (store_path()?, Arc::<Mutex<Progress>>::default(), Leash::default());
    let mut options = Options::default();
    options.cancel = leash.0.clone();
    let id = shelf::put::<Indexing>(&window, Indexing(progress.clone(), leash));
    thread::spawn(move || {
        let (language, mut troubles) = (language(), Vec::new());
        let mut hear = |event: Event| {
            troubles.extend(event.trouble());
            lock(&progress).hear(&event, language);
        };
        let result = Store::create(&store)
            .and_then(|mut store| store.index(&place::paths(places), &options, &mut hear));
        lock(&progress).end(result, troubles, language);
        windows::tell_all(window.app_handle(), "qifu-library");
    });
    Ok(id)
}

impl Progress {
    fn hear(&mut self, event: &Event, language: Language) {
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
        result: Result<Indexed, Error>,
        mut troubles: Vec<String>,
        language: Language,
    ) {
        self.news = match result {
            Ok(indexed) => language.indexed(indexed.was_current(), indexed.games_added),
            Err(Error::Cancelled) => language.say(Message::IndexStopped).to_owned(),
            Err(error) => {
                troubles.insert(0, error.to_string());
                String::new()
            }
        };
        (self.complaint, self.over) = (language.first_of(&troubles), true);
    }
}

#[tauri::command]
pub(crate) fn index_progress(window: WebviewWindow, id: Id) -> Answer<Progress> {
    Ok(lock(&shelf::get::<Indexing>(&window, id)?.0).clone())
}

#[tauri::command]
pub(crate) fn index_stop(window: WebviewWindow, id: Id) -> Answer<()> {
    shelf::get::<Indexing>(&window, id).map(|indexing| indexing.1.0.cancel())
}
