//! A Web Worker as a host for `qifu-app`. It is built for WASI, so files and SQLite work as they do
//! on a disk. `browser/worker` gives it that disk, and messages as lines of JSON on its standard streams.

mod engine;
mod host;
mod messages;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Context, Waker};

use qifu_app::protocol::Request;
use qifu_app::{App, Error, Later, Window, WindowStart};

use crate::host::BrowserHost;
use crate::messages::{Incoming, Outgoing};

thread_local! {
    static WORKER: RefCell<Worker> = RefCell::new(Worker::new());
}

/// Takes in the messages that wait, and gives each task a turn. It tells whether any wants another.
#[expect(unsafe_code, reason = "the worker's script calls it by this name")]
#[unsafe(no_mangle)]
pub extern "C" fn turn() -> bool {
    WORKER.with_borrow_mut(Worker::turn)
}

struct Worker {
    host: Arc<BrowserHost>,
    app: App,
    window: Rc<Window>,
    tasks: Vec<Later<()>>,
}

impl Worker {
    fn new() -> Worker {
        let host = Arc::new(BrowserHost::new());
        let app = App::new(host.clone());
        let start = WindowStart { is_main: true, ..WindowStart::default() };
        Worker { window: Rc::new(Window::new(app.clone(), start)), host, app, tasks: Vec::new() }
    }

    fn turn(&mut self) -> bool {
        messages::incoming().for_each(|message| self.take(message));
        self.tasks.extend(self.host.take_work().into_iter().map(|work| work()));
        // Every task is asked in every turn, so none needs waking.
        let mut context = Context::from_waker(Waker::noop());
        self.tasks.retain_mut(|task| task.as_mut().poll(&mut context).is_pending());
        !self.tasks.is_empty() || self.host.has_work()
    }

    fn take(&mut self, message: Incoming) {
        match message {
            Incoming::Request { id, request } => {
                self.tasks.push(Box::pin(answer(self.window.clone(), id, request)));
            }
            Incoming::Clipboard { text } => self.host.hold_clipboard(text),
            Incoming::Chosen { id, places } => self.host.hear_choice(id, places),
            Incoming::Engine { id, line } => self.host.hear_engine(id, line),
            // The keeper tries again, and reports a failure itself.
            Incoming::KeepNow => _ = self.app.keep_now(),
        }
    }
}

async fn answer(window: Rc<Window>, id: u32, request: serde_json::Value) {
    let reply = async { window.answer(serde_json::from_value::<Request>(request)?).await };
    let reply: Result<_, Error> = reply.await;
    messages::send(&match &reply {
        Ok(reply) => Outgoing::Reply { id, reply },
        Err(error) => Outgoing::Failure { id, cause: error.message(window.language()) },
    });
}
