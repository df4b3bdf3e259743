//! `list`, `show` and `check`, as a user runs them.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::support::Desk;

const GAMES: &str = r#"[Red "许清和"]
[Black "Ren Vale"]
[RedElo "2410"]
[Date "1998年3月1日"]
[Event "春季赛"]
[Result "1-0"]
1. 炮二平五 马８进７ 2. 马二进三 1-0

[Red "Ida Marsh"]
[Black "唐雨"]
[BlackElo "1800"]
[Date "23-1-1985"]
[Result "1/2-1/2"]
1. c3c4 1/2-1/2

[Red "ＲＥＮ　ＶＡＬＥ"]
[Black "许清和"]
[Date "09-01-11"]
[Result "0-1"]
1. C2.5 C8.5 0-1
"#;

const LESSON: &str =
    "先手：青柳\n手数----指手--\n1 ７六歩(77)\n2 ３四歩(33)\n3 ５五角(77)\n4 ８四歩(83)\n";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.put("games.pgn", GAMES).put("lesson.kif", LESSON);
    desk
}

#[test]
fn the_table_lines_up_whatever_the_script() {
    insta::assert_snapshot!(desk().run("list games.pgn").out);
}

#[test]
fn a_json_line_has_the_documented_fields() {
    insta::assert_snapshot!(desk().run("list --json lesson.kif missing.pgn").out);
}

#[test]
fn filters_and_sorting_choose_the_games() {
    let desk = desk();
    for (options, games) in [
        ("--player renvale", "1 3"),
        ("--player 清", "1 3"),
        ("--result draw", "2"),
        ("--result 0-1", "3"),
        ("--from-year 1990 --to-year 2000", "1"),
        ("--min-rating 1800", "1 2"),
        ("--sort date", "2 1 3"),
        ("--sort date --reverse", "3 1 2"),
        ("--sort second-rating --reverse", "2 1 3"),
        ("--reverse --from-year 1990", "3 1"),
    ] {
        assert_eq!(
            desk.run(&format!("list --json games.pgn {options}")).column("game").join(" "),
            games,
            "{options}"
        );
    }
}

#[test]
fn no_csv_cell_is_a_formula() {
    let desk = Desk::new();
    desk.put("a.pgn", "[Red \"=1+1\"]\n[Black \"@SUM(A1), \"x\" y\"]\n[Event \"-2\"]\n1. h2e2 *");
    let row = desk.run("list --csv a.pgn").out.lines().nth(1).unwrap().to_owned();
    assert!(
        row.starts_with(r#"a.pgn,1,xiangqi,pgn,UTF-8,'=1+1,"'@SUM(A1), ""x"" y",,,*,,,'-2,1,1,"#),
        "{row}"
    );
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let desk = Desk::new();
    desk.put("a.pgn", "[Red \"a\x1b[2J\u{9b}b\x07\"]\n1. h2e2 {\x1b]0;x\x07} h\x1b9g7 *");
    for command in ["list", "list --csv", "list --json", "show", "check"] {
        let run = desk.run(&format!("{command} a.pgn"));
        assert!(!(run.out + &run.err).contains(|c: char| c.is_control() && c != '\n'), "{command}");
    }
    assert_eq!(desk.run("list --json a.pgn").column("first"), ["a\x1b[2J\u{9b}b\x07"]);
}

#[test]
fn check_names_the_move_its_line_and_the_cause() {
    let run = desk().run("check lesson.kif games.pgn");
    assert_eq!(
        run.out,
        "lesson.kif:5: error: ５五角(77) could not be played: sente has no bishop on 77\n"
    );
    assert_eq!((run.status, run.err.as_str()), (1, "4 games, 1 error, 0 warnings\n"));
}

#[test]
fn an_illegal_move_is_only_a_warning() {
    let run = Desk::new().pipe("check -", b"[Red \"a\"]\n1. b0d1 *");
    assert_eq!(
        (run.status, run.out.as_str()),
        (0, "-:2: warning: b0d1 is illegal: the horse cannot move that way\n")
    );
}

#[test]
fn show_prints_a_board_and_the_moves() {
    insta::assert_snapshot!(
        desk().run("show games.pgn --game 3 --ply 1 --flip --notation chinese").out
    );
}

#[test]
fn a_game_past_the_end_is_an_error_and_a_foreign_notation_wrong_usage() {
    let desk = desk();
    let run = desk.run("show games.pgn --game 4");
    assert_eq!(
        (run.status, run.err.as_str()),
        (1, "games.pgn: error: there is no game 4; the last is 3\n")
    );
    assert_eq!(desk.run("show games.pgn --notation usi").status, 2);
    assert_eq!(desk.run("list games.pgn --encoding klingon").status, 2);
}

#[test]
fn a_folder_is_read_in_counting_order_and_strangers_are_passed_over() {
    let desk = Desk::new();
    let dhtmlxq = "[DhtmlXQ]\n[DhtmlXQ_movelist]7747[/DhtmlXQ_movelist]\n[/DhtmlXQ]";
    desk.put("in/10.kif", LESSON).put("in/2.kif", LESSON).put("in/001-1.古谱的启示", dhtmlxq);
    desk.put("in/notes.txt", "Buy milk")
        .put("in/photo", [0xff, 0xd8, 0xff, 0xe0, 0, 0])
        .put("in/._2.kif", [0, 5, 22, 7]);
    let run = desk.run("list --json in");
    let paths: Vec<String> =
        run.column("path").iter().map(|path| path.replace('\\', "/")).collect();
    assert_eq!(paths, ["in/001-1.古谱的启示", "in/2.kif", "in/10.kif"]);
    assert_eq!((run.status, run.err.as_str()), (0, ""));
}

#[test]
fn files_that_only_look_like_records_say_what_they_are() {
    let desk = Desk::new();
    desk.put(
        "chess.pgn",
        "[Event \"x\"]\n[White \"a\"]\n[Black \"b\"]\n\n1. e4 e5 2. Nf3 Nc6 3. O-O 1-0\n",
    );
    desk.put(
        "wide.csa",
        "\u{feff}V2.2\nPI\n".chars().flat_map(|c| u32::from(c).to_le_bytes()).collect::<Vec<_>>(),
    );
    desk.put("qq.che", "1 2 32 1 1 8 8 8 5 0 1 0 ")
        .put("empty.kif", "")
        .put("notes.txt", "Buy milk");
    for (file, words) in [
        ("chess.pgn", "Western chess"),
        ("qq.che", "QQ"),
        ("wide.csa", "UTF-32"),
        ("empty.kif", "empty"),
        ("notes.txt", "not a xiangqi or shogi record"),
    ] {
        let run = desk.run(&format!("list {file}"));
        assert!(
            run.status == 1
                && run.err.starts_with(&format!("{file}: error: "))
                && run.err.contains(words),
            "{}",
            run.err
        );
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let desk = Desk::new();
    desk.put("many.pgn", GAMES.repeat(2000));
    let mut command = Command::new(env!("CARGO_BIN_EXE_qifu"));
    command
        .envs(crate::support::ENGLISH)
        .args(["list", "--json"])
        .arg(desk.path("many.pgn"))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn show_lists_arrows_and_marks_and_takes_a_set_of_pieces() {
    let desk = Desk::new();
    desk.put("a.pgn", "{[%cal Gh2e2,Rb0c2] [%csl Ye9]} 1. h2e2 *");
    let out = desk.run("show a.pgn --ply 0 --pieces simplified").out;
    assert!(out.contains("Arrows: h2→e2 (green)  b0→c2 (red)\nMarks: e9 (yellow)\n"), "{out}");
    assert!(out.lines().any(|line| line.contains('帅') && line.ends_with('0')), "{out}");
    assert!(out.contains("  a   b   c") && !out.contains('俥'), "{out}");
    assert!(!desk.run("show a.pgn").out.contains("Arrows"));
    desk.put("a.kif", "1 ７六歩(77)\n*[%cal B3c3d]\n");
    assert!(desk.run("show a.kif --language ja").out.contains("矢印：3三→3四（青）"));
}

#[test]
fn shogi_server_s_endings_are_shown_in_words() {
    for (word, cause) in [
        ("uchifuzume", "打ち歩詰め"),
        ("oute_kaihimore", "王手放置"),
        ("oute_sennichite", "連続王手"),
        ("illegal move", "反則"),
        ("illegal kachi", "反則"),
        ("time up", "切れ"),
    ] {
        let csa = format!("N+a\nN-b\nPI\n+\n+7776FU\n'summary:{word}:a win:b lose\n");
        let out = Desk::new().pipe("show - --language ja", csa.as_bytes()).out;
        assert!(out.matches(cause).count() == 2 && !out.contains(word), "{out}");
        assert!(out.contains(" · 先手の勝ち"), "{out}");
    }
}

#[test]
fn a_result_may_be_given_as_a_table_prints_it() {
    let desk = Desk::new();
    desk.put(
        "a.pgn",
        ["1-0", "0-1", "1/2-1/2"].map(|end| format!("[Red \"a\"]\n1. h2e2 {end}\n\n")).concat(),
    );
    for (result, words) in [
        ("1-0", "红胜 紅勝 先手勝ち 下手勝ち"),
        ("0-1", "黑胜 黒勝ち 後手勝ち 后手胜"),
        ("1/2-1/2", "和棋 引き分け"),
    ] {
        for word in words.split(' ') {
            assert_eq!(
                desk.run(&format!("list a.pgn --json --result {word}")).column("result"),
                [result]
            );
        }
    }
}
