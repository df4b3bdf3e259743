//! Copying a position, a game or a tag, and pasting a record.

use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use qifu_render::Clipping;
use qifu_view::Message;
use serde::Deserialize;
use tauri::{Manager, WebviewWindow};

use crate::failure::{Answer, lock, off_thread};
use crate::game::Spot;
use crate::place::Place;
use crate::session::language;

pub(crate) struct Clipboard {
    /// On X11 a copied text lasts only as long as this does.
    system: Mutex<Option<arboard::Clipboard>>,
    /// Where pasted texts are kept as files, so that they open as any other.
    folder: PathBuf,
}

impl Clipboard {
    pub(crate) fn new(folder: &Path) -> Clipboard {
        Clipboard { system: Mutex::default(), folder: folder.to_owned() }
    }

    /// Whether a file is a pasted text, which goes when the app ends.
    pub(crate) fn holds(&self, path: &Path) -> bool {
        path.starts_with(&self.folder)
    }

    fn with<T>(&self, work: impl FnOnce(&mut arboard::Clipboard) -> T) -> Answer<T> {
        let mut system = lock(&self.system);
        let clipboard = system.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(work(system.insert(clipboard)))
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum What {
    Position,
    Game,
    Tag,
}

/// Copies, and says so.
#[tauri::command]
pub(crate) async fn copy(window: WebviewWindow, spot: Spot, what: What) -> Answer<String> {
    off_thread(move || {
        let (game, language) = (spot.game(&window)?, language());
        let node = game.node(spot.node);
        let Clipping { text, news, .. } = match what {
            What::Position => Clipping::position(&node.position(), language),
            What::Game => Clipping::game(&game.record, language)?,
            What::Tag => Clipping::tag(&game.record, node, spot.flipped, language)?,
        };
        window.state::<Clipboard>().with(|clipboard| clipboard.set_text(text))??;
        Ok(news)
    })
    .await
}

/// Makes a file of the clipboard's text, if that is a record.
#[tauri::command]
pub(crate) async fn paste(window: WebviewWindow) -> Answer<Place> {
    off_thread(move || {
        let (clipboard, language) = (window.state::<Clipboard>(), language());
        let text = clipboard.with(arboard::Clipboard::get_text)?.unwrap_or_default();
        if text.trim().is_empty() {
            return Err(language.say(Message::NothingToPaste).into());
        }
        let folder = tempfile::tempdir_in(&clipboard.folder)?.keep();
        let path = folder.join(language.say(Message::Pasted));
        // The mark overrules whatever encoding the text says that its file once had.
        fs::write(&path, format!("\u{feff}{}", text.trim_start_matches('\u{feff}')))?;
        let mut refusal = None;
        qifu_files::scan(&[&path], &Default::default(), drop, |first| {
            refusal = first.err().map(|error| error.cause().to_string());
            ControlFlow::Break(())
        });
        let name = language.say(Message::Pasted);
        refusal.map_or(Ok(Place(path)), |cause| Err(format!("{name}: {cause}").into()))
    })
    .await
}
