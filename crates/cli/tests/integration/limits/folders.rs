//! What a folder may hold besides plain files.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;
use std::process::Command;

use crate::support::Desk;

const GAME: &str = "[Red \"a\"]\n1. h2e2 *";

#[test]
fn links_in_a_loop_are_errors_and_a_fifo_is_passed_over() {
    let desk = Desk::new();
    desk.put("in/z.pgn", GAME);
    for (link, target) in [("in/up", "."), ("in/a.pgn", "b.pgn"), ("in/b.pgn", "a.pgn")] {
        symlink(target, desk.path(link)).unwrap();
    }
    assert!(Command::new("mkfifo").arg(desk.path("in/pipe.pgn")).status().unwrap().success());
    let run = desk.capped(150, "check in");
    run.fails_with("in/up: error: this link leads back").fails_with("in/a.pgn: error: ");
    assert!(run.err.starts_with("1 game, 3 errors"), "{}", run.err);
}

#[test]
fn a_name_that_is_not_utf8_is_read_and_converted() {
    let desk = Desk::new();
    let folder = desk.path("in").join(OsStr::from_bytes(b"\xc6\xe5"));
    fs::create_dir_all(&folder).unwrap();
    for name in [b"\xfe.pgn", b"\xff.pgn"] {
        fs::write(folder.join(OsStr::from_bytes(name)), GAME).unwrap();
    }
    desk.capped(150, "check in/*/*").is_clean("2 games");
    assert_eq!(desk.capped(150, "list --json in").column("path"), ["in/��/�.pgn"; 2]);
    assert_eq!(desk.capped(150, "convert in --to dhtmlxq -o out/").status, 0);
    desk.capped(150, "check out").is_clean("2 games");
}
