//! Saving a page's game, and the work that an earlier run left. Only the host's dialog names a file,
//! so a page answers a question by its number.

use qifu_view::Message;

use super::state::Window;
use crate::error::Error;
use crate::host::FileDialog;
use crate::opening::nearest_folder;
use crate::protocol::{Id, Question, SaveStep};
use crate::task::lock;
use crate::{KeptWork, Recoverable, SaveAs, SaveFormat, SaveOptions, SaveOutcome};

impl Window {
    /// Saves a game, or goes on after the last question about it. It gives none if the user cancels.
    pub(super) async fn save(
        &self,
        game: Id,
        answer: Option<usize>,
    ) -> Result<Option<SaveStep>, Error> {
        let Some(number) = answer else {
            return self.save_with(game, SaveOptions::default()).await;
        };
        let answers = lock(&self.documents.save_answers).remove(&game).unwrap_or_default();
        let answer = answers.into_iter().nth(number).ok_or(Error::Stale)?;
        match answer.save_as {
            Some(save_as) => self.save_elsewhere(game, &save_as).await,
            None => self.save_with(game, answer.options).await,
        }
    }

    pub(super) fn save_formats(&self, game: Id) -> Result<Vec<SaveFormat>, Error> {
        Ok(lock(&*self.documents.games.document(game)?).save_as().formats)
    }

    pub(super) async fn save_as(
        &self,
        game: Id,
        extension: &str,
    ) -> Result<Option<SaveStep>, Error> {
        let mut save_as = lock(&*self.documents.games.document(game)?).save_as();
        save_as.formats.iter().find(|format| format.extension == extension).ok_or(Error::Stale)?;
        let stem = save_as.name.rsplit_once('.').map_or(&*save_as.name, |(stem, _)| stem);
        save_as.name = format!("{stem}.{extension}");
        self.save_elsewhere(game, &save_as).await
    }

    async fn save_elsewhere(&self, game: Id, save_as: &SaveAs) -> Result<Option<SaveStep>, Error> {
        let (dialog, title) =
            (FileDialog::Save(save_as.name.clone()), self.language().say(Message::SaveTitle));
        let chosen = match save_as.folder.as_ref().and_then(|folder| nearest_folder(&folder.0)) {
            Some(folder) => self.app.host.choose(dialog, title, Some(&folder)).await,
            None => self.app.choose(dialog, title).await,
        };
        let Some(mut path) = chosen.into_iter().next() else { return Ok(None) };
        // The dialog has asked about replacing only the very name that was typed.
        let may_replace = path.extension().is_some();
        if let Some((_, extension)) = save_as.name.rsplit_once('.').filter(|_| !may_replace) {
            path.set_extension(extension);
        }
        let mut options = SaveOptions::to(path);
        options.may_replace = may_replace;
        self.save_with(game, options).await
    }

    async fn save_with(&self, game: Id, options: SaveOptions) -> Result<Option<SaveStep>, Error> {
        let document = self.documents.games.document(game)?;
        let job = lock(&document).save_job(options);
        match self.app.save(job, self.language())? {
            SaveOutcome::Done(receipt) => {
                let news = receipt.news.clone();
                self.app.note_opened(vec![receipt.path.clone()]);
                lock(&document).saved(receipt);
                Ok(Some(SaveStep::Done(news)))
            }
            SaveOutcome::Ask(question) => {
                let answers = question.answers.iter().map(|answer| answer.label.clone()).collect();
                lock(&self.documents.save_answers).insert(game, question.answers);
                match question.text.is_empty() {
                    true => Box::pin(self.save(game, Some(0))).await,
                    false => Ok(Some(SaveStep::Ask(Question {
                        text: question.text,
                        notes: question.notes,
                        answers,
                    }))),
                }
            }
        }
    }

    /// Closes a game, and gives up its unsaved work.
    pub(super) fn discard(&self, game: Id) -> Result<(), Error> {
        lock(&*self.documents.games.document(game)?).discard();
        self.documents.release(|id| id == game);
        Ok(())
    }

    pub(super) fn kept_work(&self) -> Recoverable {
        let found = self.app.start_recovery(self.language());
        lock(&self.documents.kept_work).clone_from(&found.works);
        found
    }

    pub(super) fn offered_work(&self, number: usize) -> Result<KeptWork, Error> {
        lock(&self.documents.kept_work).get(number).cloned().ok_or(Error::Stale)
    }
}
