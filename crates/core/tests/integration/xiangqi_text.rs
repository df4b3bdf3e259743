//! Xiangqi as people type it, and as sites and programs copy it.

use qifu_core::{Field, Format, Outcome, Record, Side};

const MOVES: &str = "1. 炮二平五 马8进7\n2. 马二进三 车9平8";

fn one(text: &str) -> Record {
    let mut records = Format::Pgn.read(text);
    assert_eq!(records.len(), 1, "{text}");
    records.remove(0)
}

fn clean(text: &str) -> Record {
    let record = one(text);
    assert_eq!(record.problems(), [], "{text}");
    record
}

fn first_problem(text: &str) -> String {
    one(text).problems().first().unwrap_or_else(|| panic!("no problem in {text}")).to_string()
}

#[test]
fn a_remark_or_a_label_on_the_first_line_loses_no_move() {
    let record = clean("1. 兵七进一（仙人指路） 卒7进1\n2. 炮二平五 马8进7");
    assert_eq!((record.plies(), record.at_ply(1).comment()), (4, "仙人指路"));
    assert_eq!(clean(&format!("着法：{MOVES}")).plies(), 4);
    assert_eq!(clean("着法：炮二平五 马8进7 马二进三").plies(), 3);
}

#[test]
fn a_missing_move_is_never_played_by_the_other_side() {
    let text = "1. 炮二平五\n2. 马二进三 马8进7";
    assert!(first_problem(text).contains("Black's move before it is missing"));
    assert_eq!(one(text).plies(), 1);
    assert!(first_problem("1. h2e2 h9g7\n3. c3c4 c6c5").contains("move 3 stands where move 2"));
}

#[test]
fn a_title_line_gives_the_players_and_the_result() {
    for (verb, outcome) in [
        ("胜", Outcome::Win(Side::First)),
        ("先负", Outcome::Win(Side::Second)),
        ("和", Outcome::Draw),
    ] {
        let record = clean(&format!("广东 周岚 {verb} 上海 林溪\n{MOVES}"));
        assert_eq!(Side::BOTH.map(|side| record.player(side)), ["广东 周岚", "上海 林溪"]);
        assert_eq!(record.outcome(), outcome);
    }
}

#[test]
fn results_in_match_points_and_words_are_read() {
    for (result, outcome) in [
        ("2-0", Outcome::Win(Side::First)),
        ("0-2", Outcome::Win(Side::Second)),
        ("1-1", Outcome::Draw),
        ("Draw", Outcome::Draw),
    ] {
        assert_eq!(clean(&format!("[Result \"{result}\"]\n{MOVES}")).outcome(), outcome);
        assert_eq!(clean(&format!("{MOVES} {result}")).outcome(), outcome, "{result}");
    }
}

#[test]
fn dashes_and_invisible_marks_change_nothing() {
    assert_eq!(clean("1. H2–E2 H9–G7\n2. \u{200e}H0—G2\u{200e} I9−H9").plies(), 4);
}

#[test]
fn typed_headers_are_kept_whatever_their_padding() {
    let record = clean(&format!("赛  事：春季赛\n红　方：周岚  黑　方：林溪\n裁判: 唐雨\n{MOVES}"));
    assert_eq!((record.field(Field::Event), record.player(Side::Second)), ("春季赛", "林溪"));
    assert!(record.tags().any(|tag| (tag.name, tag.value) == ("裁判", "唐雨")));
}

#[test]
fn a_move_quoted_in_a_comment_is_never_played() {
    for comment in [
        "马8进7是正着，若炮8平5则成顺炮。",
        "炮8平5 也可以",
        "如改走 1. 兵七进一 卒7进1，另有变化。",
        "(二)炮8平5，另有变化。",
    ] {
        let record = clean(&format!("1. 炮二平五 …………\n{comment}\n1. ………… 马8进7\n2. 马二进三"));
        assert_eq!((record.move_count(), record.at_ply(1).comment()), (3, comment));
    }
}

#[test]
fn where_the_layout_does_not_decide_a_warning_says_so() {
    let text = format!("红方: 周岚\n{MOVES}\n正常的出子。\n车一平二 卒7进1");
    assert!(first_problem(&text).contains("the numbering does not show"));
    assert_eq!(one(&text).plies(), 4);
}

#[test]
fn a_variation_joins_the_line_that_its_heading_names() {
    let record = clean(
        "【主变: 红胜】\n1. 炮二平五 马8进7 B\n*第  1  回合黑: 有[变1-0-1]\n2. 马二进三 车9平8\n\
         【变1-0-1】\n1. ………… 炮8平5\n2. 马二进三 B 马8进7\n【变2-1-2】\n2. 车一进一",
    );
    assert_eq!((record.plies(), record.move_count()), (4, 8));
    let variation = record.at_ply(2).alternative().unwrap();
    assert_eq!(variation.next().unwrap().alternative().unwrap().text(), "车一进一");
}

#[test]
fn vietnamese_or_wxf_is_decided_for_the_whole_game() {
    let pawns = clean("1. P3+1 P7+1 2. H2+3 H8+7");
    assert_eq!(clean("1. B3.1 B7.1 2. M2.3 M8.7").final_position(), pawns.final_position());
    let words = clean("Binh 3 tiến 1, Tốt 7 tấn 1, Mã 2 tiến 3, Mã 8 tiến 7");
    assert_eq!(words.final_position(), pawns.final_position());
}

#[test]
fn games_without_tags_follow_one_another() {
    let text = format!("第一局\n红方: 周岚\n{MOVES}\n\n第二局\n红方: 林溪\n{MOVES}\n");
    let records = Format::Pgn.read(&text);
    let games: Vec<_> =
        records.iter().map(|game| (game.player(Side::First), game.plies())).collect();
    assert_eq!(games, [("周岚", 4), ("林溪", 4)]);
}

#[test]
fn a_list_in_a_comment_is_no_game_and_no_move() {
    for (above, between, plies) in [
        (
            "",
            "另有两种选择：\n1、兵七进一 卒7进1，稳健。\n2、兵三进一 卒3进1，灵活。\n3. 车一平二",
            5,
        ),
        ("", "1、兵七进一，稳健。\n2、兵三进一，灵活。\n3、马八进七，少见。", 4),
        ("", "(一)车一平二\n(二)兵七进一\n3. 兵三进一 卒3进1", 6),
        ("", "3、此后双方言和。", 4),
        ("", "详见\n【变1-0-2】的着法。\n3. 车一平二", 5),
        ("要点有二：\n1、炮二平五抢攻中路；\n2、马二进三保护中兵。\n", "", 4),
    ] {
        let record = clean(&format!("红方: 周岚\n{above}{MOVES}\n{between}"));
        assert_eq!((record.move_count(), record.player(Side::First)), (plies, "周岚"), "{between}");
    }
}

#[test]
fn moves_after_the_last_round_that_may_be_the_games_get_a_warning() {
    for (rest, plies) in [
        ("3. 车一平二 红优 卒7进1", 5),
        ("以下是\n1. 炮二平五 炮8平5\n的顺炮，略。", 4),
        ("如改走：\n2. ………… 卒7进1\n3. 兵七进一 车9平8", 4),
    ] {
        let text = format!("红方: 周岚\n{MOVES}\n{rest}");
        assert!(first_problem(&text).contains("the numbering does not show"), "{rest}");
        assert_eq!(one(&text).move_count(), plies);
    }
}

#[test]
fn rounds_and_sides_may_be_named_in_words() {
    assert_eq!(clean("1. 红：炮二平五 黑：马8进7\n第2回合 马二进三 车9平8").plies(), 4);
}

#[test]
fn a_variation_that_joins_nothing_costs_no_other() {
    let text =
        format!("{MOVES}\n【变1-7-2】\n2. 兵七进一 卒7进1\n炮8进4封车。\n【变2-0-2】\n2. 兵三进一");
    assert_eq!((one(&text).move_count(), one(&text).problems().len()), (5, 1));
}
