//! Folders are listed, and copied into, on disk.

use std::fs::{self, File};
use std::io::Write;

use serde_json::json;
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::host::{GAMES, Page, column};

#[test]
fn a_folder_is_listed_narrowed_and_remembered() {
    let (page, folder) = (Page::new(), tempfile::tempdir().unwrap());
    for name in ["10.pgn", "2.pgn", "許銀川.pgn"] {
        fs::write(folder.path().join(name), GAMES).unwrap();
    }
    assert_eq!(page.call("resolve", json!({ "places": [folder.path()] }))["isFolder"], true);
    let id = &page.call("list", json!({ "place": folder.path(), "remember": true }))["id"];
    let names = |text| {
        let request = json!({ "id": id, "text": text, "first": 0, "count": 9 });
        column(&page.until("list_rows", request, "loading", false)["rows"], "name")
    };
    assert_eq!(names(""), json!(["2.pgn", "10.pgn", "許銀川.pgn"]));
    assert_eq!(names("银川"), json!(["許銀川.pgn"]));
    assert_eq!(page.app.state().folder.unwrap().0, folder.path());
}

#[test]
fn copying_out_keeps_a_file_that_is_there_until_told_otherwise() {
    let (page, folder) = (Page::new(), tempfile::tempdir().unwrap());
    let mut zip = ZipWriter::new(File::create(folder.path().join("a.zip")).unwrap());
    zip.start_file("b.pgn", SimpleFileOptions::default()).unwrap();
    zip.write_all(GAMES.as_bytes()).unwrap();
    zip.finish().unwrap();
    fs::write(folder.path().join("b.pgn"), "mine").unwrap();
    page.host.will_choose(folder.path());
    let into = page.call("choose_copy_folder", json!({ "title": "" }));
    let copy = |replace| {
        let place = folder.path().join("a.zip/b.pgn");
        let report =
            page.call("copy_out", json!({ "place": place, "into": into, "replace": replace }));
        (report["existing"].clone(), fs::read_to_string(folder.path().join("b.pgn")).unwrap())
    };
    assert_eq!(copy(false), (json!(1), "mine".to_owned()));
    assert_eq!(copy(true), (json!(0), GAMES.to_owned()));
}
