//! The options that choose games.

use std::sync::Arc;

use clap::Args;
use qifu_app::{App, Criteria, SystemHost};
use qifu_core::{Outcome, Side, Variant};
use qifu_files::Filter;
use qifu_store::Store;
use qifu_view::{Language, printable};

use crate::console::Console;
use crate::failure::Failure;

#[derive(Args)]
#[command(next_help_heading = "Filters")]
pub(crate) struct Filters {
    /// Games in which one player's name has the words of TEXT, in any script or in pinyin
    #[arg(long, value_name = "TEXT")]
    player: Option<String>,
    /// Games of this one person, whatever team or grade is written with the name
    #[arg(long, value_name = "NAME")]
    person: Option<String>,
    /// Your own games
    #[arg(long, conflicts_with = "person")]
    mine: bool,
    /// Games in which that player is first (red, sente) or second (black, gote)
    #[arg(long = "as", value_name = "SIDE", value_parser = side)]
    side: Option<&'static str>,
    /// Games against this person
    #[arg(long, value_name = "NAME")]
    opponent: Option<String>,
    /// Games with this result: 1-0 (red, sente), 0-1 (black, gote), 1/2-1/2 (draw) or * (unknown); or that player's win or loss
    #[arg(long, value_parser = result)]
    result: Option<&'static str>,
    /// Games of this opening: an ECCO code or its start, or part of the name of an opening, strategy or castle
    #[arg(long, value_name = "TEXT")]
    opening: Option<String>,
    /// Games in which that player uses this set-up, strategy or castle
    #[arg(long, value_name = "TEXT")]
    uses: Option<String>,
    /// Games in which the opponent does
    #[arg(long, value_name = "TEXT")]
    against: Option<String>,
    /// Games of this year or later
    #[arg(long, value_name = "YEAR")]
    from_year: Option<u16>,
    /// Games of this year or earlier
    #[arg(long, value_name = "YEAR")]
    to_year: Option<u16>,
    /// Games in which either player has at least this rating
    #[arg(long, value_name = "N")]
    min_rating: Option<u16>,
}

fn side(text: &str) -> Result<&'static str, &'static str> {
    match text.to_lowercase().as_str() {
        "first" | "red" | "sente" | "先" | "先手" | "红" | "紅" | "红方" | "紅方" | "下手" => {
            Ok("first")
        }
        "second" | "black" | "gote" | "后手" | "後手" | "黑" | "黒" | "黑方" | "上手" => {
            Ok("second")
        }
        _ => Err("a side is first or second"),
    }
}

fn result(text: &str) -> Result<&'static str, &'static str> {
    match text.to_lowercase().as_str() {
        "1-0" | "first" | "red" | "sente" => Ok("1-0"),
        "0-1" | "second" | "black" | "gote" => Ok("0-1"),
        "1/2-1/2" | "1/2" | "½-½" | "draw" | "和" | "和局" | "引分" => Ok("1/2-1/2"),
        "*" | "unknown" => Ok("*"),
        "win" | "wins" | "won" | "胜" | "勝" | "勝ち" => Ok("win"),
        "loss" | "losses" | "lost" | "负" | "負" | "負け" => Ok("loss"),
        _ => printed_outcome(text)
            .map(Outcome::as_str)
            .ok_or("a result is 1-0, 0-1, 1/2-1/2, *, win or loss"),
    }
}

/// The result that a table prints as `text`, in any language.
fn printed_outcome(text: &str) -> Option<Outcome> {
    let games = [(Variant::Xiangqi, false), (Variant::Shogi, false), (Variant::Shogi, true)];
    let outcomes = [Outcome::Win(Side::First), Outcome::Win(Side::Second), Outcome::Draw];
    outcomes.into_iter().find(|&outcome| {
        Language::ALL.iter().any(|language| {
            games.iter().any(|&(game, handicap)| language.result(outcome, game, handicap) == text)
        })
    })
}

impl Filters {
    fn criteria(&self) -> Criteria {
        let texts = [
            ("player", self.player.as_deref()),
            ("person", self.person.as_deref()),
            ("mine", self.mine.then_some("mine")),
            ("side", self.side),
            ("opponent", self.opponent.as_deref()),
            ("result", self.result),
            ("opening", self.opening.as_deref()),
            ("uses", self.uses.as_deref()),
            ("against", self.against.as_deref()),
        ];
        let numbers = [("from", self.from_year), ("to", self.to_year), ("rating", self.min_rating)];
        let all = texts.map(|(name, it)| (name, it.map(str::to_owned))).into_iter();
        let all = all.chain(numbers.map(|(name, it)| (name, it.map(|it| it.to_string()))));
        all.fold(Criteria::default(), |criteria, (name, value)| {
            criteria.with(name, value.unwrap_or_default())
        })
    }

    /// The criteria for a store, in which pinyin means the person whose page it would open.
    pub(crate) fn criteria_in(
        &self,
        store: &Store,
        console: &mut Console,
    ) -> Result<Criteria, Failure> {
        let mut criteria = self.criteria();
        for field in ["person", "opponent"] {
            let typed = criteria.get(field);
            if !typed.is_empty()
                && typed.is_ascii()
                && let Some(name) = known_name(typed, store)?.filter(|name| !name.is_ascii())
            {
                console.note(printable(&format!("{typed} = {name}")));
                criteria = criteria.with(field, name);
            }
        }
        Ok(criteria)
    }

    pub(crate) fn filter_in(
        &self,
        store: &Store,
        console: &mut Console,
    ) -> Result<Filter, Failure> {
        Ok(App::new(Arc::new(SystemHost)).filter(&self.criteria_in(store, console)?)?)
    }

    pub(crate) fn filter(&self) -> Result<Filter, Failure> {
        Ok(App::new(Arc::new(SystemHost)).filter(&self.criteria())?)
    }
}

/// The one person in a store whom a typed name means.
pub(crate) fn known_name(name: &str, store: &Store) -> Result<Option<String>, Failure> {
    let search = App::new(Arc::new(SystemHost)).player_search(name, &Criteria::default())?;
    Ok(search.known_name(store)?)
}
