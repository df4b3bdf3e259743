//! Western lists, PSN, shogi PGN, Shogi Wars and 81Dojo's JSON.

use crate::shogi_support::{clean, moves, one, problems, read};
use qifu_core::{Action, Ending, Field, Format, Record, Side};

const OPENING: &str = "7g7f 3c3d 8h2b+ 3a2b B*4e 6a5b";

const TIMED: &str = "[Sente \"Heron\"]
[Gote \"Badger\"]
[SFEN \"lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1\"]
1.P7g-7f          (00:03 / 00:00:03)
{
A note
in two lines
}
2.P3c-3d          (01:02 / 00:01:02)
3.P2g-2f          (00:04 / 00:00:07)
4.Resigns         (00:01 / 00:01:03)

Variation:3
3.P6g-6f          (00:01 / 00:00:04)
4.P8c-8d          (00:01 / 00:01:03)

Variation:2
2.P8c-8d          (00:02 / 00:00:02)
";

const WARS: &str = "+7776FU,L599\t-3334FU,L597\t+2726FU,L590\t";

fn seconds(record: &Record, ply: usize) -> (u64, u64) {
    let clock = record.at_ply(ply).clock().unwrap();
    (clock.spent().as_secs(), clock.total().unwrap().as_secs())
}

#[test]
fn a_western_list_is_numbered_in_pairs_singly_or_not_at_all() {
    for text in [
        "1. P-7f P-3d 2. Bx2b+ Sx2b 3. B*4e G6a-5b",
        "1.P-7f P-3d\r\n2.Bx2b+ Sx2b\r\n3.B'4e G6a-5b\r\n",
        "1. P-7f\nP-3d\n2. Bx2b+\nSx2b\n3. B*4e\nG6a-5b",
        "1. P-7f {quiet} 1... P-3d 2. Bx2b+!? Sx2b 3. B*4e (a trap) G6a-5b",
        "1. ☗P-7f 2. ☖P-3d 3. ☗Bx2b+ 4. ☖Sx2b 5. ☗B*4e 6. ☖G6a-5b",
        "1 P-76\n2 P-34\n3 Bx22+\n4 Sx22\n5 B*45\n6 G61-52",
        "A short game\n\nP-7f, P-3d, Bx2b+, Sx2b,\nB’4e, G6a-5b.",
        "P–7f P–3d Bx2b+ Sx2b B*4e G6a–5b",
        "P7f P3d Bx2b+ Sx2b B*4e G6a5b",
        "p-7f p-3d bx2b+ sx2b b*4e g6a-5b",
    ] {
        let record = clean(text);
        assert_eq!((record.format(), &*moves(&record)), (Format::Psn, OPENING), "{text}");
    }
    let declined = clean("P-7f P-3d Bx2b= P-8d Bx1a+ P-8e +Bx2a");
    assert_eq!(moves(&declined), "7g7f 3c3d 8h2b 8c8d 2b1a+ 8d8e 1a2a");
}

#[test]
fn a_list_may_have_typed_names_and_a_result() {
    let text = "Black: Heron\nWhite: Badger\n1. P-7f P-3d\nBlack resigns.\n";
    let record = clean(text);
    assert_eq!((record.player(Side::First), record.outcome().as_str()), ("Heron", "0-1"));
    assert_eq!(read(&text.repeat(2)).unwrap().len(), 2);
    assert_eq!(read("1. P-7f P-3d\n\nSecond game\n1. P-2f P-8d 1-0").unwrap().len(), 2);
}

#[test]
fn later_moves_settle_a_western_move() {
    assert_eq!(moves(&one("1. G-5h P-8d 2. G-7h")), "4i5h 8c8d 6i7h");
    assert_eq!(moves(&one("1. G-5h P-8d 2. G-3h")), "6i5h 8c8d 4i3h");
}

#[test]
fn prose_between_western_moves_is_a_comment() {
    for prose in [
        "Here P-2f P-8d is usual.",
        "P-2f is usual.",
        "P-2f P-8d leads to a long game.",
        "P-2f P-8d",
        "2. P-2f P-8d is usual.",
        "14. P-2f was the losing move.",
    ] {
        let record = one(&format!("1. P-7f P-3d\n{prose}\n2. Bx2b+ Sx2b\n3. B*4e G6a-5b"));
        assert_eq!((&*moves(&record), record.at_ply(2).comment()), (OPENING, prose));
        assert_eq!(problems(&record).len(), 1, "{prose}");
    }
}

#[test]
fn moves_in_an_unknown_notation_are_no_title() {
    assert_eq!(problems(&one("[Sente \"a\"]\n[Gote \"b\"]\n1. nanaroku fu")).len(), 1);
}

#[test]
fn a_gap_in_the_numbers_is_reported() {
    for text in
        ["1. P-7f P-3d 3. P-2f P-8d", "1. P-7f 2. P-3d 5. P-2f", "1. P-7f P-3d 2. P-2f 3. P-8d"]
    {
        assert_eq!(problems(&one(text)).len(), 1, "{text}");
    }
    let record = one("1. P-7f\n2. P-3d\n4. Resigns");
    assert_eq!((record.outcome().as_str(), problems(&record).len()), ("1-0", 1));
}

#[test]
fn a_numbered_move_dropped_from_the_middle_is_always_reported() {
    // Each game stays legal without any one of its moves, so only the numbers can tell.
    let kif =
        "1 ７六歩(77)|2 ３四歩(33)|3 ２六歩(27)|4 ８四歩(83)|5 ９六歩(97)|6 １四歩(13)|7 投了";
    for (format, text) in [
        (Format::Kif, kif),
        (Format::Kif, "1. ▲７六歩|2. △３四歩|3. ▲２六歩|4. △８四歩|5. ▲９六歩|6. △１四歩"),
        (Format::Psn, "1.P7g-7f|2.P3c-3d|3.P2g-2f|4.P8c-8d|5.P9g-9f|6.P1c-1d|7.Resigns"),
        (Format::Psn, "1. P-7f|P-3d|2. P-2f|P-8d|3. P-9f|P-1d|4. P-5f"),
        (Format::ShogiPgn, "1. Pc4|Pg6|2. Ph4|Pb6|3. Pa4|Pi6|4. Pe4"),
        (Format::ShogiBoard, "s-7677=1|g-3433=2|s-2627=3|g-8483=4|s-9697=5|g-1413=6"),
    ] {
        let lines: Vec<&str> = text.split('|').collect();
        assert_eq!(problems(&format.read(&lines.join("\n"))[0]), [""; 0], "{text}");
        for count in [1, 2] {
            for at in 1..lines.len() - count {
                let rest = [&lines[..at], &lines[at + count..]].concat().join("\n");
                let records = format.read(&rest);
                assert!(records.iter().any(|record| !record.problems().is_empty()), "{rest}");
            }
        }
    }
}

#[test]
fn psn_has_tags_in_any_case_and_many_games() {
    let game = "[event \"Harbour Open\"]\n[DATE \"19970822\"]\n[sente \"Heron\"]\n[GOTE \"Badger\"]\n\
                [Result \"0-1\"]\nP7g-7f {not P-2f} P3c-3d B8hx2b+ S3ax2b\nB'4e G6a-5b\n";
    let records = read(&game.repeat(3)).unwrap();
    assert_eq!(records.len(), 3);
    for record in records {
        assert_eq!((&*moves(&record), record.at_ply(1).comment()), (OPENING, "not P-2f"));
        assert_eq!((record.event(), record.player(Side::Second)), ("Harbour Open", "Badger"));
        assert_eq!(record.date().unwrap().to_string(), "1997-08-22");
        assert_eq!((record.outcome().as_str(), problems(&record)), ("0-1", vec![]));
    }
}

#[test]
fn psn_has_clocks_and_variations() {
    let record = clean(TIMED);
    assert_eq!((&*moves(&record), record.move_count()), ("7g7f 3c3d 2g2f", 6));
    assert_eq!((seconds(&record, 3), record.outcome().as_str()), ((4, 7), "1-0"));
    assert_eq!(record.at_ply(1).comment(), "A note\nin two lines");
    assert_eq!([1, 2].map(|ply| record.at_ply(ply).children().count()), [2, 2]);
    let lost = one(&TIMED.replace("Variation:3", "Variation:9"));
    assert_eq!((lost.move_count(), problems(&lost).len()), (4, 1));
    let bracketed = clean("1. P-7f P-3d (1... P-8d 2. S-6h (2. P-2f)) 2. P-2f");
    assert_eq!((bracketed.plies(), bracketed.move_count()), (3, 6));
}

#[test]
fn each_psn_ending_is_known() {
    for (word, ending) in [
        ("Mate", Ending::Mate),
        ("Timeup", Ending::TimeUp),
        ("Interrupt", Ending::Suspended),
        ("Sennichite", Ending::Repetition),
        ("Jishogi", Ending::Impasse),
        ("Jishogi\n{\n入玉宣言により勝ち。\n}", Ending::Declaration),
    ] {
        assert_eq!(one(&TIMED.replace("Resigns", word)).at_ply(4).action(), Action::End(ending));
    }
}

#[test]
fn a_psn_handicap_gives_gote_the_first_move() {
    for (tag, pieces) in [
        ("Handicap \"Bishop\"", 39),
        ("Handicap \"Rook+Lance\"", 38),
        ("Handicap \"Two Pieces\"", 38),
        ("handicap \"6-piece\"", 34),
        ("Handicap \"角落ち\"", 39),
        ("SFEN \"lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL\"", 38),
    ] {
        for list in ["S7a-6b P7g-7f P5c-5d", "1. ... S-6b 2. P-7f P-5d", "1.S-6b 2.P-7f 3.P-5d"] {
            let record = clean(&format!("[Sente \"a\"]\n[{tag}]\n{list}"));
            assert_eq!((record.start().pieces().count(), record.plies()), (pieces, 3), "{tag}");
        }
    }
    let unknown = one("[Sente \"a\"]\n[Handicap \"Dragonfly\"]\nS7a-6b");
    assert_eq!((unknown.plies(), problems(&unknown).len()), (0, 1));
}

#[test]
fn in_shogi_pgn_white_is_sente() {
    let record = clean(
        "[White \"Heron\"]\n[Black \"Badger\"]\n[WhiteElo \"1500?\"]\n[Variant \"Shogi\"]\n\n\
         1. Pc4 Pg6 2. Bxh8=H Sxh8 3. B@f5 Gde8 1-0",
    );
    assert_eq!((record.format(), &*moves(&record)), (Format::ShogiPgn, OPENING));
    assert_eq!((record.player(Side::First), record.rating(Side::First)), ("Heron", Some(1500)));
    assert_eq!(record.outcome().as_str(), "1-0");
}

#[test]
fn shogi_pgn_has_its_own_fen_and_letters() {
    let pgn = |fen, list| clean(&format!("[Variant \"shogi\"]\n[FEN \"{fen}\"]\n{list}"));
    let record = pgn(
        "4k4/9/9/4P4/9/9/9/1R7/K8[Sp] w 0 1",
        "1. Pe7=G Kd9 2. Gd7 Ke9 3. Rb9+ P@c9 4. Rxc9=D+",
    );
    assert_eq!(record.start().fen(), "4k4/9/9/4P4/9/9/9/1R7/K8 b Sp 1");
    assert_eq!(moves(&record), "5d5c+ 5a6a 5c6c 6a5a 8h8a P*7a 8a7a+");
    let handicap = "lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL[-] b 0 1";
    assert_eq!(moves(&pgn(handicap, "1. Sd8 Pc4 2. Pe6 Ph4")), "7a6b 7g7f 5c5d 2g2f");
}

#[test]
fn the_seconds_left_in_shogi_wars_become_clocks() {
    let record = clean(&format!("{WARS}SENTE_WIN_TORYO"));
    assert_eq!((record.format(), &*moves(&record)), (Format::Wars, "7g7f 3c3d 2g2f"));
    assert_eq!([1, 2, 3].map(|ply| seconds(&record, ply)), [(1, 1), (3, 3), (9, 10)]);
    assert_eq!(read(&format!("{WARS}DRAW_SENNICHI\n{WARS}\n{WARS}")).unwrap().len(), 3);
}

#[test]
fn the_last_field_of_shogi_wars_names_the_winner() {
    for (field, ending, result) in [
        ("SENTE_WIN_TORYO", Ending::Resignation, "1-0"),
        ("GOTE_WIN_TORYO", Ending::Other, "0-1"),
        ("SENTE_WIN_CHECKMATE", Ending::Mate, "1-0"),
        ("SENTE_WIN_TIMEOUT", Ending::TimeUp, "1-0"),
        ("GOTE_WIN_DISCONNECT", Ending::Other, "0-1"),
        ("GOTE_WIN_ENTERINGKING", Ending::Declaration, "0-1"),
        ("GOTE_WIN_OUTE_SENNICHI", Ending::FoulWin, "0-1"),
        ("DRAW_SENNICHI", Ending::Repetition, "1/2-1/2"),
    ] {
        let record = one(&format!("{WARS}{field}"));
        assert_eq!(
            (record.at_ply(4).action(), record.outcome().as_str()),
            (Action::End(ending), result)
        );
    }
}

#[test]
fn the_json_of_81dojo_holds_csa() {
    let game = r##"{"id":7,"contents":"V2\nN+heron\nN-plum\nPI\n+\n+7776FU\nT3\n","totaltime":900,
        "byoyomi":30,"blackrate":-1040,"whiterate":1350,"result":1,"endtype":"#TIME_UP"}"##;
    let record = clean(game);
    assert_eq!(
        (record.format(), record.plies(), record.outcome().as_str()),
        (Format::Dojo, 1, "1-0")
    );
    assert_eq!(
        (record.rating(Side::First), record.field(Field::TimeControl)),
        (Some(1040), "900+30+0")
    );
    assert_eq!(read(&format!("[{game},\n{game}]")).unwrap().len(), 2);
    let cut = one(&format!("{game}\n{}", &game[..60]));
    assert_eq!(problems(&cut), ["3: error: the JSON is cut short"]);
}

#[test]
fn a_decorated_line_never_changes_a_game_silently() {
    let gist = |record: &Record| {
        let actions: Vec<Action> = record.nodes().map(|node| node.action()).collect();
        format!("{:?} {actions:?} {}", record.start(), record.outcome())
    };
    for (format, text) in [
        (Format::Psn, TIMED),
        (Format::Psn, "P-7f P-3d\nP-2f P-8d\nP-2e\n1-0"),
        (Format::Psn, "[Handicap \"Rook\"]\n[Result \"1-0\"]\n1... P-3d\n2. P-7f P-4d\n3. P-2f"),
        (Format::ShogiPgn, "[Variant \"Shogi\"]\n1. Pc4 Pg6\n2. Ph4 Pb6\n3. Ph5 1-0"),
        (Format::Wars, "+7776FU,L599\t-3334FU,L597\n+2726FU,L590\t-8384FU,L590\nGOTE_WIN_TORYO"),
        (
            Format::Kif,
            "手合割：香落ち\n1 ３四歩(33)\n2 ７六歩(77)\n3 投了\n変化：2手\n2 ２六歩(27)",
        ),
        (Format::Ki2, "▲７六歩 △３四歩\n▲２六歩 △８四歩\n▲２五歩\nまで5手で先手の勝ち"),
        (Format::Ki2, "後手番\n３四歩 ７六歩\n８四歩 ２六歩\n投了"),
        (Format::Csa, "N+a\nPI82HI\n-\n-3334FU\n+7776FU\n%TORYO"),
        (Format::ShogiBoard, "s-7677\ng-3433\ns-2627\nx"),
    ] {
        let expected = gist(&format.read(text)[0]);
        for (before, after) in
            [("> ", ""), ("**", "**"), ("- ", ""), ("「", "」"), ("", " 好手"), ("", " good move")]
        {
            for index in 0..text.lines().count() {
                let decorate = |(at, line): (usize, &str)| match at == index {
                    true => format!("{before}{line}{after}\n"),
                    false => format!("{line}\n"),
                };
                let changed: String = text.lines().enumerate().map(decorate).collect();
                let records = format.read(&changed);
                let is_told = records.iter().any(|record| !record.problems().is_empty());
                assert!(is_told || records.iter().map(gist).eq([expected.clone()]), "{changed}");
            }
        }
    }
}
