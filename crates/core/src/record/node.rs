use std::num::NonZeroU32;
use std::time::Duration;
use std::{fmt, iter};

use super::{Ending, Record, Span};
use crate::{Move, Piece, Position, Side};

/// A node's place in its record. It stays valid for as long as the record lives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub(super) u32);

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
}

/// A move in a record's tree, or its start, or the ending of a line.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(super) record: &'a Record,
    pub(super) id: NodeId,
}

impl<'a> Node<'a> {
    fn data(self) -> &'a NodeData {
        &self.record.nodes[self.id.index()]
    }

    fn notes(self) -> Option<&'a Notes> {
        self.data().notes.map(|link| &self.record.notes[link.get() as usize - 1])
    }

    fn follow(self, link: Link) -> Option<Node<'a>> {
        link.map(|link| self.record.node(NodeId(link.get())))
    }

    /// The handle by which [`Record::node`] finds this node again.
    pub fn id(self) -> NodeId {
        self.id
    }

    /// What happens here.
    pub fn action(self) -> Action {
        self.data().action
    }

    /// The move, if one is played here.
    pub fn played(self) -> Option<Move> {
        match self.action() {
            Action::Move(m) => Some(m),
            _ => None,
        }
    }

    /// Who moves here, or would have. At the root, the side that starts.
    pub fn side(self) -> Side {
        self.data().side
    }

    /// The piece that moves, as it was before any promotion.
    pub fn piece(self) -> Option<Piece> {
        self.data().piece
    }

    /// The piece that the move takes.
    pub fn taken(self) -> Option<Piece> {
        self.data().taken
    }

    /// The number of steps from the root. An ending takes a step, as in KIF.
    pub fn ply(self) -> u32 {
        self.data().ply
    }

    /// How many variations this node lies inside; 0 on the main line.
    pub fn depth(self) -> usize {
        self.data().depth.into()
    }

    /// The move or ending as the file writes it. Empty for a played move of a format that holds
    /// only coordinates.
    pub fn text(self) -> &'a str {
        self.record.str(self.data().text)
    }

    /// The comment after this move, with `\n` between its lines; empty if there is none.
    pub fn comment(self) -> &'a str {
        self.notes().map_or("", |notes| match notes.spilt_comment.as_str() {
            "" => self.record.str(notes.comment),
            spilt => spilt,
        })
    }

    /// The part of the [comment](Node::comment) that the file has before the move.
    pub(crate) fn comment_before(self) -> &'a str {
        self.comment().get(..self.notes().map_or(0, |notes| notes.before as usize)).unwrap_or("")
    }

    /// The rest of the comment.
    pub(crate) fn comment_after(self) -> &'a str {
        match self.comment_before() {
            "" => self.comment(),
            before => {
                let rest = &self.comment()[before.len()..];
                rest.strip_prefix('\n').unwrap_or(rest)
            }
        }
    }

    /// PGN's numeric annotations: 1 is `!`, 2 `?`, 3 `!!`, 4 `??`, 5 `!?` and 6 `?!`.
    pub fn annotations(self) -> &'a [u8] {
        self.notes().map_or(&[], |notes| &notes.annotations)
    }

    /// The names of KIF's bookmarks on this node.
    pub fn bookmarks(self) -> &'a [String] {
        self.notes().map_or(&[], |notes| &notes.bookmarks)
    }

    /// The time that the move took.
    pub fn clock(self) -> Option<Clock> {
        self.data().clock
    }

    /// The node before this one.
    pub fn parent(self) -> Option<Node<'a>> {
        (self.id != NodeId::ROOT).then(|| self.record.node(self.data().parent))
    }

    /// The next node of this line.
    pub fn next(self) -> Option<Node<'a>> {
        self.follow(self.data().first_child)
    }

    /// The next variation that replaces this move.
    pub fn alternative(self) -> Option<Node<'a>> {
        self.follow(self.data().next_sibling)
    }

    /// Every node that can come next, this line's first.
    pub fn children(self) -> impl Iterator<Item = Node<'a>> {
        iter::successors(self.next(), |node| node.alternative())
    }

    /// The rest of this line, from the next node on.
    pub fn line(self) -> impl Iterator<Item = Node<'a>> {
        iter::successors(self.next(), |node| node.next())
    }

    /// This node and those before it, back to the root.
    pub fn ancestors(self) -> impl Iterator<Item = Node<'a>> {
        iter::successors(Some(self), |node| node.parent())
    }

    /// Whether a variation starts with this node.
    pub fn starts_variation(self) -> bool {
        self.parent().is_some_and(|parent| parent.depth() != self.depth())
    }

    /// The position after this node, replayed from the start. Where a line has stopped, the last
    /// position that it reached.
    pub fn position(self) -> Position {
        let path: Vec<Node> = self.ancestors().collect();
        let mut position = self.record.start().clone();
        path.iter().rev().for_each(|node| node.advance(&mut position));
        position
    }

    /// Turns the position after this node's parent into the position after this node.
    pub fn advance(self, position: &mut Position) {
        if let Some(m) = self.played() {
            position.set_turn(self.side());
            position.apply(m);
        }
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.record, other.record) && self.id == other.id
    }
}

impl Eq for Node<'_> {}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Node({}: {:?} {:?})", self.id.0, self.action(), self.text())
    }
}
