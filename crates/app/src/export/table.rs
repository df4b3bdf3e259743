//! A conversion as the apps run it: to a file or a folder, with one report at the end.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use qifu_files::{Cancel, Export, Game, Layout, ReadError, WriteError};
use qifu_view::{Language, Message};

use super::conversion::{Conversion, Notice, Output};
use super::game::Saved;
use crate::app::App;
use crate::error::Error;

/// How many losses are spelt out.
const MOST_NOTES: usize = 50;

impl App {
    /// Exports the games under some paths. There is no report if the work is cancelled.
    ///
    /// # Errors
    ///
    /// If all the games go into one file, and that cannot be written.
    pub fn export_games(
        &self,
        conversion: Conversion,
        paths: &[PathBuf],
        (out, may_replace): (&Path, bool),
        cancel: Cancel,
        language: Language,
    ) -> Result<Option<Saved>, Error> {
        let mut options = self.options_for(paths);
        options.cancel = cancel;
        let mut report = Report {
            export: Export::new(out, paths, Layout::of(&conversion.writer), may_replace),
            cannot_hold: language.fill(Message::CannotHold, &[&conversion.writer.format.title()]),
            language,
            notes: Vec::new(),
            unsaid: 0,
        };
        Conversion { reads_all_first: true, ..conversion }.run(paths, &options, &mut report)?;
        if options.cancel.is_cancelled() {
            return Ok(None);
        }
        let finished = report.export.finish();
        report.settle(finished)?;
        let Report { export, mut notes, unsaid, .. } = report;
        notes.extend((unsaid > 0).then(|| language.fill(Message::AndMore, &[&"…", &unsaid])));
        let news = language
            .fill(Message::ExportedGames, &[&language.games(export.totals().0), &out.display()]);
        Ok(Some(Saved { news, heading: String::new(), notes }))
    }
}

struct Report {
    export: Export,
    cannot_hold: String,
    language: Language,
    notes: Vec<String>,
    /// How many more notes there would be.
    unsaid: usize,
}

impl Report {
    /// One file that fails costs a folder only its own games.
    fn settle(&mut self, written: Result<(), WriteError>) -> Result<(), Error> {
        match written {
            Err(error) if !self.export.is_one_file() => self.leave_out(self.said(error)),
            written => written?,
        }
        Ok(())
    }

    fn said(&self, english: impl Display) -> String {
        self.language.translate(&english.to_string()).into_owned()
    }

    fn leave_out(&mut self, why: impl Display) {
        self.note(self.language.fill(Message::ExportLeftOut, &[&why]));
    }

    fn note(&mut self, note: String) {
        if self.notes.len() < MOST_NOTES { self.notes.push(note) } else { self.unsaid += 1 }
    }
}

impl Output for Report {
    type Error = Error;

    fn add(&mut self, game: Game, bytes: Vec<u8>) -> Result<(), Error> {
        let written = self.export.add(game, bytes);
        self.settle(written)
    }

    fn hear(&mut self, game: &Game, notice: Notice) -> Result<(), Error> {
        let place = || format!("{} #{}", game.path(), game.number());
        match notice {
            Notice::Loss(loss) => {
                self.note(format!("{}: {} {}", place(), self.cannot_hold, self.said(loss)))
            }
            Notice::Unwritable(why) => self.leave_out(format!("{}: {}", place(), self.said(why))),
            Notice::Warning(warning) => self.note(format!("{}: {}", place(), self.said(warning))),
            Notice::TreeLimit(limit) => {
                self.note(format!("{}: {}", place(), self.said(&limit.cause)))
            }
            Notice::Read | Notice::CommentedCopy | Notice::Problem(_) => {}
        }
        Ok(())
    }

    fn hear_unreadable(&mut self, error: ReadError) {
        self.leave_out(self.said(error));
    }
}
