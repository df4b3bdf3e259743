//! What the page has open, and knows only by a number: listings, tables, games and running work.

use std::any::Any;
use std::collections::HashMap;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex};

use qifu_files::Cancel;
use tauri::{Manager, WebviewWindow};

use crate::failure::{Answer, lock, off_thread};

pub(crate) type Id = u32;

struct Item {
    window: String,
    value: Arc<dyn Any + Send + Sync>,
}

#[derive(Default)]
pub(crate) struct Shelf {
    items: Mutex<HashMap<Id, Item>>,
    last_id: AtomicU32,
}

impl Shelf {
    /// Drops all that a window had open.
    pub(crate) fn clear(&self, window: &str) {
        let items: Vec<_> = lock(&self.items).extract_if(|_, item| item.window == window).collect();
        // Freeing a million rows takes a moment.
        std::thread::spawn(move || drop(items));
    }
}

pub(crate) fn put<T: Any + Send + Sync>(window: &WebviewWindow, value: impl Into<Arc<T>>) -> Id {
    let (shelf, value) = (window.state::<Shelf>(), value.into());
    let id = shelf.last_id.fetch_add(1, Ordering::Relaxed) + 1;
    lock(&shelf.items).insert(id, Item { window: window.label().to_owned(), value });
    id
}

pub(crate) fn get<T: Any + Send + Sync>(window: &WebviewWindow, id: Id) -> Answer<Arc<T>> {
    let value = lock(&window.state::<Shelf>().items).get(&id).map(|item| item.value.clone());
    value.and_then(|value| value.downcast().ok()).ok_or("this has been closed".into())
}

#[tauri::command]
pub(crate) async fn release(window: WebviewWindow, id: Id) -> Answer<()> {
    off_thread(move || {
        let _item = lock(&window.state::<Shelf>().items).remove(&id);
        Ok(())
    })
    .await
}

/// Stops work when what it belongs to is released.
#[derive(Default)]
pub(crate) struct Leash(pub Cancel);

impl Drop for Leash {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
