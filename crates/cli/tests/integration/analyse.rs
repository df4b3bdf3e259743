//! `qifu engines` and `qifu analyse`, with Debian's engines and with scripts that fail.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use serde_json::Value;

use crate::support::{Desk, Run, run_configured as run};

/// Each side throws a piece away: the game, the blunder's ply, and whether the first player gains by it.
const BLUNDERS: [(&str, &str, usize, bool); 4] = [
    ("a.pgn", "1. h2e2 h9g7 2. h0g2 i9h9 3. i0h0 b9c7 4. h0h7 h9h7", 7, false),
    ("b.pgn", "1. h2e2 h9g7 2. h0g2 h7i7 3. b0c2 i9h9 4. c3c4 h9h2 5. e2h2", 8, true),
    ("a.usi", "position startpos moves 7g7f 3c3d 8h3c+ 2a3c", 3, false),
    ("b.usi", "position startpos moves 7g7f 3c3d 2g2f 2b7g+ 8i7g", 4, true),
];

fn moves(run: &Run) -> Vec<Value> {
    assert_eq!(run.status, 0, "{}", run.err);
    run.json()[0]["moves"].as_array().unwrap().clone()
}

#[test]
fn a_planted_blunder_is_marked_at_its_ply_in_every_protocol() {
    let desk = Desk::new();
    for protocol in ["usi", "uci", "ucci"] {
        let added = run(&desk, &format!("engines add --protocol {protocol} own fairy-stockfish"));
        assert!(added.out.contains(&format!("({protocol})")), "{}", added.err);
        for (name, text, ply, first_gains) in BLUNDERS {
            if name.ends_with("usi") == (protocol == "usi") {
                desk.put(name, text);
                let moves = moves(&run(
                    &desk,
                    &format!("analyse {name} --engine own --depth 8 --threads 1 --json"),
                ));
                assert_eq!(moves[ply - 1]["judgement"], "blunder", "{protocol} {name}: {moves:?}");
                assert_eq!(moves[ply - 1]["score"].as_i64().unwrap() > 0, first_gains);
                // Its scores swing at this depth, so other moves may be marked, but none costs as much.
                let score = |index: usize| moves[index]["score"].as_i64().unwrap();
                let swing = |&index: &usize| (score(index) - score(index - 1)).abs();
                assert_eq!((1..moves.len()).max_by_key(swing), Some(ply - 1), "{moves:?}");
            }
        }
    }
}

#[test]
fn the_written_game_has_the_scores_the_mark_and_the_better_line() {
    let desk = Desk::new();
    for (name, text, ply, out) in [BLUNDERS[0], BLUNDERS[2], BLUNDERS[2]]
        .into_iter()
        .zip(["pgn", "kifu", "csa"])
        .map(|(it, out)| (it.0, it.1, it.2, out))
    {
        desk.put(name, text);
        let found = moves(&run(
            &desk,
            &format!("analyse {name} --engine fairy-stockfish --depth 8 --json -o out.{out}"),
        ));
        let listed = run(&desk, &format!("list out.{out} --moves"));
        assert!(
            moves(&listed).iter().map(|it| &it["score"]).eq(found.iter().map(|it| &it["score"]))
        );
        assert_eq!(
            listed.json()[0]["nodes"].as_u64().unwrap() as usize > found.len(),
            out != "csa"
        );
        let shown = run(&desk, &format!("show out.{out}")).out;
        assert!(
            shown.contains("??") && found[ply - 1]["best"] != found[ply - 1]["move"],
            "{shown}"
        );
    }
}

#[test]
fn gpsusi_is_not_given_the_depth_that_it_aborts_on() {
    let desk = Desk::new();
    desk.put("a.usi", BLUNDERS[2].1);
    let moves = moves(&run(&desk, "analyse a.usi --engine gpsusi --depth 3 --threads 1 --json"));
    assert_eq!(moves[2]["judgement"], "blunder", "{moves:?}");
}

#[test]
fn a_crash_is_named_and_the_next_run_goes_on_where_it_was() {
    let desk = Desk::new();
    let script = "#!/bin/sh\necho $$ >>ids\nwhile read -r line; do case $line in\n\
        usi) echo usiok;; isready) echo readyok;; u*ci) echo Unknown command;;\n\
        position*3c3d) [ -e crashes ] && echo out of memory && exit 1; echo \"$line\" >>asked;;\n\
        position*moves*) echo \"$line\" >>asked;;\n\
        go*) echo info score cp 5; echo bestmove resign;; esac; done\nexec sleep 600\n";
    desk.put("engine", script).put("crashes", "").put("a.usi", BLUNDERS[2].1);
    fs::set_permissions(desk.path("engine"), fs::Permissions::from_mode(0o755)).unwrap();
    let arguments = "analyse a.usi --engine ./engine --threads 1 --json";
    let crashed = run(&desk, arguments);
    assert!(
        crashed.status == 1 && crashed.err.contains("has ended, after saying: out of memory"),
        "{}",
        crashed.err
    );

    fs::remove_file(desk.path("crashes")).unwrap();
    assert_eq!(moves(&run(&desk, arguments)).len(), 4);
    assert_eq!(
        fs::read_to_string(desk.path("asked")).unwrap().lines().count(),
        4,
        "each is asked once"
    );
    assert_eq!(fs::read_dir(desk.path("own/analysis")).unwrap().count(), 0);
    // It takes no notice of quit, and has been ended all the same.
    let ids = fs::read_to_string(desk.path("ids")).unwrap();
    assert!(ids.lines().all(|id| !Path::new("/proc").join(id).exists()));
}

#[test]
fn an_impossible_position_is_not_sent_and_a_mate_needs_no_engine() {
    let desk = Desk::new();
    desk.put("a.pgn", "[FEN \"4k4/R8/1R7/9/9/9/9/9/9/9 w\"]\n1. b7b9 *\n\n[FEN \"4k4/R8/1R7/9/9/9/9/9/9/3K5 w\"]\n1. b7b9 *");
    let games = run(&desk, "analyse a.pgn --nodes 500 --json").json();
    let [kingless, mated] = [0, 1].map(|game| &games[game]["moves"][0]);
    assert!(
        kingless["score"].is_null() && kingless["best"].is_null() && mated["mate"] == 0,
        "{games:?}"
    );
}

#[test]
fn the_list_takes_only_what_plays() {
    let desk = Desk::new();
    for (arguments, cause) in [
        ("engines add x /bin/true", "the engine has ended"),
        ("engines add x ./missing", "missing: error: "),
        ("engines add --option Nonsense=1 x fairy-stockfish", "has no option Nonsense"),
        ("engines remove x", "no engine was added"),
    ] {
        let refused = run(&desk, arguments);
        assert!(refused.status == 1 && refused.err.contains(cause), "{arguments}: {}", refused.err);
    }
    assert_eq!(run(&desk, "engines add --option hash=16 x fairy-stockfish").status, 0);
    assert!(run(&desk, "engines").out.starts_with("x  shogi (usi), xiangqi (uci)  /"));
    assert_eq!(run(&desk, "engines remove x").status, 0);
    assert!(!run(&desk, "engines list").out.starts_with("x "));
}

#[test]
fn a_second_analysis_replaces_the_marks_and_scores_of_the_first_but_not_a_person_s() {
    let desk = Desk::new();
    let moves = "1 ７六歩(77)\n*[%nag ??]\n*#評価値=-2000\n2 ３四歩(33)\n*[%nag !]\n3 ３三角成(88)\n4 同　桂(21)";
    desk.put("a.kifu", format!("手合割：平手\n*#評価値=0\n{moves}"));
    for step in ["a.kifu -o b.csa", "a.kifu -o b.kifu", "b.csa -o c.csa"] {
        assert_eq!(run(&desk, &format!("analyse --depth 8 {step}")).status, 0);
    }
    let read = |name| String::from_utf8_lossy(&fs::read(desk.path(name)).unwrap()).into_owned();
    let kif = read("b.kifu");
    assert_eq!(
        [kif.matches("[%nag ??]").count(), kif.matches("[%nag !]").count()],
        [1, 1],
        "{kif}"
    );
    assert_eq!(kif.lines().filter(|line| line.starts_with("*#評価値=")).count(), 5, "{kif}");
    assert_eq!(read("c.csa").lines().filter(|line| line.starts_with("'** ")).count(), 5);
}
