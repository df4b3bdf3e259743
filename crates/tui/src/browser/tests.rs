use std::fs;
use std::io::{Cursor, Write};

use ratatui::crossterm::event::KeyCode::{self, Backspace, Down, End, Enter, Esc, F};
use ratatui::crossterm::event::{KeyEvent, KeyModifiers};
use tempfile::TempDir;

use super::Browser;
use crate::testing::{Harness, folder, sample};

const ONE: &[u8] = b"[Red \"Solo\"]\n1. h2e2 *\n";
const TWO: &[u8] = b"[Red \"North\"]\n1. c3c4 *\n\n[Red \"South\"]\n1. g3g4 *\n";

fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn browse(files: &[(&str, &[u8])]) -> (Harness, TempDir) {
    let folder = folder(files);
    let mut app =
        Harness::new(|context| super::open(vec![folder.path().into()], None, None, context));
    app.size = (130, 30);
    (app, folder)
}

fn archive() -> (Harness, TempDir) {
    let inner = zip(&[("deep.pgn", ONE)]);
    let members = [
        ("1956/two.pgn", TWO),
        ("1956/../../../one", ONE),
        ("inner.zip", &inner),
        ("photo.jpg", b"\xff\xd8"),
    ];
    browse(&[("games.zip", &zip(&members))])
}

#[test]
fn only_folders_archives_and_records_are_listed_and_in_that_order() {
    let files = [
        ("10.pgn", ONE),
        ("9.pgn", ONE),
        ("001.古谱", ONE),
        ("z/a.pgn", ONE),
        ("pack", &zip(&[("a", ONE)])),
        ("notes.txt", b"milk"),
        (".hidden.pgn", ONE),
    ];
    let (mut app, _folder) = browse(&files);
    let text = app.keys(" ").text();
    let names: Vec<&str> = text
        .lines()
        .skip(2)
        .map_while(|line| {
            line.replace('▸', "")
                .split_whitespace()
                .next()
                .and_then(|name| line.matches(name).next())
        })
        .collect();
    assert_eq!(names, ["z", "pack", "001.古谱", "9.pgn", "10.pgn"]);
}

#[test]
fn the_preview_shows_a_board_or_a_table_until_space_hides_it() {
    let (mut app, _folder) = browse(&[("one.pgn", ONE), ("two.pgn", TWO)]);
    app.shows("Solo").shows("將").press(Down).shows("2 games").shows("South").lacks("將");
    app.keys(" ").lacks("South").keys(" ").shows("South");
}

#[test]
fn enter_goes_through_archives_and_backspace_comes_out_to_the_same_name() {
    let (mut app, _folder) = archive();
    app.shows("4 games").press(Enter).shows("▸ 1956").lacks("photo").shows("3 games");
    app.press(Down).press(Enter).shows("deep.pgn").shows("將");
    app.press(Enter).shows("Red to move").press(Esc).shows("deep.pgn");
    app.press(Backspace).press(Enter).shows("deep.pgn");
    app.press(Backspace).press(Esc).shows("▸ games.zip");
}

#[test]
fn backspace_climbs_above_the_start() {
    let folder = folder(&[("a/one.pgn", ONE), ("b/two.pgn", TWO)]);
    let mut app = Harness::new(|context| {
        super::open(vec![folder.path().join("a/../b")], None, None, context)
    });
    app.press(Backspace).shows("▸ a").press(Enter).shows("two.pgn");
}

#[test]
fn a_folder_in_an_archive_is_browsed_when_named() {
    let (_, folder) = archive();
    let open = |path| {
        Harness::new(|context| super::open(vec![folder.path().join(path)], None, None, context))
    };
    open("games.zip/1956").shows("two.pgn").shows("Preview");
    open("games.zip/1956/one").shows("Red to move");
}

#[test]
fn f3_and_alt_k_give_one_table_of_everything_under_the_cursor() {
    for key in [F(3).into(), KeyEvent::new(KeyCode::Char('k'), KeyModifiers::ALT)] {
        let (mut app, _folder) = archive();
        app.press(key).shows("4 games").shows("Sort").press(Esc).shows("▸ games.zip");
    }
}

#[test]
fn typing_narrows_the_names_in_any_script() {
    let (mut app, _folder) = browse(&[("許銀川.pgn", ONE), ("club.pgn", TWO)]);
    app.keys("/银").lacks("club").shows("許銀川").keys("q").shows("No name matches");
    app.press(Backspace).press(Esc).shows("club").shows("Solo");
    app.keys("/CLU").press(Enter).shows("Sort");
}

#[test]
fn f5_copies_out_and_asks_before_replacing() {
    let (mut app, folder) = archive();
    let copy = folder.path().join("1956/two.pgn");
    app.press(F(5)).shows("not in an archive");
    app.press(Enter).press(F(5)).shows("Into the folder").press(Enter).shows("Files copied");
    assert_eq!(fs::read(folder.path().join("1956/one")).unwrap(), ONE);

    fs::write(&copy, "mine").unwrap();
    app.press(F(5)).press(Enter).shows("there already: 2").press(Enter).lacks("there already");
    assert_eq!(fs::read(&copy).unwrap(), b"mine");
    app.press(F(5)).press(Enter).press(Down).press(Enter).shows("Files copied");
    assert_eq!(fs::read(&copy).unwrap(), TWO);

    app.press(Down).press(F(5)).keys("/out").press(Enter);
    assert_eq!(fs::read(folder.path().join("out/inner.zip")).unwrap(), zip(&[("deep.pgn", ONE)]));
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_that_is_only_in_the_cloud_is_not_previewed() {
    let folder = folder(&[("far/near.pgn", TWO)]);
    fs::File::create(folder.path().join("far/cloud.pgn")).unwrap().set_len(1 << 20).unwrap();
    let mut app = Harness::new(|_| Box::new(Browser::new(folder.path(), None, false)));
    app.shows("2 games").lacks("error").press(Enter).shows("only in the cloud");
}

#[test]
fn what_cannot_be_read_is_a_message_in_the_pane() {
    let (mut app, _folder) = browse(&[("fake.zip", b"text"), ("bad.xqf", b"\0\x01")]);
    app.press(Enter).shows("error:").press(Backspace).press(End).shows("error:");
    app.press(Enter).shows("error:").press(Esc).shows("fake.zip");
}

#[test]
fn the_samples_are_offered_and_a_newcomer_gets_a_few_hints() {
    let folder = folder(&[("1.pgn", ONE), ("2.pgn", ONE), ("3.pgn", ONE)]);
    let mut app = Harness::new(|_| Box::new(Browser::new(folder.path(), Some(sample("")), true)));
    app.shows("▸ Samples").shows("Alt+K shows").press(Down).press(Down).shows("Alt+K shows");
    app.press(Down).lacks("Alt+K shows").click("▸ Samples").click("▸ Samples").shows("▸ xiangqi");
}

#[test]
fn every_screen_draws_in_any_tiny_window() {
    let (mut app, _folder) = archive();
    for key in [Enter, F(5), Esc, Down, Esc, F(3), KeyCode::Char('/')] {
        app.press(key);
        for size in
            [0, 1, 2, 5, 23, 60, 61].into_iter().flat_map(|x| [0, 1, 2, 3, 7].map(|y| (x, y)))
        {
            app.size = size;
            assert_eq!(app.settle().area.width, size.0);
        }
    }
}

#[test]
fn what_is_copied_out_is_listed_on_coming_out() {
    let (mut app, _folder) = archive();
    app.press(Enter).press(F(5)).press(Enter).press(Backspace).shows("▸ 1956");
}

#[test]
fn shortcuts_work_while_narrowing_and_a_new_narrowing_starts_empty() {
    let (mut app, _folder) = browse(&[("in/one.pgn", ONE), ("two.pgn", TWO)]);
    app.keys("/two").press(F(3)).shows("Sort").press(Esc);
    app.press(KeyEvent::new(KeyCode::Char('u'), KeyModifiers::CONTROL)).shows("▸ in");
    app.keys("in").press(Enter).press(Backspace).keys("/two").shows("South");
}

#[test]
fn hidden_members_are_left_out_of_an_archive() {
    let members = [("./shown.pgn", ONE), (".git/a.pgn", ONE), (".hidden.pgn", ONE)];
    let (mut app, _folder) = browse(&[("a.zip", &zip(&members))]);
    app.keys(" ").press(Enter).shows("shown.pgn").lacks(".git").lacks(".hidden");
}
