//! Saving a document, and what is asked first.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use qifu_app::{App, Change, Error, Event, GameSource, Host, OpenGame, SaveOptions, SaveOutcome};
use qifu_core::{Encoding, Format, Variant};
use qifu_view::Language::English;

use crate::desk::{Desk, answer, comment, crowd, encoded, labels, pgn, wait_until};
use crate::host::Page;

fn desk_with(players: &str) -> Desk {
    let desk = Desk::new();
    desk.put("a.pgn", pgn(players));
    desk
}

#[test]
fn a_new_game_is_asked_a_name_and_then_belongs_to_its_file() {
    let desk = Desk::new();
    let mut document = desk.app.document(OpenGame::blank(Variant::Shogi));
    comment(&mut document, "一");
    let question = desk.question(&mut document);
    assert_eq!(
        (&*question.text, &*question.answers[0].save_as.clone().unwrap().name),
        ("", "shogi.kif")
    );
    desk.save_with(&mut document, SaveOptions::to(desk.path("study")));
    comment(&mut document, "二");
    desk.save(&mut document);
    assert_eq!(
        (desk.summary("study.kif"), document.game().name()),
        (":二".into(), "study.kif".into())
    );
    assert_eq!(desk.games("study.kif")[0].encoding(), Encoding::ShiftJis);
}

#[test]
fn a_game_that_is_unchanged_is_not_written() {
    let desk = desk_with("A");
    desk.save(&mut desk.open("a.pgn", 1));
    assert_eq!(desk.text("a.pgn"), pgn("A"));
}

#[test]
fn edits_during_a_save_stay_unsaved_and_an_older_save_never_wins() {
    let desk = desk_with("A B");
    let mut document = desk.edited("a.pgn", 2, "one");
    let older = document.save_job(SaveOptions::default());
    comment(&mut document, "two");
    let newer = document.save_job(SaveOptions::default());
    comment(&mut document, "three");
    for job in [newer, older] {
        let Ok(SaveOutcome::Done(receipt)) = desk.app.save(job, English) else { panic!() };
        document.saved(receipt);
    }
    assert_eq!((desk.summary("a.pgn"), document.is_unsaved()), ("A B:two".into(), true));
}

#[cfg(unix)]
#[test]
fn permissions_and_links_are_kept_and_a_read_only_file_goes_to_save_as() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let desk = desk_with("A");
    let set_mode =
        |mode| fs::set_permissions(desk.path("a.pgn"), fs::Permissions::from_mode(mode)).unwrap();
    set_mode(0o640);
    symlink("a.pgn", desk.path("link.pgn")).unwrap();
    desk.save(&mut desk.edited("link.pgn", 1, "x"));
    assert_eq!(desk.path("a.pgn").metadata().unwrap().permissions().mode() & 0o777, 0o640);
    set_mode(0o440);
    let question = desk.question(&mut desk.edited("a.pgn", 1, "y"));
    assert_eq!((&*question.text, labels(&question)), ("a.pgn is read-only.", vec!["Save as…"]));
    assert_eq!(desk.summary("a.pgn"), "A:x");
}

#[test]
fn what_cannot_be_written_in_place_goes_to_save_as_with_the_reason() {
    let desk = Desk::new();
    let mut zip = zip::ZipWriter::new(fs::File::create(desk.path("a.zip")).unwrap());
    zip.start_file("a.pgn", zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(pgn("A").as_bytes()).unwrap();
    zip.finish().unwrap();
    desk.put("a.wxf", "FORMAT WXF\nRED Ann\nSTART{\n1. C2.5 H8+7\n}END\n");
    desk.put("mail.txt", "Look:\n\n> [Red \"A\"]\n> [Black \"B\"]\n> 1. h2e2 h9g7 *\n");
    let reasons = [
        ("a.zip", "in an archive"),
        ("a.wxf", "read, but not written"),
        ("mail.txt", "text round it"),
    ];
    for (name, reason) in reasons {
        let (before, question) = (desk.bytes(name), desk.question(&mut desk.edited(name, 1, "x")));
        assert!(question.text.contains(reason), "{question:?}");
        assert_eq!((labels(&question), desk.bytes(name)), (vec!["Save as…"], before));
    }
}

#[test]
fn a_changed_file_is_overwritten_only_in_the_state_that_was_asked_about() {
    let desk = desk_with("A");
    let mut document = desk.edited("a.pgn", 1, "mine");
    desk.put("a.pgn", pgn("B"));
    let first = answer(&desk.question(&mut document), "Overwrite");
    desk.put("a.pgn", pgn("C"));
    let second = answer(&desk.try_save(&mut document, first).unwrap(), "Overwrite");
    assert_eq!(desk.summary("a.pgn"), "C");
    desk.save_with(&mut document, second);
    assert_eq!(desk.summary("a.pgn"), "A:mine");
}

#[test]
fn a_deleted_file_is_made_again_as_it_was_written() {
    let desk = Desk::new();
    desk.put("a.pgn", encoded("[Red \"许银川\"]\r\n1. 炮二平五 马８进７ *\r\n", Encoding::Gbk));
    let mut document = desk.edited("a.pgn", 1, "好");
    fs::remove_file(desk.path("a.pgn")).unwrap();
    let again = answer(&desk.question(&mut document), "Create it again");
    desk.save_with(&mut document, again);
    assert_eq!(
        (desk.summary("a.pgn"), desk.games("a.pgn")[0].encoding()),
        ("许银川:好".into(), Encoding::Gbk)
    );
}

#[test]
fn other_peoples_changes_stay_and_no_wrong_game_is_replaced() {
    let edited = pgn("A B C").replace("B\"]\n", "B\"]\n{theirs}");
    for (theirs, label, result) in [
        (pgn("New C B A"), "Save this game", "New C B:mine A"),
        (edited.clone(), "Overwrite", "A B:mine C"),
        (edited.clone(), "Add as another game", "A B:theirs C B:mine"),
        (
            pgn("New ").replace("[Red \"\"]\n1.  h2e2   h9g7 *\n", &edited),
            "Overwrite",
            "New A B:mine C",
        ),
        // C has B's moves, and now its place.
        (pgn("A C"), "Add as another game", "A C B:mine"),
    ] {
        let desk = desk_with("A B C");
        let mut document = desk.edited("a.pgn", 2, "mine");
        desk.put("a.pgn", &theirs);
        let question = desk.question(&mut document);
        assert_eq!(desk.text("a.pgn"), theirs);
        assert!(theirs.contains('B') || !labels(&question).contains(&"Overwrite"));
        desk.save_with(&mut document, answer(&question, label));
        assert_eq!(desk.summary("a.pgn"), result);
    }
}

#[test]
fn save_as_never_drops_a_files_other_games_unasked() {
    let desk = desk_with("A B");
    desk.put("b.pgn", pgn("C D"));
    let replacing = |name| SaveOptions { may_replace: true, ..SaveOptions::to(desk.path(name)) };
    let mut document = desk.edited("a.pgn", 1, "x");
    desk.save_with(&mut document, replacing("a.pgn"));
    let question = desk.try_save(&mut document, replacing("b.pgn")).unwrap();
    assert_eq!(labels(&question), ["Save as…", "Add as another game", "Replace all 2 games"]);
    desk.save_with(&mut document, answer(&question, "Add as another game"));
    comment(&mut document, "y");
    desk.save(&mut document);
    assert_eq!([desk.summary("a.pgn"), desk.summary("b.pgn")], ["A:x B", "C D A:y"]);
    desk.put("c.pgn", pgn("E"));
    let question = desk.try_save(&mut document, SaveOptions::to(desk.path("c.pgn"))).unwrap();
    desk.save_with(&mut document, answer(&question, "Replace it"));
    assert_eq!(desk.summary("c.pgn"), "A:y");
}

#[test]
fn documents_of_one_file_are_saved_in_turn_and_old_rows_still_open() {
    for players in ["P1 P2 P3".to_owned(), crowd()] {
        let (desk, count) = (desk_with(&players), players.split(' ').count());
        let (rows, numbers) = (desk.games("a.pgn"), [1, count / 2 + 1, count]);
        let mut documents = numbers.map(|number| desk.open("a.pgn", number));
        for text in ["a long comment", "short"] {
            for document in &mut documents {
                comment(document, text);
                desk.save(document);
            }
        }
        assert_eq!(desk.summary("a.pgn").matches(":short").count(), 3);
        let mut late = desk.app.document(GameSource::File(rows[count - 1].clone()).open().unwrap());
        assert_eq!(late.record().root().comment(), "short");
        comment(&mut late, "late");
        desk.save(&mut late);
        comment(&mut documents[2], "twice open");
        assert!(labels(&desk.question(&mut documents[2])).contains(&"Overwrite"));
    }
}

#[test]
fn two_qifus_that_save_one_file_at_once_lose_nothing() {
    let desk = desk_with("A B C D E F");
    let documents = [1, 2, 3, 4, 5, 6].map(|number| desk.another().edited("a.pgn", number, "x"));
    std::thread::scope(|scope| {
        for mut document in documents {
            let own = desk.another();
            scope.spawn(move || {
                let mut options = SaveOptions::default();
                while let Some(question) = own.try_save(&mut document, options) {
                    options = answer(&question, "Save this game");
                }
            });
        }
    });
    assert_eq!(desk.summary("a.pgn"), "A:x B:x C:x D:x E:x F:x");
}

#[test]
fn what_a_format_cannot_hold_is_said_once_and_one_that_can_is_offered() {
    let desk = Desk::new();
    desk.put("a.usi", "position startpos moves 7g7f\n");
    let mut document = desk.edited("a.usi", 1, "note");
    let question = desk.question(&mut document);
    assert_eq!(
        (&*question.text, &question.notes[..]),
        ("USI cannot hold:", &["1 comment".to_owned()][..])
    );
    assert_eq!(question.answers[0].save_as.as_ref().unwrap().name, "a.kif");
    desk.save_with(&mut document, answer(&question, "Save without them"));
    let last = document.record().at_ply(1).id();
    document.change(last, Change::Type("3c3d".into()), English).unwrap();
    desk.save(&mut document);
    assert_eq!(desk.text("a.usi"), "position startpos moves 7g7f 3c3d\n");
}

#[test]
fn an_encoding_that_lacks_a_character_gives_way_to_utf8_unless_other_games_need_it() {
    let (desk, game) = (Desk::new(), "先手：羽生\r\n手数----指手--\r\n1 ７六歩(77)\r\n");
    desk.put("a.kif", encoded(&format!("# 棋譜ファイル\r\n{game}"), Encoding::ShiftJis));
    let mut document = desk.edited("a.kif", 1, "这步");
    let in_utf8 = answer(&desk.question(&mut document), "Save in UTF-8");
    desk.save_with(&mut document, in_utf8);
    comment(&mut document, "这步棋");
    desk.save(&mut document);
    assert_eq!(desk.summary("a.kif"), "羽生:这步棋");
    let text = desk.text("a.kif");
    assert!(text.starts_with("#KIF version=2.0 encoding=UTF-8\r\n# 棋譜ファイル\r\n"), "{text}");
    desk.put("b.kif", encoded(&game.repeat(2), Encoding::ShiftJis));
    let question = desk.question(&mut desk.edited("b.kif", 1, "这步"));
    assert_eq!(labels(&question), ["Save as KIF (UTF-8)…", "Save without them"]);
}

#[test]
fn text_that_was_not_read_is_not_dropped_unasked() {
    let desk = Desk::new();
    desk.put("a.kif", "1 ７六歩(77)\n\n変化：9手\n9 ２六歩(27)\n\n変化：1手\n1 ５六歩(57)\n");
    let question = desk.question(&mut desk.edited("a.kif", 1, "x"));
    assert_eq!(question.text, "Saving would drop this from a.kif:");
    assert!(question.notes[0].contains("this variation is left out"), "{question:?}");
}

#[test]
fn what_other_programs_add_to_pgn_is_kept_and_to_jkf_is_asked_about() {
    let desk = Desk::new();
    desk.put("a.pgn", "[Red \"A\"]\n%engine 3\n1. h2e2 *\n");
    desk.save(&mut desk.edited("a.pgn", 1, "x"));
    assert_eq!(desk.text("a.pgn").matches("\n%engine 3\n").count(), 1);

    let played = r#"{"color":0,"from":{"x":7,"y":7},"to":{"x":7,"y":6},"piece":"FU"}"#;
    let moves = format!(r#"[{{"comments":["\"a\": b"]}},{{"move":{played},"eval":30}}]"#);
    desk.put("a.jkf", format!(r#"{{"header":{{"Own":"x"}},"moves":{moves}}}"#));
    let notes = desk.question(&mut desk.edited("a.jkf", 1, "x")).notes;
    assert!(
        matches!(&notes[..], [note] if note.contains("the field eval is not read")),
        "{notes:?}"
    );
}

/// The child's files may not grow past 8 KB or so, so its write fails half way.
#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_file_and_the_work_whole() {
    if let Some(desk) = Desk::of_parent() {
        let mut document = desk.edited("a.pgn", 5, "mine");
        for options in [SaveOptions::default(), SaveOptions::adding_to(desk.path("a.pgn"))] {
            let error = desk.app.save(document.save_job(options), English).unwrap_err();
            assert!(error.to_string().contains("a.pgn: error"), "{error}");
        }
        assert!(document.is_unsaved());
        return desk.save_with(&mut document, SaveOptions::to(desk.path("small.pgn")));
    }
    let (desk, name) =
        (desk_with(&crowd()), "saving::a_full_disk_leaves_the_file_and_the_work_whole");
    let output = desk.child(name, "trap '' XFSZ; ulimit -f 16;").output().unwrap();
    assert!(output.status.success(), "{output:?}");
    assert!(desk.text("a.pgn") == pgn(&crowd()));
    assert_eq!(desk.summary("small.pgn"), "P5:mine");
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 2);
}

fn held_game(app: &App, number: usize) -> OpenGame {
    let (mut options, path) = (app.read.clone(), Path::new("/memory/games.pgn"));
    options.held_files.insert(path.into(), crate::host::GAMES.as_bytes().into());
    let mut table = qifu_files::Table::open(vec![path.into()], options);
    table.wait();
    GameSource::File(table.game(number - 1).clone()).open().unwrap()
}

#[test]
fn a_file_in_memory_is_saved_through_its_host_which_may_refuse() {
    struct Full(Arc<dyn Host>);
    impl Host for Full {
        fn held_file(&self, path: &Path) -> Option<Arc<[u8]>> {
            self.0.held_file(path)
        }
        fn save(&self, _: &Path, _: &[u8], _: bool) -> Result<(), Error> {
            Err(io::Error::from(io::ErrorKind::StorageFull).into())
        }
    }
    let page = Page::new();
    let mut document = page.app.document(held_game(&page.app, 2));
    comment(&mut document, "mine");
    let full = page.app.with_host(Arc::new(Full(page.host.clone())));
    assert!(full.save(document.save_job(SaveOptions::default()), English).is_err());
    let saved = page.app.save(document.save_job(SaveOptions::default()), English);
    assert!(matches!(saved, Ok(SaveOutcome::Done(_))), "{saved:?}");
    let text = page.host.text("/memory/games.pgn");
    assert_eq!(Format::Pgn.read(&text)[1].root().comment(), "mine");
    assert_eq!(held_game(&page.app, 2).record.root().comment(), "mine");
}

#[test]
fn the_library_and_the_tables_hear_of_a_save() {
    let desk = Desk::new();
    fs::create_dir(desk.path("games")).unwrap();
    desk.put("games/a.pgn", pgn("A B"));
    desk.app.library.index(&[desk.path("games")], &desk.app.read, &mut |_| {}).unwrap();
    let mut document = desk.app.document(OpenGame::blank(Variant::Xiangqi));
    desk.save_with(&mut document, SaveOptions::adding_to(desk.path("games/a.pgn")));
    wait_until(|| desk.host.events.lock().unwrap().contains(&Event::Library));
    let roots = desk.app.library.roots().unwrap();
    assert_eq!((roots.len(), roots[0].games), (1, 3));
    let is_old = |name, changes| desk.app.saved_since(&[desk.path(name)], changes);
    assert_eq!([is_old("games", 0), is_old("own", 0), is_old("games", 1)], [true, false, false]);
}

#[test]
fn save_as_does_not_lead_back_to_the_file_that_lacks_a_character() {
    let desk = Desk::new();
    let games = pgn("许银川全国象棋个人赛 王天一全国象棋甲级联赛");
    desk.put("a.pgn", crate::desk::encoded(&games, qifu_core::Encoding::Gbk));
    desk.put("a (2).pgn", "");
    let mut document = desk.edited("a.pgn", 1, "😀");
    let question = desk.question(&mut document);
    assert_eq!(labels(&question), ["Save as PGN (UTF-8)…", "Save without them"]);
    let name = &question.answers[0].save_as.as_ref().unwrap().name;
    desk.save_with(&mut document, SaveOptions::to(desk.path(name)));
    assert!(desk.text("a (3).pgn").contains('😀'));
}
