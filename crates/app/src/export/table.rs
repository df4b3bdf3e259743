//! A conversion as the apps run it: to a file or a folder, with one report at the end.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use qifu_core::Format;
use qifu_files::{Cancel, Export, Game, Layout, ReadError, WriteError};
use qifu_view::{Language, Message};

use super::choices::ExportChoices;
use super::conversion::{Conversion, Notice, Output};
use super::game::{Saved, check_not_source};
use super::game_set::{GameSet, Wanted};
use crate::app::App;
use crate::error::Error;

/// How many losses are spelt out.
const MOST_NOTES: usize = 50;

/// An export of many games, as the user has chosen it.
#[derive(Clone, Debug)]
pub struct TableExport {
    /// The games.
    pub games: GameSet,
    /// One of their [formats](GameSet::formats).
    pub format: Format,
    /// What was chosen in the format's [form](super::export_fields).
    pub choices: ExportChoices,
    /// The file to make if they [go into one](ExportChoices::is_one_file), and else the folder.
    pub path: PathBuf,
    /// Whether a file that is there may be replaced. One that the games come from never is.
    pub may_replace: bool,
}

impl App {
    /// Exports many games. There is no report if the work is cancelled.
    ///
    /// # Errors
    ///
    /// If all the games go into one file, and that may not be replaced or cannot be written.
    pub fn export_games(
        &self,
        export: &TableExport,
        cancel: &Cancel,
        language: Language,
    ) -> Result<Option<Saved>, Error> {
        let TableExport { format, choices, path, .. } = export;
        let (is_one_file, merging) = (choices.is_one_file(*format), choices.merging(*format));
        let extension = path.extension().filter(|_| is_one_file).unwrap_or_default();
        let Wanted { paths, filter, order, picks } =
            match export.games.wanted(&self.library, cancel) {
                _ if cancel.is_cancelled() => return Ok(None),
                wanted => wanted?,
            };
        let conversion = Conversion {
            filter,
            order,
            picks,
            unique: choices.leaves_copies_out(),
            best: choices.joins_copies(),
            merge: merging.is_some(),
            depth: merging.flatten(),
            reads_all_first: true,
            ..Conversion::new(choices.writer(*format, &extension.to_string_lossy()))
        };
        if is_one_file {
            check_not_source(path, &paths)?;
            if !export.may_replace && path.is_file() {
                return Err(Error::Exists(path.clone()));
            }
        }
        // With a separator at its end, a folder that is not there yet is not taken for a file.
        let out = if is_one_file { path.clone() } else { path.join("") };
        let layout = Layout::of(&conversion.writer);
        let mut report = Report {
            export: Export::new(&out, &paths, layout.clone(), export.may_replace),
            further_trees: (is_one_file && !format.holds_many()).then_some((out, layout)),
            trees: 0,
            cannot_hold: language.fill(Message::CannotHold, &[&format.title()]),
            language,
            notes: Vec::new(),
            unsaid: 0,
        };
        let mut options = self.options_for(&paths);
        options.cancel = cancel.clone();
        let converted = conversion.run(&paths, &options, &mut report)?;
        if cancel.is_cancelled() {
            return Ok(None);
        }
        let finished = report.export.finish();
        report.settle(finished)?;
        for (path, number) in &converted.missing {
            report.leave_out(language.fill(Message::GameMovedOn, &[path, number]));
        }
        let Report { export, mut notes, unsaid, .. } = report;
        notes.extend((unsaid > 0).then(|| language.fill(Message::AndMore, &[&"…", &unsaid])));
        let (games, place) = (export.totals().0, path.display());
        let mut news = match merging {
            _ if games == 0 => language.say(Message::NothingExported).to_owned(),
            Some(_) => language.fill(Message::ExportedTree, &[&place]),
            None => language.fill(Message::ExportedGames, &[&language.games(games), &place]),
        };
        if converted.copies > 0 {
            news = language.fill(Message::WithoutCopies, &[&news, &converted.copies]);
        }
        Ok(Some(Saved { news, heading: String::new(), notes }))
    }
}

struct Report {
    export: Export,
    /// The file of the first merged tree, in a format that holds no second.
    further_trees: Option<(PathBuf, Layout)>,
    trees: u32,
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
        self.trees += 1;
        if let Some((first, layout)) = self.further_trees.as_ref().filter(|_| self.trees > 1) {
            let path = numbered(first, self.trees);
            let mut export = Export::new(&path, &[], layout.clone(), false);
            match export.add(game, bytes).and_then(|()| export.finish()) {
                Ok(()) => self.note(self.language.fill(Message::OtherStart, &[&path.display()])),
                Err(error) => self.leave_out(self.said(error)),
            }
            return Ok(());
        }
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
            Notice::CommentedCopy => {
                self.note(self.language.fill(Message::CommentedCopy, &[&place()]))
            }
            Notice::Read | Notice::Problem(_) => {}
        }
        Ok(())
    }

    fn hear_unreadable(&mut self, error: ReadError) {
        self.leave_out(self.said(error));
    }
}

/// `tree-2.kif`, beside `tree.kif`.
fn numbered(path: &Path, number: u32) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}."));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}
