//! Qifu's desktop app: Tauri as a host for `qifu-app`, which answers the page in `ui/`.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod assets;
mod events;
mod host;
mod requests;
mod state;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use qifu_app::WindowStart;
use tauri::RunEvent;

/// Opens, shows and finds xiangqi and shogi game records, in a window
#[derive(Parser)]
#[command(name = "qifu-desktop", version)]
struct Arguments {
    /// Records, folders or archives [default: where you were last, or the samples]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
}

fn main() -> ExitCode {
    let Arguments { paths } = Arguments::parse();
    run(paths).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::FAILURE
    })
}

fn run(paths: Vec<PathBuf>) -> Result<ExitCode, Box<dyn std::error::Error>> {
    check_display()?;
    let app = tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .manage(state::Desktop::new())
        .invoke_handler(tauri::generate_handler![requests::request])
        .on_window_event(events::on_window_event)
        .build(assets::with_board(tauri::generate_context!()))?;
    let mut first = Some(WindowStart { is_main: true, paths, at: None });
    let status = app.run_return(move |handle, event| {
        let Some(start) = window_to_open(&mut first, event) else { return };
        let is_main = start.is_main;
        if let Err(error) = host::open_window(handle, start) {
            eprintln!("error: {error}");
            if is_main {
                handle.exit(1);
            }
        }
    });
    qifu_files::abandon_writes();
    qifu_app::end_engines();
    Ok(if status == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// `first` is the main window, until it is open.
fn window_to_open(first: &mut Option<WindowStart>, event: RunEvent) -> Option<WindowStart> {
    match event {
        RunEvent::Ready => first.take(),
        // The Finder names files in an event and not in arguments: at a launch, before `Ready`.
        #[cfg(target_os = "macos")]
        RunEvent::Opened { urls } => {
            let paths = urls.iter().filter_map(|url| url.to_file_path().ok());
            let Some(first) = first else {
                return Some(WindowStart { is_main: false, paths: paths.collect(), at: None });
            };
            first.paths.extend(paths);
            None
        }
        _ => None,
    }
}

/// GTK panics without a display, so that is found out first.
fn check_display() -> Result<(), &'static str> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    match cfg!(target_os = "linux") && !["DISPLAY", "WAYLAND_DISPLAY"].into_iter().any(is_set) {
        true => Err("there is no display for a window; in a terminal, use qifu"),
        false => Ok(()),
    }
}
