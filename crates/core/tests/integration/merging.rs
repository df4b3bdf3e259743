//! Folding games into one tree.

use qifu_core::{Format, Merger, Outcome, Record, Writer};

fn merged(mut merger: Merger, format: Format, games: &[&str]) -> Record {
    games.iter().flat_map(|game| format.read(game)).for_each(|game| _ = merger.add(game));
    merger.finish().next().unwrap()
}

fn pgn(games: &[&str]) -> Record {
    merged(Merger::default(), Format::Pgn, games)
}

#[test]
fn a_comment_is_dropped_only_if_the_move_has_the_very_same() {
    let tree = pgn(&["1. h2e2 {not good} *", "1. h2e2 {good} *", "1. h2e2 {not good} *"]);
    assert_eq!(tree.at_ply(1).comment(), "not good\ngood");
}

#[test]
fn many_comments_on_one_move_are_all_kept() {
    let games: String = (0..20_000).rev().map(|n| format!("1. h2e2 {{{n}}} *\n")).collect();
    assert_eq!(pgn(&[&games]).at_ply(1).comment().lines().count(), 20_000);
}

#[test]
fn a_games_own_preface_goes_where_it_ends() {
    let tree = pgn(&[
        "{https://example.org/1} 1. h2e2 h9g7 1-0",
        "{https://example.org/2} 1. h2e2 h7e7 0-1",
    ]);
    let ends: Vec<_> = tree.at_ply(1).children().map(|node| node.comment()).collect();
    assert_eq!(tree.root().comment(), "");
    assert_eq!(ends, ["1-0\nhttps://example.org/1", "0-1\nhttps://example.org/2"]);
}

#[test]
fn a_preface_that_all_games_share_stays_before_move_1() {
    let tree = pgn(&["{Cannons} 1. h2e2 *", "{Cannons} 1. b2e2 *"]);
    assert_eq!((tree.root().comment(), tree.at_ply(1).comment()), ("Cannons", ""));
}

#[test]
fn a_shogi_tree_has_no_result_when_it_is_read_back() {
    let games = [
        "1 ７六歩(77)\n2 投了\n*早い",
        "1 ７六歩(77)\n2 ３四歩(33)\n3 切れ負け",
        "1 ２六歩(27)\n2 投了",
    ];
    let tree = merged(Merger::default(), Format::Kif, &games);
    assert_eq!(tree.at_ply(1).comment(), "1-0, 投了, 早い");
    assert_eq!(tree.at_ply(2).comment(), "0-1, 切れ負け");
    assert_eq!(tree.root().children().last().unwrap().next().unwrap().text(), "投了");
    for format in [Format::Kif, Format::Ki2, Format::Csa] {
        let written = String::from_utf8(Writer::new(format).write(&tree).unwrap().bytes).unwrap();
        assert_eq!(format.read(&written)[0].outcome(), Outcome::Unknown, "{written}");
    }
}

#[test]
fn headers_are_not_shared_by_their_values_alone() {
    assert_eq!(pgn(&["[Room \"2\"]\n1. h2e2 *", "[Level \"2\"]\n1. h2e2 *"]).tags().count(), 0);
}

#[test]
fn depth_cuts_every_line_of_one_game_or_of_several() {
    let game = "1. h2e2 (1. c3c4 g6g5 2. b0c2) h9g7 2. h0g2 1-0";
    assert_eq!(merged(Merger::with_depth(2), Format::Pgn, &[game]).move_count(), 4);
    let tree = merged(Merger::with_depth(2), Format::Pgn, &[game, "1. h2e2 h9g7 2. c3c4 0-1"]);
    assert_eq!((tree.move_count(), tree.at_ply(2).comment()), (4, "1-0\n0-1"));
}
