//! Drilling problems, and the days on which they come back.

use qifu_app::Act;
use qifu_files::Cancel;

use crate::host::Page;
use crate::scripted::Board;

const ONE: &str = "sfen 4k4/9/4P4/9/9/9/9/9/9 b GS 1 moves G*5b";
/// It has no answer, and mates in three by 1f5b+.
const THREE: &str = "sfen 3sks3/9/4S4/9/9/8B/9/9/9 b S2rb4g4n4l18p 1";

fn page(problems: &[&str]) -> Page {
    let page = Page::new();
    page.host.put("/memory/problems.sfen", &problems.join("\n"));
    page
}

fn drill(page: &Page) -> Board {
    Board(page.app.drill(&["/memory/problems.sfen".into()], &Cancel::default()).unwrap())
}

#[test]
fn a_wrong_check_gets_its_defence_and_a_quiet_move_its_reason() {
    let mut board = drill(&page(&[THREE]));
    board.play("S*5b").says("Wrong: after △");
    assert_eq!(board.moves().split(' ').count(), 2);
    board
        .act(Act::GoOn)
        .play("1f2e")
        .says("is no check")
        .act(Act::GoOn)
        .play("1f5b+")
        .says("Correct");
    let mate = if board.moves().ends_with("4a5b") { "S*4b" } else { "S*6b" };
    board.play(mate).says("Solved. It comes back").act(Act::GoOn).says("0 of 1");
    assert!(!board.0.is_unsaved());
}

#[test]
fn another_mate_that_is_as_quick_is_right_and_a_slower_one_is_not() {
    let rooks =
        "[FEN \"3ak4/4a4/4b4/1N7/7R1/9/9/9/r2p1p3/4K4 w\"]\n1. b6c8 e9f9 2. h5f5 e8f7 3. f5f7 *";
    let page = Page::new();
    page.host.put("/memory/problems.sfen", rooks);
    assert_eq!(drill(&page).play("h5h9").says("Correct").moves().split(' ').count(), 2);
    drill(&self::page(&[ONE])).play("S*5b").says("no mate as quick");
}

#[test]
fn a_failed_problem_comes_back_first_on_later_days_until_it_is_learnt() {
    let page = page(&[THREE, ONE]);
    let mut board = drill(&page);
    board
        .play("1f5b+")
        .says("Correct")
        .act(Act::ShowAnswer)
        .act(Act::GoOn)
        .play("G*5b")
        .says("Solved!");
    board.act(Act::GoOn).says("You solved 1 of 2");
    let on = |day| {
        page.host.memory().day = day;
        drill(&page)
    };
    // With nothing due, there is a round of all.
    assert_eq!(on(0).standing().title, "Problem 1 of 2");
    for day in [1, 4, 11, 32] {
        assert_eq!(on(day - 1).standing().title, "Problem 1 of 2", "on day {day}");
        let mut board = on(day);
        assert_eq!(board.standing().title, "Problem 1 of 1");
        let mate = if board.play("1f5b+").says("Correct").moves().ends_with("4a5b") {
            "S*4b"
        } else {
            "S*6b"
        };
        board.play(mate).says("Solved!");
    }
    assert_eq!(on(999).standing().title, "Problem 1 of 2");
}

#[test]
fn games_are_no_problems_and_a_damaged_history_is_named_and_kept() {
    let page = page(&[ONE]);
    let error =
        |path: &str| page.app.drill(&[path.into()], &Cancel::default()).err().unwrap().to_string();
    assert!(error("/memory/games.pgn").starts_with("There are no problems here"));
    page.host.put("/memory/drills.json", "{\"version\":1,");
    let error = error("/memory/problems.sfen").replace('\\', "/");
    assert!(error.starts_with("/memory/drills.json: error: "), "{error}");
}
