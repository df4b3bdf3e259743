//! Keeping the store in step with the files.

use std::fs::{self, File};
use std::io::{Cursor, Write};

use qifu_core::Side;
use qifu_files::Options;
use qifu_store::{Error, Event, Indexed};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::{Shelf, games, tagged};

fn two_files() -> Shelf {
    Shelf::with(&[("a.pgn", games(&["Ash", "Birch"])), ("old/b.pgn", games(&["Cedar"]))])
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
    let mut shelf = two_files();
    assert_eq!(files(shelf.index(&[])), [0, 2, 0]);
    shelf.folder.put("games/a.pgn", games(&["Damson"]));
    shelf.folder.put("games/new.pgn", games(&["Elm"]));
    assert_eq!(files(shelf.index(&[]))[..2], [2, 1]);
    assert_eq!(shelf.reds(""), ["Cedar", "Damson", "Elm"]);
    assert!(shelf.find("ash").is_empty());
}

#[test]
fn a_deleted_file_is_dropped() {
    let mut shelf = two_files();
    fs::remove_dir_all(shelf.folder.path("games/old")).unwrap();
    assert_eq!(files(shelf.index(&[])), [0, 1, 1]);
    assert_eq!(shelf.reds(""), ["Ash", "Birch"]);
}

#[test]
fn an_unplugged_disk_keeps_its_games() {
    let mut shelf = Shelf::new();
    shelf.folder.put("disk/games/a.pgn", games(&["Ash"]));
    shelf.index(&["disk/games"]);
    let (disk, away) = (shelf.folder.path("disk"), shelf.folder.path("away"));
    fs::rename(&disk, &away).unwrap();

    let mut unavailable = Vec::new();
    let mut report = |event: Event<'_>| {
        if let Event::Unavailable(path) = event {
            unavailable.push(path.to_owned());
        }
    };
    shelf.store.index(&[], &Options::default(), &mut report).unwrap();
    assert_eq!(unavailable, [disk.join("games")]);
    assert_eq!(shelf.reds(""), ["Ash"]);
    assert!(!shelf.store.roots().unwrap()[0].is_available);

    fs::rename(&away, &disk).unwrap();
    assert_eq!(files(shelf.index(&[])), [0, 1, 0]);
}

#[cfg(unix)]
#[test]
fn an_empty_mount_point_keeps_its_games() {
    let mut shelf = two_files();
    fs::rename(shelf.folder.path("games"), shelf.folder.path("away")).unwrap();
    fs::create_dir(shelf.folder.path("games")).unwrap();
    // A test cannot unmount, so the store is told that the folder was on another device.
    let db = rusqlite::Connection::open(shelf.folder.path("store.db")).unwrap();
    db.execute("UPDATE roots SET device = device + 1", []).unwrap();
    shelf.index(&[]);
    assert_eq!(shelf.find("").len(), 3);
}

#[test]
fn overlapping_paths_index_a_file_once() {
    let mut shelf = Shelf::new();
    shelf.folder.put("games/old/a.pgn", games(&["Ash"]));
    shelf.folder.put("games-too/b.pgn", games(&["Birch"]));
    shelf.index(&["games/old", "games-too", "games/old/a.pgn", "games-too"]);
    shelf.index(&["games"]);
    shelf.index(&["games/old/../old"]);
    assert_eq!(shelf.reds(""), ["Ash", "Birch"]);
}

#[test]
fn forgetting_drops_a_path_and_not_its_namesakes() {
    let mut shelf = two_files();
    shelf.folder.put("games-too/c.pgn", games(&["Damson"]));
    shelf.index(&["games-too"]);
    assert_eq!(shelf.store.forget(&shelf.folder.path("games/old")).unwrap(), 1);
    assert_eq!(shelf.store.forget(&shelf.folder.path("games")).unwrap(), 2);
    shelf.index(&[]);
    assert_eq!(shelf.reds(""), ["Damson"]);
    assert!(!shelf.find("")[0].is_copy);
    assert!(matches!(shelf.store.forget(&shelf.folder.path("games")), Err(Error::NotIndexed(_))));
}

#[test]
fn games_in_an_archive_are_found_opened_and_kept_up_to_date() {
    let mut shelf = Shelf::new();
    let archive = shelf
        .folder
        .put("games/all.zip", zip(&[("a.pgn", &["Ash"]), ("1956/b.pgn", &["Birch", "Cedar"])]));
    shelf.index(&["games"]);
    let hit = &shelf.find("cedar")[0];
    assert_eq!(
        (hit.row().path, hit.row().number),
        (&*format!("{}/1956/b.pgn", archive.display()), 2)
    );
    assert_eq!(hit.load().unwrap().player(Side::First), "Cedar");

    assert_eq!(shelf.index(&[]).files_read, 0);
    shelf.folder.put("games/all.zip", zip(&[("a.pgn", &["Damson"])]));
    shelf.index(&[]);
    assert_eq!(shelf.reds(""), ["Damson"]);
}

#[test]
fn a_hit_in_a_changed_file_never_opens_another_game() {
    let shelf = Shelf::with(&[("a.pgn", games(&["Ash", "Elm"]))]);
    let path = shelf.folder.path("games/a.pgn");
    let hit = &shelf.find("elm")[0];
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
    assert!(shelf.find("elm")[0].is_stale);
    assert!(matches!(hit.load(), Err(Error::Changed(_))));
    fs::remove_file(&path).unwrap();
    assert!(shelf.find("elm")[0].is_stale && hit.load().is_err());
}

#[test]
fn an_unreadable_file_is_reported_and_the_rest_are_indexed() {
    let mut shelf = Shelf::new();
    shelf.folder.put("games/a.zip", b"PK\x03\x04 cut short");
    shelf.folder.put("games/b.pgn", games(&["Ash"]));
    let mut unreadable = 0;
    let mut report =
        |event: Event<'_>| unreadable += u32::from(matches!(event, Event::Unreadable(_)));
    shelf.store.index(&[shelf.folder.path("games")], &Options::default(), &mut report).unwrap();
    assert_eq!(unreadable, 1);
    assert_eq!(shelf.reds(""), ["Ash"]);
}

#[test]
fn a_hit_never_opens_the_same_moves_from_another_event() {
    let game = |event| tagged(&[("Red", "Ash"), ("Event", event)]);
    let shelf = Shelf::with(&[("a.pgn", game("Spring") + &game("Autumn"))]);
    shelf.folder.put("games/a.pgn", game("Autumn"));
    assert!(matches!(shelf.find("spring")[0].load(), Err(Error::Changed(_))));
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_whose_name_is_not_unicode_opens() {
    use std::os::unix::ffi::OsStrExt;

    let mut shelf = Shelf::with(&[("a.pgn", games(&["Ash"]))]);
    let name = std::ffi::OsStr::from_bytes(b"\xc6\xe5\xc6\xd7.pgn");
    fs::write(shelf.folder.path("games").join(name), games(&["Elm"])).unwrap();
    shelf.index(&[]);
    assert_eq!(shelf.find("elm")[0].load().unwrap().player(Side::First), "Elm");
}

#[test]
fn a_disk_that_is_a_root_keeps_its_games_though_a_folder_above_is_a_root_too() {
    let mut shelf = Shelf::new();
    shelf.folder.put("media/disk/a.pgn", games(&["Ash"]));
    shelf.index(&["media/disk", "media"]);
    fs::rename(shelf.folder.path("media/disk"), shelf.folder.path("away")).unwrap();
    shelf.index(&[]);
    assert_eq!(shelf.reds(""), ["Ash"]);
}

#[test]
fn a_file_larger_than_a_batch_is_seen_whole_or_not_at_all() {
    const GAMES: usize = 17_000;
    let mut shelf = Shelf::with(&[("a.pgn", games(&["Ash"]))]);
    shelf.folder.put("games/large.usi", "position startpos moves 7g7f\n".repeat(GAMES));
    let options = Options::default();
    let mut report = |event: Event<'_>| {
        if matches!(event, Event::Progress { games: 16_500.., .. }) {
            options.cancel.cancel();
        }
    };
    assert!(matches!(shelf.store.index(&[], &options, &mut report), Err(Error::Cancelled)));
    assert_eq!(shelf.find("").len(), 1);

    shelf.index(&[]);
    let all = shelf.find("");
    assert_eq!((all.len(), all.iter().filter(|hit| !hit.is_copy).count()), (GAMES + 1, 2));
}
