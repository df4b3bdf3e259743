//! What `--force` replaces, and what it never does.

use std::fs;

use crate::support::{Desk, sample};

const TWO_GAMES: &str = "[Red \"甲\"]\n1. h2e2 h9g7 1-0\n[Red \"丙\"]\n1. h2e2 h7e7 0-1\n";
const ONE_GAME: &str = "[Red \"甲\"]\n1. c3c4 *\n";

/// Runs a command with `--force`, which must fail and leave an input as it was.
fn assert_spares(desk: &Desk, input: &str, command: &str) {
    let before = fs::read(desk.path(input)).unwrap();
    let run = desk.run(&format!("{command} --force"));
    assert!(run.status == 1 && run.err.contains("not replaced"), "{command}: {}", run.err);
    assert_eq!(fs::read(desk.path(input)).unwrap(), before, "{command}");
}

#[test]
fn an_input_is_not_replaced_by_fewer_of_its_games() {
    let desk = Desk::new();
    desk.put("c.pgn", ONE_GAME).put("in/d.pgn", TWO_GAMES).put("e.pgn", TWO_GAMES.repeat(2));
    for command in [
        "convert c.pgn in/d.pgn --player 甲 -o in/d.pgn",
        "convert c.pgn in/d.pgn --result * -o ./in/../in/d.pgn",
        "convert c.pgn in --result * -o in/d.pgn",
        "convert in/d.pgn in/d.pgn --game 1 -o in/d.pgn",
        "convert in/d.pgn --merge -o in/d.pgn",
        "convert in --game 2 --to pgn -o in/",
    ] {
        assert_spares(&desk, "in/d.pgn", command);
    }
    assert_spares(&desk, "e.pgn", "convert e.pgn --unique -o e.pgn");
}

#[test]
fn an_input_is_not_replaced_by_part_of_a_game() {
    let desk = Desk::new();
    desk.put("a.pgn", ONE_GAME).put("b.kifu", "先手：吕钦\n1 ７六歩(77)\n");
    assert_spares(&desk, "a.pgn", "convert a.pgn --to fen -o a.pgn");
    assert_spares(&desk, "b.kifu", "convert b.kifu --output-encoding sjis -o b.kifu");
    desk.put("bad.txt", "[Red \"甲\"]\n1. h2e2 e5e4 {why} *\n");
    assert_spares(&desk, "bad.txt", "convert bad.txt --to xqf -o bad.txt");
}

#[test]
fn a_file_is_rewritten_in_place_with_all_its_games() {
    for inputs in ["in/d.pgn -o in/d.pgn", "in --to pgn -o in/", "in --from-year 0 -o in/d.pgn"] {
        let desk = Desk::new();
        desk.put("in/d.pgn", TWO_GAMES.replace("[Red", "[Date \"2001.02.03\"]\n[Red"));
        assert_eq!(desk.run(&format!("convert {inputs} --force")).err, "2 games in 1 file\n");
        assert!(fs::read_to_string(desk.path("in/d.pgn")).unwrap().contains("炮二平五"));
    }
}

#[test]
fn a_page_or_a_view_never_replaces_its_source() {
    let desk = Desk::new();
    let page = format!("<html><body><p>Notes</p>{}</body></html>", sample("xiangqi/lesson.ubb"));
    desk.put("in/a.html", page).put("a.usi", "startpos moves 7g7f");
    assert_spares(&desk, "in/a.html", "render in --to html -o in/");
    assert_spares(&desk, "in/a.html", "render in/a.html -o in/a.html");
    assert_spares(&desk, "in/a.html", "convert in/a.html --to pgn -o in/a.html");
    desk.run("convert a.usi --to jkf -o a.json");
    assert_spares(&desk, "a.json", "render a.json -o a.json");
}

#[test]
fn earlier_pictures_beside_their_records_are_replaced() {
    let desk = Desk::new();
    desk.put("in/a.pgn", ONE_GAME);
    for out in ["--to svg -o in/", "--to html -o in/", "-o in/all.html"].repeat(2) {
        assert_eq!(desk.run(&format!("render in {out} --force")).err, "1 game in 1 file\n");
    }
}

#[test]
fn an_archive_is_not_replaced_by_its_games() {
    let desk = Desk::new();
    let (mut tar, mut header) = (tar::Builder::new(Vec::new()), tar::Header::new_gnu());
    header.set_size(ONE_GAME.len() as u64);
    tar.append_data(&mut header, "a.pgn", ONE_GAME.as_bytes()).unwrap();
    desk.put("download", tar.into_inner().unwrap());
    assert_spares(&desk, "download", "convert download --to pgn -o download");
    assert_spares(&desk, "download", "convert download/a.pgn --to pgn -o download");
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn an_input_is_known_under_any_name() {
        let desk = Desk::new();
        desk.put("d.pgn", TWO_GAMES).put("in/c.pgn", ONE_GAME);
        symlink("d.pgn", desk.path("soft.pgn")).unwrap();
        symlink("../d.pgn", desk.path("in/link.pgn")).unwrap();
        fs::hard_link(desk.path("d.pgn"), desk.path("hard.pgn")).unwrap();
        for paths in ["d.pgn -o soft.pgn", "soft.pgn -o d.pgn", "d.pgn -o hard.pgn", "in -o d.pgn"]
        {
            assert_spares(&desk, "d.pgn", &format!("convert --game 1 {paths}"));
        }
    }

    #[test]
    fn a_file_on_standard_input_is_an_input() {
        let desk = Desk::new();
        desk.put("d.pgn", TWO_GAMES);
        for (games, status) in [("1", 1), ("1,2", 0)] {
            let output = std::process::Command::new(env!("CARGO_BIN_EXE_qifu"))
                .envs(crate::support::ENGLISH)
                .args(["convert", "-", "--force", "--game", games, "-o"])
                .arg(desk.path("d.pgn"))
                .stdin(fs::File::open(desk.path("d.pgn")).unwrap())
                .output();
            assert_eq!(output.unwrap().status.code(), Some(status));
            assert_eq!(desk.run("list --json d.pgn").json().len(), 2);
        }
    }

    #[test]
    fn a_replaced_file_keeps_its_permissions() {
        let desk = Desk::new();
        desk.put("c.pgn", ONE_GAME).put("out/c.pgn", "old");
        let path = desk.path("out/c.pgn");
        for (out, mode) in [("out/c.pgn", 0o600), ("out/", 0o666), ("out/c.pgn", 0o440)] {
            fs::set_permissions(&path, fs::Permissions::from_mode(mode)).unwrap();
            assert_eq!(desk.run(&format!("convert c.pgn --to pgn -o {out} --force")).status, 0);
            assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, mode);
        }
    }

    #[test]
    fn a_named_link_is_written_through_and_one_in_a_folder_is_refused() {
        let desk = Desk::new();
        desk.put("c.pgn", ONE_GAME).put("kept/old.pgn", "old").put("out/other", "");
        symlink("../kept/old.pgn", desk.path("out/c.pgn")).unwrap();
        symlink("../kept/new.pgn", desk.path("out/dangling.pgn")).unwrap();
        let run = desk.run("convert c.pgn --to pgn -o out/ --force");
        assert!(run.status == 1 && run.err.contains("this is a link"), "{}", run.err);
        assert_eq!(fs::read(desk.path("kept/old.pgn")).unwrap(), b"old");
        for link in ["out/c.pgn", "out/dangling.pgn"] {
            assert_eq!(desk.run(&format!("convert c.pgn -o {link} --force")).status, 0);
            assert!(desk.path(link).is_symlink());
        }
        assert_eq!(desk.run("list --json kept").column("first"), ["甲", "甲"]);
    }
}
