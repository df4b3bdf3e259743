use std::fs;

use insta::assert_snapshot;
use ratatui::crossterm::event::KeyCode::{Enter, Esc, PageDown, PageUp};
use tempfile::TempDir;

use crate::testing::{Harness, folder};
use crate::{Error, browser};

const CLUB: &str = r#"[Event "Club night"]
[Date "1999.01.23"]
[Red "红方"]
[Black "黑方"]
[WhiteElo "2100"]
[Result "1-0"]
1. 炮二平五 马８进７ 2. 马二进三 车９平８ 1-0

[Date "2005.06.01"]
[Red "North"]
[Black "South"]
[Result "1/2-1/2"]
1. c3c4 1/2-1/2
"#;
const LESSON: &str = "先手：先生\n後手：生徒\n手数----指手--\n1 ７六歩(77)\n2 ３四歩(33)\n3 ２二角成(88)\n4 同　銀(31)\n5 投了\n";

fn open(files: &[(&str, &str)], game: Option<u32>) -> (Harness, TempDir) {
    let folder =
        folder(&files.iter().map(|(name, text)| (*name, text.as_bytes())).collect::<Vec<_>>());
    let paths = files.iter().map(|(name, _)| folder.path().join(name)).collect();
    (Harness::new(|context| browser::open(paths, game, game.map(|_| 3), context)), folder)
}

fn three_games() -> (Harness, TempDir) {
    open(&[("club.pgn", CLUB), ("lesson.kif", LESSON)], None)
}

/// The numbers of the table's rows.
fn rows(app: &mut Harness) -> Vec<u32> {
    app.text().lines().filter_map(|line| line.split_whitespace().next()?.parse().ok()).collect()
}

#[test]
fn several_games_open_on_a_table() {
    let (mut app, _folder) = three_games();
    app.size = (100, 12);
    let text = app.text();
    let (title, rest) = text.split_once('\n').unwrap();
    assert!(title.ends_with("3 games"));
    assert_snapshot!("table", rest);
}

#[test]
fn filters_narrow_the_table_until_cleared() {
    let (mut app, _folder) = three_games();
    assert_eq!(rows(app.keys("/south").press(Enter).shows("1 of 3 games")), [2]);
    assert_eq!(rows(app.keys("cr").shows("Result: 1-0")), [1]);
    assert_eq!(rows(app.keys("cy2000-").press(Enter).shows("Years: 2000-")), [2]);
    assert_eq!(rows(app.keys("ce2000").press(Enter)), [1]);
    app.keys("e2200").press(Enter).press(Enter).shows("No game matches");
    app.keys("cehigh").press(Enter).shows("Type a number");
    assert_eq!(rows(app.press(Esc)), [1, 2, 3]);
}

#[test]
fn the_page_keys_follow_the_table_s_order() {
    let (mut app, _folder) = three_games();
    assert_eq!(rows(app.keys("s")), [2, 3, 1]);
    assert_eq!(rows(app.keys("S")), [1, 3, 2]);
    app.press(Enter).press(PageUp).press(PageDown).shows("Game 2 of 3").shows("先生");
    app.press(Esc).shows("3 games").press(Enter).shows("Game 2 of 3");
}

#[test]
fn a_click_selects_a_row_and_another_opens_it() {
    let (mut app, _folder) = three_games();
    app.click("North").shows("3 games").click("North").shows("Game 2 of 3");
}

#[test]
fn options_choose_the_game_and_the_ply() {
    let files = [("club.pgn", CLUB), ("lesson.kif", LESSON)];
    open(&files, Some(3)).0.shows("Game 3 of 3").shows("Gote to move");
    let beyond = open(&files, Some(4)).0.app.finish();
    assert!(matches!(beyond, Err(Error::NoSuchGame { asked: 4, total: 3 })));
}

#[test]
fn an_unreadable_argument_is_an_error_only_when_nothing_else_opens() {
    let error = open(&[("notes", "milk, eggs")], None).0.app.finish().unwrap_err();
    assert!(error.to_string().contains("notes: error: "));
    open(&[("notes", "milk, eggs"), ("a.kif", LESSON)], None).0.shows("error:").shows("先生");
}

#[test]
fn a_file_that_has_gone_is_a_message() {
    let (mut app, folder) = three_games();
    fs::remove_file(folder.path().join("club.pgn")).unwrap();
    app.press(Enter).shows("error:").press(Esc).shows("3 games");
}

const PROBLEMS: &str = "[Event \"残局\"]\n[Title \"B 七星聚会\"]\n1. h2e2 1-0\n\n\
    [Event \"残局\"]\n[Title \"A 野马操田\"]\n1. c3c4 0-1\n";

#[test]
fn a_game_is_named_and_sorted_by_its_title() {
    let (mut app, _folder) = open(&[("book.pgn", PROBLEMS)], None);
    app.shows("Title").shows("B 七星聚会 · 残局").shows("A 野马操田 · 残局");
    assert_eq!(rows(app.keys("sssssss").shows("Title▲")), [2, 1]);
    app.keys("s").shows("Moves▲");
}

#[test]
fn a_game_without_a_title_is_named_by_its_file() {
    let (mut app, _folder) = three_games();
    app.size = (70, 12);
    app.lacks("File").shows("lesson.k");
}

#[test]
fn results_are_in_the_readers_words() {
    let (mut app, _folder) = three_games();
    app.keys("L").shows("红胜").shows("和棋").lacks("1-0").keys("LL").shows("後手勝ち");
}

#[test]
fn empty_columns_give_their_room_to_the_titles() {
    let title = "例10 单炮士象全例和双炮双兵仕相全，准确掌握例胜例和炮类";
    let book = format!("[Title \"{title}\"]\n1. h2e2 *\n\n").repeat(2);
    let (mut app, _folder) = open(&[("book.pgn", &book)], None);
    app.shows(title).lacks("Date");
    app.size = (140, 24);
    app.shows(title).shows("Date");
}
