//! The scores that other programs write into comments.

use qifu_core::Score::{self, Centipawns, Mate};
use qifu_core::{Format, Side};

#[test]
fn each_shogi_form_gives_sentes_score_after_the_move() {
    let cases: &[(&str, Option<Score>)] = &[
        ("** 249 -3334FU #1000", Some(Centipawns(249))),
        ("** -999999999 読み筋なし", Some(Centipawns(-999_999_999))),
        ("**対局 時間 00:00.8 深さ 22/28 評価値 100 読み筋 ▲７六歩(77)", Some(Centipawns(100))),
        ("**対局 評価値 +詰 5 読み筋 ▲７六歩(77)", Some(Mate(Side::First, Some(4)))),
        (
            "**候補手 0 深さ 9 評価値 113\n**解析 0 候補1 深さ 9 評価値 90\n**解析 0 候補2 深さ 9 評価値 7",
            Some(Centipawns(90)),
        ),
        ("**解析 0 ○ 深さ 9 評価値 -詰 4 読み筋", Some(Mate(Side::Second, Some(4)))),
        ("**評価値=80\n*#評価値=-60", Some(Centipawns(-60))),
        ("*#詰み=後手勝ち:8手", Some(Mate(Side::Second, Some(8)))),
        ("**詰み=先手勝ち", Some(Mate(Side::First, None))),
        (
            "** Engine X Version 1 候補1 深さ 13/19 ノード数 9 評価値 -7 読み筋",
            Some(Centipawns(-7)),
        ),
        ("*#指し手[31]▲７六歩", Some(Centipawns(31))),
        ("*#推奨手[55] ▲２六歩", None),
        ("* [%eval -11.81]", Some(Centipawns(-1181))),
        ("* [%eval mate-15]", Some(Mate(Side::Second, Some(15)))),
        ("**Engines 0 Name", None),
        ("*評価値 300 くらいでしょう", None),
    ];
    for (comment, score) in cases {
        let record = &Format::Kif.read(&format!("1 ７六歩(77)\n{comment}"))[0];
        assert_eq!(record.at_ply(1).score(), *score, "{comment}");
    }
}

#[test]
fn xboards_scores_are_the_movers_and_pgns_mates_are_in_moves() {
    let text = "1. h2e2 {+0.38/19 1:36} h9g7 {-0.27/20 5} 2. h0g2 {[%eval #-3]} i9h9 {+1000.02/9} \
        3. i0h0 {[%eval #2]} g6g5 {[%eval #2]} *";
    let scores: Vec<_> =
        Format::Pgn.read(text)[0].root().line().flat_map(|it| it.score()).collect();
    let [red, black] = Side::BOTH.map(|side| move |plies| Mate(side, Some(plies)));
    assert_eq!(scores, [Centipawns(38), Centipawns(27), black(5), black(2), red(4), red(3)]);
}
