//! Games against an engine: real ones in each protocol, and scripted ones for the rest.

use qifu_app::{Act, Change, EngineConfig, MatchOptions, Protocol, TimeControl};
use qifu_core::{Outcome, Position, Side, Variant};
use qifu_view::Language;

use crate::host::{Page, scripted_page};
use crate::scripted::Board;

fn start(page: &Page, fen: &str, side: usize, clock: TimeControl) -> Board {
    let options = MatchOptions { fen: fen.to_owned(), side, level: 3, clock };
    Board(page.app.play_engine(options, Language::English).unwrap())
}

fn scripted(answers: &str, fen: &str, side: usize, clock: TimeControl) -> Board {
    start(&scripted_page(answers), fen, side, clock)
}

fn even(variant: Variant) -> String {
    Position::start(variant).fen()
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Fairy-Stockfish and GPS Shogi")]
fn real_engines_play_in_every_protocol() {
    let fairy = Protocol::ALL.iter().map(|&protocol| ("fairy-stockfish", protocol));
    for (name, protocol) in fairy.chain([("gpsusi", Protocol::Usi)]) {
        let page = Page::new();
        let engine = EngineConfig { name: name.into(), command: name.into(), ..Default::default() };
        page.app.add_engine(page.app.detect_engine(engine, &[protocol]).unwrap()).unwrap();
        let mut board = start(&page, &even(protocol.variant()), 1, TimeControl::default());
        board
            .says("Your move")
            .play(if protocol == Protocol::Usi { "3c3d" } else { "a6a5" })
            .says("Your move");
        assert_eq!(board.0.record().plies(), 3, "{name} in {protocol:?}");
        assert!(board.0.record().player(Side::First).starts_with(name));
    }
}

#[test]
fn a_take_back_undoes_both_moves_and_a_finished_game_is_a_record() {
    let mut board = scripted("3c3d 8c8d", &even(Variant::Shogi), 0, TimeControl::default());
    assert!(!board.0.is_unsaved());
    board.play("7g7f");
    assert_eq!(
        board.try_change(Change::Type("2g2f".into())).err().unwrap(),
        "It is not your move."
    );
    assert_eq!(board.says("Your move").try_change(Change::Undo).unwrap().moves(), "");
    assert!(board.try_change(Change::Comment("Hm.".into())).is_err());
    board.play("2g2f").says("Your move").act(Act::Resign).says("Resignation · You lose");
    let record = board.0.record();
    assert_eq!((board.moves(), record.outcome()), ("2g2f 8c8d".into(), Outcome::Win(Side::Second)));
    assert_eq!(record.date().unwrap().to_string(), "2030-01-01");
    assert!(record.at_ply(2).clock().is_some() && board.0.is_unsaved());
    assert_eq!(board.try_change(Change::Undo).unwrap().says("Your move").moves(), "2g2f 8c8d");
    board.act(Act::Resign).try_change(Change::Comment("Too soon.".into())).unwrap();
    assert!(board.0.standing(Language::English).is_none());
}

#[test]
fn perpetual_check_loses() {
    let mut board =
        scripted("e9f9 f9e9 e9f9 f9e9", "4k4/9/9/9/9/9/9/9/R8/3K5 w", 0, TimeControl::default());
    for check in ["a1e1", "e1f1", "f1e1", "e1f1"] {
        board.play(check).says("Your move");
    }
    board.play("f1e1").says("Perpetual check · You lose");
    assert_eq!(board.0.record().outcome(), Outcome::Win(Side::Second));
}

#[test]
fn a_clock_that_runs_out_loses_for_either_side() {
    let clock = TimeControl { byoyomi: 0.1, ..TimeControl::default() };
    scripted("", &even(Variant::Shogi), 0, clock).says("Out of time · You lose");
    let page = scripted_page("used");
    page.host.memory().script.as_ref().unwrap().engine().send("go");
    start(&page, &even(Variant::Shogi), 1, clock).says("Out of time · You win");
}

#[test]
fn an_engine_that_fails_is_started_again_and_the_game_goes_on() {
    let mut board =
        scripted("crash 1a1i 3c3d resign", &even(Variant::Shogi), 0, TimeControl::default());
    board
        .play("7g7f")
        .says("the engine has ended")
        .act(Act::GoOn)
        .says("illegal move 1a1i")
        .act(Act::GoOn);
    assert_eq!(
        board.says("Your move").play("2g2f").says("Resignation · You win").moves(),
        "7g7f 3c3d 2g2f"
    );
}

#[test]
fn a_false_declaration_loses() {
    scripted("win", &even(Variant::Shogi), 1, TimeControl::default())
        .says("A false declaration · You win");
}

#[test]
fn no_game_starts_from_an_impossible_position() {
    let options = MatchOptions {
        fen: "4k4/9/9/9/9/9/9/9/9/4K4 w".into(),
        side: 0,
        level: 1,
        clock: TimeControl::default(),
    };
    let error = Page::new().app.play_engine(options, Language::English).err().unwrap();
    assert!(error.to_string().starts_with("No game can reach"));
}
