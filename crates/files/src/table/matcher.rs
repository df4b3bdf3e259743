//! A filter that is ready for many games.

use qifu_core::{Outcome, Side};

use super::filter::Filter;
use super::openings::Named;
use super::row::{FIRST, Figures, SECOND, Summary};
use super::sought::Sought;
use crate::fold::{has_words, search_words};

/// What a filter makes of a text. Games share their texts, so a table or a store tests each one once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// As a name, it has the [player's words](Matcher::player_words).
    pub has_player_words: bool,
    /// It is one of the persons.
    pub is_person: bool,
    /// It is the opponent.
    pub is_opponent: bool,
    /// As an opening's headers, it has the [opening's words](Matcher::opening_words).
    pub has_opening_words: bool,
}

/// A [`Filter`] with its words looked up.
#[derive(Clone, Debug, Default)]
pub struct Matcher {
    filter: Filter,
    player_words: Vec<String>,
    persons: Vec<String>,
    opponent: Option<String>,
    opening: Option<Sought>,
    uses: Option<Sought>,
    against: Option<Sought>,
}

impl Matcher {
    /// Gets a filter ready.
    pub fn new(filter: &Filter) -> Matcher {
        let people = &filter.people;
        Matcher {
            filter: filter.clone(),
            player_words: search_words(&filter.player),
            persons: filter.persons.iter().map(|name| people.key(name)).collect(),
            opponent: (!filter.opponent.is_empty()).then(|| people.key(&filter.opponent)),
            opening: Sought::new(&filter.opening, false),
            uses: Sought::new(&filter.uses, true),
            against: Sought::new(&filter.against, true),
        }
    }

    /// Its filter.
    pub fn filter(&self) -> &Filter {
        &self.filter
    }

    /// The words that the player's name must have.
    pub fn player_words(&self) -> &[String] {
        &self.player_words
    }

    /// The words with which a record's own headers give it the opening.
    pub fn opening_words(&self) -> &[String] {
        self.opening.as_ref().map_or(&[], |it| &it.header_words)
    }

    /// Sets of words. Only a text that has all those of one can be a person or the opponent.
    pub fn clues(&self) -> Vec<Vec<String>> {
        let Filter { persons, opponent, people, .. } = &self.filter;
        let names = persons.iter().chain(Some(opponent).filter(|it| !it.is_empty()));
        names.flat_map(|name| people.clues(name)).collect()
    }

    /// Whether any text matters.
    pub fn tests_texts(&self) -> bool {
        self.names_the_player() || self.opponent.is_some() || !self.opening_words().is_empty()
    }

    fn names_the_player(&self) -> bool {
        !self.player_words.is_empty() || !self.persons.is_empty()
    }

    /// What it makes of a text.
    pub fn marks(&self, text: &str) -> Marks {
        let has = |words: &[String]| !words.is_empty() && has_words(text, words);
        let key = (!self.persons.is_empty() || self.opponent.is_some())
            .then(|| self.filter.people.key(text));
        Marks {
            has_player_words: has(&self.player_words),
            is_person: key.as_ref().is_some_and(|key| self.persons.contains(key)),
            is_opponent: key.is_some() && key == self.opponent,
            has_opening_words: has(self.opening_words()),
        }
    }

    /// Whether a game is wanted.
    pub fn accepts(&self, game: &Summary) -> bool {
        let texts = [&game.texts[FIRST], &game.texts[SECOND], &game.opening_headers];
        self.sides(texts.map(|text| self.marks(text)), || (game.figures, game.named)) != [false; 2]
    }

    /// The sides on which a game has the player, given the marks of its two names and of its opening's
    /// headers. One that is not wanted has none.
    #[inline]
    pub fn sides(&self, marks: [Marks; 3], facts: impl FnOnce() -> (Figures, Named)) -> [bool; 2] {
        let filter = &self.filter;
        let by_name = Side::BOTH.map(|side| {
            let (own, other) = (marks[side as usize], marks[side.other() as usize]);
            (own.has_player_words || self.player_words.is_empty())
                && (own.is_person || self.persons.is_empty())
                && (other.is_opponent || self.opponent.is_none())
                && filter.side.is_none_or(|wanted| wanted == side)
        });
        if by_name == [false; 2] {
            return by_name;
        }
        let (figures, named) = facts();
        // A side that is nobody's in particular says whose strategy or castle is meant.
        let is_meant = |side| self.names_the_player() || by_name[side as usize];
        let has_opening = |opening: &Sought| {
            marks[2].has_opening_words
                || Side::BOTH.iter().any(|&it| is_meant(it) && opening.fits(&named, it))
        };
        let is_wanted =
            filter.accepts_figures(&figures) && self.opening.as_ref().is_none_or(has_opening);
        Side::BOTH.map(|side| {
            let winner = |has_won| if has_won { side } else { side.other() };
            is_wanted
                && by_name[side as usize]
                && filter.has_won.is_none_or(|it| figures.outcome == Outcome::Win(winner(it)))
                && self.uses.as_ref().is_none_or(|it| it.fits(&named, side))
                && self.against.as_ref().is_none_or(|it| it.fits(&named, side.other()))
        })
    }
}

impl Filter {
    /// Whether a game is wanted.
    pub fn accepts(&self, game: &Summary) -> bool {
        Matcher::new(self).accepts(game)
    }
}
