//! KIF, KI2, CSA and JKF as people type and paste them.

use crate::shogi_support::{clean, moves, one, problems, read};
use qifu_core::{Action, Ending, Field, Format, Side, Unrecognised};

const OPENING: &str = "7g7f 3c3d 8h2b+ 3a2b";

/// A problem in which sente's rook stands on 59, to check the king on 11 from 19.
fn problem(gotes_hand: &str) -> String {
    format!("P-11OU21KY22FU\nP+59HI\nP-{gotes_hand}\n+\n+5919HI\n%TSUMI")
}

#[test]
fn ki2_needs_no_side_marks() {
    for text in [
        "７六歩 ３四歩 ２二角成 同　銀",
        "76歩 34歩 22角成 同銀",
        "76歩\n34歩\n22角成\n同　銀\n",
        "７六歩３四歩２二角成同銀",
        "７六歩、３四歩、２二角成、同　銀。",
        "七六歩 三四歩 二二角成 同銀",
        "先手：Heron\n\n７六歩　３四歩　２二角成\n同　銀",
        "先手：Heron\n指し手：７六歩 ３四歩 ２二角成 同　銀",
    ] {
        assert_eq!(moves(&clean(text)), OPENING, "{text}");
    }
    let record = clean("76歩 34歩 22角成 同　銀 45角 52金右\n投了");
    assert_eq!((record.format(), record.outcome().as_str()), (Format::Ki2, "0-1"));
    assert_eq!(moves(&record), format!("{OPENING} B*4e 6a5b"));
    assert_eq!(moves(&clean("手合割：香落ち\n３四歩 ７六歩")), "3c3d 7g7f");
}

#[test]
fn later_moves_settle_which_piece_moved() {
    for (later, source) in [("▲７八金", "4i5h"), ("▲３八金", "6i5h")] {
        let game = format!("先手：Heron\n▲５八金 △８四歩 {later}\n");
        let records = read(&game.repeat(2)).unwrap();
        assert_eq!(records.len(), 2);
        for record in records {
            assert!(moves(&record).starts_with(source) && record.plies() == 3, "{later}");
            assert!(problems(&record)[0].contains("fits more than one piece"));
        }
    }
    assert!(moves(&one("▲５八金上 △８四歩 ▲７八金")).starts_with("4i5h"));
    let undecided = one("▲５八金 △８四歩 ▲２六歩");
    assert_eq!((undecided.plies(), problems(&undecided).len()), (0, 1));
}

#[test]
fn a_move_number_may_be_spelt_in_any_way() {
    for number in ["3:", "3：", "３：", "3)", "(3)", "[3]", "3、", "3手目：", "第3手", "3手", "3 -"]
    {
        let record = clean(&format!("1 ７六歩(77)\n2 ３四歩(33)\n{number} ２六歩(27)\n4 投了"));
        assert_eq!((record.plies(), record.outcome().as_str()), (3, "1-0"), "{number}");
    }
    assert_eq!(clean("1: ７六歩(77)\n2: 投了").outcome().as_str(), "1-0");
}

#[test]
fn a_lost_move_does_not_change_the_winner() {
    let record = one("1 ７六歩(77)\n2 ３四歩(33)\n4 投了");
    assert_eq!(record.outcome().as_str(), "1-0");
    assert_eq!(problems(&record), ["3: warning: move 3 is numbered 4"]);
    let record = one("1 ７六歩(77)\n2 ３四歩(33)\n3 投了\nまで2手で先手の勝ち");
    assert!(problems(&record)[0].contains("says that sente won"));
}

#[test]
fn typed_names_are_headers() {
    for head in [
        "先手　青柳\n後手　白樺 九段",
        "先手 青柳　後手 白樺 九段",
        "先手：青柳　後手：白樺 九段",
        "▲青柳\n△白樺 九段",
        "☗青柳\n☖ 白樺 九段",
        "▲青柳 vs △白樺 九段",
        "第1局 ▲青柳－△白樺 九段",
        "▲先手：青柳\n△後手：白樺 九段",
        "【先手】青柳\n【後手】白樺 九段",
        "- 先手：青柳\n- 後手：白樺 九段",
        "▲四間飛車 対 △居飛車\n先手：青柳\n後手：白樺 九段",
    ] {
        for body in ["▲７六歩 △３四歩", "1 ７六歩(77)\n2 ３四歩(33)"] {
            let record = clean(&format!("{head}\n{body}"));
            assert_eq!(Side::BOTH.map(|side| record.player(side)), ["青柳", "白樺 九段"], "{head}");
        }
    }
    assert_eq!(read(&"▲青柳\n△白樺\n▲７六歩 △３四歩\n".repeat(2)).unwrap().len(), 2);
}

#[test]
fn a_header_may_have_a_blank_for_its_colon() {
    let record = clean("棋戦　春の会\n開始日時 2024/05/06 10:00\n手合割　角落ち\n△６二銀 ▲７六歩");
    assert_eq!((record.event(), record.field(Field::Date)), ("春の会", "2024/05/06 10:00"));
    assert_eq!(record.start().pieces().count(), 39);
}

#[test]
fn invisible_marks_and_a_books_punctuation_change_nothing() {
    for text in [
        "▲\u{fe0e}７六歩 △\u{fe0e}３四歩 ▲\u{fe0f}２二角成 △同\u{200e}銀",
        "\u{200e}▲７六歩\u{200e} \u{200e}△３四歩\u{200f}▲２二角成\u{2060}△同　銀\u{200e}",
        "▲７六歩 △３四歩（第1図）\n▲２二角成 △同　銀。",
        "▲７六歩 △３四歩\n（第1図）\n第1図以下の指し手\n▲２二角成! △同　銀まで",
        "▲７六歩△３四歩\n（第1図）▲２二角成（▲２六歩もある）△同銀（途中図）。",
        "1 ７六歩(77)\n2 ３四歩(33)（第1図）\n3 ２二角成(88)\n4 同　銀(31)。",
    ] {
        assert_eq!(moves(&clean(text)), OPENING, "{text}");
    }
    assert_eq!(clean("▲７六歩 △３四歩（第1図）").at_ply(2).comment(), "（第1図）");
}

#[test]
fn a_move_that_prose_quotes_is_never_played() {
    let ki2 = ["▲７六歩 △３四歩", "▲２二角成 △同　銀"];
    let kif = ["1 ７六歩(77)\n2 ３四歩(33)", "3 ２二角成(88)\n4 同　銀(31)"];
    for prose in [
        "▲２六歩が普通の手。",
        "▲２六歩 △８四歩なら相掛かり",
        "▲２六歩 △８四歩 で一局",
        "▲２六歩 普通",
        "ここで ▲２六歩 △８四歩 ▲２五歩 △８五歩",
        "２六歩までは先手が良い",
        "「▲２六歩 △８四歩」",
        "（▲２六歩 △８四歩）",
        "12手目 ２四歩が敗着",
    ] {
        for [before, after] in [ki2, kif] {
            let record = one(&format!("{before}\n{prose}\n{after}"));
            assert_eq!(moves(&record), OPENING, "{prose}");
            assert_eq!((record.at_ply(2).comment(), problems(&record).len()), (prose, 1));
        }
    }
    let record = one(&kif.join("\n▲２六歩 △８四歩\n"));
    assert_eq!((moves(&record), problems(&record).len()), (OPENING.to_owned(), 1));
}

#[test]
fn a_title_is_kept_as_a_comment() {
    for body in ["先手：a\n▲７六歩 △３四歩", "V2.2\nPI\n+\n+7776FU"] {
        assert_eq!(clean(&format!("春の一局\n-----\n{body}")).root().comment(), "春の一局");
    }
}

#[test]
fn csa_squares_may_be_dots() {
    let rank = |n: usize| {
        format!(
            "P{n} .  .  .  . {} .  .  .  . \n",
            ["-OU", " . ", "+FU"].get(n - 1).unwrap_or(&" . ")
        )
    };
    let board: String = (1..=9).map(rank).collect();
    for board in [board.replace('.', "・"), board] {
        assert_eq!(clean(&format!("{board}+")).start().fen(), "4k4/9/4P4/9/9/9/9/9/9 b - 1");
    }
}

#[test]
fn a_mate_that_is_none_gets_a_warning() {
    let jkf = r#"{"header":{},"moves":[{},{"special":"TSUMI"}]}"#;
    for text in ["1 ７六歩(77)\n2 詰み", "▲７六歩\nまで1手詰", "PI\n+\n+7776FU\n%TSUMI", jkf]
    {
        assert!(problems(&one(text))[0].ends_with("is not mated"), "{text}");
    }
    assert_eq!(one("1 ７六歩(77)\nまで1手詰").outcome().as_str(), "1-0");
}

#[test]
fn a_useless_interposition_does_not_spoil_a_mate() {
    // The king takes a rook on 12, unless the gold guards it.
    assert!(one(&problem("")).problems().is_empty());
    assert_eq!(problems(&one(&problem("00FU"))).len(), 1);
    let guarded = "P-11OU21KY22FU\nP+59HI23KI\nP-00AL\n+\n+5919HI\n%TSUMI";
    assert_eq!(problems(&one(guarded)), [""; 0]);
}

#[test]
fn the_hash_lines_of_81dojo_end_a_game() {
    let head =
        "V2\nN+a\nN-b\nTo_Move:+\nI+*1210,88,x2|81WS\nI-1302,140,x2|81WS\nPI\n+\n+7776FU\nT3\n";
    for (tail, ending, result) in [
        (
            "#ILLEGAL_MOVE\n#GOTE_WIN\n'P1-KY\n'summary:illegal move:a lose:b win:1",
            Ending::FoulWin,
            "0-1",
        ),
        ("#ILLEGAL_MOVE\n#SENTE_WIN", Ending::FoulLoss, "1-0"),
        ("%TORYO\n#RESIGN\n#SENTE_WIN", Ending::Resignation, "1-0"),
        ("#TIME_UP", Ending::TimeUp, "1-0"),
        ("#SENNICHITE\n#DRAW", Ending::Repetition, "1/2-1/2"),
        ("#DISCONNECT\n#GOTE_WIN", Ending::Other, "0-1"),
    ] {
        let record = clean(&format!("{head}{tail}"));
        assert_eq!(
            (record.at_ply(2).action(), record.outcome().as_str()),
            (Action::End(ending), result)
        );
        assert_eq!(Side::BOTH.map(|side| record.rating(side)), [Some(1210), Some(1302)]);
    }
}

#[test]
fn another_game_gets_one_message_that_names_it() {
    let small = "後手の持駒：なし\n  ５ ４ ３ ２ １\n+---------------+\n|v飛v角v銀v金v玉|一\n| ・ ・ ・ ・v歩|二\n\
                 | ・ ・ ・ ・ ・|三\n| 歩 ・ ・ ・ ・|四\n| 玉 金 銀 角 飛|五\n+---------------+\n";
    let csa = "V2.2\nP1-HI-KA-GI-KI-OU\nP2 *  *  *  * -FU\nP3 *  *  *  *  * \nP4+FU *  *  *  * \nP5+OU+KI+GI+KA+HI\n+";
    let kif = |name| format!("手合割：{name}\n先手：a\n1 ４四銀(35)\n2 ２二銀(31)");
    for (text, name) in [
        (kif("五々将棋"), "minishogi"),
        (kif("5五将棋"), "minishogi"),
        (kif("中将棋"), "chu shogi"),
        (kif("京都将棋"), "Kyoto shogi"),
        (kif("どうぶつしょうぎ"), "dobutsu shogi"),
        (kif("四人将棋"), "a shogi variant"),
        (small.to_owned(), "minishogi"),
        (format!("{small}1 ４四銀(35)"), "minishogi"),
        (csa.to_owned(), "minishogi"),
        ("[Sente \"a\"]\n[Gote \"b\"]\n1. e4 e5 2. Nf3 *".to_owned(), "chess"),
        (r#"{"header":{"手合割":"5五将棋"},"moves":[{}]}"#.to_owned(), "minishogi"),
        ("[White \"a\"]\n[Variant \"Minishogi\"]\n1. Sb2 Sd4".to_owned(), "minishogi"),
        ("[Variant \"Kyotoshogi\"]\n[FEN \"p+nks+l/5/5/5/+LSK+NP[-] w 0 1\"]".to_owned(), "Kyoto"),
        ("[Sente \"a\"]\n[SFEN \"rbsgk/4p/5/P4/KGSBR b - 1\"]\nS3e-4d".to_owned(), "minishogi"),
    ] {
        let read = read(&text).map(|records| records.len());
        assert!(
            matches!(read, Err(Unrecognised::OtherGame(game)) if game.contains(name)),
            "{text}: {read:?}"
        );
    }
}
