//! Finding games as the user types.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use qifu_app::{IndexProgress, Indexing};
use qifu_store::Query;
use qifu_view::command::{Command, Scope};
use qifu_view::{Message, printable, width};
use ratatui::Frame;
use ratatui::crossterm::event::KeyEvent;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::hits::HitList;
use crate::answer::Answer;
use crate::context::Context;
use crate::keys::erase;
use crate::overlay;
use crate::screen::{Hint, Next, Pointer, Screen};

/// How often the hits are fetched again while games are being added.
const REFRESH: Duration = Duration::from_secs(1);

pub(super) struct Search {
    folder: PathBuf,
    hits: HitList,
    indexing: Option<Indexing>,
    /// How far that had got when it was last looked at.
    progress: IndexProgress,
    refreshed: Instant,
    /// Whether the user has gone up from the hits to the button that indexes.
    is_on_button: bool,
    button: Rect,
}

impl Search {
    pub(super) fn new(folder: PathBuf, context: &Context) -> Search {
        let folder = std::path::absolute(&folder).unwrap_or(folder);
        Search {
            hits: HitList::new(Query::default(), Some(folder.clone()), context),
            folder,
            indexing: None,
            progress: IndexProgress::default(),
            refreshed: Instant::now(),
            is_on_button: false,
            button: Rect::default(),
        }
    }

    fn button_has_focus(&self) -> bool {
        self.is_on_button || self.hits.list().is_empty()
    }

    fn press_button(&mut self, context: &mut Context) {
        self.is_on_button = false;
        if let Some(indexing) = &self.indexing {
            return indexing.stop();
        }
        match context.app.index(vec![self.folder.clone()], context.language) {
            Ok(indexing) => {
                (self.indexing, self.progress) = (Some(indexing), IndexProgress::default())
            }
            Err(error) => context.fail(&error),
        }
    }

    fn retype(&mut self, edit: impl FnOnce(&mut String), context: &Context) {
        self.is_on_button = false;
        self.hits.retype(edit, context);
    }

    fn draw_field(&self, frame: &mut Frame, area: Rect, context: &Context) {
        let (theme, count) = (&context.theme, self.hits.count(context));
        let count_width = Constraint::Length(width(&count) as u16);
        let [left, right] = Layout::horizontal([Constraint::Fill(1), count_width]).areas(area);
        let prompt = context.say(Message::FindPrompt);
        let mut field = overlay::field(prompt, self.hits.text(), left.width, theme);
        // An input method shows its candidates at the terminal's own cursor.
        let caret = (field.width() as u16).min(left.width).saturating_sub(1);
        frame.set_cursor_position((left.x + caret, left.y));
        // The terminal's cursor would not show on a painted caret.
        field.spans.pop();
        if self.hits.text().is_empty() {
            field.push_span(Span::styled(
                format!(" {}", context.say(Message::FindAdvice)),
                theme.detail,
            ));
        }
        frame.render_widget(field, left);
        frame.render_widget(Span::styled(count, theme.detail), right);
    }

    fn draw_button(&mut self, frame: &mut Frame, area: Rect, context: &Context) {
        let theme = &context.theme;
        let label = context.say(match self.indexing {
            Some(_) => Message::IndexStop,
            None if self.hits.covers_folder() => Message::IndexAgain,
            None => Message::IndexFolder,
        });
        let style = if self.button_has_focus() { theme.current } else { theme.folder };
        let mut line = Line::from(Span::styled(format!("[ {label} ]"), style));
        self.button = Rect { width: line.width() as u16, ..area }.intersection(area);
        line.push_span("  ");
        match &self.indexing {
            Some(_) => line.extend(progress_bar(&self.progress, context)),
            None => {
                let folder = printable(&self.folder.to_string_lossy()).into_owned();
                line.push_span(Span::styled(folder, theme.detail));
            }
        }
        frame.render_widget(line, area);
    }
}

impl Screen for Search {
    fn scope(&self) -> Scope {
        Scope::Typing
    }

    fn obey(&mut self, command: Command, context: &mut Context) -> Next {
        match command {
            Command::Erase | Command::EraseAll => self.retype(|text| erase(command, text), context),
            Command::Up if self.hits.rows.selected == 0 => self.is_on_button = true,
            Command::Down if self.is_on_button => self.is_on_button = false,
            // An Enter that outruns the first hits is not meant for the button.
            Command::Enter if self.hits.is_busy() && self.hits.list().is_empty() => {}
            Command::Enter if self.button_has_focus() => self.press_button(context),
            _ => {
                self.is_on_button = false;
                if command == Command::Close && self.indexing.is_some() {
                    context.tell(context.say(Message::IndexStopped));
                }
                return self.hits.obey(command, context);
            }
        }
        Next::Redraw
    }

    fn type_character(&mut self, character: char, context: &mut Context) {
        self.retype(|text| text.push(character), context);
    }

    fn hints(&self) -> Option<Vec<Hint>> {
        Some(vec![
            ("Enter", Message::HintChoose),
            ("F4", Message::HintFilters),
            ("Ctrl+E", Message::ExportTitle),
            ("Esc", Message::Dismiss),
        ])
    }

    fn key(&mut self, key: KeyEvent, context: &mut Context) -> Option<Next> {
        self.hits.key(key, context)
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) -> Next {
        self.hits.answer(answer, context)
    }

    fn point(&mut self, pointer: Pointer, context: &mut Context) -> Next {
        if matches!(pointer, Pointer::Click(at) if self.button.contains(at)) {
            self.press_button(context);
            return Next::Redraw;
        }
        self.is_on_button = false;
        self.hits.point(pointer, context)
    }

    fn poll(&mut self, context: &mut Context) -> Next {
        let progress =
            self.indexing.as_ref().map(Indexing::progress).filter(|now| *now != self.progress);
        let has_progress = progress.map(|now| self.progress = now).is_some();
        if self.indexing.take_if(|_| self.progress.over).is_some() {
            context.report(self.progress.news.clone(), self.progress.complaint.clone());
        } else if has_progress && !self.hits.is_busy() && self.refreshed.elapsed() > REFRESH {
            self.refreshed = Instant::now();
            self.hits.fetch(context);
        }
        if self.hits.poll(context) || has_progress { Next::Redraw } else { Next::Stay }
    }

    fn is_busy(&self) -> bool {
        self.indexing.is_some() || self.hits.is_busy()
    }

    fn folder(&self) -> Option<PathBuf> {
        Some(self.folder.clone())
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, context: &mut Context) {
        let line = Constraint::Length(1);
        let [field, button, rule, list] =
            Layout::vertical([line, line, line, Constraint::Fill(1)]).areas(area);
        let margin = Margin::new(1, 0);
        self.draw_field(frame, field.inner(margin), context);
        self.draw_button(frame, button.inner(margin), context);
        frame.render_widget(Span::styled("─".repeat(rule.width.into()), context.theme.rule), rule);
        let unindexed =
            if self.indexing.is_some() { Message::Reading } else { Message::IndexOffer };
        let excuses = [unindexed, Message::FoundNothing];
        self.hits.draw(frame, list, excuses, !self.is_on_button, context);
    }
}

fn progress_bar(progress: &IndexProgress, context: &Context) -> Vec<Span<'static>> {
    const LENGTH: usize = 20;
    let (theme, percent) = (&context.theme, (progress.share * 100.0) as usize);
    if progress.waiting {
        return vec![Span::styled(progress.news.clone(), theme.warning)];
    }
    let filled = (percent * LENGTH / 100).min(LENGTH);
    vec![
        Span::styled("━".repeat(filled), theme.key),
        Span::styled("─".repeat(LENGTH - filled), theme.rule),
        Span::raw(format!(" {percent}%  {}", progress.news)),
    ]
}
