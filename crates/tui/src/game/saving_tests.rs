//! Saving, leaving and copying a game.

use std::fs;

use ratatui::crossterm::event::KeyCode::*;
use tempfile::TempDir;

use super::tests::{SHOGI, XIANGQI, game};
use crate::browser;
use crate::testing::{Harness, TestHost, folder};

const TWO: &str = "[Red \"North\"]\n\n1. c3c4 *\n\n[Red \"South\"]\n\n1. h2e2 *\n";

fn open(home: &TempDir, name: &str) -> Harness {
    let host = TestHost { home: Some(home.path().join("settings")), ..TestHost::default() };
    Harness::in_host(host, |context| {
        browser::open(vec![home.path().join(name)], None, None, context)
    })
}

fn content(home: &TempDir, name: &str) -> String {
    String::from_utf8_lossy(&fs::read(home.path().join(name)).unwrap()).into_owned()
}

#[test]
fn control_s_saves_even_while_a_comment_is_typed() {
    let home = folder(&[("a.pgn", XIANGQI.as_bytes())]);
    let mut app = open(&home, "a.pgn");
    app.keys("aFirst")
        .shows("Not saved")
        .control('s')
        .lacks("Not saved")
        .keys("!")
        .shows("Not saved");
    assert!(content(&home, "a.pgn").contains("{First}"));
}

#[test]
fn every_way_out_asks_before_it_drops_work() {
    let home = folder(&[("two.pgn", TWO.as_bytes())]);
    let mut app = open(&home, "two.pgn");
    app.press(Enter).keys("aNote").control('c').shows("Save the changes to two.pgn?").press(Esc);
    app.press(Esc);
    for key in [Esc, Char('q'), PageDown] {
        app.press(key).shows("Don't save").click("Cancel").shows("│ Note");
    }
    app.control('n').keys("11").keys("q").shows("Save the changes to two.pgn?").keys("2");
    assert!(app.app.has_quit());
    assert_eq!(content(&home, "two.pgn"), TWO);
}

#[test]
fn saving_on_the_way_goes_on_to_the_next_game_and_the_table_follows() {
    let home = folder(&[("two.pgn", TWO.as_bytes())]);
    let mut app = open(&home, "two.pgn");
    app.press(Enter).keys("HA longer title").press(Enter).press(PageDown).press(Enter);
    app.shows("Game 2 of 2").shows("South").press(Esc).shows("A longer title");
    app.press(Enter).shows("Game 2 of 2");
}

#[test]
fn the_browser_s_preview_follows_a_save() {
    let home = folder(&[("games/a.pgn", XIANGQI.as_bytes())]);
    let mut app = open(&home, "games");
    app.press(End).press(Enter).keys("HRetitled").press(Enter).control('s').press(Esc);
    app.shows("Preview").shows("Retitled");
}

#[test]
fn a_game_without_a_file_is_named_and_an_existing_file_is_asked_about() {
    let home = folder(&[("taken.kifu", SHOGI.as_bytes())]);
    let path = |name| home.path().join(name).to_string_lossy().into_owned();
    let mut app = game(SHOGI);
    app.keys("aNote")
        .press(Esc)
        .control('s')
        .shows("Save as")
        .control('u')
        .paste(&path("taken.kifu"));
    app.press(Enter).shows("Cancel").press(Esc).shows("Not saved");
    assert_eq!(content(&home, "taken.kifu"), SHOGI);
    app.keys("S").control('u').paste(&path("new")).press(Down);
    while !app.text().contains(".jkf ›") {
        app.press(Right);
    }
    app.press(Enter).lacks("Not saved").shows("new.jkf");
    assert!(content(&home, "new.jkf").contains("Note"));
}

#[test]
fn a_file_that_changed_meanwhile_is_asked_about_and_a_failure_keeps_the_game_open() {
    let home = folder(&[("a.pgn", XIANGQI.as_bytes())]);
    let mut app = open(&home, "a.pgn");
    fs::write(home.path().join("a.pgn"), "1. a0a1 *").unwrap();
    app.keys("aNote").press(Esc).keys("q").press(Enter).shows("changed").press(Esc);
    app.keys("S").control('u').keys("a.pgn/inside").press(Enter).shows("Not saved");
    assert_eq!(content(&home, "a.pgn"), "1. a0a1 *");
}

#[test]
fn the_other_game_s_extension_is_refused_and_not_added_to() {
    let home = folder(&[("a.pgn", XIANGQI.as_bytes())]);
    open(&home, "a.pgn")
        .keys("S")
        .control('u')
        .keys("b.kif")
        .press(Enter)
        .shows("KIF is for shogi");
    assert!(!home.path().join("b.kif.pgn").exists() && !home.path().join("b.kif").exists());
}

#[test]
fn any_part_is_copied_in_any_format() {
    let mut app = game(XIANGQI);
    app.keys("y").press(Enter).click("DhtmlXQ").lacks("Copy in a format");
    assert!(app.app.context.copied.take().unwrap().contains("[DhtmlXQ_movelist]7747"));
}
