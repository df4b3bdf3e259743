//! One level of the browser: the names in a folder.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use qifu_files::{Entry, EntryKind, Listing};
use qifu_view::command::Command;
use qifu_view::{Message, file_size, fit, width, wrap};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use crate::context::Context;
use crate::overlay;
use crate::rows::Rows;
use crate::screen::Pointer;
use crate::table::{draw_title, error_lines};

pub(super) struct Names {
    folder: PathBuf,
    listing: Listing,
    /// When the folder had last changed as it was listed.
    modified: Option<SystemTime>,
    samples: Option<Entry>,
    /// What the names must have in them, and the places in the listing of those that do.
    text: String,
    shown: Vec<usize>,
    rows: Rows,
    /// The entry that the cursor keeps to while others arrive. Without one, it keeps to the top.
    anchor: Option<PathBuf>,
}

impl Names {
    pub(super) fn open(folder: PathBuf) -> Names {
        let (modified, listing) = (modified(&folder), Listing::open(folder.clone()));
        let (samples, text, shown, rows, anchor) = Default::default();
        Names { folder, listing, modified, samples, text, shown, rows, anchor }
    }

    pub(super) fn with_samples(self, folder: Option<PathBuf>) -> Names {
        Names { samples: folder.map(|path| Entry::new("", path, EntryKind::Folder)), ..self }
    }

    /// Lists the folder again if it has changed, as it does after a copy or an export.
    pub(super) fn refresh(&mut self) {
        let modified = modified(&self.folder);
        if modified != self.modified {
            self.anchor = self.selected().map(|entry| entry.path.clone());
            (self.modified, self.listing) = (modified, Listing::open(self.folder.clone()));
            self.arrange();
        }
    }

    /// The level above, with the cursor on this one.
    pub(super) fn parent(&self) -> Option<Names> {
        let parent = Names::open(self.folder.parent()?.to_owned());
        Some(Names { anchor: Some(self.folder.clone()), ..parent })
    }

    pub(super) fn folder(&self) -> &Path {
        &self.folder
    }

    pub(super) fn is_loading(&self) -> bool {
        self.listing.is_loading()
    }

    pub(super) fn is_narrowed(&self) -> bool {
        !self.text.is_empty()
    }

    pub(super) fn selected(&self) -> Option<&Entry> {
        self.entries().nth(self.rows.selected)
    }

    fn entries(&self) -> impl Iterator<Item = &Entry> {
        let samples = self.samples.iter().filter(|_| !self.is_narrowed());
        samples.chain(self.shown.iter().map(|&place| &self.listing.entries()[place]))
    }

    fn count(&self) -> usize {
        self.shown.len() + usize::from(self.samples.is_some() && !self.is_narrowed())
    }

    pub(super) fn poll(&mut self, context: &Context) -> bool {
        if let Some(samples) = &mut self.samples {
            context.say(Message::Samples).clone_into(&mut samples.name);
        }
        let has_news = self.listing.poll();
        if has_news {
            self.arrange();
        }
        has_news
    }

    pub(super) fn narrow(&mut self, edit: impl FnOnce(&mut String)) {
        edit(&mut self.text);
        self.anchor =
            self.selected().filter(|_| !self.is_narrowed()).map(|entry| entry.path.clone());
        self.arrange();
    }

    fn arrange(&mut self) {
        self.shown = self.listing.narrowed(&self.text);
        let row = self
            .anchor
            .as_ref()
            .and_then(|path| self.entries().position(|entry| entry.path == *path));
        self.rows.selected = row.unwrap_or(0);
    }

    pub(super) fn obey(&mut self, command: Command) {
        self.rows.obey(command, self.count());
        self.anchor = self.selected().map(|entry| entry.path.clone());
    }

    /// Follows the mouse, and tells whether it clicked the selected name.
    pub(super) fn point(&mut self, pointer: Pointer) -> bool {
        let is_chosen = self.rows.point(pointer, self.count());
        self.anchor = self.selected().map(|entry| entry.path.clone());
        is_chosen
    }

    pub(super) fn draw(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        is_typing: bool,
        context: &Context,
    ) {
        let (margin, theme) = (Margin::new(1, 0), &context.theme);
        let columns = area.inner(margin).width;
        let mut notice = error_lines(self.listing.errors(), columns, context);
        if notice.is_empty() && self.count() == 0 && !self.is_loading() {
            let advice =
                if self.is_narrowed() { Message::NoSuchName } else { Message::NothingHere };
            let lines = wrap(context.say(advice), columns.into()).into_iter();
            notice.extend(lines.map(|line| Line::styled(line, theme.detail)));
        }
        let notice_height = notice.len().min(usize::from(area.height / 2)) as u16;
        let list_height = self.count().min(area.height.saturating_sub(2 + notice_height).into());
        let heights = [1, 1, list_height as u16, notice_height].map(Constraint::Length);
        let [title, field, list, below] = Layout::vertical(heights).areas(area);

        let count = if self.is_loading() { "…".to_owned() } else { self.count().to_string() };
        draw_title(frame, title.inner(margin), &short(&self.folder), &count, context);
        if is_typing || self.is_narrowed() {
            frame.render_widget(
                overlay::field("/", &self.text, columns, theme),
                field.inner(margin),
            );
        }
        let visible = self.rows.visible(list, self.count());
        let lines = (visible.clone().zip(self.entries().skip(visible.start)))
            .map(|(row, entry)| line(entry, area.width.into(), row == self.rows.selected, context));
        frame.render_widget(Paragraph::new(lines.collect::<Vec<_>>()), list);
        frame.render_widget(Paragraph::new(notice), below.inner(margin));
    }
}

fn modified(folder: &Path) -> Option<SystemTime> {
    folder.metadata().and_then(|metadata| metadata.modified()).ok()
}

fn line(entry: &Entry, columns: usize, is_selected: bool, context: &Context) -> Line<'static> {
    let theme = &context.theme;
    let (character, style) = match entry.kind {
        EntryKind::Folder => ('▸', theme.folder),
        EntryKind::Archive => ('▸', theme.archive),
        EntryKind::Record => (' ', Style::new()),
    };
    let size = match entry.bytes {
        _ if entry.is_in_cloud => " ☁ ".to_owned(),
        Some(bytes) if columns >= 30 => format!(" {} ", file_size(bytes)),
        _ => " ".to_owned(),
    };
    let name = fit(&format!(" {character} {}", entry.name), columns.saturating_sub(width(&size)));
    match is_selected {
        true => Line::styled(name + &size, theme.current),
        false => Line::from(vec![Span::styled(name, style), Span::styled(size, theme.detail)]),
    }
}

/// A path with `~` for the home folder.
fn short(path: &Path) -> String {
    let below_home = std::env::home_dir()
        .and_then(|home| Some(Path::new("~").join(path.strip_prefix(home).ok()?)));
    below_home.as_deref().unwrap_or(path).display().to_string()
}
