//! The languages of the interface, and putting words together in one.

use std::fmt::Display;

use crate::{Message, grouped};

/// A language of the interface.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Chinese in simplified characters.
    Simplified,
    /// Chinese in traditional characters.
    Traditional,
    /// Japanese.
    Japanese,
}

impl Language {
    /// Every language.
    pub const ALL: &[Language] =
        &[Language::English, Language::Simplified, Language::Traditional, Language::Japanese];

    /// Its tag in settings: `en`, `zh-Hans`, `zh-Hant` or `ja`.
    pub const fn name(self) -> &'static str {
        ["en", "zh-Hans", "zh-Hant", "ja"][self as usize]
    }

    /// The language of a tag or a locale, such as `zh_TW.UTF-8`, if it is one of these.
    pub fn from_tag(tag: &str) -> Option<Language> {
        let tag = tag.to_ascii_lowercase();
        let parts: Vec<&str> = tag.split(['-', '_', '.', '@']).collect();
        match parts[..] {
            ["en", ..] => Some(Language::English),
            ["ja", ..] => Some(Language::Japanese),
            ["zh", "hant" | "tw" | "hk" | "mo", ..] => Some(Language::Traditional),
            ["zh", ..] => Some(Language::Simplified),
            _ => None,
        }
    }

    /// A message's words.
    pub const fn say(self, message: Message) -> &'static str {
        message.0[self as usize]
    }

    /// A message's words, with values in the places of `{0}`, `{1}` and so on.
    ///
    /// ```
    /// use qifu_view::{Language, Message};
    ///
    /// assert_eq!(Language::English.fill(Message::GameOf, &[&2, &7]), "Game 2 of 7");
    /// ```
    pub fn fill(self, message: Message, values: &[&dyn Display]) -> String {
        let parts = self.say(message).split(['{', '}']).enumerate();
        parts
            .map(|(index, part)| match part.parse().ok().and_then(|n: usize| values.get(n)) {
                Some(value) if index % 2 == 1 => value.to_string(),
                _ => part.to_owned(),
            })
            .collect()
    }

    /// A count of games, as `1 game` or `12,345 games`.
    pub fn games(self, count: u64) -> String {
        self.fill(if count == 1 { Message::OneGame } else { Message::Games }, &[&grouped(count)])
    }

    /// How many games pass a filter, as `3 of 12,345 games`, or the count alone if all do.
    pub fn games_of(self, count: u64, total: u64) -> String {
        match count < total {
            true => self.fill(Message::GamesOf, &[&grouped(count), &grouped(total)]),
            false => self.games(total),
        }
    }

    /// How many games a search has found so far.
    pub fn found(self, count: u64, has_more: bool) -> String {
        if has_more { self.fill(Message::FoundOver, &[&grouped(count)]) } else { self.games(count) }
    }

    /// What indexing has done.
    pub fn indexed(self, was_current: bool, games: u64) -> String {
        let message = if was_current { Message::IndexCurrent } else { Message::IndexDone };
        self.fill(message, &[&self.games(games)])
    }

    /// The first of some complaints, [translated](Language::translate), and how many more there are.
    pub fn first_of(self, complaints: &[impl Display]) -> String {
        let Some((first, rest)) = complaints.split_first() else { return String::new() };
        let first = self.translate(&first.to_string()).into_owned();
        if rest.is_empty() { first } else { self.fill(Message::AndMore, &[&first, &rest.len()]) }
    }
}
