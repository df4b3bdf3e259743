//! Adding, deleting and reordering a file's games, and setting a header in many.

use qifu_app::{
    CollectionChange, CollectionReport, GameSource, MoveTo, OpenGame, SaveOptions, SaveOutcome,
};
use qifu_core::{Format, Side};
use qifu_files::Game;
use qifu_view::Language::English;

use crate::desk::{Desk, answer, comment, crowd, labels, pgn};

fn chosen(desk: &Desk, name: &str, numbers: &[usize]) -> Vec<Game> {
    let games = desk.games(name);
    numbers.iter().map(|number| games[number - 1].clone()).collect()
}

#[track_caller]
fn change(desk: &Desk, change: CollectionChange) -> CollectionReport {
    let run = |options| desk.app.change_collection(&change, &options, English).unwrap();
    let mut outcome = run(SaveOptions::default());
    if let CollectionChange::Delete(_) = change {
        let SaveOutcome::Ask(question) = outcome else { panic!("a deletion was not confirmed") };
        outcome = run(answer(&question, "Delete"));
    }
    match outcome {
        SaveOutcome::Done(report) => report,
        SaveOutcome::Ask(question) => panic!("{question:?}"),
    }
}

fn refusal(desk: &Desk, change: CollectionChange) -> String {
    desk.app.change_collection(&change, &SaveOptions::default(), English).unwrap_err().to_string()
}

#[test]
fn games_are_moved_and_deleted_with_their_bytes() {
    let csa = |players: &str| {
        let game = |player| format!("V2.2\r\nN+{player}\r\nPI\r\n+\r\n+7776FU\r\n");
        players.split(' ').map(game).collect::<Vec<_>>().join("/\r\n")
    };
    for (name, text) in [("a.pgn", &pgn as &dyn Fn(&str) -> String), ("a.csa", &csa)] {
        for (numbers, to, result) in [
            (&[1, 3, 5][..], Some(MoveTo::Up), "A C B E D"),
            (&[1, 2, 4], Some(MoveTo::Down), "C A B E D"),
            (&[1, 4, 5], Some(MoveTo::Top), "A D E B C"),
            (&[1, 3, 5], Some(MoveTo::Bottom), "B D A C E"),
            (&[2, 5], Some(MoveTo::Before(3)), "A B E C D"),
            (&[1, 2], Some(MoveTo::Top), "A B C D E"),
            (&[1, 3], None, "B D E"),
            (&[2, 4, 5], None, "A C"),
        ] {
            let desk = Desk::new();
            desk.put(name, text("A B C D E"));
            let games = chosen(&desk, name, numbers);
            let report = match to {
                Some(to) => change(&desk, CollectionChange::Move { games, to }),
                None => change(&desk, CollectionChange::Delete(games)),
            };
            assert_eq!(desk.text(name), text(result), "{numbers:?} {to:?}");
            let place = |&it: &usize| result.find(&"ABCDE"[it - 1..it]).map(|at| at as u32 / 2 + 1);
            let selected: Vec<u32> = report.games.iter().map(|&(_, number)| number).collect();
            assert_eq!(selected, numbers.iter().filter_map(place).collect::<Vec<_>>());
        }
    }
}

#[test]
fn open_games_and_old_rows_follow_every_change() {
    for (name, players) in [("a.pgn", crowd()), ("a.cbl", "P1 P2 P3 P4 P5".to_owned())] {
        let (desk, mut players) = (Desk::new(), players.split(' ').collect::<Vec<_>>());
        let add = |player| {
            let record = Format::Pgn.read(&pgn(player)).remove(0).into();
            change(&desk, CollectionChange::Add { file: desk.path(name), record })
        };
        match name {
            "a.pgn" => desk.put(name, pgn(&players.join(" "))),
            _ => players.iter().for_each(|player| _ = add(player)),
        }
        let (rows, last) = (desk.games(name), players.len() - 1);
        let [mut deleted, mut moved] = [2, last + 1].map(|number| desk.edited(name, number, "x"));
        change(&desk, CollectionChange::Delete(vec![rows[1].clone()]));
        assert_eq!(add("New").games, [(desk.path(name), last as u32 + 1)]);
        change(&desk, CollectionChange::Move { games: vec![rows[last].clone()], to: MoveTo::Top });
        desk.save(&mut moved);
        assert_eq!(labels(&desk.question(&mut deleted)), ["Save as…", "Add as another game"]);
        assert_eq!(rows[2].load().unwrap().player(Side::First), "P3");
        assert!(GameSource::File(rows[1].clone()).open().is_err());
        players.remove(1);
        let first = players.pop().unwrap();
        assert!(desk.summary(name) == format!("{first}:x {} New", players.join(" ")));
    }
}

#[test]
fn a_new_game_joins_its_file_when_it_is_saved() {
    let desk = Desk::new();
    desk.put("a.pgn", pgn("A"));
    let mut document =
        desk.app.new_game_in(desk.path("a.pgn"), OpenGame::blank(Format::Pgn.variant()));
    for text in ["x", "y"] {
        comment(&mut document, text);
        desk.save(&mut document);
    }
    assert!(desk.text("a.pgn").starts_with(&pgn("A")));
    assert_eq!(desk.summary("a.pgn"), "A :y");
}

#[test]
fn a_header_is_set_across_files_and_what_cannot_hold_it_is_named_first() {
    let desk = Desk::new();
    desk.put("a.pgn", pgn("A B C"));
    desk.put("b.kifu", "先手：甲\n1 ７六歩(77)\n");
    desk.put("c.usi", "position startpos moves 7g7f\n");
    let games = [chosen(&desk, "a.pgn", &[2]), desk.games("b.kifu"), desk.games("c.usi")].concat();
    let header = CollectionChange::SetHeader { games, name: "First".into(), value: "Zed".into() };
    let outcome = desk.app.change_collection(&header, &SaveOptions::default(), English);
    let Ok(SaveOutcome::Ask(question)) = outcome else { panic!("{outcome:?}") };
    assert!(
        question.notes.len() == 1 && question.notes[0].starts_with("c.usi, game 1: the header")
    );
    assert_eq!(desk.text("a.pgn"), pgn("A B C"));
    desk.app.change_collection(&header, &answer(&question, "Go on anyway"), English).unwrap();
    assert_eq!([desk.summary("a.pgn"), desk.summary("b.kifu")], ["A Zed C", "Zed"]);
    assert!(desk.text("a.pgn").starts_with(&pgn("A")) && desk.text("a.pgn").ends_with(&pgn("C")));
}

#[test]
fn a_change_that_would_lose_more_than_was_asked_is_refused() {
    let desk = Desk::new();
    desk.put("a.pgn", pgn("A B"));
    assert!(refusal(&desk, CollectionChange::Delete(desk.games("a.pgn"))).starts_with("No game"));
    let rows = chosen(&desk, "a.pgn", &[1]);
    desk.put("a.pgn", pgn("New A B"));
    assert!(
        refusal(&desk, CollectionChange::Delete(rows)).contains("has changed since it was listed")
    );
    desk.put("a.kifu", "先手：甲\n1 ７六歩(77)\n");
    let add = |name, from| CollectionChange::Add {
        file: desk.path(name),
        record: desk.records(from).remove(0).into(),
    };
    assert_eq!(refusal(&desk, add("a.kifu", "a.kifu")), "A file in KIF holds only one game.");
    assert!(refusal(&desk, add("a.pgn", "a.kifu")).contains("this is a shogi game"));
    assert_eq!(desk.text("a.pgn"), pgn("New A B"));
}
