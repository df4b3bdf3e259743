//! Records in e-mails, Markdown, links and engines' logs.

use qifu_core::{Format, Place, Reader, Record};

const ENDGAME: &str = "3k5/4a4/9/9/9/9/9/4C4/7R1/4K4";
const TSUME: &str = "6k2/9/5+P3/9/9/9/9/9/9";

fn read(text: &str) -> Vec<Record> {
    let mut records = Vec::new();
    Reader::new(|bytes, _| String::from_utf8_lossy(bytes).into_owned())
        .read(text.as_bytes(), &mut |record| records.push(record))
        .unwrap_or_else(|why| panic!("{why}: {text}"));
    records
}

/// Each game's plies, where none has a problem.
fn plies(text: &str) -> Vec<usize> {
    let records = read(text);
    records.iter().for_each(|record| assert_eq!(record.problems(), [], "{text}"));
    records.iter().map(Record::plies).collect()
}

#[test]
fn a_quoted_problem_has_the_line_of_the_file() {
    let records = read("On Monday you wrote:\n\n> 1. h2e2 h9g7\n> 2. a4a5 i9h9\n");
    assert_eq!(records[0].problems()[0].place, Place::Line(4));
}

#[test]
fn a_reply_may_go_on_with_the_quoted_game() {
    assert_eq!(plies("> 1. 炮二平五 马8进7\n2. 马二进三\n"), [3]);
}

#[test]
fn a_letter_round_a_quotation_is_kept_as_comments() {
    let records = read("Here it is.\n> position startpos moves 7g7f 3c3d\nYours\nRen\n");
    let record = &records[0];
    assert_eq!((record.plies(), record.root().comment()), (2, "Here it is."));
    assert_eq!(record.at_ply(2).comment(), "Yours\nRen");
}

#[test]
fn marks_and_fences_in_a_comment_are_its_own() {
    let comment = "he wrote:\n> well played\n```\n1. c3c4 c6c5\n```";
    let records = read(&format!("[Red \"a\"]\n1. h2e2 {{{comment}}} h9g7 *"));
    assert_eq!((records.len(), records[0].at_ply(1).comment()), (1, comment));
}

#[test]
fn each_fenced_block_is_read_in_its_own_format() {
    let text = "# 笔记\n```pgn\n1. h2e2 h9g7\n```\n当时 C3-G3\n~~~\n▲７六歩 △３四歩 ▲２六歩\n~~~\n```sh\nh2e2 h9g7\n```";
    let records = read(text);
    let kinds: Vec<_> = records.iter().map(|record| (record.format(), record.plies())).collect();
    assert_eq!(kinds, [(Format::Pgn, 2), (Format::Ki2, 3)]);
    assert_eq!(records[1].root().comment(), "当时 C3-G3");
}

#[test]
fn beside_xiangqi_blocks_a_plain_block_holds_no_moves() {
    let text = format!(
        "---\ntitle: h2e2\n---\n```xiangqi\nrotated：true\n1. H2-E2\n```\n```\n1. H2-E2 H9-G7\n```\n\
         ```xiangqi\np: false\n{ENDGAME} w\n```\n```xiangqi\n```"
    );
    assert_eq!(plies(&text), [1, 0, 0]);
}

#[test]
fn a_link_gives_its_position_and_moves() {
    let sfen = TSUME.replace('/', "%2F").replace('+', "%2B");
    for (link, expected) in [
        (format!("https://example.org/#/{ENDGAME}%20w"), 0),
        (format!("https://example.org/#/{ENDGAME} w - - 0 1 moves h1h9d9d8"), 2),
        (format!("看这个 https://example.org/#/{ENDGAME}%20w%20moves%20h1h9 红先"), 1),
        (format!("https://example.org/a?x=1&sfen={sfen}%20b%20GS%201%20moves%20S%2A3b&y=2"), 1),
        (format!("https://example.org/a?sfen={sfen}+b+GS+1&moves=S*3b,3a2b"), 2),
        (format!("https://example.org/analysis/standard/{TSUME}_b_GS_1"), 0),
        ("https://example.org/?position=startpos+moves+7g7f+3c3d+8h2b%2B+3a2b".into(), 4),
    ] {
        assert_eq!(plies(&link), [expected], "{link}");
    }
}

#[test]
fn underscores_stand_for_blanks() {
    assert_eq!(plies(&format!("{TSUME}_b_GS_1_moves_S*3b_3a2b\n{TSUME} b GS 1")), [2, 0]);
}

#[test]
fn only_the_position_lines_of_a_log_are_games() {
    let uci = "Kestrel 2.1 by its authors\nuci\nid name Kestrel\nuciok\nposition startpos\ngo depth 1\n\
               info depth 1 pv h2e2\nbestmove h2e2\nposition startpos moves h2e2 h9g7\ngo\nbestmove h0g2";
    assert_eq!(plies(uci), [0, 2]);
    assert_eq!(read(uci)[0].format(), Format::Fen);
    assert_eq!(read(uci)[0].root().comment(), "Kestrel 2.1 by its authors");
    assert_eq!(plies(">1:usi\n<1:usiok\n>1:position startpos moves 7g7f\n<1:bestmove 3c3d"), [1]);
    assert_eq!(
        plies("9 >Kestrel(0): isready\n12 >Kestrel(0): position startpos moves h3e3 h10g8"),
        [2]
    );
}

#[test]
fn a_block_in_a_callout_is_a_game_too() {
    let text = "```xiangqi\n1. H2-E2 H9-G7\n```\n> [!note]\n> ```xiangqi\n> 1. B2-E2\n> ```";
    assert_eq!(plies(text), [2, 1]);
}

#[test]
fn a_short_list_that_lacks_a_move_is_still_a_game() {
    assert_eq!(read("from Ren (QQ):\n1. 炮二平五\n2. 马二进三 马8进7")[0].problems().len(), 1);
}
