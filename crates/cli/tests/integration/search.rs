//! `index`, `find` and `tree`, as a user runs them.

use std::fs;

use crate::support::{Desk, Run, run_in};
use serde_json::json;

/// The first two games transpose, the third mirrors their first move, and the last is a copy.
const GAMES: &str = r#"[Red "許銀川"]
[Black "呂欽"]
[Date "1998.03.01"]
[Event "春季赛"]
[Result "1-0"]
1. h2e2 h9g7 2. h0g2 b9c7 3. i0h0 1-0

[Red "唐雨"]
[Black "许银川"]
[Date "2005.01.01"]
[Result "1/2-1/2"]
1. h0g2 b9c7 2. h2e2 h9g7 1/2-1/2

[Red "Ida Marsh"]
[Black "唐雨"]
[Result "0-1"]
1. b2e2 0-1

[Red "许银川"]
[Black "吕钦"]
[Date "1998.03.01"]
[Result "1-0"]
1. h2e2 h9g7 2. h0g2 b9c7 3. i0h0 1-0
"#;

const LESSON: &str = "先手：渡邊\n手数----指手--\n1 ７六歩(77)\n2 ３四歩(33)\n";

fn run(desk: &Desk, arguments: &str) -> Run {
    desk.run(&format!("{arguments} --store store.db"))
}

fn indexed() -> Desk {
    let desk = Desk::new();
    desk.put("in/games.pgn", GAMES).put("in/lesson.kif", LESSON);
    let first = run(&desk, "index in");
    assert_eq!(first.out, "5 games added; 2 files read, 0 unchanged, 0 dropped\n", "{}", first.err);
    desk
}

fn found(desk: &Desk, arguments: &str, field: &str) -> Vec<String> {
    run(desk, &format!("find --json {arguments}")).column(field)
}

#[test]
fn a_name_is_found_however_it_is_written() {
    let desk = indexed();
    assert_eq!(found(&desk, "许银川", "game"), ["1", "2", "4"]);
    assert_eq!(found(&desk, "xu yinchuan lv qin", "game"), ["1", "4"]);
    assert_eq!(found(&desk, "渡辺", "first"), ["渡邊"]);
    assert_eq!(found(&desk, "銀 春季", "game"), ["1"]);
    assert_eq!(desk.run("list in --json --player luqin").column("game"), ["1", "4"]);
    assert_eq!(run(&desk, "find %").err, "no games\n");
}

#[test]
fn a_hit_has_every_field_of_list() {
    let desk = indexed();
    let (listed, hits) = (desk.run("list in --json").json(), run(&desk, "find --json").json());
    assert_eq!(listed.len(), hits.len());
    for (listed, hit) in listed.iter().zip(&hits) {
        for (field, value) in listed.as_object().unwrap().iter().filter(|it| it.0 != "path") {
            assert_eq!(&hit[field], value, "{field}");
        }
    }
    let csv = run(&desk, "find --csv").out;
    assert!(csv.lines().next().unwrap().ends_with("problems,ply,mirrored,copy,group,stale"));
}

#[test]
fn hits_are_filtered_sorted_and_limited() {
    let desk = indexed();
    assert_eq!(found(&desk, "许 --result draw", "game"), ["2"]);
    assert_eq!(found(&desk, "许 --sort date --reverse --limit 1", "game"), ["2"]);
    assert!(run(&desk, "find 许 --limit 2").err.contains("these are 2 of 3"));
    assert!(!run(&desk, "find 许 --limit 3").err.contains("more than"));
}

#[test]
fn copies_are_marked_or_left_out() {
    let desk = indexed();
    assert_eq!(found(&desk, "吕钦", "copy"), ["false", "true"]);
    assert_eq!(found(&desk, "吕钦 --unique", "game"), ["1"]);
    assert!(run(&desk, "find 吕钦").out.ends_with("games.pgn  (copy)\n"));
}

#[test]
fn a_position_is_found_by_any_move_order_and_in_the_mirror() {
    let desk = indexed();
    assert_eq!(found(&desk, "--from in/games.pgn --game 2", "ply"), ["4", "4", "4"]);
    assert_eq!(found(&desk, "--from in --ply 1 --mirror --unique", "mirrored"), ["false", "true"]);
    let sfen = "lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w - 2";
    let table = run_in(&desk.path(""), &["find", "--store", "store.db", "--position", sfen], b"");
    assert!(table.out.contains("Ply") && table.out.contains("lesson.kif"), "{}", table.out);
    assert!(table.err.ends_with(" --game 1 --ply 1\n"), "{}", table.err);
}

#[test]
fn a_changed_file_is_marked_until_it_is_indexed_again() {
    let desk = indexed();
    desk.put("in/lesson.kif", LESSON.replace("渡邊", "青柳一"));
    assert!(run(&desk, "find 渡辺").out.contains("(changed)"));
    assert!(run(&desk, "index").out.starts_with("1 game added; 1 file read, 1 unchanged"));
    assert_eq!(found(&desk, "青柳", "stale"), ["false"]);
    assert!(found(&desk, "渡辺", "game").is_empty());
}

#[test]
fn the_store_is_listed_measured_forgotten_and_rebuilt() {
    let desk = indexed();
    let list = run(&desk, "index --list").out;
    assert_eq!(list.split_whitespace().take(5).collect::<Vec<_>>()[3..], ["5", "2"]);
    assert!(run(&desk, "index --size").out.ends_with("for 5 games\n"));
    assert!(run(&desk, "index --rebuild").out.starts_with("5 games added"));
    assert_eq!(run(&desk, "index --forget in").out, "in: 5 games forgotten\n");
    assert!(found(&desk, "许", "game").is_empty());
    assert_eq!(fs::read_to_string(desk.path("in/games.pgn")).unwrap(), GAMES);
}

#[test]
fn the_tree_counts_copies_once() {
    let desk = indexed();
    let trees = run(&desk, "tree --json").json();
    assert_eq!([&trees[0]["games"], &trees[1]["games"]], [3, 1]);
    let tree = run(&desk, "tree --json --notation wxf --player 吕钦").json();
    let played = &tree[0]["moves"][0];
    let fields = ["move", "coordinates", "games", "first_wins", "first_year"];
    assert_eq!(json!(fields.map(|field| &played[field])), json!(["C2.5", "h2e2", 1, 1, 1998]));
}

#[test]
fn the_tree_reads_without_colour() {
    insta::assert_snapshot!(run(&indexed(), "tree").out);
}

#[test]
fn wrong_usage_is_2_and_a_failure_is_1() {
    let desk = indexed();
    for wrong in [
        "find --position 9/9",
        "find --mirror",
        "find --ply 3",
        "index in --list",
        "tree --variant shogi --notation wxf",
    ] {
        assert_eq!(run(&desk, wrong).status, 2, "{wrong}");
    }
    for failing in ["find --from in --ply 99", "index missing", "index --forget elsewhere"] {
        assert_eq!(run(&desk, failing).status, 1, "{failing}");
    }
    let missing = desk.run("find 许 --store none.db");
    assert!(missing.status == 1 && missing.err.contains("qifu index"), "{}", missing.err);
    assert!(!desk.path("none.db").exists());
}
