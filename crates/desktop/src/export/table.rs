//! Saving the games of a table, as it is filtered and sorted.

use std::fmt::Display;
use std::io::{Read, Seek, SeekFrom, Write};
use std::ops::ControlFlow::{Break, Continue};
use std::path::PathBuf;

use qifu_core::{Format, Record, Variant, Writer};
use qifu_files::{Export, Filter, Layout, Options, Order, Summary, Table};
use qifu_render::Target;
use qifu_view::{Language, Message};
use serde_json::{Value, json};
use tauri::WebviewWindow;

use super::{Saved, ask_file, choice, named};
use crate::failure::{Answer, lock, off_thread};
use crate::games::Games;
use crate::opening::{chosen_path, dialog};
use crate::session::language;
use crate::shelf::{self, Id, Leash};

/// How many losses are spelt out.
const MOST_NOTES: usize = 50;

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
        Job { paths, filter, order, options, language: language(), notes: Vec::new(), unsaid: 0 }
            .run(format, out, may_replace)
    })
    .await
}

struct Job {
    paths: Vec<PathBuf>,
    filter: Filter,
    order: Order,
    options: Options,
    language: Language,
    notes: Vec<String>,
    /// How many more notes there would be.
    unsaid: usize,
}

impl Job {
    fn run(mut self, format: Format, out: PathBuf, may_replace: bool) -> Answer<Option<Saved>> {
        let (mut writer, ending) = (Writer::new(format), out.extension().unwrap_or_default());
        writer.encoding =
            Some((format.usual_encoding(&ending.to_string_lossy()), qifu_files::encode));
        let mut spool = tempfile::tempfile()?;
        let (mut table, ends) = self.spool(writer, &mut spool)?;
        if format.holds_many() {
            table.set_order(self.order);
        }
        let mut export = Export::new(&out, &self.paths, Layout::of(&writer), may_replace);
        for index in 0..=table.len() {
            if self.options.cancel.is_cancelled() {
                return Ok(None);
            }
            let written = if index < table.len() {
                let (start, end) = (ends[table.id(index)], ends[table.id(index) + 1]);
                let mut bytes = vec![0; (end - start) as usize];
                spool.seek(SeekFrom::Start(start)).and_then(|_| spool.read_exact(&mut bytes))?;
                export.add(table.game(index).clone(), bytes)
            } else {
                export.finish()
            };
            match written {
                Err(error) if !export.is_one_file() => self.leave_out(error),
                written => written?,
            }
        }
        let Job { language, mut notes, unsaid, .. } = self;
        notes.extend((unsaid > 0).then(|| language.fill(Message::AndMore, &[&"…", &unsaid])));
        let games = language.games(export.totals().0);
        Ok(Some(Saved {
            news: language.fill(Message::ExportedGames, &[&games, &out.display()]),
            notes,
        }))
    }

    /// Writes the games one after another, and gives their table and the offsets between them. It reads
    /// the paths again, as loading row by row would unpack an archive once for each.
    fn spool(&mut self, writer: Writer, spool: &mut impl Write) -> Answer<(Table, Vec<u64>)> {
        let (paths, options, filter) =
            (self.paths.clone(), self.options.clone(), self.filter.clone());
        let lost = self.language.fill(Message::CannotHold, &[&writer.format.title()]);
        let (mut table, mut ends, mut outcome) = (Table::default(), vec![0], Ok(()));
        let write = |record: Record| {
            let summary = Some(Summary::of(&record)).filter(|summary| filter.accepts(summary))?;
            Some((summary, writer.write(&record)))
        };
        qifu_files::scan(&paths, &options, write, |found| {
            let place = |game: &qifu_files::Game| format!("{} #{}", game.path(), game.number());
            match found {
                Ok((game, Some((summary, Ok(written))))) => {
                    written
                        .losses
                        .iter()
                        .for_each(|loss| self.note(format!("{}: {lost} {loss}", place(&game))));
                    outcome = spool.write_all(&written.bytes);
                    ends.push(ends[ends.len() - 1] + written.bytes.len() as u64);
                    table.extend([(game, summary)]);
                }
                Ok((game, Some((_, Err(why))))) => {
                    self.leave_out(format!("{}: {why}", place(&game)))
                }
                Ok((_, None)) => {}
                Err(error) => self.leave_out(error),
            }
            if outcome.is_ok() { Continue(()) } else { Break(()) }
        });
        Ok(outcome.map(|()| (table, ends))?)
    }

    fn leave_out(&mut self, why: impl Display) {
        self.note(self.language.fill(Message::ExportLeftOut, &[&why]));
    }

    fn note(&mut self, note: String) {
        if self.notes.len() < MOST_NOTES { self.notes.push(note) } else { self.unsaid += 1 }
    }
}
