//! Tables and messages in the reader's language.

use qifu_view::width;

use crate::support::{Desk, ENGLISH};

const XIANGQI: &str =
    "[Red \"胡荣华\"]\n[Black \"Ida\"]\n[RedElo \"2600\"]\n[Result \"1-0\"]\n1. h2e2 h9g7 1-0\n";
const HANDICAP: &str = "手合割：香落ち\n下手：Ren\n上手：Ida\n1 ３四歩(33)\n2 ５八金(49)\n3 投了\n";
const TWO_PAWNS: &str = "手合割：平手\n1 ７六歩(77)\n2 ３四歩(33)\n3 ７五歩(76)\n4 ３五歩(34)\n5 ７四歩(75)\n6 ３六歩(35)\n7 ７三歩成(74)\n8 ３七歩成(36)\n9 ５五歩打\n";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.put("x.pgn", XIANGQI).put("h.kifu", HANDICAP).put("foul.kifu", TWO_PAWNS);
    desk
}

/// The column of the screen at which some words end.
fn end_of(words: &str, line: &str) -> usize {
    width(&line[..line.rfind(words).expect(line) + words.len()])
}

#[test]
fn the_option_beats_the_setting_which_beats_the_locale() {
    let desk = desk();
    desk.put("ja.toml", "language = 'ja'");
    let list = |config: &str, arguments: &str| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_qifu"));
        command.envs(ENGLISH).env("LC_ALL", "zh_TW.UTF-8").env("QIFU_CONFIG", desk.path(config));
        let output = command.current_dir(desk.path("")).args(arguments.split(' ')).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    assert!(list("none.toml", "list x.pgn").contains("紅勝"));
    assert!(list("ja.toml", "list x.pgn").contains("手数"));
    for arguments in
        ["list x.pgn --language zh-CN", "--language zh-Hans list x.pgn", "--language=zh list x.pgn"]
    {
        assert!(list("ja.toml", arguments).contains("红胜"), "{arguments}");
    }
}

#[test]
fn columns_line_up_under_wide_headings() {
    let desk = desk();
    let table = desk.run("list x.pgn --language zh-Hans").out;
    let lines: Vec<_> = table.lines().collect();
    assert_eq!(end_of("等级分", lines[0]), end_of("2600", lines[1]), "{table}");
    assert_eq!(end_of("回合", lines[0]), end_of("1", lines[1]), "{table}");

    assert!(desk.run("index x.pgn --store s --language ja").out.starts_with("1 局を追加"));
    let tree = desk.run("tree --store s --language zh-Hant").out;
    let lines: Vec<_> = tree.lines().collect();
    assert_eq!(lines[0], "象棋，紅方走棋：1 局");
    assert_eq!(end_of("比", lines[1]), end_of("%", lines[2]), "{tree}");
}

#[test]
fn show_writes_moves_and_sides_as_players_do() {
    let desk = desk();
    assert!(desk.run("show x.pgn --language zh-Hans").out.contains("马８进７"));
    assert!(desk.run("show x.pgn --language zh-TW").out.contains("馬８進７"));
    assert!(desk.run("show x.pgn --language zh-TW --notation wxf").out.contains("H8+7"));
    let game = desk.run("show h.kifu --language ja").out;
    assert!(
        game.contains("▲５八金右") && game.contains("下手の勝ち") && !game.contains("先手"),
        "{game}"
    );
    let table = desk.run("list h.kifu --language ja").out;
    assert!(table.contains("上手") && table.contains("下手勝ち"), "{table}");
}

#[test]
fn check_translates_the_cause_and_keeps_the_place() {
    let run = desk().run("check foul.kifu 棋譜.kif --language ja");
    let lines = "foul.kifu:10: warning: ５五歩打 は反則です：二歩です\n棋譜.kif: error: そのファイルやフォルダーはありません\n";
    assert_eq!((&*run.out, &*run.err), (lines, "1 局、エラー 1 件、警告 1 件\n"));
}

#[test]
fn what_programs_read_is_the_same_in_every_language() {
    let desk = desk();
    desk.run("index . --store s");
    for command in [
        "list . lost --moves",
        "list . --csv",
        "find --store s --json",
        "tree --store s --json",
        "convert x.pgn --to pgn",
    ] {
        let english = desk.run(command).out;
        assert!(!english.is_empty(), "{command}");
        // Only an opening's name follows the language.
        let nameless = |out: &str| -> String {
            let after_name = |piece: &str| piece.split_once('"').unwrap_or_default().1.to_owned();
            let mut pieces = out.split("\",\"name\":\"");
            pieces.next().map(str::to_owned).into_iter().chain(pieces.map(after_name)).collect()
        };
        let chinese = desk.run(&format!("{command} --language zh-Hant")).out;
        assert_eq!(nameless(&chinese), nameless(&english), "{command}");
    }
}

#[test]
fn no_english_is_left_in_notes_and_errors() {
    let desk = desk();
    for command in [
        "convert . --to csa -o o/",
        "convert h.kifu --to csa -o o/",
        "convert . --to fen",
        "convert x.pgn",
        "convert x.pgn --to pgn --set Result=9",
        "convert x.pgn --to pgn --output-encoding Shift_JIS",
        "show x.pgn --game 2",
        "show x.pgn --ply 9",
        "show x.pgn --notation japanese",
        "list x.pgn --player Z",
        "list x.pgn --result 9",
        "list",
        "find --store s",
        "render x.pgn",
        "x.pgn",
    ] {
        let said = desk.run(&format!("{command} --language zh-Hans")).err;
        let is_english =
            |word| ["the", "is", "a", "no", "game", "games", "for", "or", "in"].contains(&word);
        assert!(!said.is_ascii() && !said.split_whitespace().any(is_english), "{command}: {said}");
    }
}

#[test]
fn help_is_translated_and_fits_the_screen() {
    for (arguments, words) in
        [("--help", "対局の一覧"), ("help convert", "表題"), ("find -h", "[既定: 自動判別]")]
    {
        let run = Desk::new().run(&format!("--language ja {arguments}"));
        assert!(run.status == 0 && run.out.contains(words), "{}{}", run.out, run.err);
        assert!(!run.out.contains("Usage") && !run.out.contains("Options"), "{}", run.out);
        let mut prose = run.out.lines().filter(|line| !line.contains("qifu "));
        assert!(prose.all(|line| width(line) <= 100), "{}", run.out);
    }
}
