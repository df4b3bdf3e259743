//! Causes and errors in the reader's language.
//!
//! The lower crates word their messages in English, which is public and which the search store
//! keeps. So, as in gettext, the English is the key to a catalogue.

mod catalogue;
mod template;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use crate::Language;
use template::{Hole, Part, Value};

/// How many messages may stand one inside another.
const MAX_DEPTH: usize = 6;
/// No message is longer, in bytes, so longer text is not searched.
const MAX_LENGTH: usize = 4096;
/// What follows a path or a place. Editors and scripts look for these, so they stay English.
const SEVERITIES: [&str; 2] = ["error: ", "warning: "];

impl Language {
    /// A problem's cause or an error's message, in this language.
    ///
    /// Text that it quotes from a file stays as it is, and so does a leading `PATH:LINE: error:`.
    /// An unknown message stays English.
    ///
    /// ```
    /// use qifu_view::Language;
    ///
    /// let cause = "２三歩打 is illegal: it puts a second pawn on the file";
    /// assert_eq!(Language::Japanese.translate(cause), "２三歩打 は反則です：二歩です");
    /// ```
    pub fn translate<'a>(&self, english: &'a str) -> Cow<'a, str> {
        if *self == Language::English {
            return english.into();
        }
        causes(english)
            .find_map(|(head, cause)| Some(head.to_owned() + &self.message(cause, 0)?))
            .map_or(english.into(), Cow::Owned)
    }

    fn message(self, english: &str, depth: usize) -> Option<String> {
        if depth > MAX_DEPTH || english.len() > MAX_LENGTH {
            return None;
        }
        let (entry, values) = catalogue::find(english)?;
        let words = template::parse(entry.words(self)).into_iter().map(|part| match part {
            Part::Words(words) => words.into(),
            Part::Hole(index, _) => self.value(values[index], &values, depth),
        });
        Some(words.collect())
    }

    fn value<'a>(self, (hole, text): Value<'a>, all: &[Value], depth: usize) -> Cow<'a, str> {
        let translated = match hole {
            Hole::Text | Hole::Number => None,
            Hole::Message => self.message(text, depth + 1),
            // Red's elephant is 相 and Black's is 象.
            Hole::Name => all
                .iter()
                .find_map(|(_, side)| catalogue::name(&format!("{side} {text}")))
                .or_else(|| catalogue::name(text))
                .map(|entry| entry.words(self).to_owned()),
            Hole::Square => shogi_square(text),
        };
        translated.map_or(text.into(), Cow::Owned)
    }
}

/// The ways to split a line into a head such as `PATH:LINE: error: ` and a cause, the likeliest first.
fn causes(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let starts = std::iter::once(0).chain(line.match_indices(": ").map(|(at, _)| at + 2));
    let ends = starts.filter_map(|start| {
        let severity = SEVERITIES.iter().find(|severity| line[start..].starts_with(**severity))?;
        Some(start + severity.len())
    });
    ends.chain([0]).map(|end| line.split_at(end))
}

/// Shogi's `76` as players write it: `７六`.
fn shogi_square(name: &str) -> Option<String> {
    let &[file @ b'1'..=b'9', rank @ b'1'..=b'9'] = name.as_bytes() else { return None };
    let file = "１２３４５６７８９".chars().nth(usize::from(file - b'1'))?;
    let rank = "一二三四五六七八九".chars().nth(usize::from(rank - b'1'))?;
    Some(format!("{file}{rank}"))
}
