//! A save that is under way, and the questions with which it stops.

use std::path::{Path, PathBuf};

use qifu_core::{Encoding, Loss, Problem};
use qifu_files::rewrite::{Original, Refusal, Style};
use qifu_view::{Language, Message};

use super::choices::extension;
use super::link::LinkState;
use super::{SaveAnswer, SaveAs, SaveJob, SaveOptions, SaveQuestion, few, loss_notes};
use crate::app::App;
use crate::error::Error;
use crate::game::file_name;
use crate::protocol::place::Place;

/// Why a save goes no further.
pub(super) enum Stop {
    Ask(SaveQuestion),
    Refused(Refusal),
    Failed(Error),
}

impl From<Refusal> for Stop {
    fn from(why: Refusal) -> Stop {
        Stop::Refused(why)
    }
}

pub(super) struct Save<'a> {
    pub app: &'a App,
    pub job: &'a SaveJob,
    pub state: LinkState,
    pub path: PathBuf,
    pub options: SaveOptions,
    pub language: Language,
}

impl Save<'_> {
    /// Asks about what would be lost, unless the user knows.
    pub(super) fn accept(
        &mut self,
        style: Style,
        losses: &[(u32, Loss)],
        unread: &[(u32, Problem)],
        may_recode: bool,
    ) -> Result<(), Stop> {
        let lacking: Vec<String> = losses.iter().map(|(_, loss)| loss.to_string()).collect();
        let is_at_home = self.state.home.path() == Some(&self.path);
        let is_known = |loss: &String| is_at_home && self.state.lacking.contains(loss);
        if self.options.accepts_losses || (unread.is_empty() && lacking.iter().all(is_known)) {
            self.state.lacking = lacking;
            return Ok(());
        }
        let (language, options) = (self.language, &self.options);
        let mut answers = Vec::new();
        if may_recode && losses.iter().any(|(_, loss)| matches!(loss, Loss::Characters(..))) {
            let options = SaveOptions { in_utf8: true, ..options.clone() };
            answers.push(SaveAnswer::new(self.say(Message::SaveInUtf8), options));
        }
        let (mut elsewhere, is_text) = (self.elsewhere(), !style.format.is_binary());
        if let Some((title, prompt)) = self.prompt().holding_all(&self.job.game.record) {
            // In the same format, it is a new file's encoding that helps.
            let title = match title == style.format.title() {
                true if is_text && style.encoding != Encoding::Utf8 => format!("{title} (UTF-8)"),
                _ => title,
            };
            elsewhere.label = language.fill(Message::SaveAsFormat, &[&title]);
            elsewhere.save_as = Some(prompt.apart_from(&self.path));
        }
        let anyway = SaveOptions { accepts_losses: true, ..options.clone() };
        answers.extend([elsewhere, SaveAnswer::new(self.say(Message::SaveAnyway), anyway)]);
        let text = match unread.is_empty() {
            true => language.fill(Message::CannotHold, &[&style.format.title()]),
            false => self.fill(Message::SavingDrops),
        };
        let notes = loss_notes(losses, unread, language).into_iter().map(|(_, note)| note);
        let notes = few(notes, losses.len() + unread.len(), language);
        Err(Stop::Ask(SaveQuestion { text, notes, answers }))
    }

    pub(super) fn say(&self, message: Message) -> &'static str {
        self.language.say(message)
    }

    pub(super) fn name(&self) -> String {
        file_name(&self.path)
    }

    pub(super) fn fill(&self, message: Message) -> String {
        self.language.fill(message, &[&self.name()])
    }

    pub(super) fn prompt(&self) -> SaveAs {
        let mut prompt = SaveAs::of(&self.job.game, &self.state.home);
        if let (Some(_), Some(stem)) = (&self.options.path, self.path.file_stem()) {
            let extension = extension(Path::new(&prompt.name)).unwrap_or_default();
            prompt.name = format!("{}.{extension}", stem.display());
            prompt.folder = self.path.parent().map(|folder| Place(folder.to_owned()));
        }
        prompt
    }

    /// Save As loses nothing, so it is the first answer.
    pub(super) fn question(
        &self,
        text: String,
        others: impl IntoIterator<Item = SaveAnswer>,
    ) -> SaveQuestion {
        let answers = [self.elsewhere()].into_iter().chain(others).collect();
        SaveQuestion { text, notes: Vec::new(), answers }
    }

    pub(super) fn ask(&self, text: String, others: impl IntoIterator<Item = SaveAnswer>) -> Stop {
        Stop::Ask(self.question(text, others))
    }

    pub(super) fn elsewhere(&self) -> SaveAnswer {
        let answer = SaveAnswer::new(self.say(Message::SaveElsewhere), SaveOptions::default());
        SaveAnswer { save_as: Some(self.prompt().apart_from(&self.path)), ..answer }
    }

    pub(super) fn adding(&self) -> SaveAnswer {
        SaveAnswer::new(self.say(Message::AddToFile), SaveOptions::adding_to(self.path.clone()))
    }

    pub(super) fn agreeing(&self, file: Option<&Original>, label: &str) -> SaveAnswer {
        SaveAnswer::new(label, SaveOptions { seen: Some(state_of(file)), ..self.options.clone() })
    }

    pub(super) fn has_seen(&self, file: Option<&Original>) -> bool {
        self.options.seen == Some(state_of(file))
    }

    /// Asks whether to write over a file as it is now, unless the user has said so.
    pub(super) fn confirm(
        &self,
        file: Option<&Original>,
        text: Message,
        yes: Message,
    ) -> Result<(), Stop> {
        match self.has_seen(file) {
            true => Ok(()),
            false => Err(self.ask(self.fill(text), [self.agreeing(file, self.say(yes))])),
        }
    }
}

fn state_of(file: Option<&Original>) -> String {
    format!("{:?}", file.map(Original::stamp))
}
