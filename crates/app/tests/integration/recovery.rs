//! Unsaved work outlives its Qifu.

use std::fs;
use std::io::Read;
use std::process::Stdio;

use qifu_app::{Change, Event, KeptWork};
use qifu_core::NodeId;
use qifu_view::Language::English;

use crate::desk::{Desk, answer, comment, pgn, wait_until};

fn started() -> Desk {
    let desk = Desk::new();
    desk.put("a.pgn", pgn("A B C"));
    desk.app.start_recovery(English);
    desk
}

fn offered(desk: &Desk) -> Vec<KeptWork> {
    desk.another().app.start_recovery(English).works
}

fn kept_texts(desk: &Desk) -> Vec<String> {
    let files = fs::read_dir(desk.path("own/recovery")).into_iter().flatten().flatten();
    let kept = files.map(|file| file.path()).filter(|path| path.extension().unwrap() == "json");
    kept.filter_map(|path| fs::read_to_string(path).ok()).collect()
}

#[test]
fn work_is_offered_back_after_a_kill_and_not_before() {
    if let Some(desk) = Desk::of_parent() {
        desk.app.start_recovery(English);
        let mut document = desk.edited("a.pgn", 2, "first");
        comment(&mut document, "latest");
        // Until it is killed, or its parent fails.
        _ = std::io::stdin().read(&mut [0]);
        return;
    }
    let (desk, name) = (started(), "recovery::work_is_offered_back_after_a_kill_and_not_before");
    let mut child =
        desk.child(name, "").stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    wait_until(|| kept_texts(&desk).concat().contains("latest"));
    assert!(offered(&desk).is_empty());
    child.kill().unwrap();
    child.wait().unwrap();
    let [work] = &offered(&desk)[..] else { panic!() };
    assert_eq!((&*work.name, &*work.detail), ("a.pgn", "2 moves · a moment ago"));
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&work.id.0.metadata().unwrap()) & 0o777, 0o600);
    let mut document = desk.app.recover(work).unwrap();
    assert!(document.is_unsaved() && offered(&desk).is_empty() && desk.app.recover(work).is_err());
    desk.save(&mut document);
    assert_eq!(desk.summary("a.pgn"), "A B:latest C");
    desk.app.keep_now().unwrap();
    assert_eq!(fs::read_dir(desk.path("own/recovery")).unwrap().count(), 0);
}

#[test]
fn undoing_and_discarding_remove_kept_work_and_dropping_does_not() {
    let desk = started();
    let mut documents =
        [1, 2, 3].map(|number| desk.edited("a.pgn", number, &format!("note {number}")));
    desk.app.keep_now().unwrap();
    assert_eq!(kept_texts(&desk).len(), 3);
    documents[0].change(NodeId::default(), Change::Undo, English).unwrap();
    documents[1].discard();
    drop(documents);
    desk.app.keep_now().unwrap();
    let [work] = &offered(&desk)[..] else { panic!() };
    assert!(kept_texts(&desk).concat().contains("note 3"));
    desk.app.discard_kept(work).unwrap();
    assert!(kept_texts(&desk).is_empty());
}

#[test]
fn recovered_work_asks_before_it_overwrites_a_change() {
    let desk = started();
    drop(desk.edited("a.pgn", 2, "mine"));
    desk.app.keep_now().unwrap();
    desk.put("a.pgn", pgn("New A B C"));
    let mut document = desk.app.recover(&offered(&desk)[0]).unwrap();
    let agreed = answer(&desk.question(&mut document), "Save this game");
    desk.save_with(&mut document, agreed);
    assert_eq!(desk.summary("a.pgn"), "New A B:mine C");
}

#[test]
fn recovered_work_opens_at_the_move_last_edited_however_often_it_is_recovered() {
    let desk = started();
    let mut document = desk.edited("a.pgn", 2, "mine");
    // Reading back numbers these moves in another order.
    for moves in ["c3c4 g6g5", "h2e2 h9g7 h0g2", "c3c4 c6c5 b0c2"] {
        document.change(NodeId::default(), Change::Paste(moves.into()), English).unwrap();
    }
    let last = document.record().nodes().last().unwrap().id();
    document.change(last, Change::Comment("here".into()), English).unwrap();
    for _ in 0..2 {
        drop(document);
        desk.app.keep_now().unwrap();
        document = desk.app.recover(&offered(&desk)[0]).unwrap();
        assert_eq!(document.game().first_node().comment(), "here");
    }
}

/// Users have such files. Never change the fixture: add one for a new version.
#[test]
fn a_file_of_version_1_is_recovered_and_saved_in_its_place() {
    let desk = started();
    let path = serde_json::to_string(&desk.path("a.pgn")).unwrap();
    fs::create_dir_all(desk.path("own/recovery")).unwrap();
    desk.put(
        "own/recovery/old.json",
        include_str!("recovery-1.json.txt").replace("\"/games/a.pgn\"", &path),
    );
    desk.save(&mut desk.app.recover(&offered(&desk)[0]).unwrap());
    assert_eq!(
        (desk.summary("a.pgn"), desk.records("a.pgn")[1].move_count()),
        ("A B:中炮 C".into(), 3)
    );
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_kept() {
    let desk = Desk::new();
    fs::create_dir_all(desk.path("own/recovery")).unwrap();
    desk.put("own/recovery/a.json", r#"{"version":1,"stem":"a","rec"#);
    desk.put("own/recovery/b.json", r#"{"version":2}"#);
    let mut found = desk.app.start_recovery(English);
    found.troubles.sort();
    assert!(found.troubles[0].contains("damaged") && found.troubles[1].contains("newer"));
    assert_eq!((found.works.len(), kept_texts(&desk).len()), (0, 2));
}

#[test]
fn a_failure_to_keep_work_is_told_once_and_tried_again() {
    let desk = started();
    desk.put("own", "a file in the folder's way");
    let _document = desk.edited("a.pgn", 1, "mine");
    wait_until(|| desk.host.events.lock().unwrap().contains(&Event::Recovery));
    let trouble = || desk.app.recovery_trouble(English);
    assert!(trouble().unwrap().starts_with("Unsaved work cannot be kept") && trouble().is_none());
    fs::remove_file(desk.path("own")).unwrap();
    wait_until(|| kept_texts(&desk).len() == 1);
}
