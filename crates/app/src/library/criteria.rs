//! What a user has narrowed a table, a search or a tree to, described so that a front end only draws a form.

use std::collections::BTreeMap;
use std::sync::Arc;

use qifu_core::{Outcome, Side};
use qifu_files::Filter;
use qifu_store::{Material, Query};
use qifu_view::{Language, Message};
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::error::Error;
use crate::opening::typed_path;

/// What is narrowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Narrowed {
    /// The games of some files.
    Table,
    /// The library's games.
    Search,
    /// Those that reach a position.
    Position,
    /// The opening tree.
    Tree,
    /// A player's page.
    Player,
}

use Narrowed::*;

const ALL: &[Narrowed] = &[Table, Search, Position, Tree, Player];

/// Each field's name, its label, and where a form offers it. A link may set any.
const FIELDS: [(&str, Message, &[Narrowed]); 17] = [
    ("player", Message::AskPlayer, ALL),
    ("person", Message::FilterPerson, &[]),
    ("mine", Message::FilterMine, &[Table, Search, Position, Tree]),
    ("side", Message::FilterSide, ALL),
    ("result", Message::Result, ALL),
    ("opponent", Message::FilterOpponent, ALL),
    ("opening", Message::Opening, ALL),
    ("uses", Message::FilterUses, ALL),
    ("against", Message::FilterAgainst, ALL),
    ("from", Message::FromYear, ALL),
    ("to", Message::ToYear, ALL),
    ("rating", Message::AskRating, ALL),
    ("folder", Message::FilterFolder, &[Search, Position, Tree, Player]),
    ("material", Message::FilterMaterial, &[Search, Player]),
    ("copies", Message::ChooseCopies, &[Table, Search]),
    ("mirror", Message::FilterMirror, &[Position, Tree]),
    ("lines", Message::FilterLines, &[Position, Tree]),
];

/// The value of each field that is set, by its name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "Record<string, string>"))]
pub struct Criteria(BTreeMap<String, String>);

sent! {
    /// One line of the form.
    pub struct CriteriaField {
        /// Its name in [`Criteria`].
        pub name: &'static str,
        /// Its name in words.
        pub label: &'static str,
        /// Each value with its words, the default first. A field without any is typed.
        pub choices: Vec<(&'static str, String)>,
        /// Whether the form has it even while it is not set.
        pub is_offered: bool,
    }
}

impl Narrowed {
    /// The lines of its form.
    pub fn fields(self, language: Language) -> Vec<CriteriaField> {
        let field = |(name, label, places): (_, _, &[Narrowed])| CriteriaField {
            name,
            label: language.say(label),
            choices: choices(name, language),
            is_offered: places.contains(&self),
        };
        FIELDS.map(field).into()
    }
}

fn choices(name: &str, language: Language) -> Vec<(&'static str, String)> {
    use Message as M;
    let said: &[(&str, Message)] = match name {
        "mine" => &[("", M::AnyonesGames), ("mine", M::MyGames)],
        "side" => {
            &[("", M::EitherSide), ("first", M::FirstOfEither), ("second", M::SecondOfEither)]
        }
        "result" => &[
            ("", M::AnyResult),
            ("1-0", M::FirstOfEither),
            ("0-1", M::SecondOfEither),
            ("1/2-1/2", M::Draw),
            ("*", M::Unfinished),
            ("win", M::PlayerWon),
            ("loss", M::PlayerLost),
        ],
        "copies" => &[("", M::CopiesShown), ("hidden", M::CopiesHidden)],
        "mirror" => &[("", M::MirrorTogether), ("apart", M::MirrorApart)],
        "lines" => &[("", M::MainLinesOnly), ("all", M::VariationsToo)],
        _ => &[],
    };
    let words = |&(value, message)| match value {
        "1-0" | "0-1" => (value, language.fill(M::SideWon, &[&language.say(message)])),
        _ => (value, language.say(message).to_owned()),
    };
    said.iter().map(words).collect()
}

impl Criteria {
    /// A field's value, which is empty unless it is set.
    pub fn get(&self, name: &str) -> &str {
        self.0.get(name).map_or("", |value| value.trim())
    }

    /// The same with another value in a field.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl ToString) -> Criteria {
        self.0.insert(name.to_owned(), value.to_string());
        self.0.retain(|_, value| !value.trim().is_empty());
        self
    }

    /// Whether only one of a set of copies is wanted.
    pub fn hides_copies(&self) -> bool {
        !self.get("copies").is_empty()
    }

    /// The label and the value of each field that is set, in words.
    pub fn words(&self, language: Language) -> Vec<(&'static str, String)> {
        let fields = Table.fields(language).into_iter().filter(|it| !self.get(it.name).is_empty());
        let words = |field: CriteriaField| {
            let value = self.get(field.name);
            let chosen = field.choices.into_iter().find(|(own, _)| *own == value);
            (
                field.label,
                chosen.map_or(value.trim_start_matches('=').to_owned(), |(_, words)| words),
            )
        };
        fields.map(words).collect()
    }

    /// Input methods type full-width digits.
    fn number(&self, name: &str, advice: Message) -> Result<Option<u16>, Error> {
        let narrow = |it: char| {
            "０１２３４５６７８９"
                .chars()
                .zip('0'..)
                .find(|pair| pair.0 == it)
                .map_or(it, |pair| pair.1)
        };
        let digits: String = self.get(name).chars().map(narrow).collect();
        (!digits.is_empty()).then(|| digits.parse().map_err(|_| Error::Refused(advice))).transpose()
    }
}

impl App {
    /// The filter that some criteria come to.
    ///
    /// # Errors
    ///
    /// If one of them makes no sense, or the user's corrections to names cannot be read.
    pub fn filter(&self, criteria: &Criteria) -> Result<Filter, Error> {
        let (mut filter, text) = (Filter::default(), |name| criteria.get(name).to_owned());
        let outcomes = [
            Outcome::Win(Side::First),
            Outcome::Win(Side::Second),
            Outcome::Draw,
            Outcome::Unknown,
        ];
        filter.outcome = outcomes.into_iter().find(|it| it.as_str() == criteria.get("result"));
        filter.has_won = [true, false]
            .into_iter()
            .find(|&won| text("result") == if won { "win" } else { "loss" });
        filter.side =
            Side::BOTH.into_iter().find(|&it| text("side") == ["first", "second"][it as usize]);
        (filter.player, filter.opponent) = (text("player"), text("opponent"));
        (filter.opening, filter.uses, filter.against) =
            (text("opening"), text("uses"), text("against"));
        filter.from_year = criteria.number("from", Message::BadYears)?;
        filter.to_year = criteria.number("to", Message::BadYears)?;
        filter.min_rating = criteria.number("rating", Message::BadRating)?;
        if ["person", "mine", "opponent"].iter().any(|name| !criteria.get(name).is_empty()) {
            let players = self.players()?;
            filter.people = Arc::new(players.people);
            filter.persons = match criteria.get("person") {
                "" if text("mine").is_empty() => Vec::new(),
                "" if players.mine.is_empty() => return Err(Error::Refused(Message::NoNameIsMine)),
                "" => players.mine,
                person => vec![person.to_owned()],
            };
        }
        let is_anyone =
            filter.player.is_empty() && filter.persons.is_empty() && filter.opponent.is_empty();
        if filter.has_won.is_some() && is_anyone && filter.side.is_none() {
            return Err(Error::Refused(Message::WhoseWins));
        }
        Ok(filter)
    }

    /// A query, narrowed by some criteria.
    ///
    /// # Errors
    ///
    /// As [`filter`](App::filter).
    pub fn narrow(&self, mut query: Query, criteria: &Criteria) -> Result<Query, Error> {
        let given = |name| Some(criteria.get(name)).filter(|value| !value.is_empty());
        query.filter = self.filter(criteria)?;
        query.folder = given("folder").map(|it| typed_path(it, "".as_ref()));
        query.material =
            given("material").map(str::parse::<Material>).transpose().map_err(Error::other)?;
        query.unique |= criteria.hides_copies();
        (query.mirror, query.variations) = (given("mirror").is_none(), given("lines").is_some());
        Ok(query)
    }
}
