//! Asking what a table is to be exported as, and where.

use qifu_core::{Format, Variant};
use qifu_files::Options;
use qifu_render::Target;
use qifu_view::Message;
use serde_json::{Value, json};
use tauri::WebviewWindow;

use super::job::Job;
use super::{Saved, ask_file, choice, named};
use crate::failure::{Answer, lock, off_thread};
use crate::games::Games;
use crate::opening::{chosen_path, dialog};
use crate::session::language;
use crate::shelf::{self, Id, Leash};

/// The formats for a table's games, and the number that stops an export when it is released.
#[tauri::command]
pub(crate) async fn table_targets(window: WebviewWindow, id: Id) -> Answer<Value> {
    off_thread(move || {
        let Games::Table(shown) = &*shelf::get::<Games>(&window, id)? else {
            return Ok(Value::Null);
        };
        let (table, language) = (lock(&shown.table), language());
        let has =
            |variant: &Variant| (0..table.len()).any(|index| table.row(index).variant == *variant);
        let variants: Vec<Variant> = Variant::BOTH.into_iter().filter(has).collect();
        let formats = Format::WRITABLE.iter().filter(|format| variants.contains(&format.variant()));
        let targets = formats.map(|&format| {
            let about =
                if format.holds_many() { Message::ExportOneFile } else { Message::ExportFileEach };
            choice(Target::Record(format), about, language)
        });
        let job = shelf::put::<Leash>(&window, Leash::default());
        Ok(json!({ "targets": Value::from_iter(targets), "job": job }))
    })
    .await
}

#[tauri::command]
pub(crate) async fn export_table(
    window: WebviewWindow,
    id: Id,
    job: Id,
    title: String,
) -> Answer<Option<Saved>> {
    off_thread(move || {
        let Games::Table(shown) = &*shelf::get::<Games>(&window, id)? else { return Ok(None) };
        let mut options = Options::default();
        options.cancel = shelf::get::<Leash>(&window, job)?.0.clone();
        let target = named(Format::WRITABLE.iter().copied().map(Target::Record), &title)?;
        let Target::Record(format) = target else { return Ok(None) };
        let out = match format.holds_many() {
            true => ask_file(&window, target, "games", &shown.paths)?,
            false => {
                let dialog = dialog(&window, language().say(Message::ExportTitle));
                dialog.blocking_pick_folder().and_then(chosen_path).map(|folder| (folder, false))
            }
        };
        let Some((out, may_replace)) = out else { return Ok(None) };
        let table = lock(&shown.table);
        let (paths, filter, order) = (shown.paths.clone(), table.filter().clone(), table.order());
        drop(table);
        Job { paths, filter, order, options, language: language(), ..Job::default() }.run(
            format,
            out,
            may_replace,
        )
    })
    .await
}
