use std::sync::{Arc, mpsc};
use std::time::Instant;

use insta::assert_snapshot;
use qifu_app::{Error, OpenGame};
use qifu_core::{Format, Record};
use qifu_view::Language;
use qifu_view::command::Command;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::KeyCode::*;
use ratatui::style::Modifier;

use super::screen::{Game, PACE};
use super::{GamePreview, Wanted, open};
use crate::screen::{Next, Pointer};
use crate::testing::{Harness, TestHost, context};

pub(crate) const XIANGQI: &str = r#"[Game "Chinese Chess"]
[Event "Club night"]
[Site "Room 2"]
[Date "1999.01.23"]
[Red "红方"]
[Black "黑方"]
[WhiteElo "2100"]
[Result "1-0"]
1. 炮二平五! {The central cannon aims at the general.} 马８进７ (1... 炮８平５ 2. 马二进三)
2. 马二进三 车９平８ 1-0
"#;
pub(crate) const SHOGI: &str = "先手：先生\n後手：生徒\n手数----指手---------消費時間--
1 ７六歩(77)\n2 ３四歩(33)\n3 ２二角成(88)\n*角交換。\n4 同　銀(31)\n5 投了\n";

fn read(text: &str) -> Record {
    let format = match text {
        _ if text.contains("手数--") => Format::Kif,
        _ if text.starts_with("[DhtmlXQ") => Format::DhtmlXq,
        _ if text.starts_with("position") => Format::Usi,
        _ => Format::Pgn,
    };
    format.read(text).remove(0)
}

pub(super) fn source(text: &str) -> Wanted {
    let record = read(text);
    Wanted {
        load: Box::new(|| Ok(OpenGame::new(record))),
        title: "game".into(),
        place: None,
        ply: None,
    }
}

pub(crate) fn game(text: &str) -> Harness {
    Harness::new(|context| open(source(text), context))
}

/// The text in a style, less its spaces.
pub(crate) fn styled(app: &mut Harness, modifier: Modifier) -> String {
    let buffer = app.settle();
    let cells = buffer.content.iter().filter(|cell| cell.modifier.contains(modifier));
    cells.map(|cell| cell.symbol().trim()).collect()
}

pub(crate) fn current(app: &mut Harness) -> String {
    styled(app, Modifier::REVERSED)
}

/// The screen above the lines of keys.
pub(crate) fn above_keys(app: &mut Harness) -> String {
    let rows = usize::from(app.size.1 - (app.size.1 / 10).min(2));
    app.text().split_inclusive('\n').take(rows).collect()
}

pub(super) fn shuffles(times: usize) -> String {
    format!("1. {} h2e2", "h0g2 h9g7 g2h0 g7h9 ".repeat(times))
}

#[test]
fn the_current_move_is_highlighted_and_comments_are_italic() {
    let mut app = game(XIANGQI);
    assert_eq!(current(app.keys("]").press(Right).press(Down)), "炮８平５");
    assert_eq!(current(app.keys("nnn")), "C8.5");
    assert_eq!(current(app.press(Up)), "H8+7");
    assert_eq!(current(app.press(End).keys("[").press(Right)), "H8+7");
    assert_eq!(styled(&mut app, Modifier::ITALIC), "Thecentralcannonaimsatthegeneral.");
}

#[test]
fn the_current_move_stays_in_view_in_a_long_record() {
    let mut app = game(&shuffles(300));
    assert_eq!(current(app.press(End)), "h2e2");
    assert_eq!(
        current(app.press(Left).shows("Red to move").shows("├───炮──┼───┼───┼───┼───┼───炮")),
        "g7h9"
    );
    assert_eq!(current(app.press(Home).press(Right)), "h0g2");
}

#[test]
fn a_move_is_reached_by_the_number_that_the_list_gives_it() {
    let mut app = game(XIANGQI);
    app.keys("g7x").shows("Go to move 7").press(Backspace).keys("２").press(Enter);
    assert_eq!(current(app.lacks("Go to move")), "马二进三");
    assert_eq!(current(app.keys("g1").press(Esc)), "马二进三");
    assert_eq!(current(app.keys("g99999999999").press(Enter)), "车９平８");
    assert_eq!(current(app.keys("g0").press(Enter)), "");
    assert_eq!(current(game(SHOGI).keys("g2").press(Enter)), "△３四歩");
}

#[test]
fn autoplay_starts_at_once_and_a_key_stops_it() {
    let mut app = game(&shuffles(100));
    assert_ne!(current(app.keys(" ").shows("· autoplay")), "");
    app.keys(" ").lacks("autoplay").keys(" ").shows("autoplay").press(Left).lacks("autoplay");
}

#[test]
fn autoplay_makes_a_move_at_each_beat_until_the_line_ends() {
    let mut context = context(TestHost::default());
    let mut game = Game::new(context.app.document(OpenGame::new(read(XIANGQI))));
    let _ = game.obey(Command::Autoplay, &mut context);
    let start = Instant::now();
    let moved = [1, 1, 2, 3, 4].map(|beats| game.poll(start + PACE * beats));
    assert_eq!(moved, [true, false, true, true, false]);
}

#[test]
fn a_click_shows_a_move_and_the_wheel_scrolls() {
    assert_eq!(current(game(XIANGQI).click("炮８平５").shows("Red to move")), "炮８平５");
    let mut app = game(&shuffles(100));
    app.shows(" 1. h0g2").app.point(Pointer::Scroll((50, 10).into(), 2));
    assert_eq!(current(app.lacks(" 1. h0g2").click("g7h9")), "g7h9");
}

#[test]
fn a_comment_longer_than_the_screen_scrolls_to_its_end() {
    let mut app = game(&format!("1. h2e2 h9g7 {{{} Finis}} *", "word ".repeat(400)));
    app.press(End).shows("h9g7").lacks("Finis").keys(&"j".repeat(30)).shows("Finis");
}

#[test]
fn coordinates_are_shown_in_chinese_to_a_reader_of_chinese() {
    let mut app = game("[DhtmlXQ]\n[DhtmlXQ_movelist]7747[/DhtmlXQ_movelist]\n[/DhtmlXQ]");
    app.shows("h2e2").keys("L").shows("炮二平五").shows("红方走棋");
    app.app.context.language = Language::Japanese;
    app.shows("h2e2");
}

#[test]
fn an_unplayable_move_is_named_with_its_line_and_cause() {
    let mut app = game("[Game \"Chinese Chess\"]\n1. h2e2 h9g7\n2. e5e6 i9h9 *");
    assert_snapshot!("unplayable", above_keys(app.press(End)));
}

#[test]
fn control_characters_never_reach_the_screen() {
    let text =
        "[Red \"a\x1b[2J\u{9b}\"]\n[Event \"\x07\"]\n1. h2e2 {\x1b]0;x\x07\u{202e}} h9\x1bg7 *";
    let screen = game(text).press(End).shows("a�[2J�").text();
    assert!(!screen.chars().any(|c| c.is_control() && c != '\n' || c == '\u{202e}'));
}

#[test]
fn a_game_that_cannot_be_read_is_a_message() {
    let load = Box::new(|| Err(Error::other("a.pgn: error: it has\x1b gone")));
    let mut app = Harness::new(|context| open(Wanted { load, ..source(XIANGQI) }, context));
    assert!(!app.press(Right).shows("a.pgn: error: it has� gone").app.has_quit());
    assert!(app.press(Esc).app.has_quit());
}

#[test]
fn steps_asked_for_while_the_game_is_read_are_taken() {
    let (finish, gate) = mpsc::channel();
    let load =
        Box::new(move || gate.recv().map(|()| OpenGame::new(read(XIANGQI))).map_err(Error::other));
    let mut app = Harness::new(|context| {
        let mut screen = open(Wanted { load, ply: Some(1), ..source(XIANGQI) }, context);
        let _ = screen.obey(Command::Next, context);
        finish.send(()).unwrap();
        screen
    });
    assert_eq!(current(&mut app), "马８进７");
}

#[test]
fn the_page_keys_ask_the_list_below_for_a_neighbour_that_exists() {
    let last = || Wanted { place: Some((2, 2)), ..source(XIANGQI) };
    let mut app = Harness::new(|context| open(last(), context));
    app.press(PageDown).shows("Game 2 of 2 · game").shows("no other game");
    let context = &mut app.app.context;
    let next = open(last(), context).obey(Command::PreviousGame, context);
    assert!(matches!(next, Next::CloseThen(Command::PreviousGame)));
}

#[test]
fn a_preview_shows_how_a_game_ends_and_how_a_problem_starts() {
    let preview = |text: &str| {
        let mut context = context(TestHost::default());
        let mut preview = GamePreview::new(Arc::new(read(text)));
        let mut terminal = Terminal::new(TestBackend::new(44, 24)).unwrap();
        let frame = terminal.draw(|frame| preview.draw(frame, frame.area(), &mut context)).unwrap();
        frame.buffer.content.iter().map(|cell| cell.symbol().trim()).collect::<String>()
    };
    let game = preview(XIANGQI);
    assert!(game.starts_with("帥红方2100將黑方1-0") && game.contains("炮──┼───傌"), "{game}");
    let problem = preview("[FEN \"3k5/9/9/9/9/9/9/9/9/R3K4 w\"]\n1. a0d0 *");
    assert!(problem.contains("俥──┴───┴───┴───帥"), "{problem}");
}
