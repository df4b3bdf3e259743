//! Which openings, strategies and castles a user's words mean.

use qifu_core::Side;
use qifu_openings::{Family, Feature, Features, Opening};

use super::openings::Named;
use crate::fold::{fold, has_words, search_words};

/// What parts Red's half of an ECCO name from Black's, in each language.
const VERSUS: [&str; 4] = [" vs ", "对", "對", "対"];

/// What players may add to a castle's name.
const CASTLE: [&str; 5] = ["囲い", "囲", "围", "圍", " castle"];

#[derive(Clone, Debug, Default)]
pub(super) struct Sought {
    /// By side, and then by an opening's index.
    openings: [Vec<bool>; 2],
    features: Features,
    /// A side of a shogi game fits if it has none of these.
    lacks: Option<Features>,
    /// A game fits too if one side has the first of these, and the other the second.
    pair: Option<Box<[Sought; 2]>>,
    /// The words that a record's own headers must have, unless those do not count.
    pub(super) header_words: Vec<String>,
}

/// How much of a name some words have to be. The first that anything fits is taken, so that 四間飛車
/// does not find 右四間飛車.
enum Meaning {
    /// After `=`, what is no name.
    Nothing,
    EccoStart(String),
    Family(Family),
    Kind(Opening),
    Feature(Feature),
    Words(Vec<String>),
}

impl Meaning {
    fn of(text: &str, is_by_side: bool) -> Meaning {
        let code = fold(text);
        let is_it = |name: &str| bare(name) == bare(text);
        let kind = || {
            Opening::all().find(|it| !it.code().is_ascii() && it.names().iter().any(|it| is_it(it)))
        };
        if let Some(name) = code.strip_prefix('=') {
            Meaning::exactly(name, is_by_side)
        } else if matches!(code.as_bytes(), [b'a'..=b'e', digits @ ..] if digits.len() < 3 && digits.iter().all(u8::is_ascii_digit))
        {
            Meaning::EccoStart(code)
        } else if let Some(family) = Family::all().find(|it| it.names().any(is_it)) {
            Meaning::Family(family)
        } else if let Some(kind) =
            kind().filter(|_| !is_by_side && !CASTLE.iter().any(|it| text.ends_with(it)))
        {
            Meaning::Kind(kind)
        } else if let Some(feature) = Feature::all().find(|it| it.names().into_iter().any(is_it)) {
            Meaning::Feature(feature)
        } else {
            Meaning::Words(search_words(without_castle(text)))
        }
    }

    /// One opening, or else one feature. 四間飛車 is both, and only a side has the feature.
    fn exactly(folded: &str, is_by_side: bool) -> Meaning {
        let is_it = |name: &str| fold(name) == folded;
        let openings = || Opening::all().filter(|it| !is_by_side || it.code().is_ascii());
        let by_name = || openings().find(|it| it.names().iter().any(|name| is_it(name)));
        let opening = openings().find(|it| is_it(it.code())).or_else(by_name);
        let feature = || Feature::all().find(|it| it.names().into_iter().any(is_it));
        opening
            .map(Meaning::Kind)
            .or_else(|| feature().map(Meaning::Feature))
            .unwrap_or(Meaning::Nothing)
    }

    fn has_opening(&self, opening: Opening, side: Side, is_by_side: bool) -> bool {
        match self {
            _ if is_by_side && !opening.code().is_ascii() => false,
            Meaning::EccoStart(start) => fold(opening.code()).starts_with(start),
            Meaning::Kind(kind) => opening == *kind,
            Meaning::Feature(_) | Meaning::Nothing => false,
            // Black can have a central cannon too, which only the name says.
            Meaning::Family(family) if opening.code().is_ascii() => {
                let is_in_name = |name| has_in_name(opening, Some(side), &search_words(name));
                family.has(opening, side) || family.names().take(1).any(is_in_name)
            }
            Meaning::Family(_) => false,
            Meaning::Words(words) => has_in_name(opening, is_by_side.then_some(side), words),
        }
    }

    fn features(&self) -> Features {
        let fits = |feature: &Feature| match self {
            Meaning::Feature(wanted) => feature == wanted,
            Meaning::Family(family) => family.features().iter().any(|it| it == *feature),
            Meaning::Words(words) => feature.names().iter().any(|it| has_words(it, words)),
            Meaning::EccoStart(_) | Meaning::Kind(_) | Meaning::Nothing => false,
        };
        Feature::all().filter(fits).collect()
    }
}

/// Whether an opening's name, or one side's half of it, has some words in any language.
fn has_in_name(opening: Opening, side: Option<Side>, words: &[String]) -> bool {
    VERSUS.iter().enumerate().any(|(language, versus)| {
        let name = opening.label(language);
        let half = name
            .split_once(versus)
            .zip(side)
            .map(|((red, black), side)| [red, black][side as usize]);
        has_words(half.unwrap_or(&name), words)
    })
}

fn without_castle(name: &str) -> &str {
    let rest = CASTLE.iter().find_map(|word| name.strip_suffix(word));
    rest.filter(|rest| !rest.is_empty()).unwrap_or(name)
}

fn bare(name: &str) -> String {
    fold(without_castle(name.trim()))
}

impl Sought {
    /// With `is_by_side`, a side has only its own part of a game.
    pub(super) fn new(text: &str, is_by_side: bool) -> Option<Sought> {
        let text = Some(text.trim()).filter(|text| !fold(text).is_empty())?;
        let meaning = Meaning::of(text, is_by_side);
        let family = if let Meaning::Family(family) = meaning { Some(family) } else { None };
        let halves = match meaning {
            Meaning::Words(_) => VERSUS.iter().find_map(|versus| text.split_once(versus)),
            _ => family.and_then(Family::pair),
        };
        let pair =
            |(one, other)| Some(Box::new([Sought::new(one, true)?, Sought::new(other, true)?]));
        let openings =
            |side| Opening::all().map(|it| meaning.has_opening(it, side, is_by_side)).collect();
        let is_code = fold(text).starts_with('=') || matches!(meaning, Meaning::EccoStart(_));
        Some(Sought {
            openings: Side::BOTH.map(openings),
            features: meaning.features(),
            lacks: family.and_then(Family::lacks),
            pair: halves.and_then(pair),
            header_words: if is_code { Vec::new() } else { search_words(text) },
        })
    }

    pub(super) fn fits(&self, named: &Named, side: Side) -> bool {
        let features = named.features[side as usize];
        let is_shogi = || named.opening.is_some_and(|it| !it.code().is_ascii());
        let has_pair = |[one, other]: &[Sought; 2]| {
            Side::BOTH.iter().any(|&it| one.fits(named, it) && other.fits(named, it.other()))
        };
        named.opening.is_some_and(|it| self.openings[side as usize][it.index()])
            || features.meets(self.features)
            || self.lacks.is_some_and(|lacked| is_shogi() && !features.meets(lacked))
            || self.pair.as_deref().is_some_and(has_pair)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_code_means_just_its_own_opening_or_feature() {
        for own in Opening::all() {
            let meaning = Meaning::of(&format!("={}", own.code()), false);
            assert!(matches!(meaning, Meaning::Kind(it) if it == own), "{}", own.code());
        }
        for own in Feature::all() {
            let meaning = Meaning::of(&format!("={}", own.code()), true);
            assert!(matches!(meaning, Meaning::Feature(it) if it == own), "{}", own.code());
        }
    }
}
