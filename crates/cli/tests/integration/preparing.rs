//! Openings, players, narrowed trees, books, and keeping the best of some copies.

use serde_json::json;

use crate::support::{Desk, run_configured as run};

const GAMES: [(&str, &str, &str, &str); 5] = [
    ("廣東許銀川", "吕钦", "2001.05.01", "1. 炮二平五 马８进７ 2. 马二进三 马２进３ 1-0"),
    ("广东碧桂园 许银川", "廣東 呂欽", "2002.05.01", "1. 炮八平五 炮２平５ 1/2-1/2"),
    ("胡荣华", "许银川", "2002.06.01", "1. 相三进五 炮８平５ 1-0"),
    ("许银川党国蕾", "吕钦", "2003.05.01", "1. 兵七进一 1-0"),
    ("river(9段)", "吕钦", "2004.05.01", "1. 马八进七 0-1"),
];

fn library() -> Desk {
    let desk = Desk::new();
    let game = |(red, black, date, moves)| {
        format!(
            "[Red \"{red}\"]\n[Black \"{black}\"]\n[Date \"{date}\"]\n[RedElo \"2600\"]\n{moves}\n\n"
        )
    };
    desk.put("games/a.pgn", GAMES.map(game).concat());
    assert_eq!(run(&desk, "index games --store s").status, 0);
    desk
}

#[test]
fn a_list_names_openings_and_castles_and_filters_by_them() {
    let desk = library();
    desk.put("b.usi", "position startpos moves 7g7f 8c8d 6g6f 3c3d 2h6h 7a6b 5i4h 5a4b 4h3h 4b3b 3h2h 6a5b 3i3h 5c5d 6i5h");
    let game = &run(&desk, "list b.usi --json").json()[0];
    assert_eq!(game["opening"], json!({ "code": "四間飛車", "name": "Fourth File Rook" }));
    assert_eq!(game["castles"], json!({ "first": ["片美濃", "美濃"], "second": ["舟囲い"] }));
    for (opening, games) in
        [("c0", "1"), ("D", "2"), ("屏風馬", "1"), ("elephant", "3"), ("Z9", "")]
    {
        for command in ["list games", "find --store s"] {
            assert_eq!(
                run(&desk, &format!("{command} --json --opening {opening}"))
                    .column("game")
                    .join(" "),
                games,
                "{opening}"
            );
        }
    }
}

#[test]
fn a_player_is_one_person_under_every_team_and_the_user_corrects_that() {
    let desk = library();
    let page =
        |name: &str| run(&desk, format!("player --store s --json {name}").trim()).json().remove(0);
    let figures = |name| {
        ["first", "second"]
            .map(|side| ["games", "wins", "draws", "losses"].map(|it| page(name)[side][it].clone()))
    };
    assert_eq!(json!(figures("xu yinchuan")), json!([[2, 1, 1, 0], [1, 0, 0, 1]]));
    let own = page("許銀川");
    assert_eq!(
        (&own["first"]["openings"][0]["code"], &own["opponents"][0]["games"]),
        (&json!("C00"), &json!(2))
    );
    assert_eq!(own["ratings"][1], json!({ "date": "2002-05-01", "rating": 2600 }));
    assert!(run(&desk, "player --store s").err.contains("No name is yours yet"));
    for correction in ["river --same-as 许银川", "许银川 --me", "廣東許銀川 --apart"] {
        assert_eq!(run(&desk, &format!("player {correction}")).status, 0);
    }
    assert_eq!(json!(figures("")), json!([[2, 0, 1, 1], [1, 0, 0, 1]]));
    assert_eq!(
        run(&desk, "find --store s --json --mine --result loss --as first").column("game"),
        ["5"]
    );
    assert!(run(&desk, "find --store s --result loss").err.contains("give a player or a side"));
}

#[test]
fn a_tree_is_of_one_colour_counts_twins_together_and_names_its_moves() {
    let desk = library();
    let moves = |options: &str| {
        run(&desk, &format!("tree --store s --json --person 许银川 --as first{options}")).json()[0]
            ["moves"]
            .clone()
    };
    assert_eq!(moves("").as_array().unwrap().len(), 2);
    let joined = &moves(" --mirror")[0];
    assert_eq!(
        json!([joined["coordinates"], joined["games"], joined["opening"]["code"]]),
        json!(["h2e2", 2, "B00"])
    );
}

#[test]
fn a_book_s_scores_are_shown_without_any_store() {
    let desk = Desk::new();
    desk.put("book.db", "sfen lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1\n7g7f 3c3d 40 30 12\n");
    assert!(run(&desk, "tree --store s --book book.db").out.contains("７六歩   +40"));
    desk.put("other.db", "SQLite format 3");
    assert!(
        run(&desk, "tree --store s --book other.db")
            .err
            .contains("other.db: error: this is not an opening book")
    );
}

#[test]
fn the_best_copy_has_all_the_comments_and_the_result_of_most() {
    let (desk, start) = (Desk::new(), "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7");
    let game =
        |red: &str, rest: &str| format!("[Red \"{red}\"]\n[Black \"Ida\"]\n{start} {rest}\n\n");
    let games = [
        ("Ren", "h6g6 0-1"),
        ("Ren", "{Cut.} *"),
        ("Ren", "h6g6 {Whole.} 1-0"),
        ("REN", "h6g6 1-0"),
    ];
    desk.put(
        "a.pgn",
        games.iter().map(|(red, rest)| game(red, rest)).collect::<String>()
            + &game("Oda", "").replace("h7i7", "h7h8"),
    );
    let best = run(&desk, "convert a.pgn --best --to pgn");
    assert_eq!(best.out.matches("[Red ").count(), 2);
    assert!(
        ["Cut.", "Whole.", "[Result \"1-0\"]"].iter().all(|it| best.out.contains(it)),
        "{}",
        best.out
    );
    assert!(
        best.err.contains("disagree on the result: 0-1 (a.pgn #1), 1-0 (a.pgn #3), 1-0 (a.pgn #4)"),
        "{}",
        best.err
    );
    desk.put("b.pgn", game("Ren", "h6g6 1-0") + &game("Oda", "1/2-1/2"));
    assert_eq!(run(&desk, "convert b.pgn --best --to pgn").out.matches("[Red ").count(), 2);
}

#[test]
fn a_family_s_name_finds_all_its_members_and_a_whole_name_finds_no_longer_one() {
    let desk = Desk::new();
    let xiangqi = [
        "炮二平五 马８进７ 马二进三 车９平８ 车一平二 卒７进１ 马八进九 马２进３ 炮八平七",
        "炮二平五 炮８平５",
        "相三进五 炮８平５",
    ];
    desk.put("a.pgn", xiangqi.map(|moves| format!("[Red \"A\"]\n1. {moves} *\n\n")).concat());
    let shogi = [
        "7g7f 8c8d 6g6f 3c3d 2h6h 7a6b 5i4h 5a4b 4h3h 4b3b 3h2h 6a5b 3i3h 5c5d 6i5h",
        "7g7f 8c8d 4g4f 3c3d 3i4h 7a6b 4h4g 5a4b 2h4h 4b3b 1g1f 1c1d 9g9f 9c9d 5i6h 6a5b 6h7h 5c5d 4i5h 7c7d 4g5f 6c6d 3g3f 8d8e",
    ];
    desk.put("b.usi", shogi.map(|moves| format!("position startpos moves {moves}\n")).concat());
    for (options, games) in [
        ("a.pgn --opening 中炮对屏风马", "1"),
        ("a.pgn --opening 中炮對屏風馬", "1"),
        ("a.pgn --as second --against 中炮", "1 2"),
        ("a.pgn --as second --uses 中炮", "3"),
        ("b.usi --uses 四間飛車", "1"),
        ("b.usi --uses 右四間", "2"),
        ("b.usi --opening =四間飛車", "1"),
        ("b.usi --uses =mino", "1"),
        ("b.usi --uses =四間", ""),
        ("b.usi --as second --against 振り飛車", "1"),
        ("b.usi --as first --uses 居飛車", "2"),
        ("b.usi --opening 対抗形", "1"),
        ("b.usi --opening 相居飛車", "2"),
        ("b.usi --opening 美濃囲い対舟囲い", "1"),
    ] {
        let found = run(&desk, &format!("list --json {options}")).column("game");
        assert_eq!(found.join(" "), games, "{options}");
    }
}

#[test]
fn a_correction_is_of_the_person_meant_and_a_filter_denies_nobody() {
    let desk = library();
    assert!(run(&desk, "player xu yinchuan --me --store s").err.contains("Noted for 许银川"));
    assert_eq!(run(&desk, "player --store s --json").json()[0]["first"]["games"], 2);
    assert!(run(&desk, "player 许银穿 --me --store s").err.contains("No player in the library"));
    assert!(run(&desk, "player 吕钦 --from-year 2030 --store s").err.contains("No game matches"));
    assert_eq!(run(&desk, "find --store s --json --in a.pgn").json().len(), 5);
}

#[test]
fn pinyin_is_the_same_person_in_a_filter_as_on_a_page() {
    let desk = library();
    let found = run(&desk, "find --store s --json --person xuyinchuan --opponent lvqin");
    assert_eq!(found.column("game"), ["1", "2"]);
    assert!(found.err.contains("xuyinchuan = 许银川"), "{}", found.err);
    assert_eq!(run(&desk, "tree --store s --json --person xuyinchuan").json()[0]["games"], 3);
}

#[test]
fn a_slip_in_a_folder_is_told_but_one_that_is_away_is_searched() {
    let desk = library();
    assert!(run(&desk, "find --store s --in games/b").err.contains("not in the store"));
    std::fs::remove_file(desk.path("games/a.pgn")).unwrap();
    assert_eq!(run(&desk, "find --store s --json --in games/a.pgn").json().len(), 5);
}
