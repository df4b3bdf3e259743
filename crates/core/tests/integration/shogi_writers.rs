//! Writing KIF, KI2, BOD, CSA and JKF.

use qifu_core::{Format, Loss, Outcome, Record, Side, Writer};

const KIF: &str = "\
#KIF version=2.0 encoding=UTF-8
開始日時：2024/05/06 10:00:00
下手：青柳
上手：白川
手合割：香落ち
手数----指手---------消費時間--
*始め
   1 ３四歩(33)   ( 0:16/00:00:16)
   2 ７六歩(77)   ( 1:02/00:01:02)+
   3 ８八角成(22) ( 0:04/00:00:20)
   4 同　銀(79)
*取る
&急所
   5 投了
まで4手で下手の勝ち

変化：2手
   2 ５八金(49)
";

const BOD: &str = "\
後手の持駒：飛二　歩十七　
  ９ ８ ７ ６ ５ ４ ３ ２ １
+---------------------------+
| ・ ・ ・ ・ ・ ・ ・v圭v玉|一
| ・ ・ ・ ・ ・ ・ ・ ・ ・|二
| ・ ・ ・ ・ ・ ・ ・ ・ と|三
| ・ ・ ・ ・ ・ ・ ・ ・ ・|四
| ・ ・ ・ ・ ・ ・ ・ ・ ・|五
| ・ ・ ・ ・ ・ ・ ・ ・ ・|六
| ・ ・ ・ ・ ・ ・ ・ ・ ・|七
| ・ ・ ・ ・ ・ ・ ・ ・ ・|八
| ・ ・ ・ ・ ・ ・ ・ ・ ・|九
+---------------------------+
先手の持駒：なし
後手番
";

const WITH_MOVES: [Format; 4] = [Format::Kif, Format::Ki2, Format::Csa, Format::Jkf];

fn write(record: &Record, format: Format) -> (String, Vec<Loss>) {
    let written = Writer::new(format).write(record).unwrap();
    (String::from_utf8(written.bytes).unwrap(), written.losses)
}

fn from_kif(text: &str, format: Format) -> (String, Vec<Loss>) {
    write(&Format::Kif.read(text)[0], format)
}

#[test]
fn kif_is_written_as_it_was_read() {
    assert_eq!(from_kif(KIF, Format::Kif), (KIF.to_owned(), vec![]));
}

#[test]
fn ki2_has_the_moves_as_books_print_them() {
    let (text, losses) = from_kif(KIF, Format::Ki2);
    let expected = "\n*始め\n△３四歩    ▲７六歩    △８八角成  ▲同　銀\n*取る\n&急所\n\
        まで4手で下手の勝ち\n\n変化：2手\n▲５八金右\n";
    assert_eq!(text.split_once("香落ち\n").unwrap().1, expected);
    assert_eq!(losses, [Loss::Clocks(3)]);
}

#[test]
fn csa_has_the_main_line() {
    let expected = "'CSA encoding=UTF-8\nV3.0\nN+青柳\nN-白川\n$START_TIME:2024/05/06 10:00:00\n\
        PI11KY\n-\n'*始め\n-3334FU\nT16\n+7776FU\nT62\n-2288UM\nT4\n+7988GI\n'*[%bookmark 急所] 取る\n%TORYO\n";
    let losses = vec![Loss::Variations(1)];
    assert_eq!(from_kif(KIF, Format::Csa), (expected.to_owned(), losses));
}

#[test]
fn jkf_has_an_entry_to_a_line() {
    let expected = r#"{"header":{"先手":"\"青\""},
 "initial":{"preset":"HIRATE"},
 "moves":[
  {},
  {"move":{"color":0,"from":{"x":4,"y":9},"to":{"x":5,"y":8},"piece":"KI","relative":"R"},"comments":["a"],"forks":[[
  {"special":"CHUDAN"}]]},
  {"special":"TORYO"}
]}
"#;
    let kif = "先手：\"青\"\n1 ５八金(49)\n*a\n2 投了\n変化：1手\n1 中断";
    assert_eq!(from_kif(kif, Format::Jkf), (expected.to_owned(), vec![]));
}

#[test]
fn a_diagram_alone_is_bod_and_survives_every_format() {
    let record = &Format::Kif.read(BOD)[0];
    assert_eq!((record.format(), write(record, Format::Bod).0), (Format::Bod, BOD.to_owned()));
    for format in WITH_MOVES {
        assert_eq!(format.read(&write(record, format).0)[0].start(), record.start());
    }
}

#[test]
fn every_ending_reads_back_or_is_reported() {
    let words = "投了 詰み 切れ負け 反則負け 反則勝ち 入玉勝ち 不戦勝 不戦敗 千日手 持将棋 引き分け 最大手数 中断 封じ手 不詰 待った 停電";
    for (word, format) in words.split(' ').flat_map(|word| WITH_MOVES.map(|format| (word, format)))
    {
        let record = &Format::Kif.read(&format!("1 ７六歩(77)\n2 {word}"))[0];
        let (text, losses) = write(record, format);
        let again = &format.read(&text)[0];
        let is_kept = again.at_ply(2).action() == record.at_ply(2).action();
        assert!(is_kept || losses == [Loss::Ending(word.to_owned())], "{text}");
        assert_eq!(again.outcome(), record.outcome(), "{text}");
    }
}

#[test]
fn a_winner_without_an_ending_gets_a_header() {
    let record = &Format::Kif.read("1 ７六歩(77)\n*時間切れにて終局")[0];
    for format in [Format::Kif, Format::Ki2, Format::Jkf] {
        let (text, _) = write(record, format);
        assert!(text.contains("勝者"));
        assert_eq!(format.read(&text)[0].outcome(), Outcome::Win(Side::First));
    }
    assert_eq!(write(record, Format::Csa).1, [Loss::Outcome]);
}

#[test]
fn headers_are_never_taken_for_syntax() {
    let jkf = r#"{"header":{"先手":"a\n1 投了","*b":"c","後手の持駒":"金"},"moves":[{}]}"#;
    let (text, losses) = write(&Format::Jkf.read(jkf)[0], Format::Kif);
    assert!(text.contains("\n先手：a 1 投了\n手合割：平手\n"));
    let lost = Loss::Tags(vec!["*b".to_owned(), "後手の持駒".to_owned()]);
    assert_eq!(losses, [Loss::TagChanged("先手".to_owned()), lost]);
}

#[test]
fn ki2_stops_before_a_move_that_it_cannot_tell() {
    let (text, losses) = from_kif("1 ７六歩(77)\n2 ３五歩(33)\n3 ２六歩(27)", Format::Ki2);
    assert!(text.ends_with("\n▲７六歩\n"));
    assert_eq!(losses, [Loss::IllegalMove(2)]);
}
