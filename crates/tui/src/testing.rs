//! Runs screens on a pretend terminal.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use qifu_app::{Host, Locations};
use qifu_view::{Language, width};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::Position;
use tempfile::TempDir;

use crate::Options;
use crate::app::App;
use crate::context::Context;
use crate::screen::{Gesture, Pointer, Screen};

/// A temporary folder with some files in it.
pub(crate) fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    folder
}

pub(crate) fn sample(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "../../samples", name].iter().collect()
}

/// A system with a clipboard of its own, and with no folders of the user's.
#[derive(Default)]
pub(crate) struct TestHost {
    pub clipboard: String,
    /// A folder for the settings, and so for work that is not saved.
    pub home: Option<PathBuf>,
}

impl Host for TestHost {
    fn locations(&self) -> Locations {
        let settings = self.home.as_ref().map(|home| home.join("config.toml"));
        Locations { settings, ..Locations::default() }
    }

    fn clipboard(&self) -> Result<String, qifu_app::Error> {
        Ok(self.clipboard.clone())
    }
}

/// In English, in colour and without a store.
pub(crate) fn context(host: TestHost) -> Context {
    let mut context = Context::new(&Options::default(), true, Arc::new(host));
    context.language = Language::English;
    context
}

pub(crate) struct Harness {
    pub app: App,
    /// Columns and rows; 80 by 24 unless a test says otherwise.
    pub size: (u16, u16),
}

impl Harness {
    /// An app in English, in colour and without a store, unless `first` changes that.
    pub(crate) fn new(first: impl FnOnce(&mut Context) -> Box<dyn Screen>) -> Harness {
        Harness::in_host(TestHost::default(), first)
    }

    pub(crate) fn in_host(
        host: TestHost,
        first: impl FnOnce(&mut Context) -> Box<dyn Screen>,
    ) -> Harness {
        let mut context = context(host);
        let mut harness = Harness { app: App::new(first(&mut context), context), size: (80, 24) };
        harness.settle();
        harness
    }

    /// Draws, and waits for all the work that is under way.
    pub(crate) fn settle(&mut self) -> Buffer {
        let started = Instant::now();
        loop {
            let has_news = self.app.poll();
            let mut terminal = Terminal::new(TestBackend::new(self.size.0, self.size.1)).unwrap();
            let buffer = terminal.draw(|frame| self.app.draw(frame)).unwrap().buffer.clone();
            if !has_news && !self.app.is_busy() {
                return buffer;
            }
            assert!(started.elapsed() < Duration::from_secs(60), "the app stays busy");
            thread::sleep(Duration::from_millis(2));
        }
    }

    pub(crate) fn press(&mut self, key: impl Into<KeyEvent>) -> &mut Harness {
        self.app.press(key.into());
        self.settle();
        self
    }

    /// Presses the key of each character.
    pub(crate) fn keys(&mut self, text: &str) -> &mut Harness {
        text.chars().fold(self, |harness, character| harness.press(KeyCode::Char(character)))
    }

    pub(crate) fn control(&mut self, letter: char) -> &mut Harness {
        self.press(KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL))
    }

    pub(crate) fn paste(&mut self, text: &str) -> &mut Harness {
        self.app.paste(text);
        self.settle();
        self
    }

    /// Clicks on the first place where the screen has some words.
    pub(crate) fn click(&mut self, words: &str) -> &mut Harness {
        let at = self.find(words);
        self.drag(at, at)
    }

    /// Presses the left button at one place, and lets it go at another.
    pub(crate) fn drag(&mut self, from: Position, to: Position) -> &mut Harness {
        self.app.point(Pointer::Click(from));
        self.settle();
        if from != to {
            self.gesture(Gesture::Drag, to);
        }
        self.gesture(Gesture::Release, to)
    }

    pub(crate) fn gesture(&mut self, gesture: Gesture, at: Position) -> &mut Harness {
        self.app.gesture(gesture, at);
        self.settle();
        self
    }

    /// Where the terminal's own cursor is.
    pub(crate) fn cursor(&mut self) -> Position {
        let mut terminal = Terminal::new(TestBackend::new(self.size.0, self.size.1)).unwrap();
        terminal.draw(|frame| self.app.draw(frame)).unwrap();
        terminal.get_cursor_position().unwrap()
    }

    /// The first place where the screen has some words.
    #[track_caller]
    pub(crate) fn find(&mut self, words: &str) -> Position {
        let text = self.text();
        let found = (0..)
            .zip(text.lines())
            .find_map(|(y, line)| Some((width(&line[..line.find(words)?]) as u16, y)));
        let (x, y) = found.unwrap_or_else(|| panic!("{words} is not on the screen:\n{text}"));
        Position::new(x, y)
    }

    pub(crate) fn text(&mut self) -> String {
        let buffer = self.settle();
        let line = |cells: &[ratatui::buffer::Cell]| {
            let (mut line, mut column) = (String::new(), 0);
            while let Some(cell) = cells.get(column) {
                line += cell.symbol();
                column += width(cell.symbol()).max(1);
            }
            line.trim_end().to_owned() + "\n"
        };
        buffer.content.chunks(usize::from(self.size.0).max(1)).map(line).collect()
    }

    #[track_caller]
    pub(crate) fn shows(&mut self, words: &str) -> &mut Harness {
        let text = self.text();
        assert!(text.contains(words), "{words} is not on the screen:\n{text}");
        self
    }

    /// Waits for some words that an engine has to bring about.
    #[track_caller]
    pub(crate) fn will_show(&mut self, words: &str) -> &mut Harness {
        let started = Instant::now();
        while !self.text().contains(words) && started.elapsed() < Duration::from_secs(60) {
            thread::sleep(Duration::from_millis(20));
        }
        self.shows(words)
    }

    #[track_caller]
    pub(crate) fn lacks(&mut self, words: &str) -> &mut Harness {
        let text = self.text();
        assert!(!text.contains(words), "{words} is on the screen:\n{text}");
        self
    }
}
