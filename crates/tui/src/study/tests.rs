use std::fs;
use std::path::Path;

use qifu_app::{Library, OpenGame};
use qifu_core::{Format, Position, Variant};
use qifu_render::Target;
use qifu_store::Store;
use ratatui::crossterm::event::KeyCode::{
    Backspace, Down, End, Enter, Esc, Left, PageDown, PageUp, Right, Up,
};
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use tempfile::TempDir;

use super::export::Export;
use super::exported::Exported;
use super::*;
use crate::testing::{Harness, folder};

const GAMES: &str = r#"[Red "許銀川"]
[Black "Ann"]
[Event "Spring Cup"]
[Date "1990.01.02"]
1. h2e2 h9g7 2. h0g2 {A quiet start.} 1-0

[Red "Bob"]
[Black "Cy"]
[Date "1999.01.02"]
1. h2e2 b9c7 0-1

[Red "Dee"]
[Black "Ann"]
1. c3c4 1/2-1/2
"#;

/// A folder with `games/a.pgn`, for a store called `store`.
fn unindexed() -> TempDir {
    folder(&[("games/a.pgn", GAMES.as_bytes()), ("other/b.pgn", b"[Red \"Zoe\"]\n1. g3g4 *")])
}

fn index(home: TempDir) -> TempDir {
    let mut store = Store::create(&home.path().join("store")).unwrap();
    store.index(&[home.path().join("games")], &Default::default(), &mut |_| {}).unwrap();
    home
}

fn open(home: &TempDir, first: impl FnOnce(&mut Context) -> Box<dyn Screen>) -> Harness {
    Harness::new(|context| {
        context.app.library = Library::new(Some(home.path().join("store")));
        first(context)
    })
}

fn finder(home: &TempDir, folder: &str) -> Harness {
    open(home, |context| search(home.path().join(folder), context))
}

fn start_tree(home: &TempDir) -> Harness {
    open(home, |context| tree(Position::start(Variant::Xiangqi), context))
}

fn exporter(text: &str, format: Format, folder: &Path) -> Harness {
    let mut game = OpenGame::new(format.read(text).remove(0));
    game.stem = "a".into();
    let node = game.record.at_ply(1).id();
    Harness::new(|_| Box::new(Export::new(Exported::Game(game, node), folder.into())))
}

#[test]
fn typing_narrows_the_hits_and_erasing_widens_them() {
    let home = index(unindexed());
    let mut app = finder(&home, "games");
    app.shows("3 games").keys("yinchuan").shows("1 game").lacks("Bob");
    ["許銀川", "1-0", "1990.01.02", "Spring Cup", "a.pgn"]
        .iter()
        .for_each(|cell| _ = app.shows(cell));
    app.keys("q").shows("No game matches").press(Backspace).shows("許銀川");
}

#[test]
fn a_hit_opens_its_game_and_the_page_keys_its_neighbours() {
    let home = index(unindexed());
    let mut app = finder(&home, "games");
    app.keys("ann")
        .press(Enter)
        .shows("A quiet start")
        .press(PageDown)
        .shows("Dee")
        .lacks("許銀川");
    app.press(PageUp).shows("A quiet start").press(Esc).click("Dee").shows("2 games");
    app.click("Dee").shows("Red to move");
}

#[test]
fn more_hits_come_as_the_selection_nears_the_end() {
    let many: String = (1..=300).map(|n| format!("[Red \"P{n}\"]\n1. h2e2 *\n\n")).collect();
    let home = index(folder(&[("games/a.pgn", many.as_bytes())]));
    finder(&home, "games")
        .shows("300 games")
        .press(End)
        .shows("300 games")
        .press(End)
        .shows("P300");
}

#[test]
fn with_nothing_indexed_enter_indexes_this_folder() {
    let home = unindexed();
    fs::write(home.path().join("games/bad.xqf"), "XQ").unwrap();
    let mut app = finder(&home, "games");
    app.size = (160, 24);
    app.shows("Nothing is indexed")
        .press(Enter)
        .shows("Indexed 3 games")
        .shows("bad.xqf")
        .shows("Bob");
    app.shows("Update this folder");
}

#[test]
fn a_folder_is_added_to_a_store_that_has_others() {
    let home = index(unindexed());
    let mut app = finder(&home, "other");
    app.shows("Index this folder")
        .lacks("Zoe")
        .press(Up)
        .press(Enter)
        .shows("Zoe")
        .shows("4 games");
    app.click("Update this folder").shows("up to date");
}

#[test]
fn indexing_can_be_stopped_while_it_waits() {
    let home = index(unindexed());
    let lock = fs::File::create(home.path().join("store-lock")).unwrap();
    lock.lock().unwrap();
    let mut app = finder(&home, "other");
    [Up, Enter, Up, Enter].into_iter().for_each(|key| app.app.press(key.into()));
    app.shows("Indexing was stopped").shows("3 games");
}

#[test]
fn a_broken_store_is_a_message_on_every_screen() {
    let home = folder(&[("store", &[b'x'; 4096])]);
    let mut app = finder(&home, "");
    app.shows("not a Qifu store").press(Enter).shows("not a Qifu store");
    let mut app = start_tree(&home);
    app.size = (200, 24);
    app.shows("not a Qifu store").keys("o").shows("not a Qifu store");
}

#[test]
fn the_tree_is_walked_forwards_and_back() {
    let home = index(unindexed());
    let mut app = start_tree(&home);
    app.shows("3 games")
        .shows("炮二平五      2  67%")
        .shows("1990–1999")
        .shows("Red 1")
        .shows("Black 1");
    app.press(Right).shows("Black to move · 2 games").shows("马８进７").lacks("兵七进一");
    app.press(Left).press(Down).shows("Draw 1").shows("E00").press(Enter).shows("No game goes on");
    app.press(Left).press(Left).keys("nn").lacks("炮二平五").shows("C2");
}

#[test]
fn the_bars_can_be_read_without_colour() {
    let home = index(unindexed());
    let mut app = start_tree(&home);
    app.app.context.has_colour = false;
    app.shows("███▓▓▓").shows("░░░░░░").shows("█ Red 1  ░ Draw 0  ▓ Black 1");
}

#[test]
fn a_game_that_reaches_the_position_opens_there() {
    let home = index(unindexed());
    let mut app = start_tree(&home);
    app.press(Right).keys("o").shows("2 games").shows("Bob").lacks("Dee");
    app.press(Enter).shows("A quiet start").shows("Black to move");
}

#[test]
fn the_tree_says_how_to_index_and_then_fills() {
    let home = unindexed();
    let mut app = start_tree(&home);
    app.shows("Nothing is indexed").keys("o").shows("Press Ctrl+F").press(Esc);
    app.press(KeyEvent::new(KeyCode::Char('f'), KeyModifiers::CONTROL)).shows("Index this folder");
    let games = [home.path().join("games")];
    app.app.context.app.library.index(&games, &Default::default(), &mut |_| {}).unwrap();
    app.press(Esc).shows("炮二平五");
}

#[test]
fn a_copy_reaches_the_terminal_once() {
    let home = unindexed();
    let mut app = start_tree(&home);
    app.keys("c").shows("Copied rnbakabnr/9");
    let (context, mut sent) = (&mut app.app.context, Vec::new());
    assert_eq!(context.copied, Some(Position::start(Variant::Xiangqi).fen()));
    context.copied = Some("将".into());
    (0..2).for_each(|_| send_copied(context, &mut sent).unwrap());
    assert_eq!(sent, b"\x1b]52;c;5bCG\x07");

    copy_game(&OpenGame::new(Format::Usi.read("startpos moves 7g7f").remove(0)), context);
    assert!(context.copied.as_ref().unwrap().contains("７六歩(77)"));
    app.shows("Copied the game as KIF");
}

#[test]
fn every_kind_of_file_is_exported() {
    for (text, format) in [("1. h2e2 *", Format::Pgn), ("startpos moves 7g7f", Format::Usi)] {
        for (place, target) in Target::all(format.variant()).into_iter().enumerate() {
            let out = folder(&[]);
            let mut app = exporter(text, format, out.path());
            (0..place).for_each(|_| _ = app.press(Down));
            let name = format!("a.{}", target.ending());
            app.shows(&target.title()).press(Enter).shows(&name).press(Enter).shows("Saved");
            assert!(fs::metadata(out.path().join(name)).unwrap().len() > 0);
        }
    }
}

#[test]
fn an_export_asks_before_replacing() {
    let out = folder(&[("a.pgn", b"mine")]);
    let content = || fs::read_to_string(out.path().join("a.pgn")).unwrap();
    let mut app = exporter(GAMES, Format::Pgn, out.path());
    app.press(Enter).press(Enter).shows("there already").press(Enter).shows("Name      a.pgn");
    assert_eq!(content(), "mine");
    app.press(Enter).press(Down).press(Enter).shows("Saved");
    assert!(content().contains("炮二平五"));
}

#[test]
fn an_export_never_replaces_the_file_of_its_game() {
    let out = folder(&[("a.pgn", GAMES.as_bytes()), ("in/x", b"")]);
    let mut game = OpenGame::new(Format::Pgn.read(GAMES).remove(0));
    (game.stem, game.file) = ("a".into(), Some(out.path().join("in/../a.pgn")));
    let export =
        Export::new(Exported::Game(game.clone(), game.record.root().id()), out.path().into());
    Harness::new(|_| Box::new(export)).press(Enter).press(Enter).shows("is the file");
    assert_eq!(fs::read_to_string(out.path().join("a.pgn")).unwrap(), GAMES);
}

#[test]
fn an_export_takes_another_name_and_reports_losses_and_failures() {
    let out = folder(&[("a.usi/x", b"")]);
    let mut app = exporter("1 ７六歩(77)\n*Good.", Format::Kif, out.path());
    app.click("USI").click("USI").press(Enter).shows("error");
    (0..4).for_each(|_| _ = app.press(Backspace));
    app.keys("2").press(Enter).shows("USI cannot hold").shows("1 comment");
    assert!(fs::read_to_string(out.path().join("a2.usi")).unwrap().contains("7g7f"));
}

#[test]
fn an_export_s_encoding_is_chosen_and_the_extension_follows() {
    let out = folder(&[]);
    let mut app = exporter("1 ７六歩(77)", Format::Kif, out.path());
    app.press(Enter).shows("Shift_JIS").press(Down).keys(" ").shows("a.kifu").press(Enter);
    assert!(fs::read_to_string(out.path().join("a.kifu")).unwrap().contains("７六歩"));
}

#[test]
fn a_search_s_hits_are_exported() {
    let (home, out) = (index(unindexed()), folder(&[]));
    let path = out.path().join("hits.pgn");
    let mut app = finder(&home, "games");
    app.control('e')
        .press(Enter)
        .shows("Copies of a game")
        .control('u')
        .paste(path.to_str().unwrap());
    app.press(Enter).shows("Saved");
    assert_eq!(
        Format::Pgn.read(&fs::read_to_string(path).unwrap()).len(),
        Format::Pgn.read(GAMES).len()
    );
}

#[test]
fn every_screen_fits_any_window() {
    let home = index(unindexed());
    for mut app in
        [finder(&home, "games"), start_tree(&home), exporter(GAMES, Format::Pgn, home.path())]
    {
        let wide = app.text();
        for size in [(1, 1), (7, 3), (30, 10), (69, 5), (70, 12), (250, 70), (80, 24)] {
            app.size = size;
            app.press(Down).press(Up);
        }
        assert_eq!(app.text(), wide);
    }
}

#[test]
fn a_player_s_figure_leads_to_its_games_and_to_their_tree() {
    let home = index(unindexed());
    let mut app = open(&home, |context| player(context));
    app.keys("ann").shows("As Black").shows("Openings as Black").shows("Opponents");
    app.press(Right)
        .press(Right)
        .press(Enter)
        .shows("1 game")
        .shows("Dee")
        .lacks("許銀川")
        .press(Esc);
    app.press(KeyCode::F(3)).shows("2 games").shows("Person: Ann").shows("E00 Pawn Opening");
}

#[test]
fn the_tree_is_narrowed_by_a_form() {
    let home = index(unindexed());
    let mut app = open(&home, |context| tree(Position::start(Variant::Xiangqi), context));
    app.shows("3 games")
        .press(KeyCode::F(4))
        .keys("bob")
        .press(Enter)
        .shows("1 game")
        .shows("Player: bob");
}
