//! Arrows and marks, which comments hold as `[%cal]` and `[%csl]`.

use qifu_core::{Format, Merger, Notation, Reader, Record, Shape, ShapeColor, Variant, Writer};

const XIANGQI: &str =
    "{[%csl Ye0]} 1. h2e2 {Aims at [%cal Re2e6, Gb0c2][%csl Be6] the pawn.} h9g7 *";
const SHOGI: &str = "1 ７六歩(77)\n*[%cal G8h2b]\n*角道を開ける。[%csl R3c]\n2 ３四歩(33)";

fn shapes(variant: Variant, texts: &[&str]) -> Vec<Shape> {
    texts.iter().map(|text| Shape::parse(variant, text).unwrap()).collect()
}

fn notes(record: &Record) -> Vec<(&[Shape], &str)> {
    record.nodes().map(|node| (node.shapes(), node.comment())).collect()
}

#[test]
fn commands_become_shapes_and_leave_the_words() {
    let record = &Format::Pgn.read(XIANGQI)[0];
    let expected = shapes(Variant::Xiangqi, &["Be6", "Re2e6", "Gb0c2"]);
    assert_eq!(notes(record)[1], (&expected[..], "Aims at the pawn."));
    let arrow = expected[1];
    let squares = [arrow.from.unwrap(), arrow.to].map(|square| square.name(Variant::Xiangqi));
    assert_eq!((arrow.color, squares), (ShapeColor::Red, ["e2".into(), "e6".into()]));
    let record = &Format::Kif.read(SHOGI)[0];
    assert_eq!(notes(record)[1], (&shapes(Variant::Shogi, &["R33", "8822"])[..], "角道を開ける。"));
}

#[test]
fn a_command_that_cannot_be_read_stays_as_text() {
    for comment in ["[%cal Gz9z9]", "[%csl]", "[%cal Ga0a1", "[%clk 0:01:00]", "[%csl Ga0,é]"] {
        let record = &Format::Pgn.read(&format!("1. h2e2 {{{comment}}} *"))[0];
        assert_eq!(notes(record)[1], (&[][..], comment));
    }
}

#[test]
fn ranks_are_counted_as_the_moves_count_them() {
    let record = &Format::Pgn.read("1. h3e3 h10g8 {[%cal Gi10h10,Ga1a2]} *")[0];
    assert_eq!(record.at_ply(2).shapes(), shapes(Variant::Xiangqi, &["Gi9h9", "Ga0a1"]));
}

#[test]
fn every_format_keeps_them_or_says_that_it_cannot() {
    let reader = Reader::new(|bytes, _| encoding_rs::GBK.decode(bytes).0.into_owned());
    for record in [&Format::Pgn.read(XIANGQI)[0], &Format::Kif.read(SHOGI)[0]] {
        let formats = Format::WRITABLE.iter().filter(|format| format.variant() == record.variant());
        let mut writers: Vec<Writer> = formats.map(|&format| Writer::new(format)).collect();
        if record.variant() == Variant::Xiangqi {
            writers.push(Writer::new(Format::Pgn));
            writers.last_mut().unwrap().notation = Some(Notation::Uci);
        }
        for writer in writers {
            let written = writer.write(record).unwrap();
            if !written.losses.iter().any(|loss| loss.to_string().contains("comment")) {
                let mut back = Vec::new();
                reader.read(&written.bytes, &mut |record| back.push(record)).unwrap();
                assert_eq!(notes(&back[0]), notes(record), "{writer:?}");
            }
        }
    }
}

#[test]
fn merging_keeps_each_shape_once() {
    let mut merger = Merger::default();
    for game in Format::Pgn.read("1. h2e2 {[%csl Ge2]} *\n1. h2e2 {[%csl Ge2,Re6]} *") {
        merger.add(game);
    }
    let tree = merger.finish().next().unwrap();
    assert_eq!(tree.at_ply(1).shapes(), shapes(Variant::Xiangqi, &["Ge2", "Re6"]));
}
