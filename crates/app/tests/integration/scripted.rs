//! An engine that answers from a list, and a board on which an exercise is played.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use qifu_app::{Act, Change, Document, Standing};
use qifu_engine::{Received, Transport};
use qifu_view::Language;

/// The answers to the searches to come. `crash` ends the engine, and with none left it never answers.
pub(crate) struct Script(Arc<Mutex<VecDeque<String>>>);

impl Script {
    pub(crate) fn new(answers: &str) -> Script {
        Script(Arc::new(Mutex::new(answers.split(' ').map(str::to_owned).collect())))
    }

    pub(crate) fn engine(&self) -> Box<dyn Transport> {
        Box::new(Scripted {
            answers: self.0.clone(),
            said: VecDeque::new(),
            started: Instant::now(),
        })
    }
}

struct Scripted {
    answers: Arc<Mutex<VecDeque<String>>>,
    said: VecDeque<String>,
    started: Instant,
}

impl Transport for Scripted {
    fn send(&mut self, line: &str) {
        self.said.extend(match line.split(' ').next().unwrap() {
            hello @ ("usi" | "uci") => Some(format!("{hello}ok")),
            "isready" => Some("readyok".to_owned()),
            "go" => self.answers.lock().unwrap().pop_front().map(|it| format!("bestmove {it}")),
            _ => None,
        });
    }

    fn receive(&mut self, patience: Duration) -> Received {
        match self.said.pop_front() {
            Some(line) if line == "bestmove crash" => Received::End,
            Some(line) => Received::Line(line),
            None => {
                std::thread::sleep(patience);
                Received::Silence
            }
        }
    }

    fn clock(&self) -> Duration {
        self.started.elapsed()
    }
}

pub(crate) struct Board(pub(crate) Document);

impl Board {
    pub(crate) fn try_change(&mut self, change: Change) -> Result<&mut Board, String> {
        let last = self.0.record().at_ply(usize::MAX).id();
        self.0.change(last, change, Language::English).map_err(|error| error.to_string())?;
        Ok(self)
    }

    pub(crate) fn play(&mut self, text: &str) -> &mut Board {
        self.try_change(Change::Type(text.to_owned())).unwrap()
    }

    pub(crate) fn act(&mut self, act: Act) -> &mut Board {
        self.try_change(Change::Act(act)).unwrap()
    }

    pub(crate) fn standing(&self) -> Standing {
        self.0.standing(Language::English).unwrap()
    }

    /// Waits until it says some words.
    #[track_caller]
    pub(crate) fn says(&mut self, words: &str) -> &mut Board {
        let started = Instant::now();
        while !self.standing().text.contains(words) {
            assert!(started.elapsed() < Duration::from_secs(60), "{:?}", self.standing());
            std::thread::sleep(Duration::from_millis(10));
            self.0.poll();
        }
        self
    }

    pub(crate) fn moves(&self) -> String {
        let record = self.0.record();
        let moves = record.root().line().filter_map(|node| node.played());
        moves.map(|m| m.coordinates(record.variant())).collect::<Vec<_>>().join(" ")
    }
}
