//! Saving a game, its position, or the games of a table. Only the system's dialog names the file.

use std::ops::ControlFlow::{Break, Continue};
use std::path::{Path, PathBuf};

use qifu_core::{Format, Record, Variant, Writer};
use qifu_files::{Cancel, Export, Filter, Layout, NewFile, Options, Summary};
use qifu_render::Target;
use qifu_settings::Settings;
use qifu_view::{Language, Message, Style};
use serde::Serialize;
use serde_json::{Value, json};
use tauri::WebviewWindow;

use crate::failure::{Answer, lock, off_thread};
use crate::game::Spot;
use crate::games::Games;
use crate::opening::{chosen_path, dialog};
use crate::session::language;
use crate::shelf::{self, Id, Leash};

/// How many of a table's losses are spelt out.
const MOST_NOTES: usize = 50;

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
        let Some((path, may_replace)) = ask_file(&window, target, &game.name) else {
            return Ok(None);
        };
        let flip = spot.flipped != record.is_flipped();
        let style = Style { pieces: settings.pieces, flip, ..Style::default() };
        let notation = settings.notations[record.variant() as usize];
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

/// Asks where to save, and tells whether the dialog has asked about replacing that very file.
fn ask_file(window: &WebviewWindow, target: Target, name: &str) -> Option<(PathBuf, bool)> {
    let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
    let dialog = dialog(window, language().say(Message::ExportTitle));
    let chosen = dialog.set_file_name(format!("{stem}.{}", target.ending())).blocking_save_file();
    let chosen = chosen.and_then(chosen_path)?;
    let name = chosen.file_name()?.to_string_lossy();
    Some(match target.file_name(&name) {
        full if full == name => (chosen.clone(), true),
        full => (chosen.with_file_name(full), false),
    })
}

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
        let variants: Vec<Variant> =
            [Variant::Xiangqi, Variant::Shogi].into_iter().filter(has).collect();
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
        let cancel = shelf::get::<Leash>(&window, job)?.0.clone();
        let target = named(Format::WRITABLE.iter().copied().map(Target::Record), &title)?;
        let Target::Record(format) = target else { return Ok(None) };
        let out = match format.holds_many() {
            true => ask_file(&window, target, "games"),
            false => {
                let dialog = dialog(&window, language().say(Message::ExportTitle));
                dialog.blocking_pick_folder().and_then(chosen_path).map(|folder| (folder, false))
            }
        };
        let filter = lock(&shown.table).filter().clone();
        out.map_or(Ok(None), |out| write_table(&shown.paths, &filter, format, out, cancel))
    })
    .await
}

/// Reads the paths again, as loading row by row would unpack an archive once for each.
fn write_table(
    paths: &[PathBuf],
    filter: &Filter,
    format: Format,
    (out, may_replace): (PathBuf, bool),
    cancel: Cancel,
) -> Answer<Option<Saved>> {
    let (mut writer, mut options, language) = (Writer::new(format), Options::default(), language());
    let ending = out.extension().unwrap_or_default().to_string_lossy();
    writer.encoding = Some((format.usual_encoding(&ending), qifu_files::encode));
    options.cancel = cancel;
    let mut export = Export::new(&out, paths, Layout::of(&writer), may_replace);
    let lost = language.fill(Message::CannotHold, &[&format.title()]);
    let (mut notes, mut unsaid, mut failure) = (Vec::new(), 0, None);
    let mut note =
        |note: String| if notes.len() < MOST_NOTES { notes.push(note) } else { unsaid += 1 };
    let left_out = |why: &dyn std::fmt::Display| language.fill(Message::ExportLeftOut, &[why]);
    let write =
        |record: Record| filter.accepts(&Summary::of(&record)).then(|| writer.write(&record));
    qifu_files::scan(paths, &options, write, |found| {
        match found {
            Ok((game, Some(written))) if !export.holds(&game) => {
                let place = format!("{} #{}", game.path(), game.number());
                match written.map(|written| (written.losses, export.add(game, written.bytes))) {
                    Ok((losses, Ok(()))) => {
                        losses.iter().for_each(|loss| note(format!("{place}: {lost} {loss}")))
                    }
                    Ok((_, Err(error))) if export.is_one_file() => failure = Some(error),
                    Ok((_, Err(error))) => note(left_out(&error)),
                    Err(why) => note(left_out(&format_args!("{place}: {why}"))),
                }
            }
            Ok(_) => {}
            Err(error) => note(left_out(&error)),
        }
        if failure.is_some() { Break(()) } else { Continue(()) }
    });
    if options.cancel.is_cancelled() {
        return Ok(None);
    }
    match failure.map_or_else(|| export.finish(), Err) {
        Err(error) if !export.is_one_file() => note(left_out(&error)),
        result => result?,
    }
    notes.extend((unsaid > 0).then(|| language.fill(Message::AndMore, &[&"…", &unsaid])));
    let games = language.games(export.totals().0);
    Ok(Some(Saved {
        news: language.fill(Message::ExportedGames, &[&games, &out.display()]),
        notes,
    }))
}
