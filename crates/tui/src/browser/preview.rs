//! The table of games, or the board, of one entry.

use std::path::{Path, PathBuf};

use qifu_app::{Error, GameSource, OpenGame, Task};
use qifu_files::Entry;
use qifu_view::{Message, printable};
use ratatui::Frame;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Paragraph, Wrap};

use crate::context::Context;
use crate::game::GamePreview;
use crate::screen::Pointer;
use crate::table::Games;

pub(super) struct Preview {
    path: PathBuf,
    content: Content,
    /// The reading of the only game.
    task: Option<Task<Result<OpenGame, Error>>>,
    /// Where it was last drawn.
    area: Rect,
}

enum Content {
    Games(Box<Games>),
    Board(Box<GamePreview>),
    InCloud,
    Failure(Error),
}

impl Preview {
    pub(super) fn open(entry: &Entry, context: &Context) -> Preview {
        let games =
            || Games::new(context.app.preview_table(vec![entry.path.clone()]), entry.name.clone());
        let content =
            if entry.is_in_cloud { Content::InCloud } else { Content::Games(Box::new(games())) };
        Preview { path: entry.path.clone(), content, task: None, area: Rect::default() }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn is_busy(&self) -> bool {
        self.task.is_some()
            || matches!(&self.content, Content::Games(games) if games.table.is_loading())
    }

    pub(super) fn poll(&mut self, context: &Context) -> bool {
        if let Some(loaded) = Task::take(&mut self.task) {
            let board = |game: OpenGame| Content::Board(Box::new(GamePreview::new(game.record)));
            self.content = loaded.map_or_else(Content::Failure, board);
            return true;
        }
        match &mut self.content {
            Content::Games(games) => {
                let has_news = games.poll();
                if has_news && games.is_one_game() {
                    let source = GameSource::File(games.table.game(0).clone());
                    self.task = Some(context.app.spawn(move |_| source.open()));
                }
                has_news
            }
            Content::Board(board) => board.poll(),
            Content::InCloud | Content::Failure(_) => false,
        }
    }

    pub(super) fn has(&self, pointer: Pointer) -> bool {
        let (Pointer::Click(at) | Pointer::Scroll(at, _)) = pointer;
        self.area.contains(at)
    }

    /// Follows the mouse, and tells whether it asks for the full screen.
    pub(super) fn point(&mut self, pointer: Pointer) -> bool {
        if let (Content::Games(games), Pointer::Scroll(..)) = (&mut self.content, pointer) {
            games.rows.point(pointer, games.table.len());
        }
        matches!(pointer, Pointer::Click(_))
    }

    pub(super) fn draw(&mut self, frame: &mut Frame, area: Rect, context: &mut Context) {
        self.area = area;
        let mut say = |text: &str, style: Style| {
            let paragraph = Paragraph::new(printable(text)).style(style).wrap(Wrap { trim: true });
            frame.render_widget(paragraph, area.inner(Margin::new(2, 2)));
        };
        match &mut self.content {
            // A table of one row would flash before the board.
            Content::Games(_) if self.task.is_some() => {}
            Content::Games(games) => games.draw(frame, area, games.rows.selected > 0, context),
            Content::Board(board) => board.draw(frame, area.inner(Margin::new(1, 0)), context),
            Content::InCloud => say(context.say(Message::InCloud), context.theme.detail),
            Content::Failure(error) => {
                say(&context.language.translate(&error.to_string()), context.theme.error)
            }
        }
    }
}
