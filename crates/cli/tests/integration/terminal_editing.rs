//! Writing games with the real binary in a real terminal, and losing none of it.
#![cfg(unix)]

use std::time::{Duration, Instant};
use std::{fs, thread};

use qifu_core::{Field, Format, Node, Record};

use crate::terminal::Session;

const FIRST_GAME: [&str; 5] = ["games.pgn", "--game", "1", "--board", "text"];
const SAVE: &str = "\x13";
const UNDO: &str = "\x1a";

fn read(session: &Session, name: &str, format: Format) -> Vec<Record> {
    format.read(&fs::read_to_string(session.folder.path().join(name)).unwrap())
}

fn moves(record: &Record) -> Vec<String> {
    record.root().line().filter_map(Node::played).map(|m| m.coordinates(record.variant())).collect()
}

/// A drag as a terminal reports it, between two points of the xiangqi board in 80×24.
fn drag(session: &mut Session, button: u8, from: &str, to: &str) {
    let left = 1 + session.text().find("1   2   3").unwrap();
    let place = |name: &str| {
        let [file, rank] = [name.as_bytes()[0] - b'a', b'9' - name.as_bytes()[1]];
        format!("{};{}", left + 4 * usize::from(file), 2 + 2 * rank)
    };
    let (from, to, moving) = (place(from), place(to), button + 32);
    session.press(&format!("\x1b[<{button};{from}M\x1b[<{moving};{to}M\x1b[<{button};{to}m"));
}

#[test]
fn a_xiangqi_game_is_entered_with_the_mouse_annotated_and_saved_in_its_file() {
    let mut session = Session::with(&FIRST_GAME, "");
    session.sees("Red to move").press("\x1b[C").sees("Black to move");
    drag(&mut session, 0, "h7", "e7");
    session.sees("Not saved");
    drag(&mut session, 2, "e7", "e3");
    session.press("!2a\x1b[200~中炮\rA reply.\x1b[201~").escapes("New line");
    session.press(SAVE).until(|screen| !screen.contents().contains("Not saved"));
    session.press("q").ends_with_the_terminal_restored();

    let games = read(&session, "games.pgn", Format::Pgn);
    let last = games[0].at_ply(2);
    assert_eq!(moves(&games[0]), ["c3c4", "h7e7"]);
    assert_eq!(
        (last.comment(), last.annotations(), last.shapes().len()),
        ("中炮\nA reply.", &[1][..], 1)
    );
    assert_eq!(games[1].at_ply(1).comment(), "Central.");
}

#[test]
fn a_new_shogi_game_is_typed_annotated_and_saved_under_a_name() {
    let mut session = Session::with(&["--board", "text"], "");
    session.sees("games.pgn").press("\x0e21").sees("Sente to move");
    session.press(&format!("i76歩\r8c8d\r{UNDO}P-3d\r8h2b+\r")).sees("２二角成").escapes("Ctrl+Z");
    session.press("a角交換。").escapes("New line").press("H\t\t先生\r#1").sees("Sente wins");
    session.press("q").sees("Don't save").press("\r").sees("Save as");
    session.press("\x15lesson.kifu\r").ends_with_the_terminal_restored();

    let game = &read(&session, "lesson.kifu", Format::Kif)[0];
    assert_eq!(moves(game), ["7g7f", "3c3d", "8h2b+"]);
    assert_eq!((game.at_ply(3).comment(), game.field(Field::First)), ("角交換。", "先生"));
    assert_eq!(game.outcome().as_str(), "1-0");
}

/// Leaves a comment half typed.
fn at_work() -> Session {
    let mut session = Session::with(&FIRST_GAME, "");
    session
        .sees("Red to move")
        .press("ih2e2\r")
        .escapes("Ctrl+Z")
        .press("aHalf a thou")
        .sees("a thou");
    session
}

fn gets_the_work_back(ended: &mut Session) {
    let mut session = ended.again(&[]);
    session.sees("Work that was not saved").press("\r").sees("Half a thou").sees("Not saved");
    session.press(SAVE).until(|screen| !screen.contents().contains("Not saved"));
    session.press("q").ends_with_the_terminal_restored();
    let games = read(&session, "games.pgn", Format::Pgn);
    assert_eq!(games.len(), 2);
    assert_eq!(games[0].root().children().nth(1).unwrap().comment(), "Half a thou");
    assert_eq!(kept(&session), "");
}

/// All that is kept for the next start.
fn kept(session: &Session) -> String {
    let files =
        fs::read_dir(session.folder.path().join("recovery")).into_iter().flatten().flatten();
    // A file that is still being written has another extension.
    let files = files.filter(|file| file.path().extension().is_some_and(|it| it == "json"));
    files.filter_map(|file| fs::read_to_string(file.path()).ok()).collect()
}

#[test]
fn work_comes_back_after_a_kill() {
    let (mut session, started) = (at_work(), Instant::now());
    while !kept(&session).contains("Half a thou") {
        assert!(started.elapsed() < Duration::from_secs(60), "the work is never kept");
        thread::sleep(Duration::from_millis(20));
    }
    gets_the_work_back(session.signal("KILL"));
}

#[test]
fn a_signal_keeps_the_last_letter() {
    for signal in ["TERM", "HUP"] {
        let mut session = at_work();
        session.signal(signal).ends_with_the_terminal_restored();
        gets_the_work_back(&mut session);
    }
}

#[test]
fn work_that_is_given_up_is_not_offered_again() {
    let mut session = at_work();
    session.signal("TERM").ends_with_the_terminal_restored();
    for answers in ["2q", "1\x032"] {
        session = session.again(&[]);
        session.sees("Work that was not saved").press(answers);
        session.ends_with_the_terminal_restored();
    }
    assert_eq!(kept(&session), "");
}
