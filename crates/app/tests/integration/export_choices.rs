use std::fs;
use std::path::Path;

use qifu_core::Format;
use serde_json::{Value, json};

use crate::host::{GAMES, Page, column};

/// Exports a list's selection, and gives the report.
fn export(page: &Page, id: &Value, selection: Value, how: (&str, Value), out: &Path) -> Value {
    let job = &page.call("table_targets", json!({ "id": id, "selection": selection }))["job"];
    page.host.will_choose(out);
    page.call("export_table", json!({ "job": job, "title": how.0, "choices": how.1 }))
}

fn all() -> Value {
    json!({ "type": "all_but", "keys": [] })
}

fn reds(path: &Path) -> Vec<String> {
    let games = Format::Pgn.read(&fs::read_to_string(path).unwrap());
    games.iter().map(|game| game.player(qifu_core::Side::First).to_owned()).collect()
}

#[test]
fn each_target_offers_only_the_choices_that_apply_to_it() {
    let page = Page::new();
    let id = page.table("/memory/games.pgn");
    let fields = |targets: &Value, title: &str| {
        let target = targets.as_array().unwrap().iter().find(|it| it["title"] == title).unwrap();
        column(&target["fields"], "name")
    };
    let one = page.call("game_targets", json!({ "spot": page.spot(&id, 0, 0) }));
    assert_eq!(fields(&one, "PGN"), json!(["notation", "encoding"]));
    assert_eq!(fields(&one, "PNG"), json!(["theme"]));
    assert_eq!(fields(&one, "JSON"), json!([]));
    let many = &page.call("table_targets", json!({ "id": id }))["targets"];
    assert_eq!(fields(many, "XQF"), json!(["encoding", "copies", "merge"]));
    assert_eq!(fields(many, "FEN"), json!(["copies"]));
}

#[test]
fn a_game_is_written_in_the_chosen_encoding_notation_and_theme() {
    let page = Page::new();
    let spot = page.spot(&page.table("/memory/games.pgn"), 0, 0);
    let bytes = |name: &str, title: &str, choices: Value| {
        page.host.will_choose(name);
        page.call("export_game", json!({ "spot": spot, "title": title, "choices": choices }));
        page.host.memory().files[Path::new(name)].to_vec()
    };
    let has = |bytes: Vec<u8>, part: &[u8]| bytes.windows(part.len()).any(|own| own == part);
    assert!(has(bytes("/memory/a.pgn", "PGN", json!({ "notation": "wxf" })), b"C2"));
    // 馬 in Big5, which has no 马.
    assert!(has(bytes("/memory/b.pgn", "PGN", json!({ "encoding": "Big5" })), b"\xb0\xa8"));
    assert!(has(bytes("/memory/c.svg", "SVG", json!({ "theme": "dark" })), b"#2d333b"));
    assert!(has(bytes("/memory/d.svg", "SVG", json!({ "encoding": "Big5" })), b"#e9c27f"));
}

#[test]
fn a_kif_in_utf_8_is_named_kifu() {
    let page = Page::new();
    page.host.put("/memory/a.kif", "1 ７六歩(77)");
    let spot = page.spot(&page.table("/memory/a.kif"), 0, 0);
    page.host.will_choose("/memory/out");
    let choices = json!({ "encoding": "UTF-8" });
    page.call("export_game", json!({ "spot": spot, "title": "KIF", "choices": choices }));
    assert!(page.host.text("/memory/out.kifu").contains("７六歩"));
}

#[test]
fn copies_are_left_out_and_counted() {
    let (page, folder) = (Page::new(), tempfile::tempdir().unwrap());
    page.host.put("/memory/twice.pgn", &GAMES.repeat(2));
    let (id, out) = (page.table("/memory/twice.pgn"), folder.path().join("out.pgn"));
    let saved = export(&page, &id, all(), ("PGN", json!({ "copies": "out" })), &out);
    assert!(saved["news"].as_str().unwrap().ends_with("(copies left out: 2)"), "{saved}");
    assert_eq!(reds(&out), ["Ren", "Ann"]);
}

#[test]
fn a_merge_into_a_format_of_one_game_makes_a_file_for_each_start() {
    let (page, folder) = (Page::new(), tempfile::tempdir().unwrap());
    let usi = "position startpos moves 7g7f 3c3d\nposition startpos moves 2g2f\n\
        position sfen 4k4/9/9/9/9/9/9/9/4K4 b G 1 moves G*5e\n";
    page.host.put("/memory/a.usi", usi);
    let (id, out) = (page.table("/memory/a.usi"), folder.path().join("tree.kifu"));
    export(&page, &id, all(), ("KIF", json!({ "merge": "all" })), &out);
    let moves = |name| {
        Format::Kif.read(&fs::read_to_string(folder.path().join(name)).unwrap())[0].move_count()
    };
    assert_eq!((moves("tree.kifu"), moves("tree-2.kifu")), (3, 1));
}

#[test]
fn a_selection_is_exported_in_the_tables_order_but_never_another_game_in_its_place() {
    let (page, folder) = (Page::new(), tempfile::tempdir().unwrap());
    let (file, out) = (folder.path().join("a.pgn"), folder.path().join("out.pgn"));
    fs::write(&file, format!("{GAMES}\n[Red \"Zoe\"]\n1. g3g4 *")).unwrap();
    let id = page.table(file.to_str());
    let arrangement = json!({ "column": "first", "descending": true });
    page.call("arrange", json!({ "id": id, "arrangement": arrangement }));
    let (selection, how) = (json!({ "type": "only", "keys": [0, 2] }), ("PGN", json!({})));
    export(&page, &id, selection.clone(), how.clone(), &out);
    assert_eq!(reds(&out), ["Zoe", "Ren"]);
    fs::write(&file, format!("{GAMES}\n[Red \"Other\"]\n1. g3g4 *")).unwrap();
    let saved = export(&page, &id, selection, how, &out);
    assert_eq!(reds(&out), ["Ren"]);
    assert!(saved["notes"][0].as_str().unwrap().contains("#3: the file has changed"), "{saved}");
}

#[test]
fn all_hits_of_a_search_are_exported_and_not_only_those_fetched() {
    let folder = tempfile::tempdir().unwrap();
    let page = Page::with_store(Some(folder.path().join("store")));
    let (file, out) = (folder.path().join("a.pgn"), folder.path().join("out.pgn"));
    let game = |n: usize| format!("[Red \"{} {n:03}\"]\n1. h2e2 *\n", ["Ren", "Ida"][n % 2]);
    fs::write(&file, (0..900).map(game).collect::<String>()).unwrap();
    page.app.library.index(&[file], &Default::default(), &mut |_| {}).unwrap();
    let arrangement = json!({ "column": "first", "descending": true });
    let id = page.call("find", json!({ "text": "ren", "arrangement": arrangement }));
    assert_eq!(page.rows(&id)["length"], 200);
    export(&page, &id, json!({ "type": "all_but", "keys": [0] }), ("PGN", json!({})), &out);
    let names = reds(&out);
    assert_eq!((names.len(), &*names[0], &*names[448]), (449, "Ren 896", "Ren 000"));
    export(&page, &id, json!({ "type": "only", "keys": [2, 1] }), ("PGN", json!({})), &out);
    assert_eq!(reds(&out), ["Ren 896", "Ren 894"]);
}

#[test]
fn every_format_that_a_table_offers_is_read_back_with_its_games() {
    let (page, folder) = (Page::new(), tempfile::tempdir().unwrap());
    page.host.put("/memory/a.usi", "position startpos moves 7g7f\nposition startpos moves 2g2f\n");
    for id in [page.table("/memory/games.pgn"), page.table("/memory/a.usi")] {
        for target in page.call("table_targets", json!({ "id": id }))["targets"].as_array().unwrap()
        {
            let [title, extension] = ["title", "extension"].map(|it| target[it].as_str().unwrap());
            if title == "HTML" {
                continue;
            }
            let out = folder.path().join(format!("out.{extension}"));
            export(&page, &id, all(), (title, json!({})), &out);
            assert_eq!(page.rows(&page.table(out.to_str()))["length"], 2, "{title}");
        }
    }
}

#[test]
fn a_sheet_has_a_table_s_games_in_its_order_or_only_those_selected() {
    let (page, out) = (Page::new(), Path::new("/memory/sheet.html"));
    let id = page.table("/memory/games.pgn");
    page.call(
        "arrange",
        json!({ "id": id, "arrangement": { "column": "first", "descending": false } }),
    );
    let sheet = |selection| {
        export(&page, &id, selection, ("HTML", json!({ "sheet": "moves" })), out);
        let text = page.host.text("/memory/sheet.html");
        ["Ann", "Ida"].map(|name| text.rfind(name))
    };
    assert!(matches!(sheet(all()), [Some(ann), Some(ida)] if ann < ida));
    assert!(matches!(sheet(json!({ "type": "only", "keys": [0] })), [None, Some(_)]));
}
