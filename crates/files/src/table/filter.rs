use qifu_core::{Date, Outcome};

use super::row::{FIRST, Figures, SECOND, Summary};
use crate::fold::{has_words, search_words};

/// Which games are wanted. The default wants all, and each field that is set must hold.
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
}

impl Filter {
    /// Whether a game is wanted.
    pub fn accepts(&self, game: &Summary) -> bool {
        self.accepts_figures(&game.figures)
            && self
                .name_test()
                .is_none_or(|fits| fits(&game.texts[FIRST]) || fits(&game.texts[SECOND]))
    }

    /// The test that a player's name must pass, if there is one.
    pub(super) fn name_test(&self) -> Option<impl Fn(&str) -> bool + use<>> {
        let wanted = search_words(&self.player);
        (!wanted.is_empty()).then_some(move |name: &str| has_words(name, &wanted))
    }

    /// Whether a game passes all but the test of its players' names.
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
