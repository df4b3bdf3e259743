//! Setting and renaming headers, and stripping a record.

use qifu_core::{Format, HeaderError, Outcome, Record, Side, Strip, Writer};

fn read(format: Format, text: &str) -> Record {
    format.read(text).remove(0)
}

fn through(format: Format, record: &Record) -> Record {
    read(format, &String::from_utf8(Writer::new(format).write(record).unwrap().bytes).unwrap())
}

fn headers(record: &Record) -> Vec<(&str, &str)> {
    record.tags().map(|tag| (tag.name, tag.value)).collect()
}

const GAMES: [(Format, &str); 5] = [
    (Format::Pgn, "[Red \"甲\"]\n1. h2e2 *"),
    (Format::Pgn, "1. h2e2 *"),
    (Format::Kif, "先手：甲\n1 ７六歩(77)\n2 投了"),
    (Format::Kif, "1 ７六歩(77)"),
    (Format::Csa, "N+甲\nPI\n+\n+7776FU\n%TORYO"),
];

#[test]
fn a_header_is_set_by_its_name_in_any_format() {
    for (format, text) in GAMES {
        for [player, event] in
            [["Red", "EVENT"], ["红方", "赛事"], ["先手", "棋戦"], ["FIRST", "$EVENT"]]
        {
            let mut record = read(format, text);
            record.set_header(player, "乙").unwrap();
            record.set_header(event, "春").unwrap();
            let record = through(format, &record);
            assert_eq!((record.player(Side::First), record.event()), ("乙", "春"), "{text}");
            assert_eq!(record.tags().count(), 2);
        }
    }
}

#[test]
fn an_empty_value_removes_every_header_of_that_meaning() {
    let mut record =
        read(Format::Kif, "対局日：2001/01/02\n備考：a\n開始日時：2001/01/02 10:00\n1 ７六歩(77)");
    record.set_header("date", " ").unwrap();
    assert_eq!(headers(&record), [("備考", "a")]);
}

#[test]
fn a_result_that_is_set_is_read_back_whatever_the_ending_said() {
    for (format, text) in GAMES {
        for (word, outcome) in [
            ("1-0", Outcome::Win(Side::First)),
            ("黑胜", Outcome::Win(Side::Second)),
            ("Draw", Outcome::Draw),
            ("", Outcome::Unknown),
        ] {
            let mut record = read(format, text);
            record.set_header("result", word).unwrap();
            assert_eq!(through(format, &record).outcome(), outcome, "{word} in {text}");
        }
    }
}

#[test]
fn what_is_no_header_or_no_result_is_refused() {
    let mut record = read(Format::Pgn, "1. h2e2 *");
    assert_eq!(record.set_header("fen", "9/9"), Err(HeaderError::Derived("fen".into())));
    assert_eq!(record.set_header("Result", "3-0?"), Err(HeaderError::NotAResult("3-0?".into())));
    assert_eq!(record.set_header(" ", "x"), Err(HeaderError::NoName));
}

#[test]
fn renamed_headers_take_their_new_meaning_all_at_once() {
    let mut record =
        read(Format::Pgn, "[Red \"a\"]\n[Black \"b\"]\n[Cup \"c\"]\n[Event \"d\"]\n1. h2e2 *");
    let replaced = record.rename_headers(&[("red", "second"), ("黑方", "Red"), ("CUP", "棋戦")]);
    assert_eq!(headers(&record), [("Black", "a"), ("Red", "b"), ("Event", "c")]);
    assert_eq!((record.player(Side::First), record.event()), ("b", "c"));
    assert_eq!(replaced.unwrap(), [["Event", "d"]]);
}

fn without_analysis(comment: &str) -> String {
    let mut record = read(Format::Kif, &format!("1 ７六歩(77)\n*{}", comment.replace('\n', "\n*")));
    record.strip(Strip::Analysis);
    record.at_ply(1).comment().to_owned()
}

#[test]
fn each_programs_analysis_is_stripped_from_between_peoples_words() {
    for analysis in [
        "* 249 -3334FU +2726FU #1200",
        "* -999999999 詰まされた",
        "* 425 3c3d 2g2f",
        "* 0",
        "* 0 joseki",
        "*対局 時間 00:00.8 深さ 22/28 ノード数 900 評価値 +詰 5 読み筋 ▲７六歩(77)",
        "*Engines 0 試験\n*解析 0 ○ 候補1 時間 00:01.0 評価値 -12 読み筋 △３四歩(33)",
        "*候補手 0  時間 00:01.0 評価値 40 読み筋 ▲２六歩(27)",
        "*Analysis 0  Rank1 Time 00:01.0 Depth 9/12 Nodes 800 Value 31 Moves △３四歩(33)",
        "*評価値=80\n*読み筋=△３四歩\n*深さ=9\n*ノード数=700\n*エンジン=試験\n*詰み=先手勝ち:15手",
        "#評価値=-60\n#詰み=後手勝ち",
        "* Engine test Version 1 候補1 深さ 13/19 ノード数 500 評価値 20 読み筋 △３四歩(33)",
        "#指し手[31]▲７六歩  △３四歩\n#形勢[-4]△３四歩\n#推奨手[50] ▲２六歩",
        " (0.45 → -36.30) Blunder. Best move was [usi:0.2g2f]\n [%eval mate-15]",
        " (Mate in 9 → 1.50) 悪手. 最善手は [usi:0.2g2f]",
        "[%eval #-3]",
        "+0.38/19 1:36",
        "-98.92/8 0.3",
    ] {
        assert_eq!(without_analysis(&format!("前\n{analysis}\n後")), "前\n後", "{analysis}");
        assert_eq!(without_analysis(analysis), "");
    }
    assert_eq!(
        without_analysis("Sharp [%eval 0.25] and new [%clk 0:01:00]"),
        "Sharp and new [%clk 0:01:00]"
    );
    assert_eq!(without_analysis("+0.38/19 12 A new move"), "A new move");
}

#[test]
fn peoples_words_about_scores_are_not_analysis() {
    for words in [
        "評価値 300 で先手よし。読み筋は▲２六歩",
        "【中継・評価値】\n\n続き",
        "*対局 の感想：評価値 は互角",
        "*注意*",
        "* 3 ways to win",
        "* 2 つの狙いがある",
        "#1 の変化",
        "(7六 → 7五) と突く",
        "1/2 of the players know this",
    ] {
        assert_eq!(without_analysis(words), words);
    }
}

#[test]
fn each_strip_takes_out_its_own_part_alone() {
    const KIF: &str =
        "*序\n1 ７六歩(77) (0:03/00:00:03)\n*良い [%clk 0:09:57]\n2 投了\n変化：1手\n1 ２六歩(27)";
    let parts = |what| {
        let mut record = read(Format::Kif, KIF);
        record.strip(what);
        assert_eq!(record.outcome(), Outcome::Win(Side::First));
        let comments: String = record.nodes().map(|node| node.comment()).collect();
        (comments, record.move_count(), record.at_ply(1).clock().is_some())
    };
    assert_eq!(parts(Strip::Comments), (String::new(), 2, true));
    assert_eq!(parts(Strip::Variations), ("序良い [%clk 0:09:57]".into(), 1, true));
    assert_eq!(parts(Strip::Clocks), ("序良い".into(), 2, false));
}
