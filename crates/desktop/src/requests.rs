//! The one command that the page calls.

use qifu_app::Error;
use qifu_app::protocol::Request;
use tauri::ipc::Response;
use tauri::{Manager, WebviewWindow};

use crate::state::Desktop;

/// Answers on another thread, where it holds up neither the window nor another request.
#[tauri::command]
pub(crate) async fn request(page: WebviewWindow, request: Request) -> Result<Response, String> {
    let window = page.state::<Desktop>().windows().get(page.label()).cloned();
    let window = window.ok_or_else(|| Error::Stale.to_string())?;
    let answer = tauri::async_runtime::spawn_blocking(move || {
        let reply = window.handle(request).and_then(|reply| Ok(serde_json::to_string(&reply)?));
        reply.map(Response::new).map_err(|error| error.message(window.language()))
    });
    answer.await.map_err(|panic| panic.to_string())?
}
