//! Indexing a folder on another thread.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

use qifu_files::Cancel;
use qifu_store::{Error, Event, Indexed, Store};
use qifu_view::Message;
use ratatui::text::Span;

use crate::context::Context;
use crate::task::Task;

const BAR: usize = 20;

enum News {
    Waiting,
    Progress { percent: usize, games: u64 },
    Trouble(String),
}

/// Dropping it stops the work, and the files that are finished stay in the store.
pub(super) struct Indexing {
    task: Option<Task<Result<Indexed, Error>>>,
    /// Unlike dropping the task, it lets the result come.
    stop: Cancel,
    news: Receiver<News>,
    is_waiting: bool,
    percent: usize,
    games: u64,
    /// What could not be read.
    troubles: Vec<String>,
}

impl Indexing {
    pub(super) fn start(store: PathBuf, folder: PathBuf, context: &Context) -> Indexing {
        let ((sender, news), stop) = (mpsc::channel(), Cancel::default());
        let mut options = context.read.clone();
        options.cancel = stop.clone();
        let task = Task::spawn(move |_| {
            Store::create(&store)?.index(&[folder], &options, &mut |event| {
                _ = sender.send(match event {
                    Event::Waiting => News::Waiting,
                    Event::Progress { done, total, games, .. } => {
                        News::Progress { percent: (done * 100 / total.max(1)) as usize, games }
                    }
                    event => match event.trouble() {
                        Some(trouble) => News::Trouble(trouble),
                        None => return,
                    },
                });
            })
        });
        let troubles = Vec::new();
        Indexing { task: Some(task), stop, news, is_waiting: false, percent: 0, games: 0, troubles }
    }

    pub(super) fn stop(&self) {
        self.stop.cancel();
    }

    pub(super) fn is_over(&self) -> bool {
        self.task.is_none()
    }

    /// Takes in news, and tells whether there was any. The end goes to the status line.
    pub(super) fn poll(&mut self, context: &mut Context) -> bool {
        let result = Task::take(&mut self.task);
        let mut has_news = result.is_some();
        for news in self.news.try_iter() {
            (has_news, self.is_waiting) = (true, matches!(news, News::Waiting));
            match news {
                News::Waiting => {}
                News::Progress { percent, games } => (self.percent, self.games) = (percent, games),
                News::Trouble(trouble) => self.troubles.push(trouble),
            }
        }
        match result {
            None => {}
            Some(Ok(indexed)) => self.report(indexed, context),
            Some(Err(Error::Cancelled)) => context.tell(context.say(Message::IndexStopped)),
            Some(Err(error)) => context.complain(error.to_string()),
        }
        has_news
    }

    fn report(&self, indexed: Indexed, context: &mut Context) {
        let language = context.language;
        let done = language.indexed(indexed.was_current(), indexed.games_added);
        match self.troubles.is_empty() {
            true => context.tell(done),
            false => context.complain(format!("{done} · {}", language.first_of(&self.troubles))),
        }
    }

    pub(super) fn progress(&self, context: &Context) -> Vec<Span<'static>> {
        let theme = &context.theme;
        if self.is_waiting {
            return vec![Span::styled(context.say(Message::IndexWaiting), theme.warning)];
        }
        let filled = (self.percent * BAR / 100).min(BAR);
        vec![
            Span::styled("━".repeat(filled), theme.key),
            Span::styled("─".repeat(BAR - filled), theme.rule),
            Span::raw(format!(" {}%  {}", self.percent, context.language.games(self.games))),
        ]
    }
}

impl Drop for Indexing {
    fn drop(&mut self) {
        self.stop();
    }
}
