//! Offering back the work of a Qifu that is no longer running.

use std::fs;
use std::path::Path;
use std::time::Duration;

use qifu_files::ReadError;
use qifu_view::{Language, Message, printable};
use serde::{Deserialize, Serialize};

use super::Backup;
use super::file::decode;
use super::slot::Slot;
use crate::app::App;
use crate::editing::Document;
use crate::error::Error;
use crate::protocol::place::Place;

const FOLDER: &str = "recovery";

/// What earlier runs have left.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Recoverable {
    /// The latest is first.
    pub works: Vec<KeptWork>,
    /// The files that cannot be read, which stay where they are.
    pub troubles: Vec<String>,
}

/// A game that was not saved.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KeptWork {
    /// Its recovery file.
    pub id: Place,
    /// What the game is called.
    pub name: String,
    /// The file that it belongs to, if any.
    pub file: String,
    /// Its size and its age, in words.
    pub detail: String,
}

impl App {
    /// Keeps unsaved work from now on, and lists what earlier runs have left.
    pub fn start_recovery(&self, language: Language) -> Recoverable {
        let mut found = Recoverable::default();
        let Some(settings) = self.host.locations().settings else { return found };
        let folder = self.keeper.folder.get_or_init(|| settings.with_file_name(FOLDER));
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut files: Vec<_> = entries.map(|entry| (age(&entry.path()), entry.path())).collect();
        files.sort();
        for (age, path) in files {
            match path.extension().and_then(|it| it.to_str()) {
                Some("json") if Slot::new(path.clone()).claim().unwrap_or(true) => {
                    match describe(&path, age, language) {
                        Ok(work) => found.works.push(work),
                        // Its Qifu has saved it just now.
                        Err(_) if !path.exists() => {}
                        Err(trouble) => found.troubles.push(trouble),
                    }
                }
                // A kill in the first write leaves these.
                Some("lock" | "tmp")
                    if age.as_secs() > 86_400 && !path.with_extension("json").exists() =>
                {
                    _ = fs::remove_file(path);
                }
                _ => {}
            }
        }
        found
    }

    /// Opens kept work again. It is unsaved, and saves to its old place.
    ///
    /// # Errors
    ///
    /// If another Qifu has taken it, or it cannot be read.
    pub fn recover(&self, work: &KeptWork) -> Result<Document, Error> {
        let slot = self.claim(work)?;
        let bytes = fs::read(&slot.path).map_err(|error| ReadError::io(&slot.path, error))?;
        let (game, home) = decode(&bytes).map_err(Error::Refused)?;
        let backup = Backup::new(self.keeper.clone(), self.host.clone(), Some(slot));
        Ok(self.document_at(home, game, None, backup))
    }

    /// Deletes kept work.
    ///
    /// # Errors
    ///
    /// If another Qifu has taken it, or it cannot be deleted.
    pub fn discard_kept(&self, work: &KeptWork) -> Result<(), Error> {
        Ok(self.claim(work)?.remove()?)
    }

    /// Writes at once all unsaved work that is still waiting for it.
    ///
    /// # Errors
    ///
    /// If any could not be written.
    pub fn keep_now(&self) -> Result<(), Error> {
        Ok(self.keeper.write_waiting()?)
    }

    /// A failure to keep unsaved work, given once.
    pub fn recovery_trouble(&self, language: Language) -> Option<String> {
        let error = self.keeper.take_trouble()?;
        let error = qifu_files::WriteError::io(self.keeper.folder.get()?, error);
        Some(language.fill(Message::WorkNotKept, &[&language.translate(&error.to_string())]))
    }

    pub(crate) fn backup(&self) -> Backup {
        Backup::new(self.keeper.clone(), self.host.clone(), None)
    }

    fn claim(&self, KeptWork { id: Place(path), .. }: &KeptWork) -> Result<Slot, Error> {
        let is_ours = self.keeper.folder.get().is_some_and(|folder| path.parent() == Some(folder));
        let slot = Slot::new(path.clone());
        if is_ours && path.is_file() && slot.claim()? {
            Ok(slot)
        } else {
            Err(Error::Refused(Message::KeptIsTaken))
        }
    }
}

fn age(path: &Path) -> Duration {
    let time = path.metadata().and_then(|file| file.modified());
    time.ok().and_then(|time| time.elapsed().ok()).unwrap_or_default()
}

fn describe(path: &Path, age: Duration, language: Language) -> Result<KeptWork, String> {
    let bytes = fs::read(path).map_err(|error| {
        language.translate(&ReadError::io(path, error).to_string()).into_owned()
    })?;
    let (game, home) = decode(&bytes).map_err(|why| {
        language.fill(Message::FileBecause, &[&path.display(), &language.say(why)])
    })?;
    let minutes = age.as_secs() / 60;
    let age = match minutes {
        ..2 => language.say(Message::MomentsAgo).to_owned(),
        2..120 => language.fill(Message::MinutesAgo, &[&minutes]),
        120..2880 => language.fill(Message::HoursAgo, &[&(minutes / 60)]),
        _ => language.fill(Message::DaysAgo, &[&(minutes / 1440)]),
    };
    let moves = match game.record.move_count() {
        1 => language.say(Message::OneKeptMove).to_owned(),
        count => language.fill(Message::KeptMoves, &[&count]),
    };
    let name = Some(game.name()).filter(|name| !name.is_empty());
    let file = home.path().or(game.file.as_deref());
    Ok(KeptWork {
        id: Place(path.to_owned()),
        name: printable(name.as_deref().unwrap_or(language.say(Message::KeptNewGame))).into_owned(),
        file: file.map(|file| file.display().to_string()).unwrap_or_default(),
        detail: format!("{moves} · {age}"),
    })
}
