//! Keeping the store in step with the files.

use std::fs::{self, File};
use std::io::{Cursor, Write};

use qifu_core::Side;
use qifu_files::Options;
use qifu_store::{Error, Event, Indexed};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::{Fixture, games, tagged};

fn two_files() -> Fixture {
    Fixture::with(&[("a.pgn", games(&["Ash", "Birch"])), ("old/b.pgn", games(&["Cedar"]))])
}

/// The files that were read, unchanged and dropped.
fn files(indexed: Indexed) -> [u64; 3] {
    [indexed.files_read, indexed.files_unchanged, indexed.files_dropped]
}

fn zip(entries: &[(&str, &[&str])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, reds) in entries {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(games(reds).as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn only_what_changed_is_read_again() {
    let mut fixture = two_files();
    assert_eq!(files(fixture.index(&[])), [0, 2, 0]);
    fixture.folder.put("games/a.pgn", games(&["Damson"]));
    fixture.folder.put("games/new.pgn", games(&["Elm"]));
    assert_eq!(files(fixture.index(&[]))[..2], [2, 1]);
    assert_eq!(fixture.reds(""), ["Cedar", "Damson", "Elm"]);
    assert!(fixture.find("ash").is_empty());
}

#[test]
fn a_deleted_file_is_dropped() {
    let mut fixture = two_files();
    fs::remove_dir_all(fixture.folder.path("games/old")).unwrap();
    assert_eq!(files(fixture.index(&[])), [0, 1, 1]);
    assert_eq!(fixture.reds(""), ["Ash", "Birch"]);
}

#[test]
fn an_unplugged_disk_keeps_its_games() {
    let mut fixture = Fixture::new();
    fixture.folder.put("disk/games/a.pgn", games(&["Ash"]));
    fixture.index(&["disk/games"]);
    let (disk, away) = (fixture.folder.path("disk"), fixture.folder.path("away"));
    fs::rename(&disk, &away).unwrap();

    let mut unavailable = Vec::new();
    let mut report = |event: Event<'_>| {
        if let Event::Unavailable(path) = event {
            unavailable.push(path.to_owned());
        }
    };
    fixture.store.index(&[], &Options::default(), &mut report).unwrap();
    assert_eq!(unavailable, [disk.join("games")]);
    assert_eq!(fixture.reds(""), ["Ash"]);
    assert!(!fixture.store.roots().unwrap()[0].is_available);

    fs::rename(&away, &disk).unwrap();
    assert_eq!(files(fixture.index(&[])), [0, 1, 0]);
}

#[cfg(unix)]
#[test]
fn an_empty_mount_point_keeps_its_games() {
    let mut fixture = two_files();
    fs::rename(fixture.folder.path("games"), fixture.folder.path("away")).unwrap();
    fs::create_dir(fixture.folder.path("games")).unwrap();
    // A test cannot unmount, so the store is told that the folder was on another device.
    let db = rusqlite::Connection::open(fixture.folder.path("store.db")).unwrap();
    db.execute("UPDATE roots SET device = device + 1", []).unwrap();
    fixture.index(&[]);
    assert_eq!(fixture.find("").len(), 3);
}

#[test]
fn overlapping_paths_index_a_file_once() {
    let mut fixture = Fixture::new();
    fixture.folder.put("games/old/a.pgn", games(&["Ash"]));
    fixture.folder.put("games-too/b.pgn", games(&["Birch"]));
    fixture.index(&["games/old", "games-too", "games/old/a.pgn", "games-too"]);
    fixture.index(&["games"]);
    fixture.index(&["games/old/../old"]);
    assert_eq!(fixture.reds(""), ["Ash", "Birch"]);
}

#[test]
fn forgetting_drops_a_path_and_not_its_namesakes() {
    let mut fixture = two_files();
    fixture.folder.put("games-too/c.pgn", games(&["Damson"]));
    fixture.index(&["games-too"]);
    assert_eq!(fixture.store.forget(&fixture.folder.path("games/old")).unwrap(), 1);
    assert_eq!(fixture.store.forget(&fixture.folder.path("games")).unwrap(), 2);
    fixture.index(&[]);
    assert_eq!(fixture.reds(""), ["Damson"]);
    assert!(!fixture.find("")[0].is_copy);
    assert!(matches!(
        fixture.store.forget(&fixture.folder.path("games")),
        Err(Error::NotIndexed(_))
    ));
}

#[test]
fn games_in_an_archive_are_found_opened_and_kept_up_to_date() {
    let mut fixture = Fixture::new();
    let archive = fixture
        .folder
        .put("games/all.zip", zip(&[("a.pgn", &["Ash"]), ("1956/b.pgn", &["Birch", "Cedar"])]));
    fixture.index(&["games"]);
    let hit = &fixture.find("cedar")[0];
    assert_eq!(
        (hit.row().path, hit.row().number),
        (&*format!("{}/1956/b.pgn", archive.display()), 2)
    );
    assert_eq!(hit.load().unwrap().player(Side::First), "Cedar");

    assert_eq!(fixture.index(&[]).files_read, 0);
    fixture.folder.put("games/all.zip", zip(&[("a.pgn", &["Damson"])]));
    fixture.index(&[]);
    assert_eq!(fixture.reds(""), ["Damson"]);
}

#[test]
fn a_hit_in_a_changed_file_never_opens_another_game() {
    let fixture = Fixture::with(&[("a.pgn", games(&["Ash", "Elm"]))]);
    let path = fixture.folder.path("games/a.pgn");
    let hit = &fixture.find("elm")[0];
    assert!(!hit.is_stale);
    assert_eq!(hit.load().unwrap().player(Side::First), "Elm");

    // The size, the time and the moves all stay the same.
    let modified = fs::metadata(&path).unwrap().modified().unwrap();
    fs::write(&path, games(&["Elm", "Ash"])).unwrap();
    File::options().write(true).open(&path).unwrap().set_modified(modified).unwrap();
    assert_ne!(
        hit.load().map(|record| record.player(Side::First).to_owned()).ok().as_deref(),
        Some("Ash")
    );

    fs::write(&path, games(&["Birch", "Cedar"])).unwrap();
    assert!(fixture.find("elm")[0].is_stale);
    assert!(matches!(hit.load(), Err(Error::Changed(_))));
    fs::remove_file(&path).unwrap();
    assert!(fixture.find("elm")[0].is_stale && hit.load().is_err());
}

#[test]
fn an_unreadable_file_is_reported_and_the_rest_are_indexed() {
    let mut fixture = Fixture::new();
    fixture.folder.put("games/a.zip", b"PK\x03\x04 cut short");
    fixture.folder.put("games/b.pgn", games(&["Ash"]));
    let mut unreadable = 0;
    let mut report =
        |event: Event<'_>| unreadable += u32::from(matches!(event, Event::Unreadable(_)));
    fixture.store.index(&[fixture.folder.path("games")], &Options::default(), &mut report).unwrap();
    assert_eq!(unreadable, 1);
    assert_eq!(fixture.reds(""), ["Ash"]);
}

#[test]
fn a_hit_never_opens_the_same_moves_from_another_event() {
    let game = |event| tagged(&[("Red", "Ash"), ("Event", event)]);
    let fixture = Fixture::with(&[("a.pgn", game("Spring") + &game("Autumn"))]);
    fixture.folder.put("games/a.pgn", game("Autumn"));
    assert!(matches!(fixture.find("spring")[0].load(), Err(Error::Changed(_))));
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_whose_name_is_not_unicode_opens() {
    use std::os::unix::ffi::OsStrExt;

    let mut fixture = Fixture::with(&[("a.pgn", games(&["Ash"]))]);
    let name = std::ffi::OsStr::from_bytes(b"\xc6\xe5\xc6\xd7.pgn");
    fs::write(fixture.folder.path("games").join(name), games(&["Elm"])).unwrap();
    fixture.index(&[]);
    assert_eq!(fixture.find("elm")[0].load().unwrap().player(Side::First), "Elm");
}

#[test]
fn a_disk_that_is_a_root_keeps_its_games_though_a_folder_above_is_a_root_too() {
    let mut fixture = Fixture::new();
    fixture.folder.put("media/disk/a.pgn", games(&["Ash"]));
    fixture.index(&["media/disk", "media"]);
    fs::rename(fixture.folder.path("media/disk"), fixture.folder.path("away")).unwrap();
    fixture.index(&[]);
    assert_eq!(fixture.reds(""), ["Ash"]);
}

#[test]
fn a_file_larger_than_a_batch_is_seen_whole_or_not_at_all() {
    const GAMES: usize = 17_000;
    let mut fixture = Fixture::with(&[("a.pgn", games(&["Ash"]))]);
    fixture.folder.put("games/large.usi", "position startpos moves 7g7f\n".repeat(GAMES));
    let options = Options::default();
    let mut report = |event: Event<'_>| {
        if matches!(event, Event::Progress { games: 16_500.., .. }) {
            options.cancel.cancel();
        }
    };
    assert!(matches!(fixture.store.index(&[], &options, &mut report), Err(Error::Cancelled)));
    assert_eq!(fixture.find("").len(), 1);

    fixture.index(&[]);
    let all = fixture.find("");
    assert_eq!((all.len(), all.iter().filter(|hit| !hit.is_copy).count()), (GAMES + 1, 2));
}
