//! `qifu render`.

use std::fs;

use crate::support::{Desk, run_in};

const TWO: &str =
    "[Red \"甲\"]\n[Black \"乙\"]\n1. h2e2 h9g7 1-0\n\n[Red \"丙\"]\n[Black \"丁\"]\n1. c3c4 0-1\n";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.put("in/two.pgn", TWO).put("in/more/one.usi", "position startpos moves 7g7f\n");
    desk
}

#[test]
fn the_ending_tells_what_to_make() {
    let desk = desk();
    for (options, start) in [
        ("--width 100 -o a.svg", &b"<svg"[..]),
        ("--width 100 -o a.PNG", b"\x89PNG"),
        ("--width 100 -o a.gif", b"GIF89a"),
        ("-o a.html", b"<!doctype html>"),
        ("-o a.json", b"{\"qifu\":\"view\""),
    ] {
        assert_eq!(desk.run(&format!("render in/more/one.usi {options}")).status, 0);
        let bytes = fs::read(desk.path(options.rsplit(' ').next().unwrap())).unwrap();
        assert!(bytes[..start.len()].eq_ignore_ascii_case(start), "{options}");
    }
}

#[test]
fn a_picture_shows_the_end_of_the_first_game_unless_told_otherwise() {
    let desk = desk();
    let first = desk.run("render in/two.pgn --to svg");
    assert!(first.status == 0 && first.out.contains("甲") && first.out.contains("horse g7"));
    assert!(first.err.contains("choose one with --game"));
    assert!(desk.run("render in/two.pgn --to svg --ply 1").out.contains("horse h9"));
    for choice in ["--game 2", "--player 丁"] {
        let second = desk.run(&format!("render in/two.pgn --to svg {choice}"));
        assert!(second.out.contains("丙") && second.err.is_empty());
    }
}

#[test]
fn a_ply_past_the_end_gives_the_last_position_and_a_warning() {
    let desk = desk();
    for command in ["show", "render --to svg", "convert --to sfen"] {
        let [last, past] =
            [1, 2].map(|ply| desk.run(&format!("{command} in/more/one.usi --ply {ply}")));
        let warning = "in/more/one.usi: warning: game 1: there is no ply 2; the last is 1\n";
        assert_eq!((past.status, past.out), (0, last.out));
        assert_eq!(past.err, format!("{warning}{}", last.err));
    }
}

#[test]
fn a_bare_position_is_drawn_or_explained() {
    let desk = desk();
    let draw = |text| run_in(&desk.path(""), &["render", text, "--to", "svg"], b"");
    assert!(draw("4k4/9/9/9/9/9/9/9/4A4/3K1R3 w").out.contains("chariot f0"));
    assert!(draw("sfen 4k4/9/9/9/9/9/9/9/9 b 2G 1").out.contains("gold in hand ×2"));
    let bad = draw("4k4/9/9/9/9/9/9/9/4X4/3K1R3 w");
    assert!(bad.status == 1 && bad.err.contains("no position either"), "{}", bad.err);
}

#[test]
fn a_folder_gets_a_picture_for_each_game_or_a_page_for_each_file() {
    let desk = desk();
    assert_eq!(desk.run("render in --to svg -o out/").status, 0);
    assert_eq!(desk.run("render in --to html -o out/").status, 0);
    for name in ["two-001.svg", "two-002.svg", "more/one.svg", "two.html", "more/one.html"] {
        assert!(desk.path("out").join(name).is_file(), "{name}");
    }
}

#[test]
fn a_view_holds_every_chosen_game() {
    let view = &desk().run("render in --to json --ply 1 --flip").json()[0];
    assert_eq!(view["games"].as_array().unwrap().len(), 3);
    assert!(view["games"][2]["opensAt"] == 1 && view["games"][2]["flipped"] == true);
}

#[test]
fn a_picture_takes_a_caption_arrows_and_marks() {
    let svg = desk()
        .run("render in/more/one.usi --to svg --caption 第1図 --arrow R8822,R2726 --mark B55")
        .out;
    assert!(svg.contains(">第1図</text>"));
    assert_eq!(["#c81e1e", "#1450b4"].map(|colour| svg.matches(colour).count()), [2, 1]);
}

#[test]
fn a_sheet_holds_every_game_and_names_the_untitled_by_their_files() {
    let sheet = desk().run("render in --sheet problems --language ja --title 宿題").out;
    assert!(
        sheet.contains("<h1>宿題</h1>") && sheet.contains("第3問") && sheet.contains("one.usi")
    );
}

#[test]
fn a_bad_record_is_drawn_as_far_as_it_goes() {
    let run = desk().pipe("render - --to svg", b"[Red \"a\"]\n1. h2e2 e5e4 *");
    assert!(run.out.contains("cannon e2") && run.err.contains("-:2: error"), "{}", run.err);
}

#[test]
fn a_file_is_replaced_only_by_force() {
    let desk = desk();
    desk.put("a.svg", "old");
    assert_eq!(desk.run("render in/two.pgn -o a.svg").status, 1);
    assert_eq!(fs::read_to_string(desk.path("a.svg")).unwrap(), "old");
    assert_eq!(desk.run("render in/two.pgn -o a.svg --force").status, 0);
}

#[test]
fn what_cannot_be_made_is_explained_and_leaves_no_file() {
    let desk = desk();
    for (arguments, status, advice) in [
        ("in/two.pgn -o a.jpg", 2, "svg, png, gif"),
        ("in/two.pgn --to gif -o a.svg", 2, "--to says gif"),
        ("in/two.pgn --delay 1 -o a.svg", 2, "does not apply"),
        ("in/two.pgn --width 99999 -o a.svg", 2, "64 to 4096"),
        ("in/two.pgn --delay NaN -o a.gif", 2, "in seconds"),
        ("in/two.pgn --sheet moves -o a.svg", 2, "--sheet does not apply to svg"),
        ("in/two.pgn --sheet moves -o a.pdf", 2, "should end in .html"),
        ("in/two.pgn --title a -o a.svg", 2, "--title does not apply"),
        ("in/two.pgn --arrow e2 -o a.svg", 2, "two squares"),
        ("in/two.pgn --mark z9 -o a.svg", 2, "one square"),
        ("in/two.pgn --arrow 7776 -o a.svg", 2, "from a0 to i9"),
        ("in/two.pgn --to embed -o a.svg", 2, "-o FOLDER/"),
        ("in -o a.svg", 2, "-o FOLDER/"),
        ("in/two.pgn --game 3 -o a.svg", 1, "no game"),
    ] {
        let run = desk.run(&format!("render {arguments}"));
        assert!(run.status == status && run.err.contains(advice), "{arguments}: {}", run.err);
    }
    assert!(!desk.path("a.svg").exists());
}

#[test]
fn a_chapter_s_heading_is_left_out_of_a_worksheet() {
    let desk = Desk::new();
    desk.put("book.pgn", format!("[Title \"第一篇\"]\n*\n\n{TWO}"));
    let run = desk.run("render book.pgn --sheet problems");
    assert_eq!((run.status, run.out.matches("<figure").count()), (0, 2));
    assert!(run.err.contains("game 1: it has no moves") && !run.out.contains("第一篇"));
    assert_eq!(desk.run("render book.pgn --sheet problems --game 1").status, 1);
}
