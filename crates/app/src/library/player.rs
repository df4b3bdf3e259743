//! Finding a player by a typed name, and their page, on which each figure leads to its games.

use qifu_core::Side;
use qifu_files::{Cancel, search_words, searchable};
use qifu_openings::Feature;
use qifu_store::{Query, Store};
use qifu_view::{Language, Message, printable};
use serde::Serialize;

use super::criteria::Criteria;
use super::names::Players;
use super::statistics::{Results, Statistics, people_named};
use crate::app::App;
use crate::error::Error;

/// A list on a page is cut here.
const MOST_ROWS: usize = 100;

sent! {
    /// What there is to show for a name.
    #[derive(Clone, Default)]
    pub struct PlayerPage {
        /// Empty unless the name is one player's.
        pub name: String,
        /// Whether the name is a player's, but the criteria leave none of their games.
        pub is_narrowed_to_none: bool,
        /// Whether that is the user.
        pub is_mine: bool,
        /// The results, and then the lists that have rows.
        pub sections: Vec<PlayerSection>,
        /// Each day that has a rating, and that rating.
        pub ratings: Vec<(String, u16)>,
        /// The headers that are taken for the player.
        pub spellings: Vec<PlayerRow>,
        /// Other people who have the typed words in their names.
        pub others: Vec<PlayerRow>,
        /// Whether most of the games are shogi.
        pub is_shogi: bool,
    }

    /// One list.
    #[derive(Clone)]
    pub struct PlayerSection {
        /// What it lists.
        pub title: String,
        /// Its rows.
        pub rows: Vec<PlayerRow>,
    }

    /// Some of the games.
    #[derive(Clone)]
    pub struct PlayerRow {
        /// What they have in common.
        pub label: String,
        /// How they ended.
        pub results: Results,
        /// What finds them.
        pub criteria: Criteria,
    }
}

impl PlayerPage {
    /// The ratings as a row of bars between the first and the last, in at most so many columns.
    pub fn rating_line(&self, columns: usize) -> String {
        let (Some(first), Some(last)) = (self.ratings.first(), self.ratings.last()) else {
            return String::new();
        };
        let all = || self.ratings.iter().map(|&(_, rating)| usize::from(rating));
        let (low, high) = (all().min().unwrap_or(0), all().max().unwrap_or(0));
        let step = self.ratings.len().div_ceil(columns.saturating_sub(36).max(1));
        let bar = |rating| "▁▂▃▄▅▆▇█".chars().nth(7 * (rating - low) / (high - low).max(1));
        let bars: String = all().step_by(step).filter_map(bar).collect();
        format!("{} {}  {bars}  {} {}", first.0, first.1, last.1, last.0)
    }
}

/// A name that is ready to be looked up.
#[derive(Clone, Debug)]
pub struct PlayerSearch {
    name: String,
    criteria: Criteria,
    query: Query,
    players: Players,
}

impl App {
    /// Gets ready to look for a name or, with none, for the user.
    ///
    /// # Errors
    ///
    /// As [`filter`](App::filter).
    pub fn player_search(&self, name: &str, criteria: &Criteria) -> Result<PlayerSearch, Error> {
        let name = name.trim().to_owned();
        let criteria = criteria.clone().with("copies", "hidden").with("person", &name);
        let criteria = criteria.with("mine", if name.is_empty() { "mine" } else { "" });
        let query = self.narrow(Query::default(), &criteria)?;
        Ok(PlayerSearch { name, criteria, query, players: self.players()? })
    }
}

impl PlayerSearch {
    /// The player's statistics, or else the people that the name may mean.
    ///
    /// # Errors
    ///
    /// If the store cannot be read.
    pub fn statistics(
        &self,
        store: &Store,
    ) -> Result<Result<Statistics, Vec<(String, Results)>>, qifu_store::Error> {
        let found = Statistics::of(store, &self.query)?;
        let is_found = !found.spellings.is_empty();
        // Letters that are not just as a header has them may be pinyin for someone better known.
        if self.name.is_empty() || is_found && (found.name == self.name || !self.name.is_ascii()) {
            return Ok(if is_found { Ok(found) } else { Err(Vec::new()) });
        }
        let (people, key) = (people_named(store, &self.query, &self.name)?, |name: &str| {
            self.players.people.key(name)
        });
        let whole = people
            .iter()
            .find(|(name, _)| key(name) == key(&self.name) || is_pinyin_of(&self.name, name));
        // A pair has its members' names in it, and so do many slips.
        let is_in_all =
            |(first, _): &&(String, _)| people.iter().all(|(it, _)| key(it).contains(&key(first)));
        match whole.or(people.first().filter(is_in_all)) {
            None if is_found => Ok(Ok(found)),
            Some((name, _)) => {
                let mut query = self.query.clone();
                query.filter.persons = vec![name.clone()];
                Statistics::of(store, &query).map(Ok)
            }
            None => Ok(Err(people)),
        }
    }

    /// The one person whom the name means, whatever the criteria.
    ///
    /// # Errors
    ///
    /// If the store cannot be read.
    pub fn known_name(&self, store: &Store) -> Result<Option<String>, qifu_store::Error> {
        let mut query = Query::default();
        query.cancel = self.query.cancel.clone();
        query.filter.persons.clone_from(&self.query.filter.persons);
        query.filter.people.clone_from(&self.query.filter.people);
        Ok(PlayerSearch { query, ..self.clone() }.statistics(store)?.ok().map(|found| found.name))
    }

    /// The [statistics](PlayerSearch::statistics) as a page.
    ///
    /// # Errors
    ///
    /// If the store cannot be read, or the work is cancelled.
    pub fn page(
        mut self,
        store: &Store,
        cancel: Cancel,
        language: Language,
    ) -> Result<PlayerPage, qifu_store::Error> {
        self.query.cancel = cancel;
        let (page, mut others) = match self.statistics(store)? {
            Ok(found) if self.name.is_empty() => (self.page_of(&found, language), Vec::new()),
            Ok(found) => {
                (self.page_of(&found, language), people_named(store, &self.query, &self.name)?)
            }
            Err(people) => {
                let is_narrowed_to_none = people.is_empty() && self.known_name(store)?.is_some();
                (PlayerPage { is_narrowed_to_none, ..PlayerPage::default() }, people)
            }
        };
        others.retain(|(name, _)| {
            self.players.people.key(name) != self.players.people.key(&page.name)
        });
        Ok(PlayerPage {
            others: rows(&others, |name| {
                (name.clone(), self.criteria.clone().with("person", name))
            }),
            ..page
        })
    }

    /// The page for some statistics, without other people.
    pub fn page_of(&self, found: &Statistics, language: Language) -> PlayerPage {
        let person = if self.name.is_empty() { "" } else { &found.name };
        let all = self.criteria.clone().with("person", person);
        let sides =
            Message::players(found.variants[0], found.variants[1]).map(|it| language.say(it));
        let on = |side: usize| all.clone().with("side", ["first", "second"][side]);
        let total = (language.say(Message::EveryGame).to_owned(), all.clone());
        let totals = [0, 1].map(|side| {
            ((language.fill(Message::AsSide, &[&sides[side]]), on(side)), found.sides[side].results)
        });
        let totals = [&[(total, totals[0].1.plus(totals[1].1))], &totals[..]].concat();
        let mut sections =
            vec![(language.say(Message::ResultsTitle).to_owned(), rows(&totals, Clone::clone))];
        for title in [Message::OpeningsAs, Message::OwnSetUpsAs, Message::FacedAs] {
            sections.extend(Side::BOTH.map(|side| side as usize).map(|side| {
                let link = |field, label, code| (label, on(side).with(field, format!("={code}")));
                let by_feature = |field, list| {
                    rows(list, |it: &Feature| {
                        link(field, it.names()[language as usize].to_owned(), it.code())
                    })
                };
                let own = &found.sides[side];
                let listed = match title {
                    Message::OpeningsAs => rows(&own.openings, |it| {
                        link("opening", it.label(language as usize), it.code())
                    }),
                    Message::OwnSetUpsAs => by_feature("uses", &own.uses),
                    _ => by_feature("against", &own.against),
                };
                (language.fill(title, &[&sides[side]]), listed)
            }));
        }
        let opponents =
            rows(&found.opponents, |name| (name.clone(), all.clone().with("opponent", name)));
        let years = rows(&found.years, |year| {
            (year.to_string(), all.clone().with("from", year).with("to", year))
        });
        sections.extend(
            [(Message::Opponents, opponents), (Message::TreeYears, years)]
                .map(|(title, rows)| (language.say(title).to_owned(), rows)),
        );
        let sections = sections.into_iter().filter(|(_, rows)| !rows.is_empty());
        PlayerPage {
            name: found.name.clone(),
            is_narrowed_to_none: false,
            is_mine: self.name.is_empty() || self.players.is_mine(&found.name),
            sections: sections.map(|(title, rows)| PlayerSection { title, rows }).collect(),
            ratings: found
                .ratings
                .iter()
                .map(|(date, rating)| (date.to_string(), *rating))
                .collect(),
            spellings: rows(&found.spellings, |header| {
                (header.to_string(), Criteria::default().with("person", header))
            }),
            others: Vec::new(),
            is_shogi: !found.variants[0],
        }
    }
}

/// Whether some words spell all of a Chinese name.
fn is_pinyin_of(words: &str, name: &str) -> bool {
    let spells =
        |part: &str| search_words(words).iter().all(|word| searchable(part).contains(word));
    let (mut tail, mut head) = (name.chars(), name.chars());
    let is_chinese = tail.next().zip(head.next_back()).is_some_and(|(first, _)| !first.is_ascii());
    is_chinese && !spells(tail.as_str()) && !spells(head.as_str())
}

fn rows<K>(all: &[(K, Results)], describe: impl Fn(&K) -> (String, Criteria)) -> Vec<PlayerRow> {
    let row = |(key, results): &(K, Results)| {
        let (label, criteria) = describe(key);
        PlayerRow { label: printable(&label).into_owned(), results: *results, criteria }
    };
    all.iter().take(MOST_ROWS).map(row).collect()
}
