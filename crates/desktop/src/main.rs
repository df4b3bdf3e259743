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
    match run(paths) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(paths: Vec<PathBuf>) -> Result<(), Box<dyn std::error::Error>> {
    check_display()?;
    let start = WindowStart { is_main: true, paths, at: None };
    let app = tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .manage(state::Desktop::new())
        .invoke_handler(tauri::generate_handler![requests::request])
        .on_window_event(events::on_window_event)
        .setup(move |app| Ok(host::open_window(app.handle(), start)?))
        .build(assets::with_board(tauri::generate_context!()))?;
    app.run_return(|_, _| {});
    qifu_files::abandon_writes();
    qifu_app::end_engines();
    Ok(())
}

/// GTK panics without a display, so that is found out first.
fn check_display() -> Result<(), &'static str> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    match cfg!(target_os = "linux") && !["DISPLAY", "WAYLAND_DISPLAY"].into_iter().any(is_set) {
        true => Err("there is no display for a window; in a terminal, use qifu"),
        false => Ok(()),
    }
}
