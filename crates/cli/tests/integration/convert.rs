//! `convert`, as a user runs it.

use std::fs;
use std::path::Path;

use crate::support::{Desk, sample};

const TWO_GAMES: &str = "[Red \"甲\"]\n[Black \"乙\"]\n1. h2e2 h9g7 1-0\n[Red \"丙\"]\n[Black \"乙\"]\n1. h2e2 h7e7 0-1\n";

/// Every file under a folder, in order.
fn files(folder: &Path) -> Vec<String> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        match entry.path().is_dir() {
            true => {
                names.extend(files(&entry.path()).iter().map(|inner| format!("{name}/{inner}")))
            }
            false => names.push(name),
        }
    }
    names.sort();
    names
}

#[test]
fn the_ending_tells_the_format_and_the_encoding() {
    let desk = Desk::new();
    desk.put("in.csa", "V2.2\nN+青柳\nPI\n+\n+7776FU\n");
    for (out, format, encoding) in [
        ("a.kif", "kif", "Shift_JIS"),
        ("a.kifu", "kif", "UTF-8"),
        ("a.KI2", "ki2", "Shift_JIS"),
        ("a.jkf", "jkf", "UTF-8"),
    ] {
        assert_eq!(desk.run(&format!("convert in.csa -o {out}")).err, "1 game in 1 file\n");
        let run = desk.run(&format!("list --json {out}"));
        assert_eq!(
            [run.column("format"), run.column("encoding"), run.column("first")],
            [[format], [encoding], ["青柳"]]
        );
    }
    desk.run("convert in.csa -o wide.kif --output-encoding utf-16");
    assert!(fs::read(desk.path("wide.kif")).unwrap().starts_with(&[0xff, 0xfe]));
}

#[test]
fn wrong_usage_writes_nothing() {
    let desk = Desk::new();
    desk.put("in.pgn", TWO_GAMES);
    for options in [
        "",
        " -o a.cbf",
        " --to kif --notation wxf",
        " --to pgn --ply 1",
        " --to xqf",
        " --to pgn -o a.zip",
        " --to pgn -o a.xqf",
        " --to pgn --output-encoding sjis",
    ] {
        let run = desk.run(&format!("convert in.pgn{options}"));
        assert_eq!((run.status, run.out.as_str()), (2, ""), "{options}");
    }
    assert!(desk.run("convert in.pgn -o a.xqf").err.contains("holds one game"));
    assert_eq!(files(&desk.path("")), ["in.pgn"]);
}

#[test]
fn a_file_is_replaced_only_with_force() {
    let desk = Desk::new();
    desk.put("in.pgn", TWO_GAMES).put("out.pgn", "precious");
    let run = desk.run("convert in.pgn -o out.pgn");
    assert_eq!(
        (run.status, run.err.as_str()),
        (1, "out.pgn: error: it exists already; --force replaces it\n")
    );
    assert_eq!(fs::read(desk.path("out.pgn")).unwrap(), b"precious");
    assert_eq!(desk.run("convert in.pgn -o out.pgn --force").status, 0);
    assert_eq!(desk.run("list --json out.pgn").column("first"), ["甲", "丙"]);
}

#[test]
fn force_never_costs_an_input_or_puts_less_over_more() {
    let desk = Desk::new();
    desk.put("in/a.fen", "4k4/9/9/9/9/9/9/9/9/3K5 w").put("in/a.pgn", TWO_GAMES);
    assert!(
        desk.run("convert in --to pgn -o in --force")
            .err
            .contains("one of the files that are being read")
    );
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("in", desk.path("alias")).unwrap();
        assert!(desk.run("convert alias --to pgn -o in --force").err.contains("being read"));
    }
    assert!(desk.run("convert in/a.fen missing -o in/a.pgn --force").err.contains("not replaced"));
    assert_eq!(fs::read_to_string(desk.path("in/a.pgn")).unwrap(), TWO_GAMES);
    assert_eq!(
        desk.run("convert in/a.fen in/a.pgn -o in/a.pgn --force").err,
        "3 games in 1 file\n"
    );
}

#[test]
fn big5_gets_traditional_characters() {
    let desk = Desk::new();
    desk.put("a.pgn", TWO_GAMES).run("convert a.pgn --output-encoding big5 -o b.pgn");
    assert!(desk.run("show b.pgn").out.contains("馬８進７"));
}

#[test]
fn a_folder_keeps_its_names_and_no_output_lands_on_another() {
    let desk = Desk::new();
    let lesson = sample("xiangqi/lesson.ubb");
    desk.put("in/1956/two.pgn", TWO_GAMES)
        .put("in/a.ubb", &lesson)
        .put("in/a.txt", &lesson)
        .put("in/001-1.古谱", &lesson);
    desk.run("convert in --to xqf -o one-each");
    assert_eq!(
        files(&desk.path("one-each")),
        ["001-1.古谱.xqf", "1956/two-001.xqf", "1956/two-002.xqf", "a (2).xqf", "a.xqf"]
    );
    desk.run("convert in --to pgn -o in/out");
    desk.run("convert in --to pgn -o in/out --force");
    assert_eq!(
        files(&desk.path("in/out")),
        ["001-1.古谱.pgn", "1956/two.pgn", "a (2).pgn", "a.pgn"]
    );
}

#[test]
fn filters_game_and_unique_select() {
    let desk = Desk::new();
    desk.put("in/a.pgn", TWO_GAMES)
        .put("in/b.pgn", "[Red \"丁\"]\n1. 炮二平五 {a copy} 马８进７ *");
    for (options, players) in
        [("", "甲丙丁"), (" --unique", "甲丙"), (" --game 2", "丙"), (" --result 1-0", "甲")]
    {
        let written = desk.run(&format!("convert in --to pgn{options}")).out;
        assert_eq!(
            desk.pipe("list --json -", written.as_bytes()).column("first").concat(),
            players
        );
    }
}

#[test]
fn merge_makes_a_tree_for_each_start() {
    let desk = Desk::new();
    desk.put("in.pgn", format!("{TWO_GAMES}[FEN \"4k4/9/9/9/9/9/9/9/9/3K5 w\"]\n1. d0d1 *"));
    let written = desk.run("convert in.pgn --to pgn --merge --notation iccs").out;
    let trees = desk.pipe("list --json -", written.as_bytes());
    assert_eq!(
        [trees.column("nodes"), trees.column("first"), trees.column("second")],
        [["3", "1"], ["", ""], ["乙", ""]]
    );
    assert!(written.contains("{丙 - 乙, 0-1}"), "{written}");
}

#[test]
fn what_cannot_be_held_is_reported() {
    let desk = Desk::new();
    desk.put("a.kifu", "先手：吕钦\n1 ７六歩(77)\n変化：1手\n1 ２六歩(27)\n")
        .put("castle.txt", "s-6828,s-4859,x");
    let report = desk.run("convert a.kifu -o a.csa").err;
    assert!(
        report.contains("a.kifu: warning: game 1: CSA cannot hold 1 variation\n")
            && report.contains("吕钦 in Shift_JIS"),
        "{report}"
    );
    assert!(desk.run("convert castle.txt --to kif").err.contains("a side moving twice"));
    let run = desk.run("convert a.kifu --to pgn");
    assert!(run.status == 1 && run.err.contains("this is a shogi game, and PGN is for xiangqi"));
}

#[test]
fn a_position_format_takes_the_end_or_a_ply() {
    let desk = Desk::new();
    desk.put("a.usi", "startpos moves 7g7f");
    assert_eq!(
        desk.run("convert a.usi --to sfen").out,
        "lnsgkgsnl/1r5b1/ppppppppp/9/9/2P6/PP1PPPPPP/1B5R1/LNSGKGSNL w - 2\n"
    );
    assert!(
        desk.run("convert a.usi --to sfen --ply 0")
            .out
            .ends_with("/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1\n")
    );
}

#[test]
fn names_from_an_archive_stay_inside_the_folder() {
    let desk = Desk::new();
    let mut tar = tar::Builder::new(Vec::new());
    for name in ["../../up.pgn", "/root.pgn", "a:b/con.pgn"] {
        let mut header = tar::Header::new_gnu();
        header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
        header.set_size(TWO_GAMES.len() as u64);
        header.set_cksum();
        tar.append(&header, TWO_GAMES.as_bytes()).unwrap();
    }
    desk.put("in.tar", tar.into_inner().unwrap()).run("convert in.tar --to pgn -o deep/out");
    assert_eq!(files(&desk.path("deep")), ["out/a_b/_con.pgn", "out/root.pgn", "out/up.pgn"]);
}

#[cfg(unix)]
#[test]
fn an_interrupted_run_leaves_no_file() {
    use std::io::Write;
    use std::process::{Command, Stdio};

    let desk = Desk::new();
    let mut command = Command::new(env!("CARGO_BIN_EXE_qifu"));
    let mut child = command
        .envs(crate::support::ENGLISH)
        .args(["convert", "-", "-o"])
        .arg(desk.path("out.pgn"))
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    while files(&desk.path("")).is_empty() {
        child.stdin.as_ref().unwrap().write_all(TWO_GAMES.repeat(500).as_bytes()).unwrap();
    }
    let input = child.stdin.take();
    Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    drop(input);
    assert_eq!(files(&desk.path("")), [""; 0]);
}

#[test]
fn many_games_go_into_one_cbl_and_come_back() {
    let desk = Desk::new();
    desk.put("in.pgn", TWO_GAMES);
    assert_eq!(desk.run("convert in.pgn -o all.cbl").status, 0);
    assert_eq!(fs::read(desk.path("all.cbl")).unwrap().len(), 66624 + 128 * 276 + 2 * 4096);
    assert_eq!(desk.run("convert all.cbl --to cbr -o each/").status, 0);
    assert_eq!(files(&desk.path("each")), ["all-001.cbr", "all-002.cbr"]);
    let positions = |path| desk.run(&format!("convert {path} --to fen")).out;
    assert_eq!(positions("each"), positions("in.pgn"));
}
