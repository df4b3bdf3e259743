//! Reading `tables/families.txt`.

use qifu_core::Side;

use crate::naming::{Feature, Features, Opening};

const TABLE: &str = include_str!("../tables/families.txt");

/// A group of openings that players have one name for.
#[derive(Clone, Copy, Debug)]
pub struct Family {
    names: &'static str,
    members: &'static str,
}

impl Family {
    /// Every one.
    pub fn all() -> impl Iterator<Item = Family> {
        let lines = TABLE.lines().filter(|line| !line.starts_with('#'));
        lines
            .filter_map(|it| it.split_once(" = "))
            .map(|(names, members)| Family { names, members })
    }

    /// Its names, in no order of languages.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.names.split(" | ")
    }

    /// Whether a side's set-up in an ECCO opening belongs to it.
    pub fn has(self, opening: Opening, side: Side) -> bool {
        let mut ranges =
            self.values(["red:", "black:"][side as usize]).filter_map(|it| it.split_once('-'));
        ranges.any(|(first, last)| (first..=last).contains(&opening.code()))
    }

    /// The strategies and castles that belong to it.
    pub fn features(self) -> Features {
        Feature::all().filter(|it| self.values("").any(|name| name == it.code())).collect()
    }

    /// The strategies that it is the lack of, if it is such a one.
    pub fn lacks(self) -> Option<Features> {
        let names = self.values("not:").next()?;
        Some(Feature::all().filter(|it| names.split(',').any(|name| name == it.code())).collect())
    }

    /// What each side has, if it is a kind of whole game.
    pub fn pair(self) -> Option<(&'static str, &'static str)> {
        self.members.split_once('対')
    }

    fn values(self, key: &'static str) -> impl Iterator<Item = &'static str> {
        self.members.split(' ').filter_map(move |word| word.strip_prefix(key))
    }
}
