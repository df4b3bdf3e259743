//! Folders, archives and records, with a preview of the one under the cursor.

mod copy;
mod names;
mod preview;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use copy::CopyOut;
use names::Names;
use preview::Preview;
use qifu_app::nearest_folder;
use qifu_files::{Entry, EntryKind, whole_path};
use qifu_view::Message;
use qifu_view::command::{Command, Scope};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::{Block, Borders};

use crate::context::Context;
use crate::keys::erase;
use crate::screen::{Next, Pointer, Screen};
use crate::table::{Start, TableScreen};

/// A narrower window has no room for the preview.
const TWO_PANES: u16 = 60;
/// On how many entries a newcomer sees the hint.
const HINTS: u8 = 3;

/// The first screen for some paths: a folder or an archive is browsed, and records are opened.
pub(crate) fn open(
    paths: Vec<PathBuf>,
    game: Option<u32>,
    ply: Option<usize>,
    context: &Context,
) -> Box<dyn Screen> {
    if let Some(path) = context.app.folder_to_browse(&paths).filter(|_| game.is_none()) {
        return Box::new(Browser::new(path, None, context.may_hint));
    }
    let title = paths.iter().map(|path| path.to_string_lossy()).collect::<Vec<_>>().join(", ");
    let folder = paths.first().and_then(|path| nearest_folder(&whole_path(path)));
    Box::new(TableScreen::new(paths, title, folder, Some(Start { game, ply }), context))
}

/// The first screen when no path is given: the current folder, with the samples at its head.
pub(crate) fn home(context: &mut Context) -> Box<dyn Screen> {
    let samples = qifu_settings::samples_folder()
        .map_err(|error| context.complain(context.language.first_of(&[error])));
    Box::new(Browser::new(Path::new("."), samples.ok(), context.may_hint))
}

struct Browser {
    names: Names,
    /// The levels that the user has come in through, each as it was left.
    trail: Vec<Names>,
    is_typing: bool,
    is_covered: bool,
    shows_preview: bool,
    has_room_for_preview: bool,
    preview: Option<Preview>,
    /// How many files the app had written when the preview was last looked at.
    file_changes: u64,
    hints_left: u8,
}

impl Browser {
    fn new(folder: &Path, samples: Option<PathBuf>, may_hint: bool) -> Browser {
        Browser {
            names: Names::open(whole_path(folder)).with_samples(samples),
            trail: Vec::new(),
            is_typing: false,
            is_covered: false,
            shows_preview: true,
            has_room_for_preview: true,
            preview: None,
            file_changes: 0,
            hints_left: if may_hint { HINTS } else { 0 },
        }
    }

    fn enter(&mut self, context: &Context) -> Next {
        match self.names.selected() {
            Some(Entry { kind: EntryKind::Record, .. }) => return self.open_games(context),
            Some(entry) => {
                let inner = Names::open(entry.path.clone());
                self.trail.push(std::mem::replace(&mut self.names, inner));
            }
            None => {}
        }
        Next::Redraw
    }

    fn come_out(&mut self) {
        if let Some(outer) = self.trail.pop().or_else(|| self.names.parent()) {
            self.names = outer;
            self.names.refresh();
        }
    }

    fn open_games(&mut self, context: &Context) -> Next {
        let Some(entry) = self.names.selected() else { return Next::Stay };
        let (paths, title) = (vec![entry.path.clone()], entry.name.clone());
        let folder = nearest_folder(&entry.path);
        // The preview would read the same games a second time.
        self.preview.take_if(|preview| preview.is_busy());
        Next::Open(Box::new(TableScreen::new(paths, title, folder, None, context)))
    }

    fn copy_out(&self, context: &mut Context) -> Next {
        let Some(entry) = self.names.selected() else { return Next::Stay };
        match qifu_files::archive_of(&entry.path).filter(|&archive| archive != entry.path) {
            Some(archive) => Next::Open(Box::new(CopyOut::new(entry, archive))),
            None => {
                context.tell(context.say(Message::NotInArchive));
                Next::Redraw
            }
        }
    }

    /// Starts the preview of what the cursor has come to rest on, and tells whether that is new.
    fn follow_cursor(&mut self, context: &mut Context) -> bool {
        let wanted =
            self.names.selected().filter(|_| self.shows_preview && self.has_room_for_preview);
        if wanted.map(|entry| &*entry.path) == self.preview.as_ref().map(Preview::path) {
            return false;
        }
        self.preview = wanted.map(|entry| Preview::open(entry, context));
        true
    }

    fn hint(&mut self, context: &mut Context) {
        if self.hints_left > 0 && self.names.selected().is_some() && context.status.is_none() {
            self.hints_left -= 1;
            context.tell(context.say(Message::OpenGamesHint));
        }
    }
}

impl Screen for Browser {
    fn scope(&self) -> Scope {
        if self.is_typing { Scope::Typing } else { Scope::Browser }
    }

    fn shortcuts(&self) -> Scope {
        Scope::Browser
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        match command {
            Command::Enter => {
                self.is_typing = false;
                return self.enter(context);
            }
            Command::OpenGames => return self.open_games(context),
            Command::CopyOut => return self.copy_out(context),
            Command::Preview => self.shows_preview ^= true,
            Command::Narrow => {
                self.is_typing = true;
                self.names.narrow(String::clear);
            }
            Command::Erase if !self.names.is_narrowed() => self.is_typing = false,
            Command::Erase | Command::EraseAll => self.names.narrow(|text| erase(command, text)),
            Command::Close if self.is_typing || self.names.is_narrowed() => {
                self.is_typing = false;
                self.names.narrow(String::clear);
            }
            Command::Close if self.trail.is_empty() => return Next::Close,
            Command::Close | Command::Parent => self.come_out(),
            _ => self.names.obey(command),
        }
        Next::Redraw
    }

    fn type_character(&mut self, character: char, _: &mut Context) {
        self.names.narrow(|text| text.push(character));
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) -> Next {
        match &mut self.preview {
            Some(preview) if preview.has(pointer) => {
                if preview.point(pointer) {
                    self.open_games(context)
                } else {
                    Next::Redraw
                }
            }
            _ if self.names.point(pointer) => self.obey(Command::Enter, context),
            _ => Next::Redraw,
        }
    }

    fn poll(&mut self, context: &mut Context) -> Next {
        let was_covered = std::mem::replace(&mut self.is_covered, context.is_covered);
        if self.is_covered {
            return Next::Stay;
        }
        if was_covered {
            self.names.refresh();
        }
        let file_changes = context.app.file_changes();
        if std::mem::replace(&mut self.file_changes, file_changes) != file_changes {
            self.preview = None;
        }
        let mut has_news = self.names.poll(context);
        if self.follow_cursor(context) {
            self.hint(context);
            has_news = true;
        }
        has_news |= self.preview.as_mut().is_some_and(|preview| preview.poll(context));
        if has_news { Next::Redraw } else { Next::Stay }
    }

    fn is_busy(&self) -> bool {
        self.names.is_loading() || self.preview.as_ref().is_some_and(Preview::is_busy)
    }

    fn has_content(&self) -> bool {
        !self.names.is_loading()
    }

    fn paths(&self) -> Option<Vec<PathBuf>> {
        Some(vec![self.names.folder().to_owned()])
    }

    fn folder(&self) -> Option<PathBuf> {
        nearest_folder(self.names.folder())
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &mut Context) {
        self.has_room_for_preview = area.width >= TWO_PANES;
        let mut list = area;
        if self.shows_preview && self.has_room_for_preview {
            let width = Constraint::Length((area.width * 3 / 10).clamp(24, 48));
            let pane;
            [list, pane] = Layout::horizontal([width, Constraint::Fill(1)]).areas(area);
            let rule = Block::new().borders(Borders::LEFT).border_style(context.theme.rule);
            self.preview
                .iter_mut()
                .for_each(|preview| preview.draw(frame, rule.inner(pane), context));
            frame.render_widget(rule, pane);
        }
        self.names.draw(frame, list, self.is_typing, context);
    }
}
