//! Position search and the tree, against replaying every game.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs;

use qifu_core::{Format, Move, Outcome, Position, Record, Side, Variant};
use qifu_files::{Cancel, Filter};

use crate::collection::{Collection, PLAYERS, mirrored, passed};
use crate::support::{Fixture, hits, query};

struct Replay {
    record: Record,
    positions: Vec<Position>,
    moves: Vec<(Side, Move)>,
    /// What copies share.
    line: String,
}

impl Replay {
    fn of(record: Record) -> Replay {
        let mut position = record.start().clone();
        let (mut positions, mut moves) = (vec![position.clone()], Vec::new());
        for node in record.root().line() {
            let Some(played) = node.played() else { break };
            node.advance(&mut position);
            positions.push(position.clone());
            moves.push((node.side(), played));
        }
        let start = record.start();
        let line = format!("{:?} {:?} {moves:?}", start.pieces().collect::<Vec<_>>(), start.turn());
        Replay { record, positions, moves, line }
    }

    fn ply_of(&self, position: &Position) -> Option<usize> {
        self.positions.iter().position(|reached| reached.repeats(position))
    }
}

/// A branch's games, first-player wins, draws and losses, and its years.
type Tally = ([u64; 4], Option<(u16, u16)>);

fn tally<'a>(
    games: impl Iterator<Item = &'a Replay>,
    at: &Position,
) -> (u64, HashMap<Move, Tally>) {
    let (mut total, mut branches) = (0, HashMap::<Move, Tally>::new());
    for (game, ply) in games.filter_map(|game| Some((game, game.ply_of(at)?))) {
        total += 1;
        // A side that moves twice makes no branch: it is not its turn.
        let next = game.moves.get(ply).filter(|&&(side, _)| side == at.turn());
        let Some(&(_, played)) = next else { continue };
        let (counts, years) = branches.entry(played).or_default();
        counts[0] += 1;
        let outcomes = [Outcome::Win(Side::First), Outcome::Draw, Outcome::Win(Side::Second)];
        for (count, outcome) in counts[1..].iter_mut().zip(outcomes) {
            *count += u64::from(game.record.outcome() == outcome);
        }
        let year = game.record.date().unwrap().year();
        *years = Some(years.map_or((year, year), |(from, to)| (from.min(year), to.max(year))));
    }
    (total, branches)
}

struct Trial {
    fixture: Fixture,
    collection: Collection,
    format: Format,
    /// Positions of games that are, or once were, in the store.
    probes: Vec<Position>,
}

impl Trial {
    fn write(&mut self, name: &str, games: usize) {
        self.fixture.folder.put(&self.path(name), self.collection.file(games));
    }

    fn remove(&self, name: &str) {
        fs::remove_file(self.fixture.folder.path(&self.path(name))).unwrap();
    }

    fn path(&self, name: &str) -> String {
        format!("games/{name}.{}", self.format.name())
    }

    fn index_and_compare(&mut self) {
        self.fixture.index(&["games"]);
        let games = self.replays();
        let originals = self.originals(&games);
        for game in games.iter().step_by(23) {
            self.probes.extend(game.positions.iter().take(4).chain(game.positions.last()).cloned());
            self.probes.push(passed(&game.positions[1]));
        }
        let mut seen = HashSet::new();
        self.probes.retain(|position| seen.insert(position.clone()));
        for position in &self.probes {
            self.compare_hits(&games, position);
            let (total, branches) = tally(originals.iter().copied(), position);
            assert_eq!(self.tree(position, ""), (total, branches), "{position:?}");
            self.compare_tree_of_player(&games, position);
        }
    }

    fn replays(&self) -> Vec<Replay> {
        let files = fs::read_dir(self.fixture.folder.path("games")).unwrap();
        let texts = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
        let games: Vec<_> =
            texts.flat_map(|text| self.format.read(&text)).map(Replay::of).collect();
        assert!(games.iter().all(|game| game.moves.len() == game.record.plies()));
        games
    }

    /// The games that the store does not call copies, which must be one of each line.
    fn originals<'a>(&self, games: &'a [Replay]) -> Vec<&'a Replay> {
        let all = self.fixture.find("");
        assert_eq!(all.len(), games.len());
        let by_event: HashMap<_, _> = all.iter().map(|hit| (hit.row().event, hit)).collect();
        let hit = |game: &Replay| by_event[game.record.event()];
        let originals: Vec<_> = games.iter().filter(|game| !hit(game).is_copy).collect();
        let groups: HashMap<_, _> =
            originals.iter().map(|game| (&game.line, hit(game).group)).collect();
        assert_eq!(groups.len(), originals.len());
        assert_eq!(groups.values().collect::<HashSet<_>>().len(), originals.len());
        assert!(games.iter().all(|game| groups.get(&game.line) == Some(&hit(game).group)));
        originals
    }

    fn compare_hits(&self, games: &[Replay], position: &Position) {
        let find = |mirror, unique| {
            let set = query(|q| {
                (q.position, q.mirror, q.unique) = (Some(position.clone()), mirror, unique)
            });
            hits(&self.fixture.store, &set).unwrap()
        };
        let reaching = || games.iter().filter_map(|game| Some((game, game.ply_of(position)?)));
        let expected: BTreeMap<_, _> =
            reaching().map(|(game, ply)| (game.record.event(), ply)).collect();
        let found = find(false, false);
        let plies: BTreeMap<_, _> =
            found.iter().map(|hit| (hit.row().event, hit.ply.unwrap())).collect();
        assert_eq!((found.len(), &plies), (expected.len(), &expected), "{position:?}");
        let lines: HashSet<_> = reaching().map(|(game, _)| &game.line).collect();
        assert_eq!(find(false, true).len(), lines.len(), "{position:?}");

        // Shogi has no twins, so asking for them changes nothing.
        let is_xiangqi = position.variant() == Variant::Xiangqi;
        let sought =
            [position.clone(), if is_xiangqi { mirrored(position) } else { position.clone() }];
        let twins: HashMap<_, _> = games
            .iter()
            .filter(|game| sought.iter().any(|position| game.ply_of(position).is_some()))
            .map(|game| (game.record.event(), game))
            .collect();
        let found = find(true, false);
        assert_eq!(found.len(), twins.len(), "{position:?}");
        for hit in found {
            let ply = twins[hit.row().event].ply_of(&sought[usize::from(hit.is_mirrored)]);
            assert_eq!(hit.ply, ply, "{position:?}");
        }
    }

    /// Copies differ in their results, and any of the player's may stand for the rest.
    fn compare_tree_of_player(&self, games: &[Replay], position: &Position) {
        let mut lines = HashSet::new();
        let theirs = games
            .iter()
            .filter(|game| Side::BOTH.iter().any(|&side| game.record.player(side) == PLAYERS[1]))
            .filter(|game| lines.insert(&game.line));
        let counts = |(total, branches): (u64, HashMap<Move, Tally>)| {
            (
                total,
                branches.into_iter().map(|(m, tally)| (m, tally.0[0])).collect::<HashMap<_, _>>(),
            )
        };
        let expected = counts(tally(theirs, position));
        assert_eq!(counts(self.tree(position, PLAYERS[1])), expected, "{position:?}");
    }

    fn tree(&self, position: &Position, player: &str) -> (u64, HashMap<Move, Tally>) {
        let mut filter = Filter::default();
        filter.player = player.into();
        let tree = self.fixture.store.tree(position, &filter, &Cancel::default()).unwrap();
        assert!(tree.branches.is_sorted_by(|a, b| a.games >= b.games));
        let branches = tree.branches.iter();
        let tallies = branches
            .map(|b| (b.played, ([b.games, b.first_wins, b.draws, b.second_wins], b.years)));
        (tree.games, tallies.collect())
    }
}

fn agrees_with_replay_as_files_come_and_go(format: Format, seed: u64) {
    let collection = Collection::new(format.variant(), seed);
    let mut trial = Trial { fixture: Fixture::new(), collection, format, probes: Vec::new() };
    for (name, games) in [("a", 150), ("b", 200), ("c", 100), ("d", 1)] {
        trial.write(name, games);
    }
    trial.index_and_compare();

    trial.write("e", 100);
    trial.index_and_compare();

    // The first files hold most of the originals, so their copies must take over.
    trial.remove("a");
    trial.write("b", 120);
    trial.index_and_compare();

    ["b", "c", "e"].into_iter().for_each(|name| trial.remove(name));
    trial.write("a", 20);
    trial.index_and_compare();
}

#[test]
fn xiangqi_agrees_with_replay_as_files_come_and_go() {
    agrees_with_replay_as_files_come_and_go(Format::Pgn, 1);
}

#[test]
fn shogi_agrees_with_replay_as_files_come_and_go() {
    agrees_with_replay_as_files_come_and_go(Format::Csa, 2);
}

#[test]
fn variations_and_moves_after_an_unplayable_one_reach_no_position() {
    let game = "[Red \"Ash\"]\n\n1. 炮二平五 (1. 兵七进一) 马８进７ 2. 车五进一 卒７进１ *\n";
    let fixture = Fixture::with(&[("a.pgn", game.into())]);
    let count = |moves: &str| {
        let position = Format::Pgn.read(moves)[0].final_position();
        hits(&fixture.store, &query(|q| q.position = Some(position))).unwrap().len()
    };
    assert_eq!(count("1. 炮二平五 马８进７"), 1);
    assert_eq!(count("1. 兵七进一"), 0);
    assert_eq!(count("1. 炮二平五 马８进７ 卒７进１"), 0);
}

#[test]
fn shogi_positions_differ_by_their_hands() {
    let fen = |hands: &str| format!("4k4/9/9/9/9/9/9/9/4K4 b {hands} 1");
    let hands = ["-", "P", "2P", "p", "Pp", "G"];
    let lines = hands.map(|hands| format!("position sfen {} moves 5i5h\n", fen(hands)));
    let fixture = Fixture::with(&[("a.usi", lines.concat())]);
    for (number, hands) in (1..).zip(hands) {
        let sought = query(|q| q.position = Position::from_fen(&fen(hands)).ok());
        let found = hits(&fixture.store, &sought).unwrap();
        let found: Vec<_> = found.iter().map(|hit| (hit.row().number, hit.is_copy)).collect();
        assert_eq!(found, [(number, false)]);
    }
}

#[test]
fn positions_after_an_illegal_promotion_are_found() {
    let game = "position sfen 4k4/9/9/4+P4/9/9/9/9/4K4 b - 1 moves 5d5c+ 5a4a\n";
    let fixture = Fixture::with(&[("a.usi", game.into())]);
    let end = Format::Usi.read(game)[0].final_position();
    assert_eq!(hits(&fixture.store, &query(|q| q.position = Some(end))).unwrap()[0].ply, Some(2));
}
