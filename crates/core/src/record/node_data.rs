//! What a record stores for each node.

use std::num::NonZeroU32;
use std::time::Duration;

use super::Ending;
use crate::{Move, Piece, Shape, Side};

/// A node's place in its record. It stays valid until an edit takes nodes out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub(crate) u32);

impl NodeId {
    /// The start position, before any move.
    pub(crate) const ROOT: NodeId = NodeId(0);

    /// A number below [`Record::node_count`]. A parent's is lower than its children's.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// What happens at a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Nothing yet: this is the root.
    Start,
    /// A move, legal or not, that is on the board.
    Move(Move),
    /// A move that could not be played, or one that follows such a move. Only its text is known.
    Unplayed,
    /// The end of a line. Nothing follows it.
    End(Ending),
}

/// The time that a move took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    spent_ms: u32,
    /// One more than the total, so that an absent one costs no space.
    total_ms: Option<NonZeroU32>,
}

impl Clock {
    pub(crate) fn from_millis(spent: u64, total: Option<u64>) -> Clock {
        let clamp = |ms: u64| u32::try_from(ms).unwrap_or(u32::MAX);
        Clock {
            spent_ms: clamp(spent),
            total_ms: total.map(|ms| NonZeroU32::MIN.saturating_add(clamp(ms))),
        }
    }

    /// The time for this move.
    pub fn spent(self) -> Duration {
        Duration::from_millis(self.spent_ms.into())
    }

    /// The player's time so far, if the file gives it.
    pub fn total(self) -> Option<Duration> {
        self.total_ms.map(|ms| Duration::from_millis((ms.get() - 1).into()))
    }
}

/// A link to another node. The root is nobody's child or sibling, so 0 is free to mean none.
pub(super) type Link = Option<NonZeroU32>;

#[derive(Clone)]
pub(super) struct NodeData {
    pub parent: NodeId,
    pub first_child: Link,
    pub last_child: Link,
    pub next_sibling: Link,
    pub ply: u32,
    pub depth: u16,
    pub action: Action,
    pub side: Side,
    pub piece: Option<Piece>,
    pub taken: Option<Piece>,
    pub text: Span,
    pub clock: Option<Clock>,
    /// One more than the index of this node's [`Notes`].
    pub notes: Link,
}

/// What few nodes have, kept apart so that nodes stay small.
#[derive(Clone, Default)]
pub(super) struct Notes {
    /// The comment is in the record's text until something else comes between its lines.
    pub comment: Span,
    pub spilt_comment: String,
    /// How many bytes of the comment stood before the move, as they may where a variation opens.
    pub before: u32,
    pub annotations: Vec<u8>,
    pub bookmarks: Vec<String>,
    pub shapes: Vec<Shape>,
}

/// A stretch of a record's text.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Span {
    pub start: u32,
    pub end: u32,
}
