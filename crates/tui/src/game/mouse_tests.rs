//! Moving pieces and drawing with the mouse.

use qifu_core::ShapeColor;
use qifu_settings::BoardStyle;
use ratatui::crossterm::event::KeyCode::*;
use ratatui::layout::Position;
use ratatui_image::picker::ProtocolType;

use super::tests::{XIANGQI, current, game};
use crate::pictures::Pictures;
use crate::screen::Gesture;
use crate::testing::Harness;

/// Each piece but the pawns is the only one with its character, so a test can find it on the screen.
const HANDS: &str = "position sfen 4k4/9/9/9/4l4/9/9/9/K8 b G10PNr 1";
const SIZES: [(u16, u16); 6] = [(80, 16), (80, 24), (100, 36), (120, 42), (150, 56), (44, 44)];

/// The middle of a xiangqi point, on the text board of an 80×24 window.
fn point(app: &mut Harness, name: &str) -> Position {
    let corner = app.find("1   2   3");
    let [file, rank] = [name.as_bytes()[0] - b'a', b'9' - name.as_bytes()[1]].map(u16::from);
    Position::new(corner.x + 4 * file, corner.y + 1 + 2 * rank)
}

fn tap<'a>(app: &'a mut Harness, name: &str) -> &'a mut Harness {
    let at = point(app, name);
    app.drag(at, at)
}

fn drag<'a>(app: &'a mut Harness, from: &str, to: &str) -> &'a mut Harness {
    let (from, to) = (point(app, from), point(app, to));
    app.drag(from, to)
}

#[test]
fn two_clicks_or_a_drag_follow_the_record_or_start_a_variation() {
    let mut app = game(XIANGQI);
    assert_eq!(tap(&mut app, "h0").text().matches('●').count(), 2);
    tap(tap(&mut app, "h2"), "e2").lacks("●");
    assert_eq!(current(&mut app), "炮二平五!");
    assert_eq!(current(drag(&mut app, "c6", "c5").shows("● Not saved")), "卒３进１");
}

#[test]
fn a_refused_move_says_why_and_free_mode_takes_it() {
    let mut app = game(XIANGQI);
    drag(&mut app, "a0", "a5").shows("is illegal:").lacks("Not saved");
    drag(&mut app, "a6", "a5").shows("It is Red's move").keys("F").press(Home).shows("· Free mode");
    drag(&mut app, "a6", "a5").shows("Not saved").keys("F").lacks("· Free mode");
}

#[test]
fn escape_puts_a_piece_back_before_it_closes_the_game() {
    let mut app = game(XIANGQI);
    assert!(!tap(&mut app, "h2").shows("●").press(Esc).lacks("●").app.has_quit());
}

#[test]
fn pieces_and_hands_are_hit_in_every_style_and_from_either_side() {
    for (size, flips) in SIZES.into_iter().flat_map(|size| [(size, ""), (size, "f")]) {
        let mut app = game(HANDS);
        app.size = size;
        let (lance, knight) = (app.keys(flips).find("香"), app.find("桂"));
        // Rows are evenly spaced, and the lance is four from either king.
        let king =
            ["玉", "王"].into_iter().filter(|it| app.text().contains(it)).collect::<Vec<_>>()[0];
        let pitch = app.find(king).y.abs_diff(lance.y).div_euclid(4).max(1);
        let behind = if flips.is_empty() { lance.y - pitch } else { lance.y + pitch };
        app.drag(knight, Position::new(lance.x, behind)).shows("▲５四桂");

        let mut app = game("[FEN \"3k5/9/9/9/n8/9/9/9/9/R3K4 w\"] *");
        app.size = size;
        app.keys(flips).click("俥").click("馬").shows("Black to move").lacks("馬");
    }
}

#[test]
fn a_picture_takes_clicks_on_its_board_and_its_stands() {
    for flips in ["", "f"] {
        let mut app = game("position sfen 4k4/9/9/9/9/9/9/9/K8 b G 1");
        app.app.context.pictures = Pictures::pretend(ProtocolType::Kitty);
        app.app.context.settings.board = BoardStyle::Pictures;
        let buffer = app.keys(flips).settle();
        let cells =
            buffer.area.positions().filter(|&at| buffer[at].symbol().contains('\u{10eeee}'));
        let cells: Vec<Position> = cells.collect();
        let (first, bottom) = (cells[0], cells[cells.len() - 1].y);
        let right = app.find("─").x - 3;
        let middle = Position::new((first.x + right) / 2, (first.y + bottom) / 2);
        // The first piece in hand is a sixth of the way along its stand.
        let along = (bottom - first.y + 1) / 6;
        let gold = match flips {
            "" => Position::new(right - 3, first.y + along),
            _ => Position::new(first.x + 3, bottom - along),
        };
        app.drag(gold, middle).shows("▲５五金");
    }
}

#[test]
fn promotion_is_asked_only_where_it_is_a_choice() {
    let start = "position sfen 8k/P8/9/4S4/9/9/9/9/K8 b - 1";
    let forward = |app: &mut Harness, piece: &str| {
        let from = app.find(&format!("{piece}│"));
        app.drag(from, Position::new(from.x, from.y - 2));
    };
    let mut app = game(start);
    forward(&mut app, "歩");
    app.lacks("Promote?").shows("９一歩成").press(Home);
    forward(&mut app, "銀");
    app.shows("Promote?").click("Don't promote").shows("５三銀不成").press(Home);
    forward(&mut app, "銀");
    app.press(Enter).shows("５三銀成");
}

#[test]
fn the_right_button_draws_an_arrow_and_takes_it_off() {
    let mut app = game(XIANGQI);
    let (from, to) = (point(&mut app, "a3"), point(&mut app, "a5"));
    for is_drawn in [true, false] {
        app.gesture(Gesture::RightPress, from).gesture(Gesture::RightDrag, to).shows("┃");
        let text = app.gesture(Gesture::RightRelease(ShapeColor::Red), to).text();
        assert_eq!(text.contains('┃'), is_drawn);
    }
}
