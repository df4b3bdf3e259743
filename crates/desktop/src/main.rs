//! Qifu's desktop app. Rust reads, searches and writes; the page in `ui/` only shows what it is sent.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod assets;
mod browse;
mod clipboard;
mod export;
mod failure;
mod game;
mod games;
mod library;
mod memory;
mod opening;
mod place;
mod session;
mod shelf;
mod tree;
mod windows;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use windows::Start;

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
    windows::check_display()?;
    let pasted = tempfile::Builder::new().prefix("qifu-").tempdir()?;
    let app = tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .manage(clipboard::Clipboard::new(pasted.path()))
        .manage(memory::Memory::load())
        .manage(shelf::Shelf::default())
        .manage(windows::Starts::default())
        .invoke_handler(tauri::generate_handler![
            browse::choose_copy_folder,
            browse::copy_out,
            browse::list,
            browse::list_rows,
            clipboard::copy,
            clipboard::paste,
            export::export_game,
            export::table::export_table,
            export::game_targets,
            export::table::table_targets,
            game::game_go_to,
            game::game_view,
            games::games_open,
            games::games_rows,
            games::hits::find,
            games::hits::find_position,
            games::table::arrange,
            games::table::table,
            library::forget,
            library::index,
            library::index_progress,
            library::index_stop,
            library::roots,
            opening::choose,
            opening::clear_recent,
            opening::resolve,
            session::change_setting,
            session::session,
            session::start,
            shelf::release,
            tree::tree,
            tree::tree_play,
            tree::tree_start,
            windows::close_window,
            windows::name_window,
            windows::open_window,
        ])
        .on_window_event(windows::on_event)
        .setup(move |app| {
            Ok(windows::open(app.handle(), windows::MAIN, Start { paths, at: None })?)
        })
        .build(assets::with_board(tauri::generate_context!()))?;
    app.run_return(|_, _| {});
    qifu_files::abandon_writes();
    Ok(())
}
