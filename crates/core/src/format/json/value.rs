//! The values of a JSON document, in the order of the file and with their lines.

use std::borrow::Cow;
use std::iter;

use super::strings::unquoted;
use crate::Place;

/// The [`Item::after`] of an array or object that the text never closes.
pub(super) const UNCLOSED: usize = usize::MAX;

pub(super) struct Item<'a> {
    /// A string with its quotes, a number, a word, or an opening bracket.
    pub(super) token: &'a str,
    pub(super) line: u64,
    /// The index of the first item that is no part of this one.
    pub(super) after: usize,
}

/// A value of any type. Asked for what its type lacks, it gives nothing.
#[derive(Clone, Copy)]
pub(crate) struct Value<'a> {
    pub(super) items: &'a [Item<'a>],
    pub(super) index: usize,
}

impl<'a> Value<'a> {
    /// The value as the file has it; of an array or object, its opening bracket.
    pub(crate) fn token(self) -> &'a str {
        self.items[self.index].token
    }

    pub(crate) fn place(self) -> Place {
        Place::Line(self.items[self.index].line)
    }

    /// Whether all of the value comes before any damage.
    pub(crate) fn is_whole(self) -> bool {
        self.items[self.index].after != UNCLOSED
    }

    fn inside(self, bracket: &str) -> impl Iterator<Item = Value<'a>> + use<'a> {
        let Value { items, index } = self;
        let end = if self.token() == bracket { items[index].after.min(items.len()) } else { 0 };
        let within = move |index: usize| (index < end).then_some(Value { items, index });
        iter::successors(within(index + 1), move |value| within(items[value.index].after))
    }

    pub(crate) fn elements(self) -> impl Iterator<Item = Value<'a>> {
        self.inside("[")
    }

    pub(crate) fn members(self) -> impl Iterator<Item = (Cow<'a, str>, Value<'a>)> {
        let mut values = self.inside("{");
        iter::from_fn(move || Some((values.next()?.text()?, values.next()?)))
    }

    /// A member, unless it is `null`.
    pub(crate) fn get(self, key: &str) -> Option<Value<'a>> {
        let (_, value) = self.members().find(|(name, _)| name == key)?;
        (value.token() != "null").then_some(value)
    }

    /// A string's content, or a number as it is written.
    pub(crate) fn text(self) -> Option<Cow<'a, str>> {
        match self.token() {
            "{" | "[" | "null" => None,
            token if token.starts_with('"') => Some(unquoted(token)),
            token => Some(token.into()),
        }
    }
}
