//! Times editing and saving for `cargo xtask bench-edit`, and prints the figures as JSON.
//!
//! `time_editing edit FILE` changes a file's first game. `time_editing save FILE NUMBER` changes the
//! game with a number, and saves it into the file.

use std::error::Error;
use std::fs::{self, File};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use qifu_app::{
    App, Change, Document, GameSource, Host, Locations, SaveOptions, SaveOutcome, legal_moves,
};
use qifu_view::Language::English;
use serde_json::{Value, json};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// It has its own folder for unsaved work, and no library.
struct Apart(PathBuf);

impl Host for Apart {
    fn locations(&self) -> Locations {
        Locations { settings: Some(self.0.join("config.toml")), ..Locations::default() }
    }
}

fn main() -> Result<()> {
    let (arguments, folder) = (Vec::from_iter(std::env::args().skip(1)), tempfile::tempdir()?);
    let app = App::new(Arc::new(Apart(folder.path().to_owned())));
    app.start_recovery(English);
    let figures = match &arguments[..] {
        [task, path] if task == "edit" => edit(&app, open(&app, path, 1)?)?,
        [task, path, number] if task == "save" => {
            save(&app, open(&app, path, number.parse()?)?, path.as_ref())?
        }
        _ => return Err("give `edit FILE`, or `save FILE NUMBER`".into()),
    };
    println!("{figures}");
    Ok(())
}

fn open(app: &App, path: &str, number: u32) -> Result<Document> {
    let mut wanted = None;
    qifu_files::scan(&[path], &app.read, drop, |found| {
        wanted = found.ok().map(|(game, ())| game).filter(|game| game.number() == number);
        if wanted.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    Ok(app.document(GameSource::File(wanted.ok_or("there is no such game")?).open()?))
}

fn seconds<T>(work: impl FnOnce() -> Result<T>) -> Result<f64> {
    let started = Instant::now();
    work().map(|_| started.elapsed().as_secs_f64())
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// The slowest kind of change and of undo, half way through the game, and the time to keep the work.
fn edit(app: &App, mut document: Document) -> Result<Value> {
    let middle = document.record().at_ply(document.record().plies() / 2);
    let (at, variation) = (middle.id(), legal_moves(middle).pop().ok_or("no move is legal")?);
    let (mut slowest_edit, mut slowest_undo) = (0.0, 0.0);
    for change in [Change::Move(variation), Change::Comment("Sharp".into()), Change::DeleteMove] {
        let (mut edits, mut undos) = (Vec::new(), Vec::new());
        for _ in 0..9 {
            edits.push(seconds(|| Ok(document.change(at, change.clone(), English)?))?);
            undos.push(seconds(|| {
                Ok(document.change(Default::default(), Change::Undo, English)?)
            })?);
        }
        (slowest_edit, slowest_undo) =
            (median(edits).max(slowest_edit), median(undos).max(slowest_undo));
    }
    app.keep_now()?;
    document.change(at, Change::Comment("Kept".into()), English)?;
    Ok(
        json!({ "edit": slowest_edit, "undo": slowest_undo, "keep": seconds(|| Ok(app.keep_now()?))? }),
    )
}

/// Saves and copies in turn. Both wait until the disk has the bytes, and then replace a file.
fn save(app: &App, mut document: Document, path: &Path) -> Result<Value> {
    let (temporary, copy) = (path.with_extension("tmp"), path.with_extension("copy"));
    let copy_file = || {
        fs::copy(path, &temporary)?;
        File::options().write(true).open(&temporary)?.sync_data()?;
        Ok(fs::rename(&temporary, &copy)?)
    };
    copy_file()?;
    let (mut saves, mut copies) = (Vec::new(), Vec::new());
    for round in 1..=5 {
        document.change(Default::default(), Change::Comment("Again. ".repeat(round)), English)?;
        saves.push(seconds(|| {
            match app.save(document.save_job(SaveOptions::default()), English)? {
                SaveOutcome::Done(receipt) => {
                    document.saved(receipt);
                    Ok(())
                }
                SaveOutcome::Ask(question) => Err(question.text.into()),
            }
        })?);
        copies.push(seconds(copy_file)?);
    }
    fs::remove_file(&copy)?;
    Ok(json!({ "save": median(saves), "copy": median(copies), "memory": most_memory() }))
}

/// The most bytes that were resident, where the system reports them as Linux does.
fn most_memory() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    Some(status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse::<u64>().ok()? << 10)
}
