//! The steps of a save. Each one writes, or stops with a question.

use std::path::{Path, PathBuf};

use qifu_core::{Encoding, Format};
use qifu_files::is_same_file;
use qifu_files::rewrite::{Anchor, Found, Original, Refusal, Rewrite, Style};
use qifu_view::{Language, Message};

use super::asking::{Save, Stop};
use super::choices::extension;
use super::{Home, SaveJob, SaveOptions, SaveOutcome, SaveReceipt, refusal_words};
use crate::app::App;
use crate::error::Error;
use crate::task::lock;

impl App {
    /// Saves a document, or says what has to be asked first. It may take as long as copying the file.
    ///
    /// # Errors
    ///
    /// If the disk refuses. The file and the document are then as they were.
    pub fn save(
        &self,
        job: SaveJob,
        language: Language,
    ) -> Result<SaveOutcome<SaveReceipt>, Error> {
        let _turn = lock(&self.writes.turn);
        let (state, options) = (lock(&job.link.state).clone(), job.options.clone());
        let path = options.path.as_ref().map(|place| &*place.0).or(state.home.path());
        let path = path.map(|path| self.whole_path(path)).unwrap_or_default();
        let mut save = Save { app: self, job: &job, state, path, options, language };
        match save.run() {
            Ok(()) => {}
            Err(Stop::Ask(question)) => return Ok(SaveOutcome::Ask(question)),
            Err(Stop::Failed(error)) => return Err(error),
            Err(Stop::Refused(why)) => {
                let text = refusal_words(why, &save.path, language)?;
                return Ok(SaveOutcome::Ask(save.question(text, [])));
            }
        }
        let Save { state, path, .. } = save;
        *lock(&job.link.state) = state;
        let news = language.fill(Message::ExportSaved, &[&path.display()]);
        Ok(SaveOutcome::Done(SaveReceipt { news, is_on_disk: !self.is_hosts(&path), path }))
    }
}

impl Save<'_> {
    fn run(&mut self) -> Result<(), Stop> {
        let is_own = |own: &Path| own == self.path || is_same_file(own, &self.path);
        let is_at_home = self.state.home.path().is_some_and(is_own);
        match self.state.home.clone() {
            // A later state of the game is there already.
            _ if is_at_home && self.job.number < self.state.job => Ok(()),
            _ if self.options.adds => self.add(),
            Home::File(anchor) if is_at_home => self.in_place(&anchor),
            Home::Joining(_) if is_at_home => self.add(),
            _ if self.options.path.is_some() => self.save_as(),
            Home::Packed => Err(self.ask(self.say(Message::GameIsPacked).to_owned(), [])),
            _ => Err(self.ask(String::new(), [])),
        }
    }

    fn in_place(&mut self, anchor: &Anchor) -> Result<(), Stop> {
        let Some(original) = self.writable()? else {
            self.confirm(None, Message::FileWasDeleted, Message::WriteAgain)?;
            return self.write_file(anchor.style, None);
        };
        let address = match original.find(anchor) {
            Found::Same(_) if self.state.saved == Some(self.job.revision) => return Ok(()),
            Found::Same(address) => address,
            Found::Intact(address) | Found::Edited(address)
                if anchor.is_alone && original.count() == 1 =>
            {
                self.confirm(Some(&original), Message::FileWasChanged, Message::Overwrite)?;
                address
            }
            Found::Intact(address) => {
                self.confirm(Some(&original), Message::OthersWereChanged, Message::SaveThisGame)?;
                address
            }
            Found::Edited(address) => {
                if !self.has_seen(Some(&original)) {
                    let text = self
                        .language
                        .fill(Message::GameWasChanged, &[&self.name(), &address.number]);
                    let overwrite = self.agreeing(Some(&original), self.say(Message::Overwrite));
                    return Err(self.ask(text, [self.adding(), overwrite]));
                }
                address
            }
            Found::Gone if original.count() == 0 => {
                self.confirm(Some(&original), Message::FileWasChanged, Message::Overwrite)?;
                return self.write_file(anchor.style, Some(original));
            }
            Found::Gone => return Err(self.ask(self.fill(Message::GameIsGone), [self.adding()])),
        };
        let record = &self.job.game.record;
        self.commit(Rewrite::replace(original, &address, record, self.options.in_utf8)?)
    }

    fn add(&mut self) -> Result<(), Stop> {
        match self.writable()? {
            Some(original) if original.stamp().length > 0 => {
                self.commit(Rewrite::add(original, &self.job.game.record)?)
            }
            empty => {
                let style = self.style().ok_or(Refusal::Misread)?;
                self.write_file(style, empty)
            }
        }
    }

    fn save_as(&mut self) -> Result<(), Stop> {
        if self.style().is_none() {
            let suggested = PathBuf::from(self.prompt().name);
            self.path.add_extension(suggested.extension().unwrap_or_default());
            // The system's dialog has asked about another name.
            self.options = SaveOptions::to(self.path.clone());
            return self.run();
        }
        let style = self.style().ok_or(Refusal::Misread)?;
        let original = self.writable()?;
        if let Some(old) = original.as_ref().filter(|&old| !self.has_seen(Some(old))) {
            let count = old.count();
            if count > 1 {
                let games = self.language.games(count.into());
                let text = self.language.fill(Message::FileHasGames, &[&self.name(), &games]);
                let replace =
                    self.agreeing(Some(old), &self.language.fill(Message::ReplaceGames, &[&games]));
                return Err(self.ask(text, [self.adding(), replace]));
            } else if !self.options.may_replace {
                self.confirm(Some(old), Message::ExportExists, Message::ExportReplace)?;
            }
        }
        self.write_file(style, original)
    }

    /// That of a new file at the path, if its extension names a format.
    fn style(&self) -> Option<Style> {
        let extension = extension(&self.path)?;
        let mut style = Style::usual(Format::from_ending(extension)?, extension);
        if let (Home::File(anchor), Format::Pgn) = (&self.state.home, style.format) {
            style.notation = anchor.style.notation;
        }
        Some(style)
    }

    fn writable(&self) -> Result<Option<Original>, Stop> {
        let original = self.app.original(&self.path)?;
        // What is no plain file, such as a device, would not keep the game.
        match original.as_ref().map_or_else(|| self.path.exists(), Original::is_read_only) {
            true => Err(self.ask(self.fill(Message::FileIsReadOnly), [])),
            false => Ok(original),
        }
    }

    fn write_file(&mut self, mut style: Style, mut old: Option<Original>) -> Result<(), Stop> {
        let is_text = !style.format.is_binary();
        if self.options.in_utf8 && is_text {
            style.encoding = Encoding::Utf8;
        }
        let (bytes, losses) = style.file(&self.job.game.record).map_err(Refusal::from)?;
        let losses: Vec<_> = losses.into_iter().map(|loss| (1, loss)).collect();
        self.accept(style, &losses, &[], is_text)?;
        old.iter_mut().for_each(Original::make_way);
        self.app.host.save(&self.path, &bytes, old.is_some()).map_err(Stop::Failed)?;
        drop(old);
        let new = self.app.original(&self.path).ok().flatten();
        self.note(new.and_then(|new| new.anchor(1)));
        Ok(())
    }

    fn commit(&mut self, rewrite: Rewrite) -> Result<(), Stop> {
        if let Some(style) = rewrite.style {
            self.accept(style, &rewrite.losses, &rewrite.unread, rewrite.is_whole)?;
        }
        let done = self.app.commit(rewrite)?;
        self.note(done.anchor);
        Ok(())
    }

    fn note(&mut self, anchor: Option<Anchor>) {
        // The recovery file goes next, so a power cut must take neither this file nor its name.
        for path in self.path.ancestors().take(2) {
            // Windows flushes only what is open for writing.
            let file = std::fs::File::options().read(true).write(cfg!(windows)).open(path);
            _ = file.and_then(|file| file.sync_all());
        }
        self.state.home = anchor.map_or(Home::Nowhere, |anchor| Home::File(anchor.into()));
        (self.state.saved, self.state.job) = (Some(self.job.revision), self.job.number);
        self.app.announce(vec![self.path.clone()]);
    }
}
