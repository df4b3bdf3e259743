//! Shogi's diagram in the print theme, read back from its outlines.

use qifu_core::Format;
use qifu_view::art::Theme;
use qifu_view::{Diagram, Placed, Scene, Style};

const GLYPHS: &str = include_str!("../../src/art/book-glyphs.txt");

fn scene(format: Format, text: &str) -> Scene {
    let record = &format.read(text)[0];
    Diagram::new(record, record.at_ply(usize::MAX), Style::default().in_theme(Theme::Print)).scene()
}

/// The characters that are set in one group of glyphs: the upright ones, and the turned ones.
fn read(scene: &Scene, group: char) -> [String; 2] {
    let character = |item: &Placed| {
        let mut glyphs =
            GLYPHS.lines().filter_map(|line| line.strip_prefix(group)?.split_once(' '));
        glyphs.find(|(_, outline)| item.shapes[0].d == format!("M0 0{outline}")).map(|it| it.0)
    };
    [false, true].map(|is_turned| {
        scene
            .items
            .iter()
            .filter(|item| item.is_turned == is_turned)
            .filter_map(character)
            .collect()
    })
}

#[test]
fn pieces_are_bare_characters_and_the_last_move_is_bold() {
    let scene = scene(Format::Usi, "position sfen 4k4/9/9/9/9/9/9/9/4K4 b RG12p 1 moves G*5e");
    assert_eq!(
        (read(&scene, 'p'), read(&scene, 'g')),
        (["玉", "玉"].map(String::from), ["金", ""].map(String::from))
    );
    assert_eq!(read(&scene, 'h'), ["先手持駒飛", "後手持駒歩十二"]);
    assert_eq!(read(&scene, 'n')[0], "9一8二7三6四5五4六3七2八1九");
}

#[test]
fn hands_are_worded_as_in_books() {
    let tsume = scene(Format::Usi, "position sfen 4k4/9/4P4/9/9/9/9/9/9 b G2r2b3g4s4n4l17p 1");
    assert_eq!(read(&tsume, 'h'), ["先手持駒金", "後手持駒残り全部"]);
    let handicap = scene(Format::Kif, "手合割：二枚落ち\n1 ６二銀(71)\n");
    assert_eq!(read(&handicap, 'h'), ["下手持駒なし", "上手持駒なし"]);
}

#[test]
fn the_fullest_hand_stays_in_the_picture() {
    let scene = scene(Format::Usi, "position sfen 4k4/9/9/9/9/9/9/9/4K4 b 2R2B4G4S4N4L18P 1");
    assert_eq!(read(&scene, 'h')[0], "先手飛二角二金四銀四桂四香四歩十八");
    assert!(scene.items.iter().all(|item| item.at[1] + 62 < scene.size[1]));
}
