//! The keys for engines, graphs and drills. They need Fairy-Stockfish.

use ratatui::crossterm::event::KeyCode::*;

use super::tests::{XIANGQI, current, game};
use crate::testing::{Harness, folder};

const ANALYSED: &str = "手数----指手---------消費時間--\n**解析 0 深さ 9 評価値 40 読み筋 ▲７六歩(77) △３四歩(33)\n\
    1 ７六歩(77) ( 0:05/00:00:05)\n*A quiet start.\n**解析 0 深さ 9 評価値 45 読み筋 △８四歩(83) ▲６八銀(79)\n\
    2 ３四歩(33) ( 0:40/00:00:40)\n**解析 0 深さ 9 評価値 50 読み筋 ▲２六歩(27) △８四歩(83)\n\
    3 ６八銀(79) ( 0:01/00:00:06)\n**解析 0 深さ 9 評価値 -1800 読み筋 △８八角成(22)\n";

fn analysed() -> Harness {
    let mut app = game(ANALYSED);
    app.size = (110, 36);
    app
}

#[test]
fn a_file_s_analysis_is_a_graph_and_lines_and_not_text() {
    let mut app = analysed();
    app.shows("Chances").shows("A quiet start.").lacks("評価値").shows("+40 ▲７六歩 △３四歩");
    assert_eq!(current(app.keys("N").shows("Blunder. Better was ▲２六歩.")), "▲６八銀");
    app.keys("w").shows("Time ─").keys("w").lacks("Time ─").lacks("Chances");
}

#[test]
fn a_line_is_played_by_a_click_and_kept_by_a_key() {
    let mut app = analysed();
    app.press(Right).click("△８四歩").shows("An engine's line").keys("K").lacks("An engine's line");
    app.shows("Not saved").shows("(2 △８四歩");
}

#[test]
fn a_mistake_is_tried_again_without_its_answer_in_sight() {
    let mut app = analysed();
    app.keys("R").shows("The game had ▲６八銀").lacks("２六歩").keys("e").shows("No help");
    app.keys("i68銀").press(Enter).press(Esc).shows("is what was played").press(Enter);
    app.keys("i26歩").press(Enter).shows("is the best move");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Fairy-Stockfish")]
fn the_engine_gives_lines_analyses_and_plays() {
    let mut app = game(XIANGQI);
    app.size = (110, 36);
    app.keys("e").will_show("depth").keys("e").lacks("fairy-stockfish");
    app.keys("E1").will_show("Chances").control('z').lacks("Chances");
    app.keys("G").press(Enter).shows("Your move").keys("ih2e2").press(Enter).press(Esc);
    app.shows("thinking").will_show("Your move").keys("Q").shows("Resignation · You lose");
}

#[test]
fn a_folder_of_problems_is_drilled() {
    let problems = folder(&[("a.sfen", b"sfen 4k4/9/4P4/9/9/9/9/9/9 b GS 1 moves G*5b")]);
    let mut app = Harness::new(|context| super::drill(vec![problems.path().into()], context));
    app.shows("Problem 1 of 1").keys("iG*4b").press(Enter).press(Esc).will_show("Wrong: after △");
    app.press(Enter)
        .keys("iG*5b")
        .press(Enter)
        .press(Esc)
        .shows("comes back")
        .press(Enter)
        .shows("0 of 1");
}
