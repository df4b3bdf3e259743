//! Saving a game, and asking before it is left unsaved.

use qifu_app::{SaveAs, SaveOptions, SaveOutcome, SaveQuestion, Task, typed_path};
use qifu_core::Format;
use qifu_view::Message;
use qifu_view::command::Command;

use super::analysis::Wish;
use super::screen::{Game, Saving};
use crate::answer::Answer;
use crate::context::Context;
use crate::dialog::{Choice, Form, Lines, leave};
use crate::keys::name_of;
use crate::screen::Next;

impl Game {
    /// Leaves the game as a command asks, once nothing would be lost.
    pub(super) fn leave(&mut self, command: Command, name: &str, context: &mut Context) -> Next {
        if self.saving.is_some() {
            return self.save(SaveOptions::default(), Some(command), context);
        } else if !self.document.is_unsaved() {
            return leave(command);
        }
        Choice::new(context.say(Message::Unsaved))
            .saying(context.language.fill(Message::AskToSave, &[&name]))
            .answer(
                name_of(Command::Save, context),
                Answer::Save(SaveOptions::default(), Some(command)),
            )
            .answer(context.say(Message::DontSave), Answer::Discard(command))
            .or_cancel(context)
            .open()
    }

    pub(super) fn answer(&mut self, answer: Answer, context: &mut Context) -> Next {
        match answer {
            Answer::Change(change) => self.change(change, context),
            Answer::Analyse(seconds) => {
                let started =
                    context.app.analyse_game(self.document.game().record.clone(), seconds);
                self.analysis.running = started.inspect_err(|error| context.fail(error)).ok();
                Next::Redraw
            }
            Answer::Match(options) => match context.app.play_engine(options, context.language) {
                Ok(document) => {
                    self.grant(Wish::Open(Box::new(document), Command::PlayEngine), context)
                }
                Err(error) => {
                    context.fail(&error);
                    Next::Redraw
                }
            },
            Answer::Save(options, then) => self.save(options, then, context),
            Answer::Discard(command) => {
                self.document.discard();
                leave(command)
            }
            _ => Next::Stay,
        }
    }

    pub(super) fn save(
        &mut self,
        options: SaveOptions,
        then: Option<Command>,
        context: &mut Context,
    ) -> Next {
        context.tell(context.say(Message::ExportWriting));
        if let Some(saving) = &mut self.saving {
            saving.then = then.or(Some(Command::Save));
            return Next::Redraw;
        }
        let (app, job, language) =
            (context.app.clone(), self.document.save_job(options), context.language);
        let task = Some(context.app.spawn(move |_| app.save(job, language)));
        self.saving = Some(Saving { task, then });
        Next::Redraw
    }

    pub(super) fn save_as(&mut self, context: &mut Context) -> Next {
        if let Some(saving) = &mut self.saving {
            saving.then = Some(Command::SaveAs);
            return Next::Redraw;
        }
        ask_for_name(self.document.save_as(), None, context).open()
    }

    /// Takes in a save that has ended. It may ask something, so no other screen is to be on top.
    pub(super) fn poll_saving(&mut self, name: &str, context: &mut Context) -> Option<Next> {
        let outcome = Task::take(&mut self.saving.as_mut()?.task)?;
        let then = self.saving.take()?.then;
        let leaving = then.filter(|it| !matches!(it, Command::Save | Command::SaveAs));
        context.status = None;
        match outcome {
            Ok(SaveOutcome::Ask(question)) => return Some(ask(question, leaving, context)),
            Ok(SaveOutcome::Done(receipt)) => {
                context.tell(receipt.news.clone());
                self.document.saved(receipt);
            }
            Err(error) => {
                context.fail(&error);
                return Some(Next::Redraw);
            }
        }
        Some(match (leaving, then) {
            (Some(command), _) => self.leave(command, name, context),
            (_, Some(command)) => self.obey(command, context),
            _ => Next::Redraw,
        })
    }
}

fn ask(question: SaveQuestion, then: Option<Command>, context: &Context) -> Next {
    if question.text.is_empty()
        && let Some(save_as) = question.answers.iter().find_map(|answer| answer.save_as.clone())
    {
        return ask_for_name(save_as, then, context).open();
    }
    let choice = Choice::about_saving(name_of(Command::Save, context), &question);
    let choice = question.answers.into_iter().fold(choice, |choice, answer| match answer.save_as {
        Some(save_as) => choice.option(answer.label, move |context| {
            Next::Replace(Box::new(ask_for_name(save_as, then, context)))
        }),
        None => choice.answer(answer.label, Answer::Save(answer.options, then)),
    });
    choice.or_cancel(context).open()
}

fn ask_for_name(
    SaveAs { name, folder, formats }: SaveAs,
    then: Option<Command>,
    context: &Context,
) -> Form {
    let folder =
        folder.map_or_else(|| std::env::current_dir().unwrap_or_default(), |place| place.0);
    let advice = context.language.fill(Message::ExportFolder, &[&folder.display()]);
    let titles = formats.iter().map(|it| format!("{} · .{}", it.title, it.extension)).collect();
    let format = name.rsplit_once('.').and_then(|(_, extension)| {
        formats.iter().position(|it| it.extension.eq_ignore_ascii_case(extension))
    });
    let stem = name.rsplit_once('.').filter(|_| format.is_some()).map_or(&*name, |(stem, _)| stem);
    let lines = Lines::default().typed(context.say(Message::ExportName), stem);
    let lines = lines.chosen(context.say(Message::ChooseFormat), titles, format.unwrap_or(0));
    let form = Form::new(name_of(Command::SaveAs, context), lines, move |lines, _| {
        let typed = lines[0].text.trim();
        // An extension that is typed comes before the format that is chosen.
        let ending = typed.rsplit_once('.').and_then(|(_, ending)| Format::from_ending(ending));
        let name = match formats.get(lines[1].chosen) {
            _ if typed.is_empty() || typed.ends_with(std::path::is_separator) => return Next::Stay,
            Some(it) if ending.is_none() => format!("{typed}.{}", it.extension),
            _ => typed.to_owned(),
        };
        Next::Answer(Answer::Save(SaveOptions::to(typed_path(&name, &folder)), then))
    });
    form.advising(advice)
}
