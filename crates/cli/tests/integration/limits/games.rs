//! What one game may hold.

use qifu_core::limits::{BYTES, DEPTH, MOVES, PROBLEMS};

use super::{MB, check};
use crate::support::Desk;

const HEAD: &str = "[Red \"a\"]\n";
/// Legal moves that lead back to the start.
const XIANGQI: [&str; 4] = ["h0g2", "h9g7", "g2h0", "g7h9"];
const SHOGI: [&str; 4] = ["３八飛(28)", "７二飛(82)", "２八飛(38)", "８二飛(72)"];

/// A KIF game of so many bytes, nearly all of them in one line.
fn long_line(bytes: usize) -> String {
    let start = "#KIF version=2.0\n1 ７六歩(77)\n*";
    format!("{start}{}\n", "a".repeat(bytes - start.len() - 1))
}

#[test]
fn a_game_may_take_64_mb() {
    check(450, "a.kif", long_line(BYTES)).is_clean("1 game");
    check(450, "a.kif", long_line(BYTES + 1)).fails_with("a game may take 64 MB");
}

#[test]
fn a_line_of_100_mb_costs_no_other_game() {
    let run = check(450, "a.kif", long_line(100 * MB) + &long_line(100));
    assert!(run.fails_with("a game may take 64 MB").err.starts_with("2 games, 1 error"));
}

#[test]
fn a_line_of_100_mb_that_holds_no_game_is_an_error() {
    let line = format!("[DhtmlXQ {}", "a".repeat(100 * MB));
    check(450, "a.ubb", line).fails_with("64 MB");
}

#[test]
fn a_binary_game_past_the_limit_names_it() {
    let mut xqf = b"XQ\x0a".to_vec();
    xqf.resize(BYTES + 1, 0);
    check(450, "a.xqf", xqf).fails_with("a game may take 64 MB");

    let mut library = b"CCBridgeLibrary\0".to_vec();
    library.resize(BYTES + MB, 0);
    // One slot, of a live game, which has 16,385 blocks of 4 KB.
    (library[60], library[66624], library[66632], library[66633]) = (1, 7, 1, 64);
    check(450, "a.cbl", library).fails_with("a game may take 64 MB");
}

#[test]
fn a_game_may_have_a_million_moves() {
    let full = format!("startpos moves {}", "2h3h 8b7b 3h2h 7b8b ".repeat(MOVES / 4));
    check(300, "a.usi", &full).is_clean("1 game");
    let run = Desk::new().put("a.usi", full + "2h3h").capped(300, "list --json a.usi");
    assert_eq!(run.column("plies"), [MOVES.to_string()]);
    assert!(run.out.contains("a game may have 1000000 moves"));
}

#[test]
fn variations_may_be_1024_deep() {
    let nested = |depth| {
        let replies = XIANGQI.iter().cycle().skip(1).take(depth);
        let opened: String = replies.map(|m| format!("{m} ({m} ")).collect();
        format!("{HEAD}h0g2 {opened}{}", ")".repeat(depth))
    };
    check(150, "a.pgn", nested(DEPTH)).is_clean("1 game");
    check(150, "a.pgn", nested(DEPTH + 1)).fails_with("variations may be 1024 deep");

    let desk = Desk::new();
    desk.put("a.pgn", nested(DEPTH));
    for command in ["show", "render --to html", "convert --to pgn", "convert --to dhtmlxq"] {
        assert_eq!(desk.capped(150, &format!("{command} a.pgn")).status, 0, "{command}");
    }
}

#[test]
fn a_game_lists_a_thousand_errors_and_as_many_warnings() {
    let faults = |count| format!("{HEAD}h0g2 {}", "(e5e6) (a0a5) ".repeat(count));
    let full = check(150, "a.pgn", faults(PROBLEMS));
    assert_eq!((full.out.lines().count(), full.out.contains("follow")), (2 * PROBLEMS, false));
    let past = check(150, "a.pgn", faults(PROBLEMS + 5));
    past.fails_with("more errors follow").fails_with("more warnings follow");
    assert_eq!(past.out.lines().count(), 2 * PROBLEMS + 2);
}

#[test]
fn a_megabyte_of_brackets_is_an_error() {
    check(150, "a.pgn", format!("{HEAD}1. h2e2 {}", "(".repeat(MB))).fails_with("never closed");
    check(150, "a.pgn", "(".repeat(MB)).fails_with("not a xiangqi or shogi record");
    let jkf = format!("{{\"header\":{{}},\"moves\":[{{}},{}", "[".repeat(MB));
    check(250, "a.jkf", jkf).fails_with("cut short");
}

#[test]
fn lines_that_refer_to_each_other_in_a_circle_are_left_out() {
    let field = |name, value| format!("[DhtmlXQ_{name}]{value}[/DhtmlXQ_{name}]\n");
    let lines =
        ["movelist", "move_2_1_1", "move_1_1_2", "move_3_1_3"].map(|name| field(name, 7747));
    let run = check(150, "a.ubb", format!("[DhtmlXQ]\n{}[/DhtmlXQ]", lines.concat()));
    assert!(run.fails_with("which the game never reaches").err.starts_with("1 game, 3 errors"));
}

#[test]
fn many_games_with_bad_bytes_on_one_line_are_not_held_at_once() {
    let game = [b"1. h2e2 {", "将军将军".as_bytes(), b"\xff} * "].concat();
    let run = check(150, "a.pgn", [HEAD.as_bytes(), &game.repeat(20_000)].concat());
    assert!(run.err.starts_with("20,000 games, 0 errors"), "{}", run.err);
}

#[test]
fn a_game_that_is_long_wide_and_wordy_goes_through_every_command() {
    const COUNT: usize = 8000;
    let each = |part: &dyn Fn(usize) -> String| (0..COUNT).map(part).collect::<String>();
    let pgn = [
        HEAD.to_owned(),
        each(&|n| format!("[T{n} \"v\"]\n")),
        each(&|n| format!("{0} {{c}} ({0}) ", XIANGQI[n % 4])),
        format!("h0g2 {}{}", "{c} ".repeat(COUNT), "(b0c2) ".repeat(COUNT)),
    ];
    let entry = |n: usize| format!("{} {}\n*c\n", n + 1, SHOGI[n % 4]);
    let variation = |n: usize| format!("変化：{}手\n{}", n + 1, entry(n));
    let kif = [
        format!("先手：a\n{}", each(&|n| format!("欄{n}：v\n"))),
        each(&entry) + &"*c\n".repeat(COUNT),
        variation(COUNT - 1).repeat(COUNT),
        each(&|n| variation(COUNT - 1 - n)),
    ];
    let desk = Desk::new();
    desk.put("in/a.pgn", pgn.concat()).put("in/a.kif", kif.concat());
    let run = |arguments: &str| assert_eq!(desk.capped(400, arguments).status, 0, "{arguments}");
    ["show in/a.pgn", "render in/a.kif --to html", "render in/a.pgn --to svg"]
        .into_iter()
        .for_each(run);
    for (file, formats) in [("pgn", "pgn dhtmlxq xqf"), ("kif", "kif ki2 csa jkf usi shogiboard")] {
        for to in formats.split(' ') {
            run(&format!("convert in/a.{file} --to {to} -o out/a.{to}"));
        }
    }
    desk.capped(400, "check out").is_clean("9 games");
}
