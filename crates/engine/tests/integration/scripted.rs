//! Engines that follow a script, on a clock of their own: each fault, and the habits of real ones.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use qifu_core::{Position, Score, Side, Variant};
use qifu_engine::{Engine, Error, Judgement, Limit, Protocol, Question, Received, Transport};

/// The start of a command, and its answer. `END` ends the engine, `WAIT` takes five seconds, and `AGAIN`
/// repeats the line before for ever.
type Script = &'static [(&'static str, &'static str)];

struct Scripted {
    script: Script,
    waiting: VecDeque<&'static str>,
    clock: Duration,
    heard: Arc<Mutex<Vec<String>>>,
}

impl Transport for Scripted {
    fn send(&mut self, line: &str) {
        self.heard.lock().unwrap().push(line.to_owned());
        let usual =
            [("usi", "usiok"), ("uci", "uciok"), ("ucci", "ucciok"), ("isready", "readyok")];
        let mut answers = self.script.iter().chain(&usual);
        let answer = answers.find(|(command, _)| line.split(' ').next() == Some(command));
        self.waiting.extend(answer.into_iter().flat_map(|(_, answer)| answer.split('\n')));
    }

    fn receive(&mut self, patience: Duration) -> Received {
        match self.waiting.pop_front() {
            Some("END") => Received::End,
            Some("WAIT") => {
                self.clock += Duration::from_secs(5);
                Received::Line(String::new())
            }
            Some(line) => {
                if self.waiting.front() == Some(&"AGAIN") {
                    self.waiting.push_front(line);
                }
                Received::Line(line.to_owned())
            }
            None => {
                self.clock += patience;
                Received::Silence
            }
        }
    }

    fn clock(&self) -> Duration {
        self.clock
    }
}

type Lines = Vec<(Option<Score>, String)>;

/// What the engine heard, and its lines for the position after one move.
fn ask(protocol: Protocol, script: Script, limit: Limit) -> (Vec<String>, Result<Lines, Error>) {
    let (heard, start) = (Arc::default(), Position::start(protocol.variant()));
    let transport = Scripted {
        script,
        waiting: VecDeque::new(),
        clock: Duration::ZERO,
        heard: Arc::clone(&heard),
    };
    let first = if protocol == Protocol::Usi { "7g7f" } else { "h2e2" };
    let moves = [qifu_core::Notation::read_any(&start, first, None).unwrap()];
    let lines = futures_lite::future::block_on(async {
        let engine = Engine::start(Box::new(transport), protocol, &[], 2, Duration::from_secs(10));
        engine.await?.search(Question { start: &start, moves: &moves, limit }).await
    });
    let plain = |line: qifu_engine::Line| {
        let moves: Vec<_> = line.moves.iter().map(|m| m.coordinates(start.variant())).collect();
        (line.score, moves.join(" "))
    };
    let heard = heard.lock().unwrap().clone();
    (heard, lines.map(|lines| lines.into_iter().map(plain).collect()))
}

const SECOND: Limit = Limit::Time(Duration::from_secs(1));

#[test]
fn yaneuraou_loads_slowly_and_its_bounds_and_verdicts_are_passed_over() {
    let script: Script = &[
        (
            "usi",
            "id name YaneuraOu\noption name USI_Hash type spin default 1024\noption name USI_OwnBook type check default true\nusiok",
        ),
        ("isready", "WAIT\nWAIT\nWAIT\nWAIT\nreadyok"),
        (
            "go",
            "info depth 9 score cp 40 multipv 1 pv 3c3d 2g2f rep_draw\ninfo depth 9 multipv 2 score mate -4 pv 8c8d 9i9a\ninfo depth 10 score cp 900 lowerbound pv 3c3d",
        ),
        ("stop", "bestmove 3c3d ponder 2g2f"),
    ];
    let (heard, lines) = ask(Protocol::Usi, script, SECOND);
    assert!(heard.contains(&"setoption name USI_OwnBook value false".into()), "{heard:?}");
    assert!(!heard.iter().any(|line| line.contains("MultiPV")), "it was not offered");
    let best = (Some(Score::Centipawns(-40)), "3c3d 2g2f".into());
    assert_eq!(lines, Ok(vec![best, (Some(Score::Mate(Side::First, Some(4))), "8c8d".into())]));
}

#[test]
fn pikafish_counts_ranks_from_0_and_mates_in_moves() {
    let script: Script = &[(
        "go",
        "info string pv a0a1\ninfo depth 5 score mate 3 wdl 1000 0 0 pv h9g7 h0g2\nbestmove h9g7",
    )];
    let (heard, lines) = ask(Protocol::Uci, script, Limit::Depth(5));
    assert!(heard.iter().any(|line| line.ends_with(" w - - 0 1 moves h2e2")), "{heard:?}");
    assert_eq!(lines, Ok(vec![(Some(Score::Mate(Side::Second, Some(5))), "h9g7 h0g2".into())]));
}

#[test]
fn elephanteye_gives_bare_scores_and_dlshogi_a_mate_of_no_length() {
    let script: Script =
        &[("go", "pophash x\ninfo depth 3 score -9996 pv h9g7\nbestmove h9g7 resign")];
    assert_eq!(
        ask(Protocol::Ucci, script, SECOND).1.unwrap()[0].0,
        Some(Score::Mate(Side::First, Some(4)))
    );
    let script: Script = &[("go", "info score mate + pv 3c3d\nbestmove 3c3d")];
    assert_eq!(
        ask(Protocol::Usi, script, SECOND).1.unwrap()[0].0,
        Some(Score::Mate(Side::Second, None))
    );
}

#[test]
fn each_fault_is_named() {
    let faults: [(Script, Error); 8] = [
        (&[("usi", "")], Error::Silent("usi")),
        (&[("usi", "Unknown command: 'usi'.")], Error::OtherProtocol(Protocol::Usi)),
        (&[("usi", "y\nAGAIN")], Error::Floods),
        (
            &[("isready", "Error! : failed to read nn.bin\nEND")],
            Error::Ended("Error! : failed to read nn.bin".into()),
        ),
        (&[("go", "END")], Error::Ended(String::new())),
        (&[("go", "info depth x score cp")], Error::Silent("stop")),
        (&[("go", "\u{1}rubbish\nAGAIN")], Error::Floods),
        (&[("go", "bestmove 7f7e")], Error::IllegalMove("7f7e".into())),
    ];
    for (script, fault) in faults {
        for limit in [SECOND, Limit::Depth(3)] {
            assert_eq!(ask(Protocol::Usi, script, limit).1, Err(fault.clone()));
        }
    }
}

#[test]
fn a_move_is_judged_by_the_chances_that_it_loses() {
    let judge = |before, after| Judgement::of([before, after], Side::Second, Variant::Shogi);
    let ahead = |centipawns: i32| Score::Centipawns(-centipawns);
    assert_eq!(judge(ahead(0), ahead(-600)), Some(Judgement::Blunder));
    assert_eq!(judge(ahead(0), ahead(-300)), Some(Judgement::Mistake));
    assert_eq!(judge(ahead(4000), ahead(3400)), None);
    assert_eq!(judge(Score::Mate(Side::Second, Some(3)), ahead(4000)), Some(Judgement::Inaccuracy));
}
