use qifu_files::Cancel;
use qifu_store::{Error, Store};
use qifu_view::Message;
use ratatui::text::Line;

use super::wrapped;
use crate::context::Context;
use crate::task::Task;

/// A question to the store, answered on another thread. The last answer stays until the next is in.
pub(super) struct Inquiry<T> {
    task: Option<Task<Result<Option<T>, Error>>>,
    answer: Answer<T>,
    /// [`Context::indexings`] when it was asked.
    indexings: usize,
}

enum Answer<T> {
    Awaited,
    NothingIndexed,
    Failed(String),
    Given(T),
}

impl<T: Send + 'static> Inquiry<T> {
    pub(super) fn new() -> Inquiry<T> {
        Inquiry { task: None, answer: Answer::Awaited, indexings: 0 }
    }

    /// Asks, and cancels the question before.
    pub(super) fn ask(
        &mut self,
        context: &Context,
        question: impl FnOnce(&Store, Cancel) -> Result<T, Error> + Send + 'static,
    ) {
        let path = context.store.clone();
        self.indexings = context.indexings;
        self.task = Some(Task::spawn(move |cancel| {
            let store = path.as_deref().map_or(Ok(None), Store::open_if_filled)?;
            store.map(|store| question(&store, cancel)).transpose()
        }));
    }

    /// Takes in the answer, and tells whether it has just come.
    pub(super) fn poll(&mut self) -> bool {
        let Some(result) = Task::take(&mut self.task) else { return false };
        self.answer = match result {
            Ok(Some(answer)) => Answer::Given(answer),
            Ok(None) => Answer::NothingIndexed,
            Err(error) => Answer::Failed(error.to_string()),
        };
        true
    }

    pub(super) fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    /// Whether the app has indexed since it was asked.
    pub(super) fn is_outdated(&self, context: &Context) -> bool {
        self.indexings != context.indexings
    }

    pub(super) fn answer(&self) -> Option<&T> {
        if let Answer::Given(answer) = &self.answer { Some(answer) } else { None }
    }

    /// What to show in place of an empty list: the trouble, or else the words for an empty store or
    /// an empty answer.
    pub(super) fn excuse(
        &self,
        unindexed: Message,
        empty: Message,
        columns: u16,
        context: &Context,
    ) -> Vec<Line<'static>> {
        let theme = &context.theme;
        match &self.answer {
            Answer::Awaited => Vec::new(),
            Answer::NothingIndexed => wrapped(context.say(unindexed), columns, theme.base),
            Answer::Failed(why) => wrapped(why, columns, theme.error),
            Answer::Given(_) => wrapped(context.say(empty), columns, theme.detail),
        }
    }
}
