//! Following a lesson: alternatives, marks, times and headers, in the reader's language.

use qifu_app::OpenGame;
use qifu_core::Format;
use qifu_view::Language;
use qifu_view::art::PieceSet;
use ratatui::crossterm::event::KeyCode::*;
use ratatui::style::{Color, Modifier};

use super::tests::{SHOGI, XIANGQI, game, styled};
use super::{Wanted, open};
use crate::testing::Harness;

/// Windows for each size of text board and of block board.
const SIZES: [(u16, u16); 5] = [(72, 16), (80, 24), (90, 35), (110, 40), (130, 52)];

fn lesson(format: Format, text: &str, language: Language) -> Harness {
    let record = format.read(text).remove(0);
    let load = Box::new(|| Ok(OpenGame::new(record)));
    Harness::new(|context| {
        context.language = language;
        open(Wanted { load, title: "lesson".into(), place: None, ply: None }, context)
    })
}

fn current(app: &mut Harness) -> String {
    styled(app, Modifier::REVERSED)
}

/// The characters on a ground of some colour.
fn on(app: &mut Harness, colour: u8) -> String {
    let buffer = app.settle();
    let cells = buffer.content.iter().filter(|cell| cell.bg == Color::Indexed(colour));
    cells.map(|cell| cell.symbol().trim()).collect()
}

#[test]
fn alternatives_are_listed_and_a_digit_or_a_click_plays_one() {
    let mut app = game(XIANGQI);
    app.lacks("alternatives").press(Right).shows("alternatives").shows("1 马８进７");
    assert_eq!(on(&mut app, 19), "21");
    assert_eq!(current(app.keys("2")), "炮８平５");
    assert_eq!(current(app.press(Right).keys("M")), "马８进７");
    assert_eq!(current(app.press(Left).keys("7")), "炮二平五!");
    assert_eq!(current(app.click("1 马８进７")), "马８进７");
}

#[test]
fn a_capture_of_the_next_piece_has_its_number_on_every_board() {
    for size in SIZES {
        let mut app = game("[FEN \"3k5/9/9/9/4p4/4P4/9/9/4R4/4K4 w\"]\n1. e4e5 (1. e1e2) *");
        app.size = size;
        assert_eq!(on(&mut app, 19), "12", "{}", app.text());
    }
}

#[test]
fn many_variations_are_folded_but_for_the_one_that_is_followed() {
    let long = "h9g7 h0g2 g7h9 g2h0 ".repeat(11);
    let mut app = game(&format!("1. h2e2 b9c7 (1... c6c5 {{Early.}} c3c4 {long}) 2. b0c2 *"));
    app.shows("(1… c6c5 …)").lacks("Early").lacks("c3c4");
    app.press(Right).keys("2").shows("Early").shows("c3c4");
    app.keys("M").lacks("c3c4").keys("v").shows("c3c4");
}

#[test]
fn a_long_comment_is_shown_from_its_top_and_once() {
    let words = "word ".repeat(400);
    let mut app = game(&format!("1. h2e2 {{First {words}}} h9g7 {{Second {words}}} *"));
    app.press(Right).keys("jjjj").lacks("First").press(Right);
    assert_eq!(app.text().matches("Second").count(), 1);
    app.press(Left).shows("First");
}

#[test]
fn check_is_marked_on_every_board() {
    let xiangqi = "[FEN \"3k5/9/9/9/9/9/9/9/9/R3K4 w\"]\n1. a0d0 *";
    let shogi = "position sfen 4k4/9/9/9/9/9/9/9/4K4 b R 1 moves R*5e";
    for size in SIZES {
        for (format, text, colour, royal) in
            [(Format::Pgn, xiangqi, 210, '將'), (Format::Usi, shogi, 124, '玉')]
        {
            let mut app = lesson(format, text, Language::English);
            app.size = size;
            assert_eq!(on(&mut app, colour), "");
            assert!(on(app.press(Right), colour).contains(royal), "{}", app.text());
            assert!(on(app.keys("f"), colour).contains(royal), "{}", app.text());
        }
    }
}

#[test]
fn arrows_and_marks_are_drawn_on_every_board() {
    for size in SIZES {
        let mut app = game("1. h2e2 {[%csl Ye0][%cal Gb2b5]} *");
        app.size = size;
        assert!(on(app.lacks("┃").press(Right).shows("┃"), 226).contains('帥'));
        assert!(on(&mut app, 120).contains('炮'));
        assert_eq!(on(&mut app, 28), "↑");
        assert_eq!(on(app.keys("f"), 28), "↓");
    }
}

#[test]
fn times_bookmarks_and_all_headers_can_be_seen() {
    let text = "戦型：矢倉\n備考：研究用\n1 ７六歩(77) ( 1:05/00:01:05)\n&序盤\n2 ３四歩(33) ( 0:07/00:00:07)";
    let mut app = lesson(Format::Kif, text, Language::Japanese);
    app.shows("0:07").shows("しおり：序盤").press(Right).shows("消費 1:05 / 1:05");
    app.lacks("研究用")
        .keys("h")
        .shows("戦型  矢倉")
        .shows("備考  研究用")
        .press(Esc)
        .lacks("矢倉");
}

#[test]
fn the_files_own_notation_is_still_a_choice() {
    game(SHOGI).lacks("(77)").keys("nnnnn").shows("as written").shows("▲７六歩(77)");
    let mut app = lesson(Format::Pgn, "1. h2e2 h9g7 *", Language::Traditional);
    app.shows("馬８進７").keys("nnnnn").shows("原文").shows("h9g7");
}

#[test]
fn chinese_and_japanese_are_never_italic_and_sente_is_black() {
    let mut app = game(SHOGI);
    assert_eq!(styled(app.shows("角交換"), Modifier::ITALIC), "");
    let buffer = app.settle();
    let mark = buffer.content.iter().rfind(|cell| cell.symbol() == "△").unwrap();
    assert_eq!((mark.fg, mark.bg), (Color::Indexed(16), Color::Indexed(180)));
}

#[test]
fn a_comment_takes_the_terminals_own_ink() {
    let buffer = game(XIANGQI).settle();
    let cell = buffer.content.iter().find(|cell| cell.modifier.contains(Modifier::ITALIC));
    assert_eq!(cell.unwrap().fg, Color::Reset);
}

#[test]
fn a_bad_move_is_told_above_the_board_with_its_cause_in_the_readers_language() {
    let mut app = lesson(Format::Kif, "1 ７六歩(77)\n2 ５五角打\n3 投了", Language::Japanese);
    let text = app.press(End).lacks("in hand").shows("持駒").text();
    let first = text.lines().next().unwrap();
    assert!(first.contains("は指せません") && !first.contains("勝ち"), "{text}");
}

#[test]
fn a_snippet_hides_its_next_move_and_its_stands() {
    let call = "[[!renderShogiBoard? &mysteryMoves=`1` &type=`3` \
        &moves=`s-7677,g-3433,s-2627,x,C:2,g-8483`]]";
    let mut app = lesson(Format::ShogiBoard, call, Language::English);
    app.lacks("なし").lacks("７六歩").press(Right).shows("2 △８四歩").lacks("２六歩");
    assert_eq!(current(app.press(Right).shows("Choose a move")), "▲７六歩");
    assert_eq!(current(app.keys("2").lacks("３四歩")), "△８四歩");
}

#[test]
fn red_can_have_the_mainlands_characters() {
    for size in SIZES {
        let mut app = game("1. h2e2 *");
        (app.size, app.app.context.settings.pieces) = (size, PieceSet::Simplified);
        app.shows("车").shows("帅").lacks("俥");
    }
}

#[test]
fn the_numbers_of_moves_to_one_square_do_not_touch() {
    for size in SIZES {
        let mut app = game("1. h2e2 (1. b2e2) (1. c0e2) (1. g0e2) *");
        app.size = size;
        let buffer = app.settle();
        let is_number = |cell: &ratatui::buffer::Cell| cell.bg == Color::Indexed(19);
        assert!(
            !buffer.content.windows(2).any(|pair| pair.iter().all(is_number)),
            "{}",
            app.text()
        );
        assert!(on(&mut app, 19).contains('1'), "{}", app.text());
    }
}
