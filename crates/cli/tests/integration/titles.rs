//! A game is named by its title, else its file.

use std::fs;

use crate::support::Desk;

fn book(titles: &[&str]) -> String {
    let game = |title| format!("[Event \"残局全书\"]\n[Title \"{title}\"]\n1. h2e2 *\n\n");
    titles.iter().map(game).collect()
}

#[test]
fn the_event_does_not_hide_the_title() {
    let desk = Desk::new();
    desk.put("book.pgn", book(&["单车胜士", "马擒单士"])).put("bare.pgn", "1. c3c4 *");
    desk.run("index book.pgn bare.pgn --store s");
    for command in ["list book.pgn bare.pgn", "find --store s"] {
        let table = desk.run(command).out;
        for name in ["Title", "单车胜士  残局全书", "马擒单士  残局全书", "bare"] {
            assert!(table.contains(name), "{command}: {table}");
        }
        assert_eq!(table.matches("bare").count(), 2, "{table}");
    }
}

#[test]
fn convert_names_files_by_title_safely_and_uniquely() {
    let desk = Desk::new();
    desk.put("in/old/book.pgn", book(&["单车胜士", "单车胜士", "", "../a/b: c?", "con"]));
    for format in ["pgn", "fen"] {
        let run = desk.run(&format!("convert in --to {format} --name-by-title -o {format}/"));
        assert!(run.status == 0 && run.err.ends_with("5 games in 5 files\n"), "{}", run.err);
        let files = fs::read_dir(desk.path(format).join("old")).unwrap();
        let mut names: Vec<_> =
            files.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        let stems = ["_a_b_ c_", "_con", "book-003", "单车胜士 (2)", "单车胜士"];
        assert_eq!(names, stems.map(|stem| format!("{stem}.{format}")));
    }
    for arguments in ["in -o one.pgn", "in", "- -o out/"] {
        let run = desk.run(&format!("convert --to pgn --name-by-title {arguments}"));
        assert!(run.status == 2 && run.err.contains("--name-by-title"), "{}", run.err);
    }
}
