//! Copying a file or folder out of an archive.

use std::path::Path;

use qifu_app::{CopyReport, Error, Task, typed_path};
use qifu_files::Entry;
use qifu_view::command::{Command, Scope};
use qifu_view::{Message, fit};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use crate::context::Context;
use crate::keys::erase;
use crate::overlay;
use crate::rows::Rows;
use crate::screen::{Next, Pointer, Screen};

const CHOICES: [Message; 2] = [Message::KeepExisting, Message::ReplaceExisting];

pub(super) struct CopyOut {
    entry: Entry,
    /// The folder to copy into, as typed.
    folder: String,
    task: Option<Task<Result<CopyReport, Error>>>,
    /// What the first try did, if it met files that are there already.
    clash: Option<CopyReport>,
    choice: Rows,
}

impl CopyOut {
    /// Offers the folder that the archive is in.
    pub(super) fn new(entry: &Entry, archive: &Path) -> CopyOut {
        let folder = archive.parent().unwrap_or(archive).display().to_string();
        CopyOut { entry: entry.clone(), folder, task: None, clash: None, choice: Rows::default() }
    }

    fn start(&mut self, may_replace: bool, context: &Context) -> Next {
        let (path, folder) = (self.entry.path.clone(), typed_path(&self.folder, Path::new("")));
        let (app, language) = (context.app.clone(), context.language);
        self.task = Some(
            context
                .app
                .spawn(move |cancel| app.copy_out(&path, &folder, may_replace, &cancel, language)),
        );
        Next::Redraw
    }

    fn finish(copied: &CopyReport, context: &mut Context) -> Next {
        context.report(copied.news.clone(), copied.complaint.clone());
        Next::Close
    }
}

impl Screen for CopyOut {
    fn scope(&self) -> Scope {
        Scope::Typing
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        match (command, &self.clash) {
            (Command::Close, _) => return Next::Close,
            _ if self.task.is_some() => {}
            (Command::Enter, Some(copied)) if self.choice.selected == 0 => {
                return CopyOut::finish(copied, context);
            }
            (Command::Enter, clash) => return self.start(clash.is_some(), context),
            (Command::Erase | Command::EraseAll, None) => erase(command, &mut self.folder),
            (_, Some(_)) => _ = self.choice.obey(command, CHOICES.len()),
            (_, None) => {}
        }
        Next::Redraw
    }

    fn type_character(&mut self, character: char, _: &mut Context) {
        if !self.is_busy() && self.clash.is_none() {
            self.folder.push(character);
        }
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) -> Next {
        let is_chosen = self.clash.is_some() && self.choice.point(pointer, CHOICES.len());
        if is_chosen { self.obey(Command::Enter, context) } else { Next::Redraw }
    }

    fn poll(&mut self, context: &mut Context) -> Next {
        match Task::take(&mut self.task) {
            None => return Next::Stay,
            Some(Ok(copied)) if copied.existing > 0 => self.clash = Some(copied),
            Some(Ok(copied)) => return CopyOut::finish(&copied, context),
            Some(Err(error)) => context.fail(&error),
        }
        Next::Redraw
    }

    fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &mut Context) {
        let (theme, language) = (&context.theme, context.language);
        let title = language.fill(Message::CopyTitle, &[&self.entry.name]);
        let inner = overlay::open(
            frame,
            area,
            &title,
            (64, if self.clash.is_some() { 5 } else { 3 }),
            theme,
        );
        let [_, head, _, list] =
            Layout::vertical([1, 1, 1, 2].map(Constraint::Length)).areas(inner);
        let head = if self.clash.is_some() {
            head
        } else {
            inner.centered_vertically(Constraint::Length(1))
        };
        match &self.clash {
            _ if self.is_busy() => frame.render_widget(context.say(Message::Copying), head),
            None => frame.render_widget(
                overlay::field(context.say(Message::IntoFolder), &self.folder, head.width, theme),
                head,
            ),
            Some(copied) => {
                let question = language.fill(Message::AlreadyThere, &[&copied.existing]);
                frame.render_widget(Line::styled(question, theme.warning), head);
                let lines = self.choice.visible(list, CHOICES.len()).map(|row| {
                    let text = fit(&format!(" {}", context.say(CHOICES[row])), list.width.into());
                    Line::styled(
                        text,
                        if row == self.choice.selected { theme.current } else { theme.base },
                    )
                });
                frame.render_widget(Paragraph::new(lines.collect::<Vec<_>>()), list);
            }
        }
    }
}
