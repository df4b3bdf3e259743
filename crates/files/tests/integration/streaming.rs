//! Large files are cut between games, and nothing shows it.

use std::fs;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use qifu_core::{Format, Place, Record, Side};
use qifu_files::{Game, Options, Table, scan};

const GAMES: usize = 4000;

fn read(bytes: &[u8], threads: usize) -> (tempfile::TempDir, Vec<(Game, Record)>) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("games"), bytes).unwrap();
    let mut options = Options::default();
    options.threads = NonZeroUsize::new(threads);
    let mut games = Vec::new();
    scan(&[folder.path()], &options, std::convert::identity, |found| {
        games.push(found.unwrap());
        ControlFlow::Continue(())
    });
    (folder, games)
}

/// Each template's last line holds a move that cannot be played.
fn templates() -> [&'static str; 7] {
    [
        "[Red \"許NAME\"]\n[Black \"唐雨\"]\n\n1. 炮二平五 {a comment\n[in brackets]} 馬８進７\n2. e5e6 *\n",
        "[DhtmlXQ]\n[DhtmlXQ_red]許NAME[/DhtmlXQ_red]\n[DhtmlXQ_movelist]77474445[/DhtmlXQ_movelist][/DhtmlXQ]\n",
        "/\nV2.2\nN+許NAME\nPI\n+\n+7776FU\nT1\n-3334FU\nT1\n+2726FU\nT1\n-5556FU\n",
        "先手：許NAME\n手数----指手--\n1 ７六歩(77)\n2 ５六歩(55)\n",
        "#KIF version=2.0\n先手：許NAME\n手数----指手--\n1 ７六歩(77)\n2 ５六歩(55)\n",
        "FORMAT WXF\nRED 許NAME\nSTART{\n1. C2.5 r5+1 }END\n",
        "{\"header\":{\"先手\":\"許NAME\"},\"moves\":[{},\n{\"move\":{\"to\":{\"x\":5,\"y\":5},\"piece\":\"KI\"}}]}\n",
    ]
}

fn many(template: &str) -> String {
    (1..=GAMES).map(|n| template.replace("NAME", &n.to_string())).collect()
}

#[test]
fn games_keep_their_order_numbers_and_lines_on_any_number_of_threads() {
    for template in templates() {
        let text = many(template);
        let wide: Vec<u8> =
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for (bytes, threads) in [(text.as_bytes(), 1), (text.as_bytes(), 3), (&wide, 2)] {
            let (_folder, games) = read(bytes, threads);
            assert_eq!(games.len(), GAMES, "{template}");
            for (n, (game, record)) in (1..).zip(&games) {
                assert_eq!((game.number(), record.player(Side::First)), (n, &*format!("許{n}")));
                assert_eq!(
                    record.problems()[0].place,
                    Place::Line(u64::from(n) * template.lines().count() as u64)
                );
            }
            assert_eq!(games[3456].0.load().unwrap().player(Side::First), "許3457");
        }
    }
}

#[test]
fn an_encoding_is_found_after_a_long_run_of_ascii() {
    let text =
        "[Red \"a\"]\n1. h2e2 *\n".repeat(20_000) + "[Red \"許清和\"]\n1. 炮二平五 馬８進７ *\n";
    let (_folder, games) = read(&encoding_rs::BIG5.encode(&text).0, 2);
    assert_eq!(games[20_000].1.player(Side::First), "許清和");
}

#[test]
fn files_in_several_encodings_can_be_joined() {
    let game = "[Red \"許清和\"]\n1. 炮二平五 馬８進７ 2. 馬二進三 *\n";
    for times in [1, 3000] {
        let encodings = [encoding_rs::GBK, encoding_rs::BIG5, encoding_rs::UTF_8];
        let bytes: Vec<u8> =
            encodings.iter().flat_map(|encoding| encoding.encode(game).0.repeat(times)).collect();
        let (_folder, games) = read(&bytes, 2);
        assert_eq!(games.len(), 3 * times);
        assert!(
            games
                .iter()
                .all(|(_, record)| record.player(Side::First) == "許清和" && record.plies() == 3)
        );
    }
}

#[test]
fn a_game_is_found_deep_in_a_web_page() {
    let call = "[[!renderShogiBoard? &moves=`s-7677`]]";
    for (game, format) in [(templates()[1], Format::DhtmlXq), (call, Format::ShogiBoard)] {
        let text = "<p>text</p>\n".repeat(50_000);
        let (_folder, games) = read(format!("<html>{text}{game}{text}{game}</html>").as_bytes(), 1);
        let formats: Vec<_> = games.iter().map(|(game, _)| game.load().unwrap().format()).collect();
        assert_eq!(formats, [format; 2]);
    }
}

#[test]
fn a_changed_file_is_not_opened_as_another_game() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.pgn");
    fs::write(&path, "[Red \"a\"]\n1. h2e2 *\n[Red \"b\"]\n1. h2e2 *\n").unwrap();
    let mut table = Table::open(vec![path.clone()], Options::default());
    table.wait();
    fs::write(&path, "[Red \"b\"]\n1. h2e2 *\n[Red \"a\"]\n1. h2e2 *\n").unwrap();
    assert!(table.load(0).unwrap_err().to_string().contains("has changed"));
}

#[cfg(unix)]
#[test]
fn a_link_loop_is_reported_and_a_fifo_passed_over() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("z.pgn"), "[Red \"a\"]\n1. h2e2 *").unwrap();
    std::os::unix::fs::symlink(folder.path(), folder.path().join("loop")).unwrap();
    std::os::unix::fs::symlink("gone", folder.path().join("LICENSE")).unwrap();
    assert!(
        std::process::Command::new("mkfifo")
            .arg(folder.path().join("pipe.pgn"))
            .status()
            .unwrap()
            .success()
    );
    let mut table = Table::open(vec![folder.path().into()], Options::default());
    table.wait();
    assert_eq!((table.len(), table.errors().len()), (1, 1));
    assert!(table.errors()[0].to_string().contains("leads back"));
}

#[test]
fn moves_are_not_cut_from_the_line_that_they_go_on_with() {
    for template in [
        "position sfen 4k4/9/9/9/9/9/9/9/4K4 b G 1\nmoves 5i5h 5a5b 5h5g 5b5c\n",
        "startpos\n7g7f\n3c3d\n# a remark\n2g2f\n8c8d\n",
        "position startpos moves h2e2 h9g7\r\nh0g2 i9h9\r\n",
        "7g7f 3c3d 2g2f 8c8d\n",
    ] {
        let (_folder, games) = read(many(template).as_bytes(), 2);
        assert_eq!(games.len(), GAMES, "{template}");
        assert!(games.iter().all(|(_, record)| record.plies() == 4), "{template}");
    }
}
