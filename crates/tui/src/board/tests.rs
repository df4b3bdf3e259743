use insta::assert_snapshot;
use qifu_settings::{BoardStyle, ThemeName};
use qifu_view::art::PieceSet;
use ratatui::crossterm::event::KeyCode::*;
use ratatui::style::{Color, Modifier};
use ratatui_image::picker::ProtocolType;

use crate::game::tests::{SHOGI, XIANGQI, above_keys, game, styled};
use crate::pictures::Pictures;
use crate::testing::Harness;
use crate::theme::Theme;

const LARGE: (u16, u16) = (110, 38);

fn at(app: &mut Harness, size: (u16, u16)) -> &mut Harness {
    app.size = size;
    app
}

#[test]
fn boards_grow_with_the_window() {
    for (name, text, steps) in [("xiangqi", XIANGQI, 1), ("shogi", SHOGI, 3)] {
        let mut app = game(text);
        (0..steps).for_each(|_| _ = app.press(Right));
        assert_snapshot!(name, above_keys(&mut app));
        assert_snapshot!(format!("{name}_small"), above_keys(at(&mut app, (72, 16))));
        assert_snapshot!(format!("{name}_blocks"), above_keys(at(&mut app, LARGE)));
        app.keys("f");
        assert_snapshot!(format!("{name}_huge_flipped"), above_keys(at(&mut app, (120, 50))));
    }
}

#[test]
fn a_key_chooses_the_style() {
    let mut app = game(XIANGQI);
    at(&mut app, LARGE).lacks("楚").keys("b").shows("俥────傌").keys("b").lacks("楚");
}

#[test]
fn pieces_can_be_latin_letters() {
    for size in [(80, 24), LARGE] {
        let (mut xiangqi, mut shogi) = (game(XIANGQI), game(SHOGI));
        xiangqi.app.context.settings.pieces = PieceSet::Latin;
        shogi.app.context.settings.pieces = PieceSet::Latin;
        at(&mut xiangqi, size).shows("Ｈ").shows("ｅ").lacks("俥");
        at(&mut shogi, size).keys("g3").press(Enter).shows("+B").shows("ｋ").lacks("玉");
    }
}

#[test]
fn the_last_move_is_tinted_where_it_left_and_where_it_arrived() {
    for size in [(80, 24), LARGE] {
        let buffer = at(&mut game(XIANGQI), size).press(Right).settle();
        let tinted = buffer.content.iter().filter(|cell| cell.bg == Color::Indexed(150));
        let characters: String = tinted.map(|cell| cell.symbol()).collect();
        assert!(characters.contains('炮') && characters.contains('┼'), "{characters}");
    }
}

#[test]
fn every_window_has_a_board_or_a_part_of_one() {
    for text in [XIANGQI, SHOGI] {
        let mut app = game(text);
        app.press(End).keys("g");
        for size in (0..130).step_by(7).flat_map(|x| [0, 1, 3, 17, 35, 60].map(|y| (x, y))) {
            let screen = at(&mut app, size).text();
            assert!(size.0 < 40 || size.1 < 17 || screen.contains(['仕', '玉']), "{screen}");
        }
    }
}

#[test]
fn a_terminal_that_shows_pictures_gets_one_unless_a_box_covers_it() {
    use ProtocolType::{Iterm2, Kitty, Sixel};
    for (protocol, mark) in [(Sixel, "\x1bP"), (Iterm2, "]1337;File"), (Kitty, "\u{10eeee}")] {
        let mut app = game(XIANGQI);
        app.app.context.pictures = Pictures::pretend(protocol);
        let has_picture = |app: &mut Harness| {
            app.settle().content.iter().any(|cell| cell.symbol().contains(mark))
        };
        assert!(has_picture(&mut app));
        let first = app.settle()[(20, 0)].clone();
        assert!(protocol != Kitty || app.press(Right).settle()[(20, 0)] != first);
        assert!(!has_picture(app.press(F(9))) && has_picture(app.press(Esc)));
        app.app.context.settings.board = BoardStyle::Blocks;
        assert!(!has_picture(app.shows("俥──傌")));
    }
}

#[test]
fn each_theme_has_its_own_background_and_only_the_256_colours() {
    let mut app = game(XIANGQI);
    for ground in [Color::Reset, Color::Indexed(255), Color::Indexed(18)] {
        let buffer = at(&mut app, LARGE).press(Right).settle();
        assert_eq!(buffer[(109, 0)].bg, ground);
        let mut colours = buffer.content.iter().flat_map(|cell| [cell.fg, cell.bg]);
        assert!(colours.all(|colour| matches!(colour, Color::Reset | Color::Indexed(16..))));
        app.keys("T");
    }
}

#[test]
fn without_colour_the_sides_the_last_move_and_the_selection_still_show() {
    let mut app = game(XIANGQI);
    app.app.context.has_colour = false;
    app.app.context.theme = Theme::new(ThemeName::Classic, false);
    let reversed = styled(at(&mut app, LARGE).press(Right), Modifier::REVERSED);
    assert!(reversed.contains('象') && !reversed.contains('相') && reversed.contains("炮二平五"));
    for style in [BoardStyle::Auto, BoardStyle::Blocks] {
        app.app.context.settings.board = style;
        assert_eq!(styled(&mut app, Modifier::UNDERLINED), "炮");
        assert!(app.settle().content.iter().all(|cell| [cell.fg, cell.bg] == [Color::Reset; 2]));
    }
}

#[test]
fn a_picture_has_the_records_arrows() {
    let [plain, marked] = ["1. h2e2 *", "{[%cal Gb2b6]} 1. h2e2 *"].map(|text| {
        let mut app = game(text);
        app.app.context.pictures = Pictures::pretend(ProtocolType::Iterm2);
        let buffer = app.settle();
        buffer.content.iter().map(|cell| cell.symbol().to_owned()).max_by_key(String::len).unwrap()
    });
    assert!(plain.contains("1337") && marked.contains("1337") && plain != marked);
}
