//! PGN as programs write it and as people save it.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use qifu_core::{Field, Format, Outcome, Record, Side, limits};

const MOVES: &str = "1. 炮二平五 马８进７ 2. 马二进三 车９平８";
const NEXT_GAME: &str = "[Red \"next\"]\n1. h2e2 {fine} h9g7 0-1\n";

fn one(text: &str) -> Record {
    let mut records = Format::Pgn.read(text);
    assert_eq!(records.len(), 1, "{text}");
    records.remove(0)
}

fn problems(record: &Record) -> Vec<String> {
    record.problems().iter().map(ToString::to_string).collect()
}

fn plies(text: &str) -> Vec<usize> {
    Format::Pgn.read(text).iter().map(Record::plies).collect()
}

#[test]
fn a_game_is_the_same_however_it_is_saved() {
    let clean = one(&format!("[Red \"周岚\"]\n{MOVES} 1-0"));
    for text in [
        "\u{feff}[red \"周岚\"]\r\r1.炮二平五马8进72.马二进三车9平8 1-0\r",
        "［Red　“周岚”］\r\n１．炮二平五　马８进７　２．马二进三　车９平８　１－０",
        "炮二平五对屏风马\n\n[ RED  \" 周岚 \" ]\n\nC2.5 h8+7\n\nH2+3 r9=8\n1-0\n=====\n欢迎访问 1. 首页",
        "[Red 周岚][Result \"1-0\"]\n第1局\n1. H2-E2 1... H9-G7 2. H0-G2 2. ... I9-H9\n完",
        "[Red \"周岚\"\n1、炮二平五，马 8 进 7；2、马二进三，车 9 平 8。\n红胜",
        "[White \"周岚\"]\n1. h3e3 h10g8 2. h1g3 i10h10 1-0",
        "[White \"周岚\"]\n% an escaped line\n1. Che3 Hg8 2. Hg3 Rh10 1-0",
        "[Red \"周岚\"]\n1 h2e2 h9g7 2 h0g2 i9h9 1-0",
    ] {
        let record = one(text);
        assert_eq!(problems(&record), [""; 0], "{text}");
        assert_eq!(record.final_position(), clean.final_position(), "{text}");
        assert_eq!(
            (record.player(Side::First), record.outcome()),
            ("周岚", clean.outcome()),
            "{text}"
        );
    }
}

#[test]
fn ranks_count_from_whichever_number_plays_better() {
    assert_eq!(one("1. h3e3 b8e8 *").final_position(), one("1. h2e2 b7e7 *").final_position());
}

#[test]
fn tags_keep_bare_quotes_and_drop_unknown_values() {
    let record = one(
        "[Event \"The \"Five Rams\" [A] Cup\"]\n[Date \"????.??.??\"]\n[Site \"?\"]\n[Mood \"calm\"]",
    );
    let tags: Vec<_> = record.tags().map(|tag| (tag.name, tag.value, tag.field)).collect();
    assert_eq!(
        tags,
        [("Event", "The \"Five Rams\" [A] Cup", Some(Field::Event)), ("Mood", "calm", None)]
    );
}

#[test]
fn comments_and_annotations_go_on_their_moves() {
    let record = one(
        "{a\r\n\r\nb} 1. h2e2!? $14 ; rest\n({why} 1. c3c4 {so}) {after} h9g7 (红优) 1-0 {end}",
    );
    let first = record.root().next().unwrap();
    assert_eq!(record.root().comment(), "a\n\nb");
    assert_eq!((first.comment(), first.annotations()), ("rest\nafter", &[5, 14][..]));
    assert_eq!(first.alternative().unwrap().comment(), "why\nso");
    assert_eq!(first.next().unwrap().comment(), "红优\nend");
}

#[test]
fn a_closed_comment_may_hold_tags_and_results() {
    let record = one("[Red \"a\"]\n1. h2e2 {compare\n[Red \"b\"]\n1. c3c4 1-0\n} h9g7 *");
    assert_eq!((record.plies(), problems(&record).len()), (2, 0));
}

#[test]
fn an_unclosed_bracket_costs_no_other_game() {
    for (open, name) in [("{oops", "comment"), ("(1. c3c4", "variation"), ("(oops", "variation")] {
        for next in [NEXT_GAME, "1-0\n\n1. h2e2 {fine} h9g7 0-1"] {
            let records = Format::Pgn.read(&format!("[Red \"a\"]\n1. h2e2 {open}\n{next}"));
            assert_eq!(records.iter().map(Record::plies).collect::<Vec<_>>(), [1, 2], "{open}");
            assert!(problems(&records[0])[0].starts_with(&format!("2: error: a {name} is never")));
        }
    }
}

#[test]
fn games_are_parted_by_tags_or_by_results() {
    assert_eq!(plies(&format!("{MOVES} 1-0 1. h2e2 *\n\u{feff}{NEXT_GAME}")), [4, 1, 2]);
    assert_eq!(plies(&format!("[Red \"a\"]\n[Black \"b\"]\n\n{NEXT_GAME}")), [0, 2]);
    assert_eq!(plies("1. h2e2 (1. c3c4 1-0) h9g7 * 2. h0g2 *"), [3]);
}

#[test]
fn prose_that_quotes_a_move_is_no_game() {
    for title in ["炮二平五", "1. 炮二平五的变化", "炮二平五 马８进７ 的变化", "Round 1, board A4"]
    {
        assert_eq!(plies(&format!("{title}\n{MOVES} *\n{title} 很常见")), [4], "{title}");
    }
}

#[test]
fn a_mistyped_move_stops_its_line_and_is_named() {
    for typo in ["马８进Ｘ", "h9z7", "oops"] {
        let record =
            one(&format!("[Red \"a\"]\r{{\r}}\r1. 炮二平五 {typo}\r2. 马二进三 车９平８ *"));
        assert_eq!((record.plies(), record.move_count()), (1, 4));
        let cause = "could not be played: it is not a move in any known notation";
        assert_eq!(problems(&record), [format!("4: error: {typo} {cause}")]);
    }
}

#[test]
fn words_between_moves_are_kept() {
    let record = one(&format!("[Red \"a\"]\n{MOVES}\n此时可走 兵七进一\n3. 车一平二 *"));
    assert_eq!((record.plies(), record.at_ply(4).comment()), (5, "此时可走 兵七进一"));
}

#[test]
fn after_a_bad_fen_the_moves_are_only_listed() {
    let record = one(&format!("[FEN \"4k4/9/9 w\"]\n{MOVES} *"));
    assert_eq!((record.plies(), record.move_count()), (0, 4));
    assert!(matches!(&problems(&record)[..], [only] if only.ends_with("3 rows; xiangqi has 10")));
}

#[test]
fn a_line_that_counts_from_one_again_starts_a_game() {
    for title in ["", "第二局\n", "第 2 局\n红方：周岚\n"] {
        let records = Format::Pgn.read(&format!("第一局\n{MOVES}\n3. 车一平二\n{title}{MOVES}"));
        assert_eq!(records.iter().map(Record::plies).collect::<Vec<_>>(), [5, 4], "{title}");
        assert!(records.iter().all(|record| record.problems().is_empty()), "{title}");
    }
    assert_eq!(plies("1. h2e2\n1... h9g7 2. h0g2 {\n1. c3c4} (\n1. b0c2) i9h9"), [4]);
}

#[test]
fn plain_chinese_headers_are_tags() {
    let records = Format::Pgn.read(&format!(
        "红方：周岚 黑方：林 溪\n结果：红胜\n{MOVES}\n紅方: 林溪\n賽事:春季賽\n{MOVES}\n結果：0-1"
    ));
    let [first, second] = &records[..] else { panic!("{} games", records.len()) };
    assert_eq!((first.player(Side::First), first.player(Side::Second)), ("周岚", "林 溪"));
    assert_eq!((second.player(Side::First), second.field(Field::Event)), ("林溪", "春季賽"));
    assert_eq!([first.outcome(), second.outcome()], [Side::First, Side::Second].map(Outcome::Win));
}

#[test]
fn a_game_that_is_not_xiangqi_gets_one_error() {
    for (game, cause) in [
        ("[White \"a\"]\n1. e4 e5 2. Nf3 Nc6 3. O-O *", "a game of chess"),
        ("[FEN \"8/8/8/4k3/8/8/8/4K2R w\"]\n1. h1h5 *", "a game of chess"),
        ("[Variant \"Janggi\"]\n1. Hc3 *", "a game of janggi"),
        ("[Variant \"Banqi\"]\n1. Hc3 *", "variant is \"Banqi\""),
    ] {
        let records = Format::Pgn.read(&format!("{game}\n{NEXT_GAME}"));
        assert!(matches!(&problems(&records[0])[..], [only] if only.contains(cause)), "{game}");
        assert_eq!((records[0].move_count(), records[1].plies()), (0, 2));
    }
}

#[test]
fn variations_past_the_limit_are_left_out() {
    let depth = limits::DEPTH + 10;
    let record = one(&format!("1. h2e2 {}{} h9g7 *", "(1. c3c4 ".repeat(depth), ")".repeat(depth)));
    assert_eq!((record.plies(), record.move_count()), (2, limits::DEPTH + 2));
    assert_eq!(problems(&record).len(), 1);
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1632),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn no_rubbish_costs_the_next_game(rubbish in r#"(h2e2|炮二平五|1\. |1-0|\[Red "|[ -~\r\n（｛［前兵进１]){0,60}"#) {
        let records = Format::Pgn.read(&format!("{rubbish}\n*\n{NEXT_GAME}"));
        prop_assert_eq!(records.last().map(|last| last.player(Side::First)), Some("next"));
    }
}

#[test]
fn an_escaped_quote_before_a_bracket_does_not_end_a_tag() {
    for (tags, event) in [
        (r#"[Event "The [\"Five Rams\"] cup [\"A\"]"][Red "a"]"#, r#"The ["Five Rams"] cup ["A"]"#),
        (r#"[Event "C:\"] [Red "a"]"#, r"C:\"),
        ("[Event \"C:\\\"]\n[Red \"a\"]", r"C:\"),
    ] {
        let record = one(&format!("{tags} {MOVES} *"));
        assert_eq!((record.event(), record.player(Side::First), record.plies()), (event, "a", 4));
    }
}
