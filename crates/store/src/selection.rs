//! Choosing games by their words and by the filters of the games table.

use qifu_core::{Outcome, Side};
use qifu_files::{Filter, search_words};
use rusqlite::Connection;

use crate::error::Result;
use crate::row::Row;
use crate::texts;

/// The whole words that stand for each result.
const RESULTS: [(Outcome, &str); 3] = [
    (Outcome::Win(Side::First), "1-0 红胜 先手勝ち"),
    (Outcome::Win(Side::Second), "0-1 黑胜 後手勝ち"),
    (Outcome::Draw, "1/2-1/2 ½-½ draw 和局 和棋 引き分け"),
];

/// Some words, and which of them each text holds, as bits.
struct Words {
    words: Vec<String>,
    all: u64,
    by_text: Vec<u64>,
}

impl Words {
    /// Sixty-four words at a time.
    fn of(db: &Connection, query: &str) -> Result<Vec<Words>> {
        let look_up = |words: &[String]| {
            Ok(Words {
                words: words.to_vec(),
                all: u64::MAX >> (64 - words.len()),
                by_text: texts::holding(db, words)?,
            })
        };
        search_words(query).chunks(64).map(look_up).collect()
    }

    fn in_text(&self, id: u32) -> u64 {
        self.by_text.get(id as usize).copied().unwrap_or(0)
    }

    fn in_results(&self) -> [u64; 3] {
        RESULTS.map(|(_, names)| {
            let names = search_words(names);
            (0..)
                .zip(&self.words)
                .filter(|(_, word)| names.contains(word))
                .fold(0, |bits, (bit, _)| bits | 1 << bit)
        })
    }
}

pub(crate) struct Selection<'a> {
    text: Vec<(Words, [u64; 3])>,
    player: Vec<Words>,
    /// Absent where it would accept every game.
    filter: Option<&'a Filter>,
}

impl<'a> Selection<'a> {
    pub(crate) fn new(db: &Connection, text: &str, filter: &'a Filter) -> Result<Selection<'a>> {
        let text = Words::of(db, text)?
            .into_iter()
            .map(|words| (words.in_results(), words))
            .map(|(results, words)| (words, results));
        let filter = Some(filter).filter(|filter| **filter != Filter::default());
        Ok(Selection {
            text: text.collect(),
            player: Words::of(db, filter.map_or("", |filter| &filter.player))?,
            filter,
        })
    }

    pub(crate) fn is_everything(&self) -> bool {
        self.text.is_empty() && self.filter.is_none()
    }

    /// Whether some word is in no text, so that no row need be looked at.
    pub(crate) fn is_nothing(&self) -> bool {
        let lacks_a_word = |words: &Words, more: &[u64]| {
            words.by_text.iter().chain(more).fold(0, |bits, held| bits | held) != words.all
        };
        self.text.iter().any(|(words, results)| lacks_a_word(words, results))
            || self.player.iter().any(|words| lacks_a_word(words, &[]))
    }

    pub(crate) fn accepts(&self, row: &Row) -> bool {
        let texts = row.texts();
        let has_words = |(words, results): &(Words, [u64; 3])| {
            let in_result = RESULTS
                .iter()
                .position(|&(outcome, _)| outcome == row.outcome())
                .map_or(0, |n| results[n]);
            texts.iter().fold(in_result, |bits, &id| bits | words.in_text(id)) == words.all
        };
        let is_the_player =
            |&name: &u32| self.player.iter().all(|words| words.in_text(name) == words.all);
        self.text.iter().all(has_words)
            && texts[..2].iter().any(is_the_player)
            && self.filter.is_none_or(|filter| filter.accepts_figures(&row.figures()))
    }
}
