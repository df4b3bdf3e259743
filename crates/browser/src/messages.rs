//! What passes between the app and its page. `browser/messages.d.ts` has the same for JavaScript.

use std::io::{self, Write};

use qifu_app::protocol::{Place, Reply};
use qifu_app::{Event, FileDialog};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Incoming {
    /// The request is read later, so that a wrong one gets an answer too.
    Request {
        id: u32,
        request: serde_json::Value,
    },
    /// Only a page can read the clipboard, so it does that before a request that needs it.
    Clipboard {
        text: String,
    },
    Chosen {
        id: u32,
        places: Vec<Place>,
    },
    /// Without a line, the engine has ended.
    Engine {
        id: u32,
        line: Option<String>,
    },
    /// The page may be about to close.
    KeepNow,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Outgoing<'a> {
    Reply {
        id: u32,
        reply: &'a Reply,
    },
    Failure {
        id: u32,
        cause: String,
    },
    Event {
        event: Event,
    },
    Choose {
        id: u32,
        dialog: FileDialog,
    },
    Clipboard {
        text: String,
    },
    Title {
        text: String,
    },
    /// The first line starts the engine, and none ends it.
    Engine {
        id: u32,
        line: Option<&'a str>,
    },
}

pub(crate) fn incoming() -> impl Iterator<Item = Incoming> {
    io::stdin().lines().map_while(Result::ok).filter_map(|line| serde_json::from_str(&line).ok())
}

pub(crate) fn send(message: &Outgoing) {
    if let Ok(line) = serde_json::to_string(message) {
        _ = writeln!(io::stdout(), "{line}");
    }
}
