//! Tauri's windows, dialogs and clipboard, as the app's host.

use std::future::ready;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use qifu_app::{Error, Event, FileDialog, Frame, Host, Later, Window, WindowAction, WindowStart};
use qifu_settings::ThemeName;
use tauri::{AppHandle, Manager, Theme, Url, WebviewUrl, WebviewWindow, WebviewWindowBuilder};
use tauri_plugin_dialog::DialogExt;

use crate::events;
use crate::state::{Desktop, MAIN};

const SMALLEST: [f64; 2] = [800.0, 600.0];
const GAMES_WINDOW: [f64; 2] = [1100.0, 800.0];

struct WindowHost {
    handle: AppHandle,
    label: String,
}

impl WindowHost {
    fn page(&self) -> Result<WebviewWindow, Error> {
        self.handle.get_webview_window(&self.label).ok_or(Error::Stale)
    }
}

impl Host for WindowHost {
    /// The dialog has no filter, since many records have no file extension.
    fn choose(&self, kind: FileDialog, title: &str, folder: Option<&Path>) -> Later<Vec<PathBuf>> {
        let Ok(page) = self.page() else { return Box::pin(ready(Vec::new())) };
        let mut dialog = page.dialog().file().set_parent(&page).set_title(title);
        if let Some(folder) = folder {
            dialog = dialog.set_directory(folder);
        }
        let chosen = match kind {
            FileDialog::Files => dialog.blocking_pick_files().unwrap_or_default(),
            FileDialog::Folder | FileDialog::Destination => {
                Vec::from_iter(dialog.blocking_pick_folder())
            }
            FileDialog::Save(name) | FileDialog::Export(name) => {
                Vec::from_iter(dialog.set_file_name(name).blocking_save_file())
            }
        };
        Box::pin(ready(chosen.into_iter().filter_map(|path| path.into_path().ok()).collect()))
    }

    fn clipboard(&self) -> Result<String, Error> {
        let text = self.handle.state::<Desktop>().with_clipboard(arboard::Clipboard::get_text);
        Ok(text.map_err(Error::other)?.unwrap_or_default())
    }

    fn set_clipboard(&self, text: String) -> Result<(), Error> {
        let desktop = self.handle.state::<Desktop>();
        desktop.with_clipboard(|clipboard| clipboard.set_text(text)).flatten().map_err(Error::other)
    }

    fn emit(&self, event: Event) {
        if event == Event::Session {
            self.handle.set_theme(Some(theme(&self.handle)));
        }
        self.handle.webview_windows().values().for_each(|page| events::send(page, &event));
    }

    fn control(&self, action: WindowAction) -> Result<(), Error> {
        let done = match action {
            WindowAction::Open(paths, at) => {
                open_window(&self.handle, WindowStart { is_main: false, paths, at })
            }
            WindowAction::Close => self.page()?.close(),
            WindowAction::SetTitle(title) => self.page()?.set_title(&title),
        };
        done.map_err(Error::other)
    }
}

pub(crate) fn open_window(handle: &AppHandle, start: WindowStart) -> tauri::Result<()> {
    static OPENED: AtomicU32 = AtomicU32::new(0);
    let desktop = handle.state::<Desktop>();
    let (label, frame) = match start.is_main {
        true => (MAIN.to_owned(), desktop.app.state().window),
        false => {
            let label = format!("games-{}", OPENED.fetch_add(1, Ordering::Relaxed));
            (label, Frame { size: GAMES_WINDOW, ..Frame::default() })
        }
    };
    let host = Arc::new(WindowHost { handle: handle.clone(), label: label.clone() });
    let window = Window::new(desktop.app.with_host(host), start);
    desktop.windows().insert(label.clone(), Arc::new(window));
    let is_on_a_screen =
        |&[x, y]: &[f64; 2]| matches!(handle.monitor_from_point(x, y), Ok(Some(_)));
    let builder = WebviewWindowBuilder::new(handle, label, WebviewUrl::default())
        .title("Qifu")
        .theme(Some(theme(handle)))
        .inner_size(frame.size[0].max(SMALLEST[0]), frame.size[1].max(SMALLEST[1]))
        .min_inner_size(SMALLEST[0], SMALLEST[1])
        .prevent_overflow()
        .maximized(frame.maximized)
        .on_navigation(is_own_page);
    let builder = match frame.corner.filter(is_on_a_screen) {
        Some([x, y]) => builder.position(x, y),
        None => builder.center(),
    };
    builder.build()?.set_focus()
}

/// The look of the title bar and the system's dialogs.
fn theme(handle: &AppHandle) -> Theme {
    match handle.state::<Desktop>().app.settings().0.theme {
        ThemeName::Light => Theme::Light,
        _ => Theme::Dark,
    }
}

fn is_own_page(url: &Url) -> bool {
    url.scheme() == "tauri" || (cfg!(windows) && url.host_str() == Some("tauri.localhost"))
}
