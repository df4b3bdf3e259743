//! The graph and the lines that each program's comments give.

use qifu_core::{Format, Record, Side, Variant};
use qifu_engine::{Graph, Judgement};

fn kif(comment: &str, next: &str) -> Record {
    Format::Kif
        .read(&format!("手数----指手--\n1 ７六歩(77)\n{comment}\n2 ８四歩(83)\n{next}\n"))
        .remove(0)
}

fn lines(record: &Record) -> Vec<String> {
    let node = record.at_ply(1);
    let text = |moves: Vec<qifu_core::Move>| {
        moves.iter().map(|m| m.coordinates(Variant::Shogi)).collect::<Vec<_>>().join(" ")
    };
    node.engine_lines(&node.position()).into_iter().map(|(_, moves)| text(moves)).collect()
}

#[test]
fn every_form_gives_the_line_after_its_move() {
    for comment in [
        "** 30 -3334FU +8822UM -3122GI #1234",
        "** 30 +7776FU -3334FU +8822UM -3122GI",
        "** 30 7g7f 3c3d 8h2b+ 3a2b rep_draw",
        "**対局 時間 00:00.8 深さ 22/28 評価値 30 読み筋 ▲７六歩(77) △３四歩(33) ▲２二角成(88) △同　銀(31) ",
        "**解析 0 ○ 候補1 時間 00:01.0 深さ 9 評価値 30 読み筋 △３四歩(33) ▲２二角成(88) △同　銀(31) ▲９九王",
        "**評価値=30\n**読み筋=△３四歩▲２二角成△同　銀\n**深さ=9",
        "*#評価値=30\n*#読み筋=☖３四歩☗２二角成☖同　銀",
        "*#指し手[30]▲７六歩  △３四歩  ▲２二角成  △同　銀",
        "*#形勢[30]△３四歩  ▲２二角成  △同　銀",
    ] {
        let record = kif(&format!("*A note.\n{comment}"), "");
        assert_eq!(lines(&record), ["3c3d 8h2b+ 3a2b"], "{comment}");
        assert_eq!(record.at_ply(1).prose(), "A note.");
    }
    assert!(lines(&kif("** -30 定跡です", "")).is_empty());
}

#[test]
fn advice_is_a_line_in_place_of_its_move() {
    for advice in [
        "**候補手 0 深さ 9 評価値 30 読み筋 △３四歩(33)",
        "*#推奨手[30] △３四歩",
        "* (0.45 → 6.30) Blunder. Best move was [usi:1.3c3d]",
    ] {
        let record = kif("", advice);
        assert_eq!(
            (lines(&record), record.at_ply(2).score()),
            (vec!["3c3d".to_owned()], None),
            "{advice}"
        );
    }
}

#[test]
fn two_players_scores_are_two_series_and_judge_nothing() {
    let graph = Graph::of(&kif("** -900", "** 900"));
    assert!(graph.is_by_players && graph.has_scores() && graph.next_mistake(0).is_none());
}

#[test]
fn an_analysis_without_marks_is_judged_by_its_scores() {
    let graph = Graph::of(&kif("*#詰み=後手勝ち:9手", "*#評価値=0"));
    let point = graph.next_mistake(2).unwrap();
    assert_eq!((point.judgement, point.misses_mate), (Some(Judgement::Blunder), true));
    assert_eq!(
        (graph.summary(Side::Second).counts, graph.summary(Side::First).counts),
        ([0, 0, 1], [0; 3])
    );
}
