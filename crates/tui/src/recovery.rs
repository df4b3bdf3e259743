//! Work that was not saved: keeping it however the app ends, and offering it back.

use std::io::{self, Write};

use qifu_app::{App, KeptWork};
use qifu_view::{Language, Message, printable};

use crate::context::Context;
use crate::dialog::Choice;
use crate::game;
use crate::screen::{Next, Screen, Shown};

/// Writes the latest changes when it is dropped: after a signal, a hang-up, an error or a panic.
pub(crate) struct Keeper(App, Language);

impl Keeper {
    pub(crate) fn new(context: &Context) -> Keeper {
        Keeper(context.app.clone(), context.language)
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        if let Err(error) = self.0.keep_now() {
            // There may be no terminal left to tell.
            let _ = writeln!(io::stderr(), "{}", printable(&error.message(self.1)));
        }
    }
}

/// A question for each game that was left unsaved.
pub(crate) fn start(context: &mut Context) -> Vec<Box<dyn Screen>> {
    let found = context.app.start_recovery(context.language);
    if let Some(trouble) = found.troubles.into_iter().next() {
        context.complain(trouble);
    }
    found.works.into_iter().map(|work| offer(work, context)).collect()
}

fn offer(work: KeptWork, context: &Context) -> Box<dyn Screen> {
    let kept = work.clone();
    let choice = Choice::new(context.say(Message::LeftUnsaved))
        .saying(format!("{} · {}", work.name, work.detail))
        .saying(&work.file)
        .option(context.say(Message::OpenLeftWork), move |context| {
            match context.app.recover(&work) {
                Ok(document) => {
                    Next::Replace(game::show(Shown { document, title: work.name, line: None }))
                }
                Err(error) => {
                    context.fail(&error);
                    Next::Close
                }
            }
        })
        .option(context.say(Message::AskNextTime), |_| Next::Close)
        .option(context.say(Message::ThrowWorkAway), move |context| {
            if let Err(error) = context.app.discard_kept(&kept) {
                context.fail(&error);
            }
            Next::Close
        });
    Box::new(choice)
}
