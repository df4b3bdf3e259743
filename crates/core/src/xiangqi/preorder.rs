//! A tree that a file lists as a move, all that follows it, then its next alternative.

use std::borrow::Cow;

use crate::entities::{entity, without_entities};
use crate::record::Builder;
use crate::text::{Lines, trim};
use crate::{Move, Place, Square, Unplayable};

/// One move of such a list.
#[derive(Clone, Copy)]
pub(crate) struct Listed {
    pub(crate) place: Place,
    /// `None` for a point that is off the board.
    pub(crate) from: Option<Square>,
    pub(crate) to: Option<Square>,
    pub(crate) has_next: bool,
    pub(crate) has_alternative: bool,
}

/// Builds the tree from the list.
#[derive(Default)]
pub(crate) struct Preorder {
    next: Next,
    /// The plies after which an alternative is still to come.
    forks: Vec<u32>,
}

/// What the next entry of a list is.
#[derive(Clone, Copy, Default, PartialEq)]
enum Next {
    #[default]
    Start,
    /// The move after the last entry.
    Reply,
    /// An alternative, after so many plies.
    Fork(u32),
    /// The tree is complete.
    Nothing,
}

impl Preorder {
    /// Whether the list has to go on.
    #[inline]
    pub(crate) fn wants_more(&self, builder: &Builder) -> bool {
        self.next != Next::Nothing && !builder.is_full()
    }

    /// Makes the next entry a move, even if it is the first.
    pub(crate) fn do_without_root(&mut self) {
        if self.next == Next::Start {
            self.next = Next::Reply;
        }
    }

    /// Adds a move and leaves the builder on it, for its comment. The first entry of a list stands
    /// for the start. `text` is how a move off the board is quoted.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn add(&mut self, builder: &mut Builder, listed: Listed, text: &str) {
        if let Next::Fork(ply) = self.next {
            go_back(builder, ply);
        }
        if self.next != Next::Start {
            if listed.has_alternative {
                self.forks.push(builder.ply());
            }
            play(builder, listed.place, listed.from, listed.to, text);
        }
        self.next = match listed.has_next {
            true => Next::Reply,
            false => self.forks.pop().map_or(Next::Nothing, Next::Fork),
        };
    }
}

#[inline(never)]
fn go_back(builder: &mut Builder, ply: u32) {
    while builder.ply() > ply && builder.back() {}
}

/// Plays a move that a file gives as two points. `text` is how a move off the board is quoted.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub(crate) fn play(
    builder: &mut Builder,
    place: Place,
    from: Option<Square>,
    to: Option<Square>,
    text: &str,
) {
    // What a header says of the side to move is often wrong; the first move's piece is not.
    if builder.record().node_count() == 1
        && let Some(piece) = from.and_then(|from| builder.position().piece_at(from))
    {
        builder.set_turn(piece.side());
    }
    match from.zip(to) {
        Some((from, to)) => builder.play(place, "", |_| Ok(Move::new(from, to))),
        None => builder.play_anywhere(place, text, Err(Unplayable::OffBoard)),
    }
}

/// Adds a comment to the current move, whatever its line ends.
pub(crate) fn comment(builder: &mut Builder, text: &str) {
    Lines::new(trim(text), 0).for_each(|(_, line)| builder.comment(line));
}

/// The same for a comment in a binary file. Many were copied from web pages, `&nbsp;` and all.
pub(crate) fn comment_with_entities(builder: &mut Builder, text: &str) {
    comment(builder, &plain(text));
}

/// A binary file's text with the characters that its entities stand for.
pub(crate) fn plain(text: &str) -> Cow<'_, str> {
    if text.contains('&') { without_entities(text).into() } else { text.into() }
}

/// The characters of a text, with `&amp;` for an `&` that would be read as the start of an entity.
pub(crate) fn escaped(text: &str) -> impl Iterator<Item = &str> {
    text.char_indices().map(|(at, ch)| match ch {
        '&' if entity(&text[at + 1..]).is_some() => "&amp;",
        _ => &text[at..at + ch.len_utf8()],
    })
}
