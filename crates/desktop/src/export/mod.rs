//! Saving a game, its position, or the games of a table. Only the system's dialog names the file.

mod job;
pub(crate) mod table;

use std::path::PathBuf;

use qifu_files::{NewFile, is_same_file};
use qifu_render::Target;
use qifu_settings::Settings;
use qifu_view::{Language, Message, Style};
use serde::Serialize;
use serde_json::{Value, json};
use tauri::WebviewWindow;

use crate::failure::{Answer, off_thread};
use crate::game::Spot;
use crate::opening::{chosen_path, dialog};
use crate::session::language;

/// What was saved, and what is not in it.
#[derive(Serialize)]
pub(crate) struct Saved {
    news: String,
    notes: Vec<String>,
}

fn choice(target: Target, about: Message, language: Language) -> Value {
    let variant = if let Target::Record(format) = target { format.variant().name() } else { "" };
    json!({ "title": target.title(), "ending": target.ending(), "about": language.say(about), "variant": variant })
}

#[tauri::command]
pub(crate) fn game_targets(window: WebviewWindow, spot: Spot) -> Answer<Value> {
    let (targets, language) = (Target::all(spot.game(&window)?.record.variant()), language());
    Ok(targets.into_iter().map(|target| choice(target, target.content(), language)).collect())
}

#[tauri::command]
pub(crate) async fn export_game(
    window: WebviewWindow,
    spot: Spot,
    title: String,
) -> Answer<Option<Saved>> {
    off_thread(move || {
        let (game, settings) = (spot.game(&window)?, Settings::load().0);
        let (record, language) = (&game.record, settings.language());
        let target = named(Target::all(record.variant()), &title)?;
        let Some((path, may_replace)) =
            ask_file(&window, target, &game.stem, game.source.as_slice())?
        else {
            return Ok(None);
        };
        let flip = spot.flipped != record.is_flipped();
        let style = Style::new(settings.pieces, flip);
        let notation = settings.notation(record.variant());
        let exported = target.export(
            record,
            game.node(spot.node),
            &path.to_string_lossy(),
            style,
            notation,
        )?;
        NewFile::write(&path, &exported.bytes, may_replace)?;
        let lost = language.fill(Message::CannotHold, &[&title]);
        Ok(Some(Saved {
            news: language.fill(Message::ExportSaved, &[&path.display()]),
            notes: exported.losses.iter().map(|loss| format!("{lost} {loss}")).collect(),
        }))
    })
    .await
}

fn named(targets: impl IntoIterator<Item = Target>, title: &str) -> Answer<Target> {
    targets.into_iter().find(|target| target.title() == title).ok_or("no such format".into())
}

/// Asks where to save, and tells whether the dialog has asked about replacing that very file. A file
/// that the games come from is refused, since the rest of what it holds would be lost.
fn ask_file(
    window: &WebviewWindow,
    target: Target,
    stem: &str,
    sources: &[PathBuf],
) -> Answer<Option<(PathBuf, bool)>> {
    let dialog = dialog(window, language().say(Message::ExportTitle));
    let chosen = dialog.set_file_name(format!("{stem}.{}", target.ending())).blocking_save_file();
    let Some(chosen) = chosen.and_then(chosen_path) else { return Ok(None) };
    // A source may be a path through an archive.
    if sources.iter().flat_map(|source| source.ancestors()).any(|path| is_same_file(path, &chosen))
    {
        return Err(language().fill(Message::ExportOwnSource, &[&chosen.display()]).into());
    }
    let name = chosen.file_name().unwrap_or_default().to_string_lossy();
    Ok(Some(match target.file_name(&name) {
        full if full == name => (chosen.clone(), true),
        full => (chosen.with_file_name(full), false),
    }))
}
