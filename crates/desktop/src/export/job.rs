//! Writing the games of a table, as it is filtered and sorted.

use std::fmt::Display;
use std::io::{Read, Seek, SeekFrom, Write};
use std::ops::ControlFlow::{Break, Continue};
use std::path::PathBuf;

use qifu_core::{Format, Record, Writer};
use qifu_files::{Export, Filter, Layout, Options, Order, Summary, Table};
use qifu_view::{Language, Message};

use super::Saved;
use crate::failure::Answer;

/// How many losses are spelt out.
const MOST_NOTES: usize = 50;

#[derive(Default)]
pub(super) struct Job {
    pub paths: Vec<PathBuf>,
    pub filter: Filter,
    pub order: Order,
    pub options: Options,
    pub language: Language,
    pub notes: Vec<String>,
    /// How many more notes there would be.
    pub unsaid: usize,
}

impl Job {
    pub(super) fn run(
        mut self,
        format: Format,
        out: PathBuf,
        may_replace: bool,
    ) -> Answer<Option<Saved>> {
        let writer =
            qifu_files::writer_for(format, &out.extension().unwrap_or_default().to_string_lossy());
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
