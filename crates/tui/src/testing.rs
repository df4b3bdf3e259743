//! Runs screens on a pretend terminal.

use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{fs, thread};

use qifu_view::{Language, width};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyEvent;
use ratatui::layout::Position;
use tempfile::TempDir;

use crate::Options;
use crate::app::App;
use crate::context::Context;
use crate::screen::{Pointer, Screen};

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

pub(crate) struct Harness {
    pub app: App,
    /// Columns and rows; 80 by 24 unless a test says otherwise.
    pub size: (u16, u16),
}

impl Harness {
    /// An app in English, in colour and without a store, unless `first` changes that.
    pub(crate) fn new(first: impl FnOnce(&mut Context) -> Box<dyn Screen>) -> Harness {
        let mut context = Context::new(&Options::default(), true);
        context.language = Language::English;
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
        text.chars().fold(self, |harness, character| {
            harness.press(ratatui::crossterm::event::KeyCode::Char(character))
        })
    }

    /// Clicks on the first place where the screen has some words.
    pub(crate) fn click(&mut self, words: &str) -> &mut Harness {
        let text = self.text();
        let found = (0..)
            .zip(text.lines())
            .find_map(|(y, line)| Some((width(&line[..line.find(words)?]) as u16, y)));
        let (x, y) = found.unwrap_or_else(|| panic!("{words} is not on the screen:\n{text}"));
        self.app.point(Pointer::Click(Position::new(x, y)));
        self.settle();
        self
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

    #[track_caller]
    pub(crate) fn lacks(&mut self, words: &str) -> &mut Harness {
        let text = self.text();
        assert!(!text.contains(words), "{words} is on the screen:\n{text}");
        self
    }
}
