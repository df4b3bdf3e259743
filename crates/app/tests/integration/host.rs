//! A host without a system, and a page that sends it JSON.

use std::collections::{HashMap, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use qifu_app::{
    App, EngineConfig, Error, Event, FileDialog, Host, Later, Locations, SystemHost, Window,
    WindowAction, WindowStart,
};
use qifu_engine::Transport;
use serde_json::{Value, json};

use crate::scripted::Script;

pub(crate) const GAMES: &str = "[Red \"Ren\"]\n[Black \"Ida\"]\n[Date \"2021.03.04\"]\n1. h2e2 {sharp} h9g7 1-0\n\n\
    [Red \"Ann\"]\n[Black \"Ren\"]\n[Date \"2019.01.01\"]\n1. c3c4 g6g5 2. h0g2 0-1\n";

pub(crate) const SETTINGS: &str = "/memory/config.toml";

#[derive(Default)]
pub(crate) struct Memory {
    pub(crate) files: HashMap<PathBuf, Arc<[u8]>>,
    pub(crate) clipboard: String,
    /// What the user chooses in each dialog to come.
    pub(crate) choices: VecDeque<PathBuf>,
    pub(crate) dialogs: Vec<FileDialog>,
    pub(crate) events: Vec<Event>,
    pub(crate) actions: Vec<WindowAction>,
    pub(crate) store: Option<PathBuf>,
    /// The days since the first of 2030.
    pub(crate) day: i64,
    /// What an engine answers each search with, in place of a real one.
    pub(crate) script: Option<Script>,
}

#[derive(Default)]
pub(crate) struct MemoryHost(Mutex<Memory>);

impl MemoryHost {
    pub(crate) fn memory(&self) -> MutexGuard<'_, Memory> {
        self.0.lock().unwrap()
    }

    pub(crate) fn put(&self, path: &str, text: &str) {
        self.memory().files.insert(path.into(), text.as_bytes().into());
    }

    pub(crate) fn text(&self, path: &str) -> String {
        String::from_utf8_lossy(&self.memory().files[Path::new(path)]).into_owned()
    }

    pub(crate) fn will_choose(&self, path: impl Into<PathBuf>) {
        self.memory().choices.push_back(path.into());
    }
}

impl Host for MemoryHost {
    fn locations(&self) -> Locations {
        Locations {
            settings: Some(SETTINGS.into()),
            store: self.memory().store.clone(),
            home: None,
        }
    }

    fn held_file(&self, path: &Path) -> Option<Arc<[u8]>> {
        self.memory().files.get(path).cloned()
    }

    fn save(&self, path: &Path, bytes: &[u8], may_replace: bool) -> Result<(), Error> {
        if !may_replace && self.held_file(path).is_some() {
            return Err(Error::Exists(path.into()));
        }
        self.memory().files.insert(path.into(), bytes.into());
        Ok(())
    }

    fn today(&self) -> jiff::civil::Date {
        jiff::civil::date(2030, 1, 1) + jiff::Span::new().days(self.memory().day)
    }

    fn start_engine(
        &self,
        program: &Path,
        arguments: &[String],
    ) -> std::io::Result<Box<dyn Transport>> {
        match &self.memory().script {
            Some(script) => Ok(script.engine()),
            None => SystemHost.start_engine(program, arguments),
        }
    }

    fn choose(&self, dialog: FileDialog, _: &str, _: Option<&Path>) -> Later<Vec<PathBuf>> {
        let mut memory = self.memory();
        memory.dialogs.push(dialog);
        Box::pin(std::future::ready(memory.choices.pop_front().into_iter().collect()))
    }

    fn clipboard(&self) -> Result<String, Error> {
        Ok(self.memory().clipboard.clone())
    }

    fn set_clipboard(&self, text: String) -> Result<(), Error> {
        self.memory().clipboard = text;
        Ok(())
    }

    fn emit(&self, event: Event) {
        self.memory().events.push(event);
    }

    fn control(&self, action: WindowAction) -> Result<(), Error> {
        self.memory().actions.push(action);
        Ok(())
    }
}

pub(crate) struct Page {
    pub(crate) host: Arc<MemoryHost>,
    pub(crate) app: App,
    window: Window,
}

impl Page {
    /// A page in English, whose host holds `/memory/games.pgn`.
    pub(crate) fn new() -> Page {
        Page::with_store(None)
    }

    pub(crate) fn with_store(store: Option<PathBuf>) -> Page {
        let host = Arc::new(MemoryHost::default());
        host.memory().store = store;
        host.put(SETTINGS, "language = \"en\" # mine\n");
        host.put("/memory/games.pgn", GAMES);
        let app = App::new(host.clone());
        Page { window: Window::new(app.clone(), WindowStart::default()), host, app }
    }

    pub(crate) fn try_call(&self, name: &str, mut fields: Value) -> Result<Value, String> {
        fields["type"] = name.into();
        let reply = self.window.handle(serde_json::from_value(fields).unwrap());
        let mut reply = json!(reply.map_err(|error| error.message(self.window.language()))?);
        assert!(reply["type"] == name || reply["type"] == "done", "{name} got {reply}");
        Ok(reply["value"].take())
    }

    pub(crate) fn call(&self, name: &str, fields: Value) -> Value {
        self.try_call(name, fields).unwrap()
    }

    /// Calls until a reply's flag has a value.
    pub(crate) fn until(&self, name: &str, fields: Value, flag: &str, value: bool) -> Value {
        let started = Instant::now();
        loop {
            let reply = self.call(name, fields.clone());
            if reply[flag] == value {
                return reply;
            }
            assert!(started.elapsed() < Duration::from_secs(60), "{name} stays at {reply}");
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    /// A table that has been read to its end.
    pub(crate) fn table(&self, place: impl Into<Value>) -> Value {
        let id = self.call("table", json!({ "places": [place.into()], "preview": false }));
        self.rows(&id);
        id
    }

    pub(crate) fn rows(&self, id: &Value) -> Value {
        self.until("games_rows", json!({ "id": id, "first": 0, "count": 10 }), "loading", false)
    }

    /// A board on a node of a table's game.
    pub(crate) fn spot(&self, table: &Value, key: usize, node: usize) -> Value {
        let opened = self.call("games_open", json!({ "id": table, "key": key, "step": 0 }));
        json!({ "game": opened["game"], "node": node, "flipped": false })
    }
}

/// A page whose engine follows a script, whichever engines are installed.
pub(crate) fn scripted_page(answers: &str) -> Page {
    let page = Page::new();
    page.host.memory().script = Some(Script::new(answers));
    let protocols = [("xiangqi".into(), "uci".into()), ("shogi".into(), "usi".into())].into();
    let engine = EngineConfig { name: "scripted".into(), protocols, ..Default::default() };
    page.app.add_engine(engine).unwrap();
    page
}

/// One field of each row.
pub(crate) fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}
