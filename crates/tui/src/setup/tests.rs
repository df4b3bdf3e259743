use ratatui::crossterm::event::KeyCode::*;
use ratatui::layout::Position;

use crate::game::tests::{SHOGI, XIANGQI, game};
use crate::screen::Gesture;
use crate::testing::Harness;

/// Starts the game, and gives its position.
fn fen(app: &mut Harness) -> String {
    app.press(Enter).keys("c").app.context.copied.take().unwrap()
}

#[test]
fn a_new_game_starts_even_or_with_a_handicap_and_is_no_work_yet() {
    let mut app = game(XIANGQI);
    app.control('n').keys("2").click("Bishop").shows("Uwate to move").lacks("Not saved");
    app.press(Esc)
        .shows("Club night")
        .control('n')
        .keys("11")
        .shows("New game")
        .shows("Red to move");
}

#[test]
fn each_game_s_kings_have_their_own_name_in_chinese() {
    for (record, words) in [(XIANGQI, "只留将帅"), (SHOGI, "只留双玉")] {
        let mut app = game(record);
        app.app.context.language = qifu_view::Language::Simplified;
        app.keys("p").shows(words);
    }
}

#[test]
fn a_problem_is_set_up_by_keyboard() {
    let mut app = game(XIANGQI);
    app.control('n').keys("22").control('u').press(Up).press(Up).keys("S+");
    (0..6).for_each(|_| _ = app.press(Down));
    app.press(Delete);
    (0..7).for_each(|_| _ = app.press(Right));
    app.keys("++-").control('r').press(Tab).shows("Gote to move").control('z');
    assert_eq!(fen(&mut app), "4k4/9/4+S4/9/9/9/9/9/9 b G2r2b3g3s4n4l18p 1");
    app.shows("Not saved");
}

#[test]
fn the_mouse_moves_pieces_between_the_box_the_board_and_the_hands() {
    let mut app = game(SHOGI);
    let corner = app.keys("p").click("Clear all").find("┌");
    let square = |file: u16, rank: u16| {
        Position::new(corner.x + 2 + 4 * (9 - file), corner.y + 2 * rank - 1)
    };
    let (rook, stand) = (app.find("飛"), app.find("▲ なし"));
    app.drag(rook, square(2, 2)).gesture(Gesture::RightPress, square(2, 2));
    app.click("金").drag(stand, stand).drag(square(5, 9), square(5, 5));
    app.drag(square(5, 1), Position::new(79, 21));
    assert_eq!(fen(&mut app), "9/7+r1/9/9/4K4/9/9/9/9 b G 1");
}

#[test]
fn an_impossible_position_is_warned_of_and_taken() {
    let mut app = game(XIANGQI);
    app.keys("p").lacks("! ").keys("K").shows("! ");
    assert!(fen(&mut app).contains("/4K4/"));
}

#[test]
fn a_fen_is_pasted_and_leaving_asks_first() {
    let mut app = game(XIANGQI);
    app.keys("p").paste("9/9/9/9/9/9/9/9/4K4 b - 1").shows("other game");
    app.paste("3k5/9/9/9/9/9/9/9/9/4K4 b").shows("Black to move").control('c').shows("Drop what");
    app.press(Esc).shows("Piece box").press(Esc).keys("2").shows("Club night");
}
