//! Finding the sets of copies in a collection, and making the best one game of each.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::ControlFlow::Continue;
use std::path::PathBuf;

use qifu_core::{Date, Edit, Move, Node, Outcome, Record, Severity, Side};
use qifu_files::{Game, Options, People};

/// A game that is cut short has this many plies at least, or four times as many if it lacks its players.
/// Any shorter line starts many games that are not its copies.
const SHORTEST: usize = 10;
/// How many of the longer games that start with a game's moves are looked at.
const MOST_LONGER: usize = 1000;

/// What tells whether two games are one.
struct Sketch {
    start: u64,
    moves: Vec<Move>,
    players: [String; 2],
    date: Option<Date>,
}

impl Sketch {
    fn of(record: &Record) -> Sketch {
        let moves: Vec<Move> = record.root().line().map_while(Node::played).collect();
        let mut start = DefaultHasher::new();
        record.start().fen().rsplit_once(' ').map(|(position, _)| position).hash(&mut start);
        // A position without moves is a copy only of one with the same words.
        moves.is_empty().then(|| qifu_files::fingerprint(record)).hash(&mut start);
        Sketch {
            start: start.finish(),
            moves,
            players: Side::BOTH.map(|side| player(record, side)),
            date: record.date(),
        }
    }

    /// An order in which a line comes just before those that go on from it.
    fn moves(&self) -> impl Iterator<Item = impl Ord> {
        self.moves.iter().map(|m| {
            let dropped = if let Move::Drop { kind, .. } = m { *kind as usize } else { 0 };
            (m.from().map(|it| it.index()), m.to().index(), m.promotes(), dropped)
        })
    }

    fn starts(&self, other: &Sketch) -> bool {
        self.start == other.start && other.moves.starts_with(&self.moves)
    }

    fn may_be_cut_from(&self, other: &Sketch) -> bool {
        let pairs = || {
            self.players.iter().zip(&other.players).filter(|(a, b)| !a.is_empty() && !b.is_empty())
        };
        let is_same_year = self.date.zip(other.date).is_none_or(|(a, b)| a.year() == b.year());
        self.moves.len() >= if pairs().count() == 2 { SHORTEST } else { 4 * SHORTEST }
            && pairs().all(|(a, b)| a == b)
            && is_same_year
            && day(self.date).zip(day(other.date)).is_none_or(|(a, b)| a == b)
    }
}

fn day(date: Option<Date>) -> Option<Date> {
    date.filter(|it| it.day().is_some())
}

fn player(record: &Record, side: Side) -> String {
    People::default().key(record.player(side).trim_matches(['?', '-']))
}

/// The sets of copies under some paths. Each waits until its last game has been read again.
pub(super) struct Copies {
    /// Each game's set, by its file and number. Most games are in none.
    sets: HashMap<String, HashMap<u32, usize>>,
    /// Each set's size, and its games so far.
    waiting: HashMap<usize, (usize, Vec<(Game, Record)>)>,
}

/// The one game that a set comes to.
pub(super) struct Joined {
    pub record: Record,
    /// How many copies it stands for, beside itself.
    pub copies: usize,
    /// What those disagree on, in words.
    pub disagreements: Vec<String>,
}

impl Copies {
    pub(super) fn find(paths: &[PathBuf], options: &Options) -> Copies {
        let mut all = Vec::new();
        qifu_files::scan(
            paths,
            options,
            |record| Sketch::of(&record),
            |found| {
                all.extend(found);
                Continue(())
            },
        );
        all.sort_by(|(_, a), (_, b)| a.start.cmp(&b.start).then_with(|| a.moves().cmp(b.moves())));
        let equals: Vec<&[(Game, Sketch)]> = all.chunk_by(|(_, a), (_, b)| b.starts(a)).collect();
        let mut sets: Vec<usize> = (0..equals.len()).collect();
        for (place, own) in equals.iter().enumerate().rev() {
            let longer =
                (place + 1..equals.len()).take_while(|&it| own[0].1.starts(&equals[it][0].1));
            let fits =
                |&it: &usize| own.iter().all(|(_, short)| short.may_be_cut_from(&equals[it][0].1));
            let whole =
                longer.take(MOST_LONGER).filter(fits).max_by_key(|&it| equals[it][0].1.moves.len());
            sets[place] = whole.map_or(place, |it| sets[it]);
        }
        let mut sizes = vec![0; equals.len()];
        sets.iter().zip(&equals).for_each(|(&set, games)| sizes[set] += games.len());
        let mut copies = Copies { sets: HashMap::new(), waiting: HashMap::new() };
        for (set, games) in sets.into_iter().zip(equals).filter(|&(set, _)| sizes[set] > 1) {
            copies.waiting.insert(set, (sizes[set], Vec::new()));
            for (game, _) in games {
                copies.sets.entry(game.path().to_owned()).or_default().insert(game.number(), set);
            }
        }
        copies
    }

    /// Takes a game, and gives what is to be written in its place.
    pub(super) fn take(&mut self, game: &Game, record: Record) -> Option<Joined> {
        let set = self.sets.get(game.path()).and_then(|games| games.get(&game.number()));
        let Some((size, games)) = set.and_then(|set| self.waiting.get_mut(set)) else {
            return Some(Joined { record, copies: 0, disagreements: Vec::new() });
        };
        games.push((game.clone(), record));
        (games.len() == *size).then(|| join(std::mem::take(games)))
    }

    /// The sets whose last game never came, since its file has changed or was passed over.
    pub(super) fn rest(self) -> impl Iterator<Item = (Game, Joined)> {
        self.waiting
            .into_values()
            .filter_map(|(_, games)| Some((games.last()?.0.clone(), join(games))))
    }
}

fn join(mut games: Vec<(Game, Record)>) -> Joined {
    let disagreements = disagreements(&games);
    let votes = |outcome| {
        games
            .iter()
            .filter(|(_, it)| it.outcome() == outcome && outcome != Outcome::Unknown)
            .count()
    };
    let outcome = games.iter().map(|(_, it)| it.outcome()).min_by_key(|&it| Reverse(votes(it)));
    games.sort_by_cached_key(|(_, record)| {
        let is_sound = record.problems().iter().all(|it| it.severity != Severity::Error);
        let words: usize = record.nodes().map(|node| node.comment().len()).sum();
        Reverse((
            record.plies(),
            is_sound,
            Some(record.outcome()) == outcome,
            words,
            record.tags().count(),
        ))
    });
    let (copies, mut record) = (games.len() - 1, games.remove(0).1);
    for (_, mut other) in games {
        for tag in other.tags().filter(|tag| !matches!(tag.value, "" | "?")) {
            let is_known = tag
                .field
                .map_or(record.has_header(tag.name), |it| !matches!(record.field(it), "" | "?"));
            if !is_known && !tag.name.eq_ignore_ascii_case("result") {
                _ = record.set_header(tag.name, tag.value);
            }
        }
        // Where a copy stops is no variation.
        let end = other.root().line().find(|it| it.played().is_none() && it.comment().is_empty());
        if let Some(end) = end.map(Node::id) {
            _ = other.apply(Edit::Delete(end));
        }
        let roots = (record.root().id(), other.root().id());
        _ = record.apply(Edit::Graft(roots.0, Box::new(other), roots.1));
    }
    if let Some(outcome) = outcome.filter(|&it| it != record.outcome()) {
        _ = record.set_header("Result", outcome.as_str());
    }
    Joined { record, copies, disagreements }
}

/// A line for each header on which copies differ, with each value's games.
fn disagreements(games: &[(Game, Record)]) -> Vec<String> {
    type Value = fn(&Record) -> (String, String);
    let headers: [(&str, Value); 4] = [
        ("its copies disagree on the result: {}", |it| {
            (it.outcome().as_str().replace('*', ""), it.outcome().as_str().to_owned())
        }),
        ("its copies disagree on the first player: {}", |it| {
            (player(it, Side::First), it.player(Side::First).to_owned())
        }),
        ("its copies disagree on the second player: {}", |it| {
            (player(it, Side::Second), it.player(Side::Second).to_owned())
        }),
        ("its copies disagree on the date: {}", |it| {
            <(String, String)>::from(
                [(); 2].map(|()| day(it.date()).map(|it| it.to_string()).unwrap_or_default()),
            )
        }),
    ];
    let line = |(name, value): (&str, Value)| {
        let known: Vec<_> = games
            .iter()
            .map(|(game, it)| (value(it), game))
            .filter(|((key, _), _)| !key.is_empty())
            .collect();
        let listed = known
            .iter()
            .map(|((_, shown), game)| format!("{shown} ({} #{})", game.path(), game.number()));
        known
            .iter()
            .any(|((key, _), _)| *key != known[0].0.0)
            .then(|| name.replace("{}", &listed.collect::<Vec<_>>().join(", ")))
    };
    headers.into_iter().filter_map(line).collect()
}
