use std::fs;
use std::path::MAIN_SEPARATOR;

use qifu_app::FileDialog;
use serde_json::json;

use crate::host::{GAMES, Page};

#[test]
fn a_game_is_saved_under_the_name_chosen_with_its_extension() {
    let page = Page::new();
    let spot = page.spot(&page.table("/memory/games.pgn"), 1, 0);
    let export = || page.try_call("export_game", json!({ "spot": spot, "title": "PGN" }));
    assert_eq!(export(), Ok(json!(null)));
    assert_eq!(page.host.memory().dialogs, [FileDialog::Export("games-2.pgn".into())]);
    page.host.will_choose("/memory/out");
    assert_eq!(export().unwrap()["news"], format!("Saved /memory{MAIN_SEPARATOR}out.pgn"));
    assert!(page.host.text("/memory/out.pgn").contains("[Red \"Ann\"]"));
    // The dialog has asked about `out`, and not about the file with the extension.
    page.host.will_choose("/memory/out");
    assert_eq!(export(), Err(format!("/memory{MAIN_SEPARATOR}out.pgn is there already.")));
}

#[test]
fn what_a_format_cannot_hold_is_reported() {
    let page = Page::new();
    page.host.put("/memory/a.kif", "1 ７六歩(77)\n*角道");
    let spot = page.spot(&page.table("/memory/a.kif"), 0, 0);
    page.host.will_choose("/memory/a.usi");
    let saved = page.call("export_game", json!({ "spot": spot, "title": "USI" }));
    assert_eq!(
        (&saved["heading"], &saved["notes"]),
        (&json!("USI cannot hold:"), &json!(["1 comment"]))
    );
}

#[test]
fn no_export_replaces_the_file_that_its_games_come_from() {
    let (page, folder) = (Page::new(), tempfile::tempdir().unwrap());
    let file = folder.path().join("a.pgn");
    fs::write(&file, GAMES).unwrap();
    let id = page.table(file.to_str());
    let job = &page.call("table_targets", json!({ "id": id }))["job"];
    for (name, fields) in [
        ("export_game", json!({ "spot": page.spot(&id, 0, 0), "title": "PGN" })),
        ("export_table", json!({ "id": id, "job": job, "title": "PGN" })),
    ] {
        page.host.will_choose(&file);
        assert!(
            page.try_call(name, fields)
                .unwrap_err()
                .contains("is the file that these games come from")
        );
    }
}

/// Many games are streamed to disk, as they may not fit in memory.
#[test]
fn a_table_is_exported_as_it_is_filtered_and_sorted() {
    let (page, folder) = (Page::new(), tempfile::tempdir().unwrap());
    page.host.put("/memory/more.pgn", &format!("{GAMES}\n[Red \"Zoe\"]\n1. g3g4 *"));
    let id = page.table("/memory/more.pgn");
    page.call(
        "arrange",
        json!({ "id": id, "arrangement": { "criteria": { "player": "ren" }, "column": "date" } }),
    );
    let job = &page.call("table_targets", json!({ "id": id }))["job"];
    page.host.will_choose(folder.path().join("out.pgn"));
    let saved = page.call("export_table", json!({ "id": id, "job": job, "title": "PGN" }));
    assert!(saved["news"].as_str().unwrap().contains("2 games"));
    let text = fs::read_to_string(folder.path().join("out.pgn")).unwrap();
    let reds: Vec<&str> = text.lines().filter(|line| line.starts_with("[Red ")).collect();
    assert_eq!(reds, ["[Red \"Ann\"]", "[Red \"Ren\"]"]);
}

#[test]
fn a_table_exported_into_one_of_its_own_folders_has_each_game_once() {
    let (page, folder) = (Page::new(), tempfile::tempdir().unwrap());
    fs::create_dir(folder.path().join("2024")).unwrap();
    fs::write(folder.path().join("2024/a.pgn"), GAMES).unwrap();
    let id = page.table(folder.path().to_str());
    let job = &page.call("table_targets", json!({ "id": id }))["job"];
    page.host.will_choose(folder.path().join("2024"));
    let saved = page.call("export_table", json!({ "id": id, "job": job, "title": "XQF" }));
    assert!(saved["news"].as_str().unwrap().contains("2 games"), "{saved}");
}
