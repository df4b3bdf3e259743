//! Changing a record's headers and its result.

use std::error::Error;
use std::fmt;
use std::num::NonZeroU32;

use super::header_names::{self as names, plain};
use super::node_data::NodeData;
use super::{Action, Ending, Field, Outcome, Record, Span, TagData};
use crate::text::trim;
use crate::{Side, Variant, xiangqi};

/// Why a header cannot be changed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HeaderError {
    /// The name is empty.
    NoName,
    /// The header with this name is worked out from the game.
    Derived(String),
    /// This text is no result.
    NotAResult(String),
    /// The result cannot be renamed, nor another header be given its name.
    RenamedResult,
}

impl fmt::Display for HeaderError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoName => f.write_str("a name is missing"),
            Self::Derived(name) => {
                write!(f, "{name} is written from the game itself, and cannot be changed")
            }
            Self::NotAResult(text) => {
                write!(f, "\"{text}\" is not a result; give 1-0, 0-1, 1/2-1/2 or *")
            }
            Self::RenamedResult => f.write_str("the result can be set, but not renamed"),
        }
    }
}

impl Error for HeaderError {}

/// A header that is asked for.
struct Key<'a> {
    given: &'a str,
    plain: String,
    field: Option<Field>,
}

impl Record {
    /// Whether it has a header with a name, as [`set_header`](Record::set_header) matches names.
    pub fn has_header(&self, name: &str) -> bool {
        self.key(name).is_ok_and(|key| self.tags.iter().any(|tag| self.is_named(tag, &key)))
    }

    /// Gives a header a value, or removes it if the value is empty. Names match in any letter case
    /// and by meaning: `Red`, `红方`, `先手` and `first` are one header. `Result` is the outcome.
    ///
    /// ```
    /// use qifu_core::{Format, Outcome};
    ///
    /// let mut record = Format::Kif.read("棋戦：練習\n1 ７六歩(77)").remove(0);
    /// record.set_header("event", "研究会")?;
    /// record.set_header("Result", "draw")?;
    /// assert_eq!((record.event(), record.outcome()), ("研究会", Outcome::Draw));
    /// # Ok::<(), qifu_core::HeaderError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the name or the value is wrong for any record.
    pub fn set_header(&mut self, name: &str, value: &str) -> Result<(), HeaderError> {
        let (key, value) = (self.key(name)?, trim(value));
        if names::is_result(&key.plain) {
            let outcome = outcome(value).ok_or_else(|| HeaderError::NotAResult(value.into()))?;
            self.set_outcome(outcome);
            return Ok(());
        }
        let place = self.tags.iter().position(|tag| self.is_named(tag, &key));
        let tag = match place {
            Some(place) => TagData { field: key.field, ..self.tags[place] },
            None => self.new_tag(&key),
        };
        self.remove_tags(|record, tag| record.is_named(tag, &key));
        if !value.is_empty() {
            let tag = TagData { value: self.add_text(value), ..tag };
            self.tags.insert(place.unwrap_or(self.tags.len()), tag);
        }
        Ok(())
    }

    /// Renames headers, each from the first name of a pair to the second. All are renamed at once, so
    /// two can swap. Gives the name and the value of each other header that one has replaced.
    ///
    /// # Errors
    ///
    /// If a name is wrong for any record.
    pub fn rename_headers(
        &mut self,
        pairs: &[(&str, &str)],
    ) -> Result<Vec<[String; 2]>, HeaderError> {
        let keys = pairs.iter().map(|(old, new)| Ok([self.key(old)?, self.key(new)?]));
        let keys: Vec<[Key; 2]> = keys.collect::<Result<_, _>>()?;
        if keys.iter().flatten().any(|key| names::is_result(&key.plain)) {
            return Err(HeaderError::RenamedResult);
        }
        // Of several headers with one meaning, such as KIF's two dates, the one that is spelt so.
        let find = |key: &Key| {
            (self.tags.iter().position(|tag| plain(self.str(tag.name)) == key.plain))
                .or_else(|| self.tags.iter().position(|tag| self.is_named(tag, key)))
        };
        let moved: Vec<(usize, &Key)> =
            keys.iter().filter_map(|[old, new]| Some((find(old)?, new))).collect();
        let is_moved = |place: &usize| moved.iter().any(|(from, _)| from == place);
        let mut replaced: Vec<usize> =
            moved.iter().filter_map(|(_, new)| find(new)).filter(|it| !is_moved(it)).collect();
        replaced.sort_unstable();
        replaced.dedup();
        for &(place, new) in &moved {
            // A name that the format knows is kept as it is given: 対局日 need not become 開始日時.
            let mut tag = TagData { value: self.tags[place].value, ..self.new_tag(new) };
            if self.tags[place].field == new.field {
                tag.name = self.add_text(new.given);
            }
            self.tags[place] = tag;
        }
        let lost = replaced.into_iter().rev().map(|place| {
            let tag = self.tags.remove(place);
            [tag.name, tag.value].map(|span| self.str(span).to_owned())
        });
        Ok(lost.collect())
    }

    /// Sets the result, and drops the header that gave the old one.
    pub(super) fn restate_outcome(&mut self, outcome: Outcome) {
        self.outcome = outcome;
        self.remove_tags(|record, tag| record.str(tag.name) == names::WINNER);
    }

    /// Sets the result. A shogi game's ending gives one too, so one that disagrees gives way.
    pub(super) fn set_outcome(&mut self, outcome: Outcome) {
        self.restate_outcome(outcome);
        let last = self.at_ply(usize::MAX);
        let (id, side, turn) = (last.id(), last.side(), self.final_position().turn());
        match (last.action(), outcome) {
            (Action::End(ending), _) if ending.outcome(side) == outcome => {}
            (Action::End(_), Outcome::Draw) => {
                let node = &mut self.nodes[id.index()];
                (node.action, node.text) = (Action::End(Ending::Draw), Span::default());
            }
            (Action::End(ending), _) if ending.outcome(side) != Outcome::Unknown => {
                self.nodes[id.index()].action = Action::End(Ending::Other);
            }
            // Shogi's formats have no header for a draw.
            (Action::Start | Action::Move(_), Outcome::Draw)
                if self.variant() == Variant::Shogi =>
            {
                let (link, last) =
                    (NonZeroU32::new(self.nodes.len() as u32), &self.nodes[id.index()]);
                self.nodes.push(NodeData {
                    parent: id,
                    next_sibling: None,
                    ply: last.ply + 1,
                    action: Action::End(Ending::Draw),
                    side: turn,
                    piece: None,
                    taken: None,
                    text: Span::default(),
                    clock: None,
                    notes: None,
                    ..last.clone()
                });
                let last = &mut self.nodes[id.index()];
                (last.first_child, last.last_child) = (link, link);
            }
            _ => {}
        }
    }

    fn key<'a>(&self, given: &'a str) -> Result<Key<'a>, HeaderError> {
        let (given, name) = (trim(given), plain(given));
        if name.is_empty() {
            return Err(HeaderError::NoName);
        } else if names::is_derived(&name) {
            return Err(HeaderError::Derived(given.to_owned()));
        }
        let own = || self.tags().find(|tag| plain(tag.name) == name)?.field;
        Ok(Key { given, field: own().or_else(|| names::field(&name)), plain: name })
    }

    fn is_named(&self, tag: &TagData, key: &Key) -> bool {
        (key.field.is_some() && tag.field == key.field) || plain(self.str(tag.name)) == key.plain
    }

    /// A header with no value yet, under the name that this record's format has for it.
    fn new_tag(&mut self, key: &Key) -> TagData {
        let name = key.field.and_then(|field| names::usual(field, self.format));
        TagData {
            name: self.add_text(name.unwrap_or(key.given)),
            value: Span::default(),
            field: key.field,
        }
    }

    fn remove_tags(&mut self, goes: impl Fn(&Record, &TagData) -> bool) {
        let mut tags = std::mem::take(&mut self.tags);
        tags.retain(|tag| !goes(self, tag));
        self.tags = tags;
    }

    /// A game's text is at most 64 MB, so the span fits.
    fn add_text(&mut self, text: &str) -> Span {
        let start = self.text.len() as u32;
        self.text.push_str(text);
        Span { start, end: self.text.len() as u32 }
    }
}

fn outcome(text: &str) -> Option<Outcome> {
    Some(match plain(text).as_str() {
        "first" | "red" | "sente" | "▲" | "先手" | "先手勝ち" | "先手の勝ち" => {
            Outcome::Win(Side::First)
        }
        "second" | "black" | "gote" | "△" | "後手" | "後手勝ち" | "後手の勝ち" => {
            Outcome::Win(Side::Second)
        }
        "draw" | "引き分け" => Outcome::Draw,
        "" | "unknown" => Outcome::Unknown,
        _ => return xiangqi::result::outcome(text),
    })
}
