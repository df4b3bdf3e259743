//! The main window, and those that games get of their own.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Mutex;

use qifu_settings::{Settings, ThemeName};
use serde::Serialize;
use serde_json::json;
use tauri::{
    AppHandle, DragDropEvent, Manager, Theme, Url, WebviewUrl, WebviewWindow, WebviewWindowBuilder,
    Window, WindowEvent,
};

use crate::failure::{Answer, lock};
use crate::memory::{Frame, Memory};
use crate::place::{self, Place};
use crate::shelf::Shelf;

pub(crate) const MAIN: &str = "main";
const SMALLEST: [f64; 2] = [800.0, 600.0];

/// What a window was opened on.
#[derive(Clone, Default)]
pub(crate) struct Start {
    pub paths: Vec<PathBuf>,
    /// The key of a game in their table, and a node of it.
    pub at: Option<[usize; 2]>,
}

/// Each window's start, by its label.
#[derive(Default)]
pub(crate) struct Starts(Mutex<HashMap<String, Start>>);

impl Starts {
    pub(crate) fn of(&self, label: &str) -> Start {
        lock(&self.0).get(label).cloned().unwrap_or_default()
    }
}

/// GTK panics without a display, so that is found out first.
pub(crate) fn check_display() -> Result<(), &'static str> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    match cfg!(target_os = "linux") && !["DISPLAY", "WAYLAND_DISPLAY"].into_iter().any(is_set) {
        true => Err("there is no display for a window; in a terminal, use qifu"),
        false => Ok(()),
    }
}

pub(crate) fn open(app: &AppHandle, label: &str, start: Start) -> tauri::Result<()> {
    lock(&app.state::<Starts>().0).insert(label.to_owned(), start);
    let frame = match label {
        MAIN => app.state::<Memory>().get().window,
        _ => Frame { size: [1100.0, 800.0], ..Frame::default() },
    };
    let is_on_a_screen = |&[x, y]: &[f64; 2]| matches!(app.monitor_from_point(x, y), Ok(Some(_)));
    let builder = WebviewWindowBuilder::new(app, label, WebviewUrl::default())
        .title("Qifu")
        .theme(Some(theme(&Settings::load().0)))
        .inner_size(frame.size[0].max(SMALLEST[0]), frame.size[1].max(SMALLEST[1]))
        .min_inner_size(SMALLEST[0], SMALLEST[1])
        .prevent_overflow()
        .maximized(frame.maximized)
        .on_navigation(is_own_page);
    match frame.corner.filter(is_on_a_screen) {
        Some([x, y]) => builder.position(x, y),
        None => builder.center(),
    }
    .build()?
    .set_focus()
}

/// The look of the title bar and the system's dialogs.
pub(crate) fn theme(settings: &Settings) -> Theme {
    if settings.theme == ThemeName::Light { Theme::Light } else { Theme::Dark }
}

fn is_own_page(url: &Url) -> bool {
    url.scheme() == "tauri" || (cfg!(windows) && url.host_str() == Some("tauri.localhost"))
}

/// Raises an event on a window's page. Tauri's own events would need a permission.
pub(crate) fn tell(window: &WebviewWindow, event: &str, detail: impl Serialize) {
    let (event, detail) = (json!(event), json!({ "detail": detail }));
    // It fails only if the window is closing.
    _ = window.eval(format!("dispatchEvent(new CustomEvent({event}, {detail}))"));
}

pub(crate) fn tell_all(app: &AppHandle, event: &str) {
    app.webview_windows().values().for_each(|window| tell(window, event, ()));
}

pub(crate) fn on_event(window: &Window, event: &WindowEvent) {
    let page = || window.get_webview_window(window.label()).into_iter();
    match event {
        WindowEvent::DragDrop(DragDropEvent::Enter { .. }) => {
            page().for_each(|page| tell(&page, "qifu-drag", true));
        }
        WindowEvent::DragDrop(DragDropEvent::Leave) => {
            page().for_each(|page| tell(&page, "qifu-drag", false));
        }
        WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) => {
            let places: Vec<Place> = paths.iter().cloned().map(Place).collect();
            page().for_each(|page| tell(&page, "qifu-drop", &places));
        }
        WindowEvent::CloseRequested { .. } if window.label() == MAIN => _ = remember(window),
        WindowEvent::Destroyed => window.state::<Shelf>().clear(window.label()),
        _ => {}
    }
}

fn remember(window: &Window) -> tauri::Result<()> {
    let (scale, maximized) = (window.scale_factor()?, window.is_maximized()?);
    let size = window.inner_size()?.to_logical::<f64>(scale).into();
    let corner = window.outer_position().ok().map(|at| at.to_logical::<f64>(scale).into());
    window.state::<Memory>().change(|remembered| {
        remembered.window = match maximized {
            true => Frame { maximized, ..remembered.window },
            false => Frame { size, corner, maximized },
        };
    });
    Ok(())
}

// Windows deadlocks if a command that is not async makes a window.
#[tauri::command]
pub(crate) async fn open_window(
    app: AppHandle,
    places: Vec<Place>,
    at: Option<[usize; 2]>,
) -> Answer<()> {
    let label = format!("games-{}", lock(&app.state::<Starts>().0).len());
    Ok(open(&app, &label, Start { paths: place::paths(places), at })?)
}

#[tauri::command]
pub(crate) fn close_window(window: WebviewWindow) -> Answer<()> {
    Ok(window.close()?)
}

#[tauri::command]
pub(crate) fn name_window(window: WebviewWindow, name: &str) -> Answer<()> {
    Ok(window.set_title(&format!("{} – Qifu", qifu_view::cut(name, 120)))?)
}
