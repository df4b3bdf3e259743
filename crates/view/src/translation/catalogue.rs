//! The catalogue's files, and finding a message's entry. `catalogue/README.md` gives their form.

use std::cmp::Reverse;
use std::sync::LazyLock;

use super::template::{self, Part, Value};
use crate::Language;

const NAMES: &str = include_str!("catalogue/names.txt");
const MESSAGES: &[&str] = &[
    include_str!("catalogue/moves.txt"),
    include_str!("catalogue/pictures.txt"),
    include_str!("catalogue/players.txt"),
    include_str!("catalogue/positions.txt"),
    include_str!("catalogue/formats.txt"),
    include_str!("catalogue/writing.txt"),
    include_str!("catalogue/files.txt"),
    include_str!("catalogue/commands.txt"),
    include_str!("catalogue/editing.txt"),
    include_str!("catalogue/saving.txt"),
    include_str!("catalogue/engines.txt"),
];

static NAME_ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| parse(NAMES).collect());
static MESSAGE_ENTRIES: LazyLock<Vec<Entry>> =
    LazyLock::new(|| MESSAGES.iter().flat_map(|file| parse(file)).collect());

/// One message in every language.
pub(super) struct Entry {
    words: [&'static str; 4],
    pub(super) english: Vec<Part<'static>>,
}

impl Entry {
    pub(super) fn words(&self, language: Language) -> &'static str {
        self.words[language as usize]
    }

    /// The English between the holes.
    fn fixed_words(&self) -> impl Iterator<Item = &'static str> {
        self.english.iter().filter_map(|part| match part {
            Part::Words(words) => Some(*words),
            Part::Hole(..) => None,
        })
    }
}

fn parse(file: &'static str) -> impl Iterator<Item = Entry> {
    let mut lines = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    std::iter::from_fn(move || {
        let mut words = [""; 4];
        for &language in Language::ALL {
            let line = lines.next()?.strip_prefix(language.name());
            debug_assert!(line.is_some(), "no {} line in the entry {words:?}", language.name());
            words[language as usize] = line?.trim();
        }
        Some(Entry { words, english: template::parse(words[0]) })
    })
}

pub(super) fn entries() -> impl Iterator<Item = &'static Entry> {
    NAME_ENTRIES.iter().chain(MESSAGE_ENTRIES.iter())
}

/// The entry of a side, a piece or a game.
pub(super) fn name(english: &str) -> Option<&'static Entry> {
    NAME_ENTRIES.iter().find(|entry| entry.words(Language::English) == english)
}

/// A message's entry, and the values in its holes.
///
/// Of several that fit, the one whose words start first holds the others, or quotes text that
/// looks like them. After that, the one with the most words is the most exact.
pub(super) fn find(english: &str) -> Option<(&'static Entry, Vec<Value<'_>>)> {
    entries()
        .filter(|entry| match entry.english[..] {
            [Part::Words(first), ..] => english.starts_with(first),
            _ => entry.fixed_words().all(|words| english.contains(words)),
        })
        .filter_map(|entry| {
            Some((entry, template::values(&entry.english, english, |text| name(text).is_some())?))
        })
        .min_by_key(|(entry, values)| {
            let start = match entry.english[..] {
                [Part::Hole(..), ..] => values[0].1.len(),
                _ => 0,
            };
            (start, Reverse(entry.fixed_words().map(str::len).sum::<usize>()))
        })
}
