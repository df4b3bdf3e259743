use std::sync::Arc;

use qifu_core::{Date, Outcome, Side};

use super::row::Figures;
use crate::People;

/// Which games are wanted. The default wants all, and each field that is set must hold.
///
/// "The player" is whoever fits `player`, `persons` and `side`. With none of those, it is either.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Filter {
    /// Words that must all be in one player's name, compared as [`crate::searchable`] describes.
    pub player: String,
    /// The result.
    pub outcome: Option<Outcome>,
    /// The earliest year. A game without a year fails either bound.
    pub from_year: Option<u16>,
    /// The latest year.
    pub to_year: Option<u16>,
    /// A rating that at least one of the players reaches.
    pub min_rating: Option<u16>,
    /// An ECCO code or its start, or words of an opening's, a strategy's or a castle's name in any
    /// language, or of the record's own headers for those. After `=`, it is one code and no other.
    pub opening: String,
    /// The same for the player's own part: a strategy, a castle, or that side's half of an ECCO name.
    pub uses: String,
    /// The same for the opponent's.
    pub against: String,
    /// People of whom the player is one, however a header spells them.
    pub persons: Vec<String>,
    /// The person that the opponent is.
    pub opponent: String,
    /// Who is who, for those two.
    pub people: Arc<People>,
    /// The player's side.
    pub side: Option<Side>,
    /// Whether the player has won, or has lost.
    pub has_won: Option<bool>,
}

impl Filter {
    /// Whether a game passes the tests of its result, year and ratings.
    pub fn accepts_figures(&self, figures: &Figures) -> bool {
        let year = figures.date.map(Date::year);
        self.outcome.is_none_or(|outcome| outcome == figures.outcome)
            && self.from_year.is_none_or(|from| year.is_some_and(|year| year >= from))
            && self.to_year.is_none_or(|to| year.is_some_and(|year| year <= to))
            && self
                .min_rating
                .is_none_or(|least| figures.ratings.iter().flatten().any(|&rating| rating >= least))
    }
}
