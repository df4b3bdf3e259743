//! Changing a game with the keyboard.

use ratatui::crossterm::event::KeyCode::*;
use ratatui::layout::Position;

use super::open;
use super::tests::{SHOGI, XIANGQI, current, game, shuffles, source};
use crate::testing::{Harness, TestHost};

#[test]
fn moves_are_typed_one_after_another_in_any_notation() {
    let mut app = game(XIANGQI);
    app.keys("ic3c4").press(Enter).keys("C8.5").press(Enter).keys("马八进七").press(Enter);
    app.shows("Type a move").shows("兵七进一 炮８平５").shows("马八进七");
    app.control('z').shows("Red to move").control('y').shows("Black to move");
    assert_eq!(current(app.press(Esc).lacks("›")), "马八进七");
}

#[test]
fn the_list_narrows_and_tab_or_a_click_chooses_from_it() {
    let mut app = game(SHOGI);
    app.keys("i").shows(" 30").keys("58").shows("５八金左").shows("５八飛").lacks(" ２六歩");
    let chosen = current(app.press(Tab).press(Down).press(BackTab));
    assert_eq!(current(app.press(Enter)), format!("▲{chosen}"));
    assert_eq!(current(app.keys("84").click("８四歩")), "△８四歩");
}

#[test]
fn a_refused_move_stays_in_the_field_with_its_reason() {
    let mut app = game(XIANGQI);
    app.keys("ia0a5").shows("No legal move starts so").press(Enter).shows("is illegal:");
    app.shows("› a0a5").press(Backspace).keys("1").press(Enter).shows("车九进一");
}

#[test]
fn a_corrected_move_lets_the_rest_play() {
    let mut app = game("1. h2e2 h9g7 2. e5e6 i9h9 *");
    app.press(End).press(Left).shows("could not be played").keys("rh0g2").press(Enter);
    app.lacks("could not").lacks("Correct this").press(End).shows("Red to move");
}

#[test]
fn lines_are_promoted_reordered_cut_deleted_and_brought_back() {
    let mut app = game(XIANGQI);
    app.keys("]2P")
        .shows("(1… 马８进７")
        .keys(">")
        .shows("(1… 炮８平５")
        .keys("D")
        .lacks("炮８平５");
    app.keys("D").shows("This is the main line").press(End).press(Delete).lacks("车９平８");
    app.press(Home).keys("X").shows("no moves");
    (0..5).for_each(|_| _ = app.control('z'));
    app.lacks("Not saved").shows("(1… 炮８平５").control('z').shows("nothing to undo");
}

#[test]
fn a_long_record_s_list_follows_its_edits() {
    let mut app = game(&shuffles(300));
    assert_eq!(current(app.press(End).keys("ia6a5").press(Enter).press(Esc)), "a6a5");
    assert_eq!(current(app.keys("dd").lacks("a6a5").lacks("h2e2")), "g7h9");
}

#[test]
fn an_edit_in_a_long_record_is_listed_without_waiting_and_the_rest_is_still_reached() {
    let mut app = game(&shuffles(1000));
    app.press(End).press(Left).press(Left);
    app.app.press(Char('d').into());
    app.cursor();
    assert!(!app.app.is_busy());
    app.shows("1995.").click("1995.").lacks("2001.");
    let at = app.find("1995.");
    app.drag(Position::new(at.x + 7, at.y), Position::new(at.x + 7, at.y)).keys("X");
    app.lacks("1996.").press(Home).shows(" 2.").press(End).shows("1995.");
    app.keys("k").lacks("1995.").shows("1990.").keys(&"k".repeat(150)).shows("1540.");
}

#[test]
fn a_wide_record_is_listed_the_same_after_an_edit_and_its_undoing() {
    let long = "h9g7 h0g2 g7h9 g2h0 ".repeat(300);
    let mut app = game(&format!("1. h2e2 b9c7 (1... c6c5 c3c4 (2. a3a4) {long}) (1... a6a5) *"));
    app.press(Right).press(Right);
    let before = app.text();
    assert_eq!(app.keys("!1").control('z').text(), before);
    app.press(Down).press(Right).shows("(2. a3a4)").click("a3a4").keys("D").lacks("a3a4");
}

#[test]
fn a_line_is_ended() {
    game(SHOGI).press(Right).keys("#").click("Resignation").shows("Resignation · Sente wins");
}

#[test]
fn a_comment_takes_every_letter_and_is_one_step_to_undo() {
    let mut app = game(SHOGI);
    app.press(Right).keys("aq?d 角道").shows("Not saved").press(Enter).paste("一\r二\x1b[2J");
    app.press(Up).press(Home).keys("第").press(Esc);
    app.shows("│ q?d 角道").shows("│ 第一").shows("│ 二�[2J");
    app.control('z').lacks("角道").lacks("Not saved");
}

#[test]
fn a_menu_s_undo_closes_the_comment_that_it_may_lead_away_from() {
    let mut app = game(SHOGI);
    app.keys("i58金右").press(Enter).press(Esc).keys("a").press(F(9)).keys("undo").press(Enter);
    app.lacks("New line").lacks("５八金右");
}

#[test]
fn the_terminal_s_cursor_follows_wide_characters_round_a_line_s_end() {
    let mut app = game(SHOGI);
    let start = app.keys("a").cursor();
    assert_eq!(app.keys("先手a").cursor(), Position::new(start.x + 5, start.y));
    let last = app.keys(&"歩".repeat(24)).keys("終").find("終");
    assert_eq!((app.cursor(), last.y), (Position::new(last.x + 2, last.y), start.y + 1));
    let second = Position::new(start.x + 2, start.y);
    app.drag(second, second).keys("の").shows("先の手a");
}

#[test]
fn marks_bookmarks_and_typed_arrows_are_shown() {
    let mut app = game(SHOGI);
    app.press(Right).keys("!5").shows("７六歩?").keys("B急所").press(Enter).shows("急所");
    app.keys("Azz").press(Enter).shows("Give a square").control('u').keys("R5754").press(Enter);
    app.lacks("Squares").shows("┃").keys("Z").lacks("┃");
}

#[test]
fn the_form_changes_headers_and_adds_one() {
    let mut app = game(XIANGQI);
    app.keys("H开局").press(Tab).control('u').keys("Cup").click("‹").press(Right);
    app.press(PageDown).keys("雨").press(Enter).shows("Give the header a name");
    app.press(Up).keys("Weather").press(Esc).shows("Drop what").press(Enter).press(Enter);
    app.shows("开局").shows("Cup").shows("0-1").lacks("Club night").keys("h").shows("Weather");
}

#[test]
fn pasted_text_becomes_moves_here_or_a_new_game() {
    let mut app = game(XIANGQI);
    app.paste("c3c4 g6g5").press(Enter).shows("兵七进一 卒７进１");
    app.paste(SHOGI).press(Enter).shows("do not follow").paste(SHOGI).keys("2").shows("先生");
    app.press(Esc).shows("兵七进一").paste("qqq").keys("2").shows("Pasted: ");
}

#[test]
fn the_clipboard_is_read_or_else_the_terminal_s_paste_is_awaited() {
    let host = TestHost { clipboard: "g3g4".into(), ..TestHost::default() };
    Harness::in_host(host, |context| open(source(XIANGQI), context)).keys("V").shows("兵三进一");
    let mut app = game(XIANGQI);
    app.keys("V").shows("Paste now").paste("g3g4").shows("兵三进一");
    app.keys("a").control('v').paste("A note").press(Esc).shows("│ A note");
}

#[test]
fn every_box_and_field_fits_any_window_in_every_language() {
    let mut app = game(SHOGI);
    app.press(Right);
    for size in [(1, 1), (7, 3), (30, 10), (44, 30), (200, 60)] {
        app.size = size;
        for key in "iar!BAH#Vp".chars() {
            assert!(!app.press(Char(key)).press(Down).press(Esc).app.has_quit(), "{key}");
        }
        app.keys("L");
    }
}
