//! Which openings, strategies and castles a user's words mean.

use qifu_core::{Field, Record, Side};
use qifu_openings::{Feature, Features, Naming, Opening};

use crate::fold::{fold, has_words, search_words};

/// What parts Red's half of an ECCO name from Black's, in each language.
const VERSUS: [&str; 4] = [" vs ", "对", "對", "対"];

/// What a game's moves are called, in a fixed size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Named {
    /// Its opening.
    pub opening: Option<Opening>,
    /// Each side's strategies and castles.
    pub features: [Features; 2],
}

impl From<&Naming> for Named {
    fn from(naming: &Naming) -> Named {
        Named { opening: naming.opening, features: naming.features() }
    }
}

/// What a record's own headers call its opening, strategies and castles.
pub fn opening_headers(record: &Record) -> String {
    let tags = record.tags().filter(|tag| match tag.field {
        Some(field) => matches!(field, Field::Opening | Field::OpeningCode),
        None => ["戦型", "戦法", "囲い", "Variation"].iter().any(|end| tag.name.ends_with(end)),
    });
    tags.map(|tag| tag.value).filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" / ")
}

#[derive(Clone, Debug, Default)]
pub(super) struct Sought {
    /// By side, and then by an opening's index.
    openings: [Vec<bool>; 2],
    features: Features,
    /// The words that a record's own headers must have, unless those do not count.
    pub(super) header_words: Vec<String>,
}

impl Sought {
    /// With `is_by_side`, a side has only its own part of a game.
    pub(super) fn new(text: &str, is_by_side: bool) -> Option<Sought> {
        let (code, words) = (fold(text), search_words(text));
        let exact = code.strip_prefix('=');
        let is_ecco = matches!(code.as_bytes(), [b'a'..=b'e', digits @ ..] if digits.len() < 3 && digits.iter().all(u8::is_ascii_digit));
        let is_kind =
            !is_by_side && !code.is_empty() && Opening::all().any(|it| fold(it.code()) == code);
        let has_opening = |opening: Opening, side: Side| match exact {
            _ if is_by_side && !opening.code().is_ascii() => false,
            Some(exact) => fold(opening.code()) == exact,
            None if is_ecco => fold(opening.code()).starts_with(&code),
            None if is_kind => fold(opening.code()) == code,
            None => (0..VERSUS.len()).any(|language| {
                let name = opening.label(language);
                let halves = name.split_once(VERSUS[language]).filter(|_| is_by_side);
                has_words(halves.map_or(&name, |it| <[&str; 2]>::from(it)[side as usize]), &words)
            }),
        };
        let has_feature = |feature: &Feature| match exact {
            Some(exact) => fold(feature.code()) == exact,
            None => !is_ecco && !is_kind && feature.names().iter().any(|it| has_words(it, &words)),
        };
        (!code.is_empty()).then(|| Sought {
            openings: Side::BOTH
                .map(|side| Opening::all().map(|it| has_opening(it, side)).collect()),
            features: Feature::all().filter(has_feature).collect(),
            header_words: if is_ecco || exact.is_some() { Vec::new() } else { words.clone() },
        })
    }

    pub(super) fn fits(&self, named: &Named, side: Side) -> bool {
        named.opening.is_some_and(|it| self.openings[side as usize][it.index()])
            || named.features[side as usize].meets(self.features)
    }
}
