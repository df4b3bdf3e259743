//! What happens to a window, and passing news on to its page.

use qifu_app::protocol::Place;
use qifu_app::{Event, Frame};
use serde_json::json;
use tauri::{DragDropEvent, Manager, WebviewWindow, Window, WindowEvent};

use crate::state::{Desktop, MAIN};

/// Raises an event on a page. Tauri's own events would need a permission.
pub(crate) fn send(page: &WebviewWindow, event: &Event) {
    // It fails only if the window is closing.
    _ = page
        .eval(format!("dispatchEvent(new CustomEvent('qifu', {}))", json!({ "detail": event })));
}

pub(crate) fn on_window_event(window: &Window, event: &WindowEvent) {
    let pass_on = |event| {
        window.get_webview_window(window.label()).iter().for_each(|page| send(page, &event))
    };
    match event {
        WindowEvent::DragDrop(DragDropEvent::Enter { .. }) => pass_on(Event::Drag(true)),
        WindowEvent::DragDrop(DragDropEvent::Leave) => pass_on(Event::Drag(false)),
        WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) => {
            pass_on(Event::Drop(paths.iter().cloned().map(Place).collect()));
        }
        WindowEvent::CloseRequested { api, .. } => {
            let own = window.state::<Desktop>().windows().get(window.label()).cloned();
            if own.is_some_and(|own| own.has_unsaved_work()) {
                api.prevent_close();
                pass_on(Event::Closing);
            } else if window.label() == MAIN {
                _ = remember_frame(window);
            }
        }
        WindowEvent::Destroyed => {
            let closed = window.state::<Desktop>().windows().remove(window.label());
            // Freeing a million rows takes a moment.
            std::thread::spawn(move || closed.inspect(|window| window.close()));
        }
        _ => {}
    }
}

fn remember_frame(window: &Window) -> tauri::Result<()> {
    let (scale, maximized) = (window.scale_factor()?, window.is_maximized()?);
    let size = window.inner_size()?.to_logical::<f64>(scale).into();
    let corner = window.outer_position().ok().map(|at| at.to_logical::<f64>(scale).into());
    window.state::<Desktop>().app.remember(|state| {
        state.window = if maximized {
            Frame { maximized, ..state.window }
        } else {
            Frame { size, corner, maximized }
        };
    });
    Ok(())
}
