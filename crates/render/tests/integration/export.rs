//! Exporting a game, or the position on its board.

use qifu_core::{Format, Node, Record, Variant};
use qifu_render::{Exported, Target};

fn export(target: Target, record: &Record, node: Node, name: &str) -> Exported {
    target.export(record, node, name, Default::default(), None).unwrap()
}

#[test]
fn a_position_is_the_one_on_the_board_in_a_variation_too() {
    let xiangqi = Format::Pgn.read("1. h2e2 h9g7 (1... b9c7 2. h0g2) 2. b0c2 {Good.} *");
    let shogi = Format::Kif.read("1 ７六歩(77)\n2 ３四歩(33)\n3 投了\n\n変化：2手\n2 ８四歩(83)\n");
    for (record, format) in [(&xiangqi[0], Format::Fen), (&shogi[0], Format::Sfen)] {
        assert!(record.nodes().any(Node::starts_variation));
        for node in record.nodes() {
            let Exported { bytes, losses, .. } = export(Target::Record(format), record, node, "a");
            let again = format.read(str::from_utf8(&bytes).unwrap());
            assert!(again[0].start().repeats(&node.position()), "ply {}", node.ply());
            assert_eq!(losses, []);
        }
    }
}

#[test]
fn the_ending_chooses_kif_s_encoding() {
    let (target, record) =
        (Target::Record(Format::Kif), &Format::Usi.read("startpos moves 7g7f")[0]);
    let is_utf8 = |name| str::from_utf8(&export(target, record, record.root(), name).bytes).is_ok();
    assert_eq!((is_utf8("a.kif"), is_utf8("a.kifu")), (false, true));
}

#[test]
fn a_name_gets_its_ending_once() {
    let kif = Target::Record(Format::Kif);
    let names = ["a", "a.KIFU", "a.png"].map(|name| kif.file_name(name));
    assert_eq!(names, ["a.kif", "a.KIFU", "a.png.kif"]);
    for variant in Variant::BOTH {
        assert_eq!(Target::all(variant)[0], Target::Record(Target::usual_format(variant)));
    }
}
