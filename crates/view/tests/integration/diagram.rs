//! The drawings, and where a picture puts them.

use qifu_core::{Format, Kind, Piece, Side, Variant};
use qifu_view::art::{Paint, PieceSet, Theme, art};
use qifu_view::{Diagram, Placed, Scene, Style};

fn diagram(format: Format, text: &str, style: Style) -> Diagram {
    let record = &format.read(text)[0];
    Diagram::new(record, record.at_ply(usize::MAX), style)
}

fn with_role(scene: &Scene, role: Paint) -> Vec<&Placed> {
    scene.items.iter().filter(|item| item.shapes[0].role == role).collect()
}

fn faces(scene: &Scene, piece: Piece) -> Vec<&Placed> {
    let art = art(piece.kind().variant());
    let face = &art.shapes[art.piece(piece).unwrap().characters];
    scene.items.iter().filter(|item| item.shapes == face).collect()
}

#[test]
fn no_two_pieces_of_a_side_have_the_same_face() {
    for (variant, count) in [(Variant::Xiangqi, 14), (Variant::Shogi, 28)] {
        let pieces = art(variant).pieces;
        assert_eq!(pieces.len(), count);
        for (index, a) in pieces.iter().enumerate() {
            for b in pieces[..index].iter().filter(|b| b.piece.side() == a.piece.side()) {
                assert!(a.characters != b.characters && a.latin != b.latin, "{a:?} {b:?}");
            }
        }
    }
}

#[test]
fn red_s_chariot_and_horse_can_have_black_s_characters() {
    let art = art(Variant::Xiangqi);
    let drawn = |piece, set| &art.shapes[art.piece(piece).unwrap().face(set)][0].d;
    for (set, faces) in [(PieceSet::Traditional, "車馬"), (PieceSet::Simplified, "车马")] {
        for (kind, face) in [Kind::Chariot, Kind::Horse].into_iter().zip(faces.chars()) {
            let [red, black] = Side::BOTH.map(|side| Piece::new(side, kind));
            assert_eq!(qifu_view::face(red, set), face.to_string());
            assert_eq!(drawn(red, set), drawn(black, set));
            assert_ne!(drawn(red, set), drawn(red, PieceSet::Characters));
        }
    }
}

#[test]
fn the_last_move_is_marked_from_either_side() {
    for (flip, from, to) in [(false, [1540, 1604], [940, 1604]), (true, [340, 604], [940, 604])] {
        let scene =
            diagram(Format::Pgn, "1. h2e2 1-0", Style::new(PieceSet::Characters, flip)).scene();
        assert_eq!(with_role(&scene, Paint::LastFrom)[0].at, from);
        assert_eq!(with_role(&scene, Paint::LastTo)[0].at, to);
    }
}

#[test]
fn a_king_in_check_is_marked() {
    let marked = |moves| {
        let text = format!("position sfen 4k4/9/9/9/9/9/9/9/4K4 b G 1 moves {moves}");
        let scene = diagram(Format::Usi, &text, Style::default()).scene();
        with_role(&scene, Paint::Check).iter().map(|mark| mark.at).collect::<Vec<_>>()
    };
    assert_eq!((marked("G*5b"), marked("G*5c")), (vec![[1300, 210]], vec![]));
}

#[test]
fn a_record_s_arrows_and_marks_are_drawn_from_either_side() {
    for (flip, from, tip) in [(false, [940, 1604], "M0-776"), (true, [940, 604], "M0 776")] {
        let (text, style) =
            ("1. h2e2 {[%cal Re2e6][%csl Be6]} *", Style::new(PieceSet::Latin, flip));
        let scene = diagram(Format::Pgn, text, style).scene();
        let arrow = with_role(&scene, Paint::ArrowRed)[0];
        assert!(arrow.at == from && arrow.shapes[0].d.starts_with(tip), "{arrow:?}");
        assert_eq!(with_role(&scene, Paint::ArrowBlue)[0].at[1], if flip { 1404 } else { 804 });
    }
}

#[test]
fn a_caption_is_wrapped_under_the_board_and_stays_text() {
    let plain = diagram(Format::Pgn, "1. h2e2 *", Style::default());
    let captioned = plain.clone().with_caption(&format!("<b>\n{}", "炮".repeat(30)));
    let (scene, board) = (captioned.scene(), plain.scene().size[1]);
    assert_eq!(scene.caption.len(), 3);
    assert!(
        scene.caption.iter().all(|line| (board + line.size..scene.size[1]).contains(&line.at[1]))
    );
    assert!(captioned.svg().contains(">&lt;b&gt;</text>"));
}

#[test]
fn a_drop_marks_one_square() {
    let text = "position sfen 4k4/9/9/9/9/9/9/9/4K4 b G 1 moves G*5e";
    let scene = diagram(Format::Usi, text, Style::default()).scene();
    assert!(with_role(&scene, Paint::LastFrom).is_empty());
    assert_eq!(with_role(&scene, Paint::LastTo)[0].at, scene.size.map(|length| length / 2));
}

#[test]
fn a_hand_is_on_its_owners_right_and_the_far_one_is_turned() {
    for flip in [false, true] {
        let text = "position sfen 4k4/9/9/9/9/9/9/9/4K4 b R12p 1";
        let scene = diagram(Format::Usi, text, Style::new(PieceSet::Characters, flip)).scene();
        let rook = faces(&scene, Piece::new(Side::First, Kind::Rook))[0];
        let pawn = faces(&scene, Piece::new(Side::Second, Kind::Pawn))[0];
        assert_eq!((rook.is_turned, pawn.is_turned), (flip, !flip));
        assert_eq!(rook.at[0] > pawn.at[0], !flip);
        // The coordinates, and the two digits of 12.
        assert_eq!(with_role(&scene, Paint::Label).len(), 3);
    }
}

#[test]
fn print_tells_xiangqis_sides_apart_without_colour() {
    let style = Style::new(PieceSet::Latin, false).in_theme(Theme::Print);
    let scene = diagram(Format::Pgn, "1. h2e2 *", style).scene();
    let ink = |role| with_role(&scene, role).iter().map(|it| it.colour(&it.shapes[0])).next();
    assert_eq!((ink(Paint::Red), ink(Paint::Black)), (Some([0, 0, 0, 255]), Some([255; 4])));
}

#[test]
fn an_svg_describes_itself_and_keeps_names_as_text() {
    let text = "[Red \"<script>&\u{1}\u{ffff}\"]\n[Black \"乙\"]\n1. h2e2 *";
    let svg = diagram(Format::Pgn, text, Style::default()).svg();
    assert!(svg.contains("&lt;script&gt;&amp;") && svg.contains("cannon e2"));
    for unwanted in ["<script", "\u{1}", "\u{ffff}", " id=", "<text", "href"] {
        assert!(!svg.contains(unwanted), "{unwanted}");
    }
}
