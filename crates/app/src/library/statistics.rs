//! A player's results, by side, opening, opponent and year.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use qifu_core::{Date, Outcome, Variant};
use qifu_files::People;
use qifu_openings::{Feature, Opening};
use qifu_store::{Appearance, Query, Store};
use serde::Serialize;

sent! {
    /// How some games ended for one player.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub struct Results {
        /// All of them, those without a result too.
        pub games: usize,
        /// The wins.
        pub wins: usize,
        /// The draws.
        pub draws: usize,
        /// The losses.
        pub losses: usize,
    }
}

impl Results {
    fn of(game: &Appearance) -> Results {
        let ended = |outcome| usize::from(game.figures.outcome == outcome);
        let [wins, losses] = [game.side, game.side.other()].map(|side| ended(Outcome::Win(side)));
        Results { games: 1, wins, draws: ended(Outcome::Draw), losses }
    }

    pub(super) fn plus(self, more: Results) -> Results {
        Results {
            games: self.games + more.games,
            wins: self.wins + more.wins,
            draws: self.draws + more.draws,
            losses: self.losses + more.losses,
        }
    }
}

/// A player's games on one side. Each list has the most played first.
#[derive(Clone, Debug, Default)]
pub struct SideStatistics {
    /// All of them.
    pub results: Results,
    /// By opening.
    pub openings: Vec<(Opening, Results)>,
    /// By the player's own strategies and castles.
    pub uses: Vec<(Feature, Results)>,
    /// By the opponent's.
    pub against: Vec<(Feature, Results)>,
}

/// All of a player's games. Copies count once.
#[derive(Clone, Debug, Default)]
pub struct Statistics {
    /// The player's name, as most of the games have it.
    pub name: String,
    /// Each way in which a header has it.
    pub spellings: Vec<(Arc<str>, Results)>,
    /// Whether any game is of xiangqi, and any of shogi.
    pub variants: [bool; 2],
    /// As the first player, and as the second.
    pub sides: [SideStatistics; 2],
    /// By opponent.
    pub opponents: Vec<(String, Results)>,
    /// By year, the latest first.
    pub years: Vec<(u16, Results)>,
    /// The rating on each day that has one, in order.
    pub ratings: Vec<(Date, u16)>,
}

/// The results under each key, the most played first.
fn tally<K: Ord>(all: impl Iterator<Item = (K, Results)>) -> Vec<(K, Results)> {
    let mut sums = BTreeMap::<K, Results>::new();
    for (key, results) in all {
        let sum = sums.entry(key).or_default();
        *sum = sum.plus(results);
    }
    let mut sums = Vec::from_iter(sums);
    sums.sort_by_key(|(_, results)| Reverse(results.games));
    sums
}

/// The results by the player's headers or, at place 1, by the opponents'.
fn by_header(games: &[Appearance], place: usize) -> Vec<(Arc<str>, Results)> {
    let named = games.iter().filter(|game| !matches!(&*game.names[place], "" | "?" | "-"));
    tally(named.map(|game| (game.names[place].clone(), Results::of(game))))
}

/// The same by people, each named after their commonest header.
fn by_person(headers: &[(Arc<str>, Results)], people: &People) -> Vec<(String, Results)> {
    let mut names = HashMap::new();
    tally(headers.iter().map(|(header, results)| {
        let name = names.entry(people.key(header)).or_insert_with(|| people.person(header));
        (name.clone(), *results)
    }))
}

impl Statistics {
    /// Those of a query's player.
    ///
    /// # Errors
    ///
    /// If the store cannot be read.
    pub fn of(store: &Store, query: &Query) -> Result<Statistics, qifu_store::Error> {
        let (games, people) = (store.appearances(query)?, &query.filter.people);
        let side = |side: usize| {
            let own = || {
                games
                    .iter()
                    .filter(|it| it.side as usize == side)
                    .map(|it| (it.named, Results::of(it)))
            };
            let by_feature = |whose: usize| {
                tally(own().flat_map(|(named, results)| {
                    named.features[whose].iter().map(move |it| (it, results))
                }))
            };
            SideStatistics {
                results: own().map(|(_, results)| results).fold(Results::default(), Results::plus),
                openings: tally(
                    own().filter_map(|(named, results)| Some((named.opening?, results))),
                ),
                uses: by_feature(side),
                against: by_feature(1 - side),
            }
        };
        let mut years =
            tally(games.iter().filter_map(|it| Some((it.figures.date?.year(), Results::of(it)))));
        years.sort_by_key(|&(year, _)| Reverse(year));
        let rated = games
            .iter()
            .filter_map(|it| Some((it.figures.date?, it.figures.ratings[it.side as usize]?)));
        let ratings: BTreeMap<_, _> =
            rated.map(|(date, rating)| (date.number(), (date, rating))).collect();
        let spellings = by_header(&games, 0);
        let names: Vec<_> =
            by_person(&spellings, people).into_iter().map(|(name, _)| name).collect();
        Ok(Statistics {
            name: names.join(" / "),
            spellings,
            variants: Variant::BOTH
                .map(|variant| games.iter().any(|it| it.figures.variant == variant)),
            sides: [0, 1].map(side),
            opponents: by_person(&by_header(&games, 1), people),
            years,
            ratings: ratings.into_values().collect(),
        })
    }
}

/// The people who have some words in their names, the most played first.
pub(super) fn people_named(
    store: &Store,
    query: &Query,
    words: &str,
) -> Result<Vec<(String, Results)>, qifu_store::Error> {
    let mut query = query.clone();
    (query.filter.player, query.filter.persons) = (words.to_owned(), Vec::new());
    Ok(by_person(&by_header(&store.appearances(&query)?, 0), &query.filter.people))
}
