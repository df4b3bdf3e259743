//! Files are laid out as other programs need them. `tests/peers` runs those that can be installed.

use qifu_core::{Encoding, Format, Loss, Record, Writer};

fn write(record: &Record, format: Format) -> (String, Vec<Loss>) {
    let written = Writer::new(format).write(record).unwrap();
    (String::from_utf8(written.bytes).unwrap(), written.losses)
}

fn from_kif(text: &str, format: Format) -> (String, Vec<Loss>) {
    write(&Format::Kif.read(text)[0], format)
}

#[test]
fn a_variation_is_one_line_of_pgn_however_long() {
    let long = "2. c3c4 {一\n二} g6g5 (2... c6c5 3. c4c5) 3. b0c2 b9c7 4. a0b0 a9b9 5. b2b6 i9h9";
    let record = &Format::Pgn.read(&format!("1. h2e2 h9g7 2. h0g2 ({long}) (2. g3g4) i9h9 *"))[0];
    let (text, losses) = write(record, Format::Pgn);
    let lines = text.split_once("\n\n").unwrap().1.lines();
    let (variations, main): (Vec<_>, Vec<_>) = lines.partition(|line| line.starts_with('('));
    assert_eq!(main, ["1. 炮二平五 马８进７", "2. 马二进三", "2... 车９平８", "*"]);
    assert!(variations.len() == 2 && variations.iter().all(|line| line.ends_with(')')));
    let back = &Format::Pgn.read(&text)[0];
    assert!(back.nodes().any(|node| node.comment() == "一\n二") && losses.is_empty());
}

#[test]
fn nothing_follows_the_summary_in_ki2() {
    let (text, losses) = from_kif("1 ７六歩(77)\n*初手\n2 投了\n*早い", Format::Ki2);
    assert_eq!(text, "手合割：平手\n\n▲７六歩\n*初手\n*早い\nまで1手で先手の勝ち\n");
    assert_eq!(losses, [Loss::EndingNotes(1)]);
}

#[test]
fn kif_has_no_summary_for_a_rare_ending() {
    for word in ["入玉勝ち", "最大手数", "引き分け", "待った", "不戦勝", "不戦敗"]
    {
        let (text, losses) = from_kif(&format!("1 ７六歩(77)\n2 {word}"), Format::Kif);
        assert!(text.ends_with(&format!("2 {word}\n")) && losses.is_empty(), "{text}");
    }
}

#[test]
fn the_numbers_of_kif_tell_how_many_moves_came_before() {
    let start = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b -";
    for (sfen, m) in [("4k4/9/9/9/9/9/9/9/4K4 b G", "G*5e"), (start, "7g7f")] {
        let record = &Format::Usi.read(&format!("position sfen {sfen} 41 moves {m}"))[0];
        let (text, losses) = write(record, Format::Kif);
        assert!(!text.contains("手数＝") && losses.is_empty(), "{text}");
        assert_eq!(Format::Kif.read(&text)[0].start().move_number(), 41);
    }
}

#[test]
fn without_numbers_the_count_of_moves_looks_like_a_header() {
    let record = &Format::Kif.read("手合割：平手\n手数＝40\n盤面反転")[0];
    for (format, lines) in
        [(Format::Kif, "手数＝40：\n盤面回転\n"), (Format::Ki2, "手数＝40：\n盤面反転：\n")]
    {
        let (text, losses) = write(record, format);
        assert!(text.contains(lines) && losses.is_empty(), "{text}");
        let back = &format.read(&text)[0];
        assert_eq!((back.start().move_number(), back.is_flipped()), (41, true));
        assert!(back.problems().is_empty() && back.tags().next().is_none());
    }
}

#[test]
fn usi_ends_in_resign_only_if_it_did() {
    let (text, losses) = from_kif("1 ７六歩(77)\n2 投了", Format::Usi);
    assert_eq!(text, "position startpos moves 7g7f\n");
    assert_eq!(losses, [Loss::Ending("投了".to_owned()), Loss::Outcome]);
    let usi = "position startpos moves 7g7f resign\n";
    assert_eq!(write(&Format::Usi.read(usi)[0], Format::Usi), (usi.to_owned(), vec![]));
}

#[test]
fn files_for_windows_have_cr_lf() {
    let shogi = &Format::Kif.read("1 ７六歩(77)\n*a\n*b")[0];
    let xiangqi = &Format::Pgn.read("1. h2e2 {a\nb} *")[0];
    for (record, format, encoding, end) in [
        (shogi, Format::Kif, Encoding::ShiftJis, "\r\n"),
        (shogi, Format::Kif, Encoding::Utf8, "\r\n"),
        (shogi, Format::Ki2, Encoding::ShiftJis, "\r\n"),
        (shogi, Format::Csa, Encoding::ShiftJis, "\r\n"),
        (shogi, Format::Csa, Encoding::Utf8, "\n"),
        (xiangqi, Format::Pgn, Encoding::Gbk, "\r\n"),
        (xiangqi, Format::Pgn, Encoding::Utf8, "\n"),
    ] {
        let mut writer = Writer::new(format);
        writer.encoding = Some((encoding, |text, _, _| text.as_bytes().to_vec()));
        let bytes = [writer.write(record).unwrap().bytes, writer.separator()].concat();
        let text = String::from_utf8(bytes).unwrap();
        assert!(!text.replace(end, "").contains(['\r', '\n']), "{format:?}: {text:?}");
    }
}
