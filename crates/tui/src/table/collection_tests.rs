use std::fs;

use qifu_core::{Field, Format};
use ratatui::crossterm::event::KeyCode::*;
use tempfile::TempDir;

use crate::browser;
use crate::testing::{Harness, folder};

fn open() -> (Harness, TempDir) {
    let games = ["Ann", "Bo", "Cy", "Di"].map(|name| format!("[Red \"{name}\"]\n\n1. h2e2 *\n\n"));
    let home = folder(&[("club.pgn", games.concat().as_bytes())]);
    let paths = vec![home.path().join("club.pgn")];
    (Harness::new(|context| browser::open(paths, None, None, context)), home)
}

/// Each game's first player and its event.
fn games(home: &TempDir, name: &str) -> Vec<String> {
    let records = Format::Pgn.read(&fs::read_to_string(home.path().join(name)).unwrap());
    records.iter().map(|it| [it.field(Field::First), it.field(Field::Event)].concat()).collect()
}

#[test]
fn the_cursor_and_the_selection_follow_games_that_are_moved() {
    let (mut app, home) = open();
    app.keys(">>");
    assert_eq!(games(&home, "club.pgn"), ["Bo", "Cy", "Ann", "Di"]);
    app.keys("  ").shows("2 selected").keys("<<").shows("2 selected");
    assert_eq!(games(&home, "club.pgn"), ["Ann", "Di", "Bo", "Cy"]);
    assert!(!app.press(Esc).lacks("selected").app.has_quit());
}

#[test]
fn games_are_not_moved_in_a_sorted_table() {
    let (mut app, home) = open();
    app.keys("S<").shows("own order");
    assert_eq!(games(&home, "club.pgn"), ["Ann", "Bo", "Cy", "Di"]);
}

#[test]
fn deleting_asks_first() {
    let (mut app, home) = open();
    app.keys(" j ").press(Delete).shows("Cancel").press(Esc).shows("4 games");
    app.keys("d1").shows("2 games").lacks("Ann").lacks("selected");
    assert_eq!(games(&home, "club.pgn"), ["Bo", "Di"]);
}

#[test]
fn a_header_is_set_in_the_selected_games() {
    let (mut app, home) = open();
    app.control('a').keys(" H").shows("3 games").press(Tab).keys("杯").press(Enter).shows("杯");
    assert_eq!(games(&home, "club.pgn"), ["Ann", "Bo杯", "Cy杯", "Di杯"]);
}

#[test]
fn a_filter_lets_the_selection_go() {
    open().0.control('a').shows("4 selected").keys("/Bo").press(Enter).lacks("selected");
}

#[test]
fn a_new_game_is_added_to_the_file_by_saving_it() {
    let (mut app, home) = open();
    app.keys("+1ic3c4").press(Enter).press(Esc).keys("H").press(Tab).keys("Cup").press(Enter);
    app.control('s').lacks("Not saved").press(Esc).shows("5 games");
    assert_eq!(games(&home, "club.pgn"), ["Ann", "Bo", "Cy", "Di", "Cup"]);
}

#[test]
fn the_table_or_its_selection_is_exported() {
    let (mut app, home) = open();
    for (keys, name, count) in [("", "all.pgn", 4), (" ", "one.pgn", 1)] {
        app.keys(keys).control('e').shows("All in one file").press(Enter).control('u');
        app.paste(home.path().join(name).to_str().unwrap()).press(Enter).shows("Saved");
        assert_eq!(games(&home, name).len(), count);
    }
}
