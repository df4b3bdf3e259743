//! What scripts use: `convert`'s edits, and the fields of `list` and `find`.

use crate::support::{Desk, run_in};
use serde_json::{Value, json};

const PGN: &str = "[Red \"R.Vale\"]\n[Black \"R.Vales\"]\n[Room \"2\"]\n1. h2e2 {a} (1. c3c4) h9g7 2. h0g2 1-0\n\
    [Red \"Ida\"]\n[Black \"R.Vale\"]\n[Room \"3\"]\n1. h2e2 h7e7 2. h0g2 0-1\n";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.put("a.pgn", PGN);
    desk
}

/// The games that `convert` writes, as `list --moves` gives them, and what it says.
fn converted(options: &str) -> (Vec<Value>, String) {
    let desk = desk();
    let run = desk.run(&format!("convert a.pgn --to pgn {options}"));
    (desk.pipe("list --json --moves -", run.out.as_bytes()).json(), run.err)
}

#[test]
fn set_changes_adds_and_removes_headers() {
    let (games, _) = converted("--set 先手=甲 --set event＝a=b --set ROOM= --set Result=draw");
    assert_eq!(games[1]["headers"], json!({"Red": "甲", "Black": "R.Vale", "Event": "a=b"}));
    assert_eq!(games[1]["result"], "1/2-1/2");
}

#[test]
fn rename_takes_a_header_or_else_a_players_whole_name() {
    let (games, said) = converted("--rename R.Vale=Ren --rename room=Round --rename Nobody=X");
    assert_eq!(games[0]["headers"], json!({"Red": "Ren", "Black": "R.Vales", "Round": "2"}));
    assert_eq!(games[1]["second"], "Ren");
    assert_eq!(said, "warning: --rename: no header or player is named \"Nobody\"\n");
    assert!(
        converted("--rename Room=Red").1.contains("game 2: a renamed header replaces Red \"Ida\"")
    );
}

#[test]
fn strip_takes_a_list() {
    let (games, _) = converted("--strip comments,Variations");
    assert_eq!([&games[0]["nodes"], &games[0]["moves"][0]["comment"]], [&json!(3), &json!("")]);
}

#[test]
fn a_merged_tree_is_cut_at_its_depth_and_gets_the_headers_that_are_set() {
    let (trees, _) =
        converted("--merge --depth 2 --strip variations --set Room=9 --rename R.Vale=Ren");
    assert_eq!([&trees[0]["nodes"], &trees[0]["headers"]], [&json!(3), &json!({"Room": "9"})]);
    assert_eq!(trees[0]["moves"][1]["comment"], "Ren - R.Vales, 1-0, Room 2");
    assert_eq!(converted("--merge --strip comments").0[0]["moves"][2]["comment"], "");
}

#[test]
fn a_mistaken_edit_is_refused_before_anything_is_written() {
    let desk = desk();
    for options in [
        "--set Event",
        "--set =x",
        "--set Result=won",
        "--set FEN=x",
        "--rename Ida=",
        "--strip moves",
        "--depth 3",
    ] {
        assert_eq!(desk.run(&format!("convert a.pgn -o b.pgn {options}")).status, 2, "{options}");
    }
    assert!(!desk.path("b.pgn").exists());
}

#[test]
fn moves_lists_the_main_line_with_times_and_comments() {
    let desk = Desk::new();
    desk.put("a.csa", "V3.0\n$NOTE:a\n$NOTE:b\nPI\n+\n+7776FU\nT1.5\n'*良い\n-3334FU\n%TORYO\n");
    let game = &desk.run("list a.csa --moves").json()[0];
    assert_eq!(game["headers"], json!({"NOTE": "a\nb"}));
    let expected = json!([
        {"ply": 1, "move": "7g7f", "text": "+7776FU", "seconds": 1.5, "score": null, "mate": null, "comment": "良い"},
        {"ply": 2, "move": "3c3d", "text": "-3334FU", "seconds": null, "score": null, "mate": null, "comment": ""},
    ]);
    assert_eq!(game["moves"], expected);
    assert!(desk.run("list a.csa --json").json()[0].get("moves").is_none());
    assert_eq!(desk.run("list a.csa --csv --moves").status, 2);
}

#[test]
fn find_reads_headers_and_moves_from_the_file_while_it_has_the_game() {
    let desk = desk();
    desk.run("index a.pgn --store s.db");
    let ida = || desk.run("find Ida --json --moves --store s.db").json().remove(0);
    assert_eq!([&ida()["headers"]["Room"], &ida()["moves"][1]["move"]], ["3", "h7e7"]);
    desk.put("a.pgn", format!("[Room \"1\"]\n1. c3c4 *\n{PGN}"));
    assert_eq!(ida()["headers"]["Room"], "3");
    desk.put("a.pgn", "1. c3c4 *\n[Red \"Ida\"]\n1. g3g4 *");
    assert!(ida()["headers"].is_null() && ida()["moves"].is_null());
}

#[test]
fn each_of_many_copies_in_an_archive_has_its_own_headers() {
    let mut archive = tar::Builder::new(Vec::new());
    for file in 0..20 {
        let games: String =
            (0..20).map(|n| format!("[Room \"{}\"]\n1. h2e2 *\n", file * 20 + n)).collect();
        let mut header = tar::Header::new_gnu();
        header.set_size(games.len() as u64);
        archive.append_data(&mut header, format!("{file}.pgn"), games.as_bytes()).unwrap();
    }
    let desk = Desk::new();
    desk.put("a.tar", archive.into_inner().unwrap()).run("index a.tar --store s.db");
    let hits = desk.run("find --json --store s.db").json();
    let rooms: Vec<_> =
        hits.iter().map(|hit| crate::support::text(&hit["headers"]["Room"])).collect();
    assert_eq!(rooms, (0..400).map(|n| n.to_string()).collect::<Vec<_>>());
}

#[test]
fn a_csv_position_that_starts_with_a_plus_is_read_back_by_every_command() {
    const SFEN: &str = "+R3k4/9/9/9/9/9/9/9/4K4 b - 1";
    let desk = Desk::new();
    let csv = desk.put("a.sfen", SFEN).run("list a.sfen --csv").out;
    let cell = csv.lines().nth(1).unwrap().split(',').nth(15).unwrap();
    assert_eq!(cell, format!("sfen {SFEN}"));
    assert_eq!(desk.pipe("list - --json", cell.as_bytes()).column("final"), [SFEN]);
    desk.run("index a.sfen --store s.db");
    let run = |arguments: &[&str]| run_in(&desk.path(""), arguments, b"");
    let search = |command| run(&[command, "--position", cell, "--json", "--store", "s.db"]);
    assert_eq!(search("find").column("final"), [SFEN]);
    assert_eq!(search("tree").column("position"), [SFEN]);
    assert!(run(&["render", cell, "--to", "svg"]).out.contains("<svg"));
}

#[test]
fn games_of_one_day_sort_by_their_time() {
    let dates = [
        "2015.02.12 下午 3:00",
        "2015-02-13",
        "15-02-12-2150",
        "?",
        "2015/02/12 9:30",
        "30年代",
        "2015.02.12",
    ];
    let mut games = dates.map(|date| format!("[Date \"{date}\"]\n1. h2e2 *\n")).concat();
    games.push_str("[Date \"2015.02.12\"]\n[Time \"10:00:00\"]\n1. h2e2 *\n");
    let order = |options| {
        Desk::new()
            .pipe(&format!("list - --json --sort {options}"), games.as_bytes())
            .column("game")
            .concat()
    };
    assert_eq!(order("date"), "67581324");
    assert_eq!(order("date --reverse"), "23185764");
}

#[test]
fn a_search_sorts_the_games_of_one_day_by_their_time() {
    let dates = ["15-02-12-2150", "2015-02-13", "2015/02/12 9:30", "2015.02.12"];
    let desk = Desk::new();
    desk.put("a.pgn", dates.map(|date| format!("[Date \"{date}\"]\n1. h2e2 *\n")).concat());
    desk.run("index a.pgn --store s.db");
    assert_eq!(desk.run("find --sort date --json --store s.db").column("game").concat(), "4312");
}
