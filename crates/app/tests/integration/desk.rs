//! An app over a temporary folder, for what only a real disk shows.

use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use qifu_app::{
    App, Change, Document, Event, GameSource, Host, Locations, SaveOptions, SaveOutcome,
    SaveQuestion,
};
use qifu_core::{Encoding, NodeId, Record, Side};
use qifu_files::Game;
use qifu_view::Language::English;
use tempfile::TempDir;

pub(crate) struct DiskHost {
    folder: PathBuf,
    pub(crate) events: Mutex<Vec<Event>>,
}

impl Host for DiskHost {
    fn locations(&self) -> Locations {
        let [settings, store] =
            ["own/config.toml", "own/store"].map(|it| Some(self.folder.join(it)));
        Locations { settings, store, home: None }
    }

    fn emit(&self, event: Event) {
        self.events.lock().unwrap().push(event);
    }
}

pub(crate) struct Desk {
    pub(crate) app: App,
    pub(crate) host: Arc<DiskHost>,
    _folder: Option<TempDir>,
}

/// Names the folder in a child process that a test has started.
const FOLDER: &str = "QIFU_TEST_FOLDER";

impl Desk {
    pub(crate) fn new() -> Desk {
        let folder = tempfile::tempdir().unwrap();
        let desk = Desk::at(folder.path());
        Desk { _folder: Some(folder), ..desk }
    }

    fn at(folder: &Path) -> Desk {
        let host = Arc::new(DiskHost { folder: folder.to_owned(), events: Mutex::default() });
        Desk { app: App::new(host.clone()), host, _folder: None }
    }

    /// Another Qifu of the same user.
    pub(crate) fn another(&self) -> Desk {
        Desk::at(&self.host.folder)
    }

    /// Runs a test again in a child process, after some shell commands if there are any.
    pub(crate) fn child(&self, test: &str, setup: &str) -> Command {
        let tests = std::env::current_exe().unwrap();
        let mut command = Command::new(if setup.is_empty() { &tests } else { Path::new("sh") });
        if !setup.is_empty() {
            command.args(["-c", &format!("{setup} exec \"$0\" \"$@\"")]).arg(&tests);
        }
        command.args(["--exact", test, "--nocapture"]).env(FOLDER, &self.host.folder);
        command
    }

    pub(crate) fn of_parent() -> Option<Desk> {
        std::env::var_os(FOLDER).map(|folder| Desk::at(folder.as_ref()))
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.host.folder.join(name)
    }

    pub(crate) fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    pub(crate) fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub(crate) fn text(&self, name: &str) -> String {
        String::from_utf8_lossy(&self.bytes(name)).into_owned()
    }

    pub(crate) fn games(&self, name: &str) -> Vec<Game> {
        self.scan(name).into_iter().map(|(game, _)| game).collect()
    }

    pub(crate) fn records(&self, name: &str) -> Vec<Record> {
        self.scan(name).into_iter().map(|(_, record)| record).collect()
    }

    /// Each game's first player and, after a colon, its comment.
    pub(crate) fn summary(&self, name: &str) -> String {
        let about = |it: &Record| format!("{}:{}", it.player(Side::First), it.root().comment());
        let all = self.records(name).iter().map(about).collect::<Vec<_>>();
        all.iter().map(|it| it.trim_end_matches(':')).collect::<Vec<_>>().join(" ")
    }

    fn scan(&self, name: &str) -> Vec<(Game, Record)> {
        let mut games = Vec::new();
        qifu_files::scan(
            &[self.path(name)],
            &self.app.read,
            |record| record,
            |found| {
                games.push(found.unwrap());
                ControlFlow::Continue(())
            },
        );
        games
    }

    pub(crate) fn open(&self, name: &str, number: usize) -> Document {
        self.app.document(GameSource::File(self.games(name).remove(number - 1)).open().unwrap())
    }

    /// A game that has been given a comment.
    pub(crate) fn edited(&self, name: &str, number: usize, text: &str) -> Document {
        let mut document = self.open(name, number);
        comment(&mut document, text);
        document
    }

    pub(crate) fn try_save(
        &self,
        document: &mut Document,
        options: SaveOptions,
    ) -> Option<SaveQuestion> {
        match self.app.save(document.save_job(options), English).unwrap() {
            SaveOutcome::Ask(question) => return Some(question),
            SaveOutcome::Done(receipt) => document.saved(receipt),
        }
        assert!(!document.is_unsaved());
        None
    }

    #[track_caller]
    pub(crate) fn save_with(&self, document: &mut Document, options: SaveOptions) {
        let question = self.try_save(document, options);
        assert!(question.is_none(), "{question:?}");
    }

    #[track_caller]
    pub(crate) fn save(&self, document: &mut Document) {
        self.save_with(document, SaveOptions::default());
    }

    #[track_caller]
    pub(crate) fn question(&self, document: &mut Document) -> SaveQuestion {
        self.try_save(document, SaveOptions::default()).expect("nothing was asked")
    }
}

pub(crate) fn comment(document: &mut Document, text: &str) {
    document.change(NodeId::default(), Change::Comment(text.into()), English).unwrap();
}

#[track_caller]
pub(crate) fn answer(question: &SaveQuestion, label: &str) -> SaveOptions {
    let answer = question.answers.iter().find(|answer| answer.label == label);
    answer.unwrap_or_else(|| panic!("no {label} in {question:?}")).options.clone()
}

pub(crate) fn labels(question: &SaveQuestion) -> Vec<&str> {
    question.answers.iter().map(|answer| &*answer.label).collect()
}

/// PGN with a game for each of some players.
pub(crate) fn pgn(players: &str) -> String {
    let game = |player| format!("[Red \"{player}\"]\n1.  h2e2   h9g7 *\n");
    players.split(' ').map(game).collect::<Vec<_>>().join("\n")
}

/// Enough players for a file that is read in several chunks.
pub(crate) fn crowd() -> String {
    let name = |number| format!("P{number}{}", "x".repeat(if number > 9 { 400 } else { 0 }));
    (1..=400).map(name).collect::<Vec<_>>().join(" ")
}

pub(crate) fn encoded(text: &str, encoding: Encoding) -> Vec<u8> {
    qifu_files::encode(text, encoding, &mut String::new())
}

#[track_caller]
pub(crate) fn wait_until(mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < Duration::from_secs(60), "it never came about");
        std::thread::sleep(Duration::from_millis(5));
    }
}
