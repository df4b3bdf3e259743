//! Narrowed trees, mirror images, variations, file names and players' games, against brute force.

use std::collections::{BTreeMap, HashSet};

use qifu_core::{Format, Node, Outcome, Position, Record, Side, Variant};
use qifu_openings::Naming;
use qifu_store::{Query, Tree};

use crate::collection::Collection;
use crate::support::{Fixture, games, hits, query};

fn counts(tree: &Tree) -> BTreeMap<String, u64> {
    tree.branches.iter().map(|it| (it.played.coordinates(Variant::Xiangqi), it.games)).collect()
}

fn twin(coordinates: &str) -> String {
    coordinates
        .chars()
        .map(|it| if it.is_ascii_digit() { it } else { (b'a' + b'i' - it as u8) as char })
        .collect()
}

/// The first of each set of copies among some games.
fn originals<'a>(games: impl Iterator<Item = &'a Record>) -> Vec<&'a Record> {
    let mut seen = HashSet::new();
    let line = |it: &Record| {
        let start: Vec<_> = it.start().fen().split(' ').take(2).map(str::to_owned).collect();
        (start, Vec::from_iter(it.root().line().map_while(Node::played)))
    };
    games.filter(|it| seen.insert(line(it))).collect()
}

#[test]
fn a_narrowed_or_mirrored_tree_counts_what_a_replay_counts() {
    let text = Collection::new(Variant::Xiangqi, 18).file(900);
    let (records, fixture) = (Format::Pgn.read(&text), Fixture::with(&[("a.pgn", text)]));
    type Case = (fn(&mut Query), fn(&Record) -> bool);
    let cases: [Case; 4] = [
        (|_| {}, |_| true),
        (
            |it| (it.filter.player, it.filter.side) = ("ash".into(), Some(Side::Second)),
            |it| it.player(Side::Second) == "Ash",
        ),
        (
            |it| (it.filter.persons, it.filter.has_won) = (vec!["BIRCH 3段".into()], Some(false)),
            |it| {
                Side::BOTH.iter().any(|&side| {
                    it.player(side) == "Birch" && it.outcome() == Outcome::Win(side.other())
                })
            },
        ),
        (
            |it| it.filter.opening = "e".into(),
            |it| Naming::of(it).opening.is_some_and(|it| it.code().starts_with('E')),
        ),
    ];
    for (number, mirror) in (0..24).flat_map(|number| [(number, false), (number, true)]) {
        let (position, (narrow, is_wanted)) =
            (records[number].at_ply(number / 6).position(), cases[number % 4]);
        let targets = [position.clone(), position.mirrored()];
        let (mut expected, mut games) = (BTreeMap::new(), 0);
        for record in originals(records.iter().filter(|it| is_wanted(it))) {
            let which = |node| {
                Some((
                    node,
                    targets[..=mirror.into()]
                        .iter()
                        .position(|it| it.repeats(&Node::position(node)))?,
                ))
            };
            let Some((node, target)) =
                [record.root()].into_iter().chain(record.root().line()).find_map(which)
            else {
                continue;
            };
            games += 1;
            if let Some(m) =
                node.next().filter(|it| it.side() == position.turn()).and_then(Node::played)
            {
                let m = m.coordinates(Variant::Xiangqi);
                *expected.entry(if target == 0 { m } else { twin(&m) }).or_insert(0) += 1;
            }
        }
        let mut asked = query(narrow);
        (asked.position, asked.mirror, asked.unique) = (Some(position.clone()), mirror, true);
        let tree = fixture.store.tree_of(&asked).unwrap();
        let joined = |counts: BTreeMap<String, u64>| {
            let mut sums = BTreeMap::new();
            for (m, count) in counts {
                *sums
                    .entry(if mirror && targets[1].repeats(&position) {
                        twin(&m).min(m)
                    } else {
                        m
                    })
                    .or_insert(0) += count;
            }
            sums
        };
        let expected = joined(expected);
        assert_eq!(
            (tree.games, tree.branches.len(), joined(counts(&tree))),
            (games, expected.len(), expected),
            "{number} {mirror}"
        );
        assert_eq!(fixture.store.count(&asked).unwrap(), games);
    }
}

#[test]
fn variations_are_seen_only_when_asked_for() {
    let book =
        "1. h2e2 (1. c3c4 b7c7 (1... g6g5 2. b2c2) 2. h2e2) (1. g0e2) h9g7 (1... h7e7) *\n\n";
    let fixture = Fixture::with(&[("a.pgn", book.repeat(2) + "1. c3c4 g6g5 *")]);
    let after = |moves: &str| Format::Pgn.read(moves)[0].final_position();
    let asked = |position: Position, variations| {
        query(|it| (it.position, it.variations) = (Some(position), variations))
    };
    let tree = |position, variations| {
        let tree = fixture.store.tree_of(&asked(position, variations)).unwrap();
        format!("{} {:?}", tree.games, counts(&tree))
    };
    assert_eq!(tree(Position::start(Variant::Xiangqi), false), r#"2 {"c3c4": 1, "h2e2": 1}"#);
    assert_eq!(
        tree(Position::start(Variant::Xiangqi), true),
        r#"2 {"c3c4": 2, "g0e2": 1, "h2e2": 1}"#
    );
    assert_eq!(tree(after("1. c3c4 *"), true), r#"2 {"b7c7": 1, "g6g5": 2}"#);
    let deep = after("1. c3c4 g6g5 2. b2c2 *");
    assert!(hits(&fixture.store, &asked(deep.clone(), false)).unwrap().is_empty());
    let hit = &hits(&fixture.store, &asked(deep, true)).unwrap()[0];
    assert_eq!((hit.ply, hit.variation.as_ref().map(Vec::len)), (Some(3), Some(3)));
}

#[test]
fn names_below_the_indexed_path_are_searched_and_a_folder_narrows() {
    let fixture = Fixture::with(&[
        ("橘中秘/得先/第一局.pgn", games(&["Ash"])),
        ("橘中秘续/a.pgn", games(&["Birch"])),
    ]);
    for (words, reds) in
        [("juzhongmi", "Ash Birch"), ("得先 第一局 ash", "Ash"), ("games", ""), ("pgn", "")]
    {
        assert_eq!(fixture.reds(words).join(" "), reds, "{words}");
    }
    let within = query(|it| it.folder = Some(fixture.folder.path("games/橘中秘")));
    assert_eq!(fixture.store.count(&within).unwrap(), 1);
}

#[test]
fn a_record_s_own_names_for_its_opening_are_searched_too() {
    let own = "先手：Ash\n後手の囲い：ボナンザ囲い\n1 ７六歩(77)";
    let fixture = Fixture::with(&[
        ("a.kifu", own.into()),
        ("b.usi", "position startpos moves 7g7f 3c3d 6g6f 8c8d 2h6h".into()),
    ]);
    let paths = |set: fn(&mut Query)| {
        hits(&fixture.store, &query(set))
            .unwrap()
            .iter()
            .map(|it| it.row().file_name()[..1].to_owned())
            .collect::<String>()
    };
    assert_eq!(paths(|it| it.filter.opening = "ボナンザ".into()), "a");
    assert_eq!(paths(|it| it.filter.opening = "fourth file".into()), "b");
    assert_eq!(
        paths(|it| (it.filter.against, it.filter.side) = ("四间飞车".into(), Some(Side::Second))),
        "b"
    );
    assert_eq!(
        paths(|it| (it.filter.against, it.filter.side) = ("四間飛車".into(), Some(Side::First))),
        ""
    );
}

#[test]
fn a_hit_far_into_a_file_is_read_without_the_games_before_it() {
    let fixture = Fixture::with(&[("a.pgn", games(&["Ash"; 9000]) + &games(&["Birch"]))]);
    let (hit, path) = (&fixture.find("birch")[0], fixture.folder.path("games/a.pgn"));
    let mut bytes = std::fs::read(&path).unwrap();
    bytes[..100_000].fill(0);
    std::fs::write(path, bytes).unwrap();
    let (game, record) = hit.find().unwrap();
    assert_eq!((game.number(), record.player(Side::First)), (9001, "Birch"));
}
