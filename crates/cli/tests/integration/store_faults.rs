//! The store through kills, damage, a full or read-only disk and other processes.

use std::collections::HashMap;
use std::fs;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::support::Desk;
use qifu_core::{Notation, Position, Variant};

const FILES: usize = 19;
const GAMES_IN_A_FILE: usize = 100;
const INDEX: &str = "index games --store store.db";

/// Writes files of distinct games, all by one player.
fn write_games(desk: &Desk, red: &str) {
    let start = Position::start(Variant::Xiangqi);
    let mut games = Vec::new();
    for first in start.legal_moves() {
        let mut position = start.clone();
        position.play(first).unwrap();
        games.extend(position.legal_moves().into_iter().map(|second| {
            let moves = [first, second].map(|m| Notation::Iccs.write(&start, m, None)).join(" ");
            format!("[Game \"Chinese Chess\"]\n[Red \"{red}\"]\n\n1. {moves} *\n\n")
        }));
    }
    for (name, games) in games.chunks_exact(GAMES_IN_A_FILE).take(FILES).enumerate() {
        desk.put(&format!("games/{name}.pgn"), games.concat());
    }
}

fn start_indexing(desk: &Desk) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_qifu"));
    command.envs(crate::support::ENGLISH).current_dir(desk.path("")).args(INDEX.split(' '));
    command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
}

/// How many files a search finds, each of which must be whole.
fn whole_files(desk: &Desk, text: &str) -> usize {
    let run = desk.run(&format!("find {text} --json --store store.db"));
    assert!(!run.err.contains("error"), "{}", run.err);
    let mut files = HashMap::<_, usize>::new();
    run.column("path").into_iter().for_each(|path| *files.entry(path).or_default() += 1);
    assert!(files.values().all(|&games| games == GAMES_IN_A_FILE), "{files:?}");
    files.len()
}

fn assert_complete(desk: &Desk, red: &str) {
    assert_eq!(whole_files(desk, red), FILES);
    let start = Position::start(Variant::Xiangqi).fen();
    let arguments = ["find", "--position", &start, "--unique", "--json", "--store", "store.db"];
    let reds = crate::support::run_in(&desk.path(""), &arguments, b"").column("first");
    assert_eq!(reds, vec![red; FILES * GAMES_IN_A_FILE]);
}

/// A desk with games by Oak Ash, all indexed, and how long that took.
fn indexed() -> (Desk, Duration) {
    let desk = Desk::new();
    write_games(&desk, "Oak Ash");
    let started = Instant::now();
    assert_eq!(desk.run(INDEX).status, 0);
    (desk, started.elapsed())
}

#[test]
fn a_kill_while_replacing_files_leaves_whole_ones_and_the_next_run_finishes() {
    let (desk, duration) = indexed();
    for tenths in [1, 3, 5, 7, 9, 10, 12] {
        write_games(&desk, &format!("Oak{}", "s".repeat(tenths)));
        let mut indexer = start_indexing(&desk);
        sleep(duration.mul_f32(tenths as f32 / 10.0));
        indexer.kill().unwrap();
        indexer.wait().unwrap();
        whole_files(&desk, "oak");
    }
    write_games(&desk, "Elm");
    assert_eq!(desk.run(INDEX).status, 0);
    assert_complete(&desk, "Elm");
}

#[test]
fn a_kill_while_the_store_is_made_does_not_stop_the_next_run() {
    for milliseconds in [0, 2, 5, 10, 30] {
        let desk = Desk::new();
        write_games(&desk, "Elm");
        let mut indexer = start_indexing(&desk);
        while !desk.path("store.db").exists() && indexer.try_wait().unwrap().is_none() {
            std::thread::yield_now();
        }
        sleep(Duration::from_millis(milliseconds));
        indexer.kill().unwrap();
        indexer.wait().unwrap();
        assert_eq!(desk.run(INDEX).status, 0);
        assert_eq!(whole_files(&desk, "elm"), FILES);
    }
}

#[test]
fn searching_works_while_another_process_indexes() {
    let (desk, _) = indexed();
    write_games(&desk, "Oak");
    let mut indexer = start_indexing(&desk);
    while indexer.try_wait().unwrap().is_none() {
        whole_files(&desk, "oak");
    }
    assert!(indexer.wait().unwrap().success());
    assert_complete(&desk, "Oak");
}

#[test]
fn indexers_that_start_together_all_finish_and_add_each_game_once() {
    let desk = Desk::new();
    write_games(&desk, "Elm");
    let indexers = [(); 3].map(|()| start_indexing(&desk));
    assert_eq!(indexers.map(|mut indexer| indexer.wait().unwrap().code()), [Some(0); 3]);
    assert_complete(&desk, "Elm");
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_reported_and_the_next_run_finishes() {
    let desk = Desk::new();
    desk.put("games/0.pgn", "[Red \"Ash\"]\n\n1. 炮二平五 *\n");
    assert_eq!(desk.run(INDEX).status, 0);
    write_games(&desk, "Elm");
    // With the signal ignored, a write past the limit fails as one on a full disk does.
    let script = format!("trap '' XFSZ; ulimit -f 100; exec \"$0\" {INDEX}");
    let mut shell = Command::new("sh");
    shell.envs(crate::support::ENGLISH).current_dir(desk.path("")).args([
        "-c",
        &script,
        env!("CARGO_BIN_EXE_qifu"),
    ]);
    let output = shell.output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert!(message.contains("store.db: error:") && !message.contains("damaged"), "{message}");

    assert!(whole_files(&desk, "elm") < FILES);
    assert_eq!(desk.run(INDEX).status, 0);
    assert_complete(&desk, "Elm");
}

/// A desk whose store has the folders `a` and `b`, with a game each, and has forgotten `c`.
fn two_folders(store: &str) -> Desk {
    let desk = Desk::new();
    for folder in ["a", "b", "c"] {
        desk.put(&format!("{folder}/0.pgn"), "[Red \"Ash\"]\n\n1. 炮二平五 *\n");
    }
    assert_eq!(desk.run(&format!("index a b c --store {store}")).status, 0);
    assert_eq!(desk.run(&format!("index --forget c --store {store}")).status, 0);
    desk
}

fn cut(desk: &Desk, name: &str, length: usize) {
    desk.put(name, &fs::read(desk.path(name)).unwrap()[..length]);
}

#[track_caller]
fn assert_rebuilt(desk: &Desk) {
    let run = desk.run("index --rebuild --store store.db");
    assert!(run.status == 0 && run.out.starts_with("2 games added"), "{}{}", run.out, run.err);
}

#[test]
fn the_folders_survive_a_store_that_is_cut_short() {
    let desk = two_folders("store.db");
    for length in [0, 1, 50, 99, 100, 5000, 20_000, 40_000, 100_000] {
        cut(&desk, "store.db", length);
        for command in ["find ash", "index c"] {
            let run = desk.run(&format!("{command} --store store.db"));
            assert!(run.status == 1 && run.err.contains("damaged"), "{length}: {}", run.err);
        }
        assert_rebuilt(&desk);
    }
}

#[test]
fn a_store_without_a_list_of_its_paths_gets_one_when_it_is_next_indexed() {
    let desk = two_folders("store.db");
    fs::remove_file(desk.path("store.db-paths")).unwrap();
    assert_eq!(desk.run("index --store store.db").status, 0);
    cut(&desk, "store.db", 200);
    assert_rebuilt(&desk);
}

#[test]
fn without_that_list_the_folders_are_salvaged_or_their_loss_is_told() {
    for length in [0, 200, 40_000] {
        let desk = two_folders("store.db");
        fs::remove_file(desk.path("store.db-paths")).unwrap();
        cut(&desk, "store.db", 100_000);
        assert_rebuilt(&desk);

        cut(&desk, "store.db-paths", 20);
        cut(&desk, "store.db", length);
        let run = desk.run("index --rebuild --store store.db");
        assert!(run.status == 1 && run.err.contains("is lost"), "{length}: {}", run.err);
        assert_eq!(desk.run("index a --store store.db").status, 0);
    }
}

#[test]
fn a_deleted_store_starts_afresh_unless_it_is_rebuilt() {
    let desk = two_folders("store.db");
    fs::remove_file(desk.path("store.db")).unwrap();
    assert_rebuilt(&desk);
    fs::remove_file(desk.path("store.db")).unwrap();
    desk.run("index c --store store.db");
    assert!(desk.run("index --rebuild --store store.db").out.starts_with("1 game added"));
}

#[cfg(unix)]
#[test]
fn a_store_in_a_read_only_folder_is_searched() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    const STORE: &str = "棋?#%41/store.db";
    const NOBODY: u32 = 65534;
    let desk = two_folders(STORE);
    let folder = desk.path(STORE).with_file_name("");
    let chmod =
        |path: &_, mode| fs::set_permissions(path, PermissionsExt::from_mode(mode)).unwrap();
    // Permissions do not bind root, so another user runs a copy that lies within their reach.
    let mut copy = Command::new("cp");
    assert!(
        copy.arg(env!("CARGO_BIN_EXE_qifu")).arg(desk.path("qifu")).status().unwrap().success()
    );
    for (path, mode) in [("", 0o755), ("qifu", 0o755), (STORE, 0o444)] {
        chmod(&desk.path(path), mode);
    }
    chmod(&folder, 0o555);
    let [found, tree, indexed] = ["find ash --json", "tree", "index"].map(|arguments| {
        let mut command = Command::new(desk.path("qifu"));
        if folder.metadata().unwrap().uid() == 0 {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
            .envs(crate::support::ENGLISH)
            .current_dir(desk.path(""))
            .args(arguments.split(' '))
            .args(["--store", STORE]);
        command.output().unwrap()
    });
    chmod(&folder, 0o755);
    assert_eq!(String::from_utf8_lossy(&found.stdout).lines().count(), 2, "{found:?}");
    assert!(String::from_utf8_lossy(&tree.stdout).contains("炮二平五"), "{tree:?}");
    assert_eq!(indexed.status.code(), Some(1));
}
