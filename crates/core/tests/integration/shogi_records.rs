//! KIF, KI2 and CSA, clean and as people really save them.

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use qifu_core::{Action, Ending, Field, Format, Record, Side};

const KIF: &str = "開始日時：2024/05/06
手合割：平手
先手：Heron(812)
後手：Badger
手数----指手---------消費時間--
   1 ７六歩(77)   ( 0:16/00:00:16)
*A note：with a colon
   2 ３四歩(33)   (61:02/01:01:02)+
&読み込み時表示
   3 ２二角成(88) ( 0:01/)
   4 同　銀(31)
   5 ４五角打
   6 投了
まで5手で先手の勝ち

変化：2手
   2 ８四歩(83)
";

const KI2: &str = "先手：Heron
後手：Badger
▲７六歩    △３四歩    ▲２二角成  △同　銀
▲４五角
まで5手で先手の勝ち

変化：2手
△８四歩
";

const CSA: &str = "V2.2
N+Heron
N-Badger
$EVENT:Spring, 2024
PI
+
+7776FU,T16
'*A note, with a comma
-3334FU
T1.25
+8822UM
-3122GI
+0045KA
%TORYO
";

const BOD: &str = "後手の持駒：残り全部
  ９ ８ ７ ６ ５ ４ ３ ２ １
+---------------------------+
| ・ ・ ・ ・v玉 ・ ・ ・ ・|一
| ・ ・ ・ ・ ・ ・ ・ ・ ・|二
| ・ ・ ・ ・ 全 ・ ・ ・ ・|三
| ・ ・ ・ ・ ・ ・ ・ ・ ・|四
| ・ ・ ・ ・ ・ ・ ・ ・ ・|五
| ・ ・ ・ ・ ・ ・ ・ ・ ・|六
| ・ ・ ・ ・ ・ ・ ・ ・ ・|七
| ・ ・ ・ ・ ・ ・ ・ ・ ・|八
| ・ ・ ・ ・ ・ ・ ・ ・ ・|九
+---------------------------+
先手の持駒：金　歩十二
";

const ALL: [(Format, &str); 4] =
    [(Format::Kif, KIF), (Format::Ki2, KI2), (Format::Csa, CSA), (Format::Kif, BOD)];

fn one(format: Format, text: &str) -> Record {
    let mut records = format.read(text);
    assert_eq!(records.len(), 1, "{text}");
    records.remove(0)
}

fn problems(record: &Record) -> Vec<String> {
    record.problems().iter().map(ToString::to_string).collect()
}

fn gist(record: &Record) -> String {
    let actions: Vec<Action> = record.nodes().map(|node| node.action()).collect();
    let (format, start, outcome) = (record.format(), record.start(), record.outcome());
    let has_name = !record.player(Side::Second).is_empty();
    format!("{format:?} {start:?} {actions:?} {outcome} {has_name} {:?}", problems(record))
}

fn gists(format: Format, text: &str) -> Vec<String> {
    format.read(text).iter().map(gist).collect()
}

#[test]
fn a_ki2_line_is_played_up_to_its_first_bad_move() {
    for (moves, played, listed) in [
        ("▲７六歩 △３四歩 ２六歩 ８四歩", 4, 4),
        ("▲７六歩 △３四歩\n２二角成 同　銀", 4, 4),
        ("▲７六歩 △３四ふ", 1, 2),
        ("▲７六歩 △３四歩 ２六ふ ８四歩 ▲２五歩", 2, 5),
    ] {
        let record = Format::Ki2.read(&format!("先手：Heron\n{moves}")).remove(0);
        assert_eq!((record.plies(), record.move_count()), (played, listed), "{moves}");
        assert_eq!(record.problems().len(), usize::from(played < listed), "{moves}");
    }
}

#[test]
fn an_unknown_handicap_is_the_only_error() {
    let record = Format::Kif.read("手合割：その他\n1 ７六歩(77)\n2 ３四歩(33)").remove(0);
    assert_eq!((record.plies(), record.move_count(), record.problems().len()), (0, 2, 1));
}

#[test]
fn the_three_formats_give_one_game() {
    for (format, text) in &ALL[..3] {
        let record = one(*format, text);
        assert_eq!(
            record.final_position().fen(),
            "lnsgkg1nl/1r5s1/pppppp1pp/6p2/5B3/2P6/PP1PPPPPP/7R1/LNSGKGSNL w b 6"
        );
        assert_eq!(record.at_ply(6).action(), Action::End(Ending::Resignation));
        assert_eq!((record.outcome().as_str(), record.player(Side::Second)), ("1-0", "Badger"));
        assert_eq!(problems(&record), [""; 0]);
    }
}

#[test]
fn kif_keeps_comments_clocks_and_bookmarks() {
    let record = one(Format::Kif, &format!("盤面反転\n{KIF}"));
    assert_eq!(record.at_ply(1).comment(), "A note：with a colon");
    let clock = record.at_ply(2).clock().unwrap();
    assert_eq!((clock.spent().as_secs(), clock.total()), (3662, Some(Duration::from_secs(3662))));
    assert_eq!(record.at_ply(3).clock().unwrap().total(), None);
    assert_eq!(record.opens_at(), record.at_ply(2));
    assert_eq!(record.rating(Side::First), Some(812));
    assert!(record.is_flipped());
}

#[test]
fn csa_keeps_commas_in_text_and_fractions_of_seconds() {
    let record = one(Format::Csa, CSA);
    assert_eq!(record.field(Field::Event), "Spring, 2024");
    assert_eq!(record.at_ply(1).comment(), "A note, with a comma");
    assert_eq!(record.at_ply(2).clock().unwrap().spent(), Duration::from_millis(1250));
}

#[test]
fn the_moves_decide_between_kif_and_ki2() {
    assert_eq!(one(Format::Kif, KI2).format(), Format::Ki2);
    assert_eq!(one(Format::Ki2, KIF).format(), Format::Kif);
}

#[test]
fn the_way_a_file_was_saved_changes_nothing() {
    let widen = |sign: char| match sign {
        '!'..='~' => char::from_u32(sign as u32 + 0xfee0).unwrap(),
        _ => sign,
    };
    for (format, text) in ALL {
        for saved in [
            text.replace('\n', "\r"),
            text.replace('\n', " 　\r\n\r\n\t"),
            text.replace('\n', "\n\u{feff}"),
            text.replace(' ', "　"),
            text.replace([' ', '　'], "\t"),
            text.replace([' ', '　'], ""),
            text.replace('：', ":").replace('７', "7").replace('２', "2"),
            text.chars().map(widen).collect(),
            text.to_lowercase(),
            format!("Practice games\n1 はじめに\n▲７六歩からの一局\n- 2024 -\n\n{text}"),
        ] {
            assert_eq!(gists(format, &saved), gists(format, text), "{saved}");
        }
    }
}

#[test]
fn joined_files_give_several_games() {
    for (format, text) in ALL {
        let expected = vec![gist(&one(format, text)); 3];
        assert_eq!(gists(format, &format!("{text}{text}\nThe third game\n{text}")), expected);
    }
    assert_eq!(Format::Csa.read(&format!("{CSA}/\n{CSA}/\n")).len(), 2);
    assert_eq!(Format::Kif.read("1 ７六歩(77)\n1 ２六歩(27)").len(), 2);
}

#[test]
fn a_header_after_the_moves_stays_with_its_game() {
    let record = one(Format::Kif, "1 ７六歩(77)\n2 投了\n終了日時：2024/05/06");
    assert_eq!(record.field(Field::EndDate), "2024/05/06");
}

#[test]
fn a_diagram_alone_is_a_position() {
    let start = one(Format::Kif, BOD).start().fen();
    assert_eq!(start, "4k4/9/4+S4/9/9/9/9/9/9 b G12P2r2b3g3s4n4l6p 1");
    let csa = one(Format::Csa, "P-51OU\nP+53NG00KI\nP-00AL\n-").start().fen();
    assert_eq!(csa, "4k4/9/4+S4/9/9/9/9/9/9 w G2r2b3g3s4n4l18p 1");
}

#[test]
fn numbers_go_on_from_a_diagram_in_the_middle_of_a_game() {
    for moves in ["42 ４一玉(51)\n変化：42手\n42 ６一玉(51)", "△４一玉\n変化：42手\n△６一玉"]
    {
        let record = one(Format::Kif, &format!("{BOD}手数＝41  ▲５三銀成  まで\n{moves}"));
        assert_eq!((record.start().turn(), record.start().move_number()), (Side::Second, 42));
        assert_eq!((record.root().children().count(), problems(&record)), (2, vec![]));
    }
}

#[test]
fn handicaps_give_gote_the_first_move() {
    let names = "香落ち 右香落ち 両香落ち 角落 飛車落ち 飛香落ち 2枚落ち 三枚落ち 四枚落ち 五枚落ち \
                 左五枚落ち 六枚落ち 左七枚落ち 右七枚落ち 八枚落ち 十枚落ち トンボ トンボ＋香 \
                 トンボ＋桂香 裸玉 歩三兵";
    let removed = [1, 1, 2, 1, 1, 2, 2, 3, 4, 5, 5, 6, 7, 7, 8, 10, 8, 6, 4, 19, 19];
    for (name, removed) in names.split(' ').zip(removed) {
        let record = one(Format::Kif, &format!("手合割：{name}\n1 ５二玉(51)"));
        assert_eq!((record.start().pieces().count(), record.plies()), (40 - removed, 1), "{name}");
    }
}

#[test]
fn results_are_found_wherever_they_are_told() {
    for (tail, result) in [
        ("まで1手で時間切れにより先手の勝ち", "1-0"),
        ("まで1手で先手の反則負け", "0-1"),
        ("まで1手で後手の勝ち", "0-1"),
        ("まで1手で千日手", "1/2-1/2"),
        ("*反則手にて終局", "0-1"),
        ("*時間切れにて終局", "1-0"),
        ("2 中断\n勝者：△", "0-1"),
        ("変化：1手\n1 ２六歩(27)\nまで1手で先手の勝ち", "*"),
    ] {
        let record = one(Format::Kif, &format!("1 ７六歩(77)\n{tail}"));
        assert_eq!((record.outcome().as_str(), problems(&record)), (result, vec![]), "{tail}");
    }
    let floodgate =
        "N+a\nN-b\n'black_rate:a+0f:3526.0\nPI\n+7776FU\n'summary:abnormal:b win:a lose";
    let record = one(Format::Csa, floodgate);
    assert_eq!((record.outcome().as_str(), record.rating(Side::First)), ("0-1", Some(3526)));
}

#[test]
fn a_fault_is_reported_with_its_line() {
    let (kif, csa) = (Format::Kif, Format::Csa);
    for (format, text, expected) in [
        (
            kif,
            "1 ５五角(77)",
            "1: error: ５五角(77) could not be played: sente has no bishop on 77",
        ),
        (kif, "1 ７六歩(77)\n2 ３四ふ(33)", "2: error: ３四ふ(33) could not be played"),
        (kif, "1 ７六歩(77)\nwhat?\n2 ３四歩(33)", "2: warning: \"what?\" is not a move"),
        (kif, "先手：a\n1 ７六ふ(77)", "2: error: this line was not understood"),
        (kif, "1 ７六歩(77)\n3 ３四歩(33)", "2: warning: move 2 is numbered 3"),
        (kif, "1 ７六歩(77)\n変化：5手\n5 ３四歩(33)", "2: error: this variation is left out"),
        (kif, "▲７六歩 ▲２六歩", "1: warning: sente moves twice in a row"),
        (kif, "▲７六歩\nまで9手で中断", "2: warning: the summary counts 9 moves, the line 1"),
        (kif, "手合割：その他\n1 ７六歩(77)", "1: error: その他 is no known handicap"),
        (kif, &BOD.replace('全', "象"), "6: error: the diagram has 象, which is no piece"),
        (kif, &BOD.replace(" 全", ""), "6: error: this rank of the diagram has 8 squares"),
        (kif, &BOD.replace("歩十二", "玉"), "14: error: the hand cannot be read"),
        (csa, "PI\n+7776XX", "2: error: +7776XX could not be played"),
        (csa, "PI\n+7776FU\nwhat?\n-3334FU", "3: warning: \"what?\" is not a move"),
        (csa, "PI55HI", "1: error: PI removes a piece that is not on 55"),
        (csa, "P1 * * * *-OU * * * *", "1: error: the board has no P2 line"),
    ] {
        let found = problems(&one(format, text));
        assert!(
            found.first().is_some_and(|first| first.starts_with(expected)),
            "{text}: {found:?}"
        );
    }
}

#[test]
fn moves_after_an_unplayable_one_are_listed() {
    let record = one(Format::Kif, &KIF.replace("３四歩(33)", "３四金(33)"));
    assert_eq!((record.plies(), record.move_count(), record.problems().len()), (1, 6, 1));
}

#[test]
fn the_samples_have_no_problems() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../samples/shogi");
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let format = if path.ends_with("club.csa") { Format::Csa } else { Format::Kif };
        let records = format.read(&std::fs::read_to_string(&path).unwrap());
        assert_eq!(records.len(), if format == Format::Csa { 5 } else { 1 });
        assert!(records.iter().all(|record| record.problems().is_empty()), "{path:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_spliced_file_still_gives_playable_trees(
        cuts in prop::collection::vec((any::<prop::sample::Index>(), 0..80usize), 1..12),
    ) {
        let odd = "手数＝99999999999\n0 パス\n変化：0手\nまで0手\n99999999999 投了\n";
        let signs: Vec<char> = [KIF, KI2, odd, BOD, CSA].concat().chars().collect();
        let pieces = cuts.iter().map(|(at, length)| signs[at.index(signs.len())..].iter().take(*length));
        let text: String = pieces.flatten().collect();
        for record in [Format::Kif, Format::Csa].iter().flat_map(|format| format.read(&text)) {
            for node in record.nodes().filter(|node| node.played().is_some()) {
                let from = node.played().and_then(|m| m.from());
                let before = node.parent().unwrap().position();
                prop_assert!(from.is_none_or(|from| before.piece_at(from) == node.piece()));
            }
        }
    }
}
