//! `qifu render --to embed`.

use std::fs;

use crate::support::Desk;

#[test]
fn the_tag_names_files_that_are_in_the_folder() {
    let desk = Desk::new();
    desk.put("in/棋#1.pgn", "1. h2e2 *").put("in/棋#1.usi", "position startpos moves 7g7f\n");
    let run = desk.run("render in --to embed -o in/site/");
    assert_eq!(run.status, 0, "{}", run.err);
    for part in
        [r#"src="qifu/qifu.js""#, r#"view="%E6%A3%8B-1.json""#, r#"view="%E6%A3%8B-1-2.json""#]
    {
        assert!(run.out.contains(part), "{part}: {}", run.out);
    }
    for name in ["qifu/qifu.js", "qifu/element.js", "棋-1.json", "棋-1-2.json", "棋-1.html"] {
        assert!(desk.path("in/site").join(name).is_file(), "{name}");
    }
}

#[test]
fn games_can_be_added_but_only_force_replaces_one() {
    let desk = Desk::new();
    desk.put("a.pgn", "1. h2e2 *").put("b.pgn", "1. c3c4 *");
    for name in ["a", "b", "a"] {
        assert_eq!(desk.run(&format!("render {name}.pgn --to embed -o site/")).status, 0);
    }
    desk.put("a.pgn", "1. g3g4 *");
    assert!(desk.run("render a.pgn --to embed -o site/").err.contains("--force"));
    assert_eq!(desk.run("render a.pgn --to embed -o site/ --force").status, 0);
}

#[test]
fn a_record_is_never_replaced_by_its_view() {
    let (desk, jkf) = (Desk::new(), r#"{"header":{},"moves":[{}]}"#);
    let run = desk.put("a.json", jkf).run("render a.json --to embed -o ./ --force");
    assert!(run.status == 1 && run.err.contains("being read"), "{}", run.err);
    assert_eq!(fs::read_to_string(desk.path("a.json")).unwrap(), jkf);
}
