use std::{fmt, iter};

use super::Record;
use super::node_data::{Action, Clock, Link, NodeData, NodeId, Notes};
use crate::{Move, Piece, Position, Shape, Side};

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

    pub(crate) fn is_unplayed(self) -> bool {
        self.action() == Action::Unplayed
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

    /// The arrows and marks on the position after this node.
    pub fn shapes(self) -> &'a [Shape] {
        self.notes().map_or(&[], |notes| &notes.shapes)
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

impl Record {
    /// The node at which the file asks to be opened; as a rule, the root.
    pub fn opens_at(&self) -> Node<'_> {
        self.node(self.opens_at)
    }

    /// The node before the first move. It holds the comment on the whole game.
    pub fn root(&self) -> Node<'_> {
        self.node(NodeId::ROOT)
    }

    /// A node by its handle.
    ///
    /// # Panics
    ///
    /// The node's methods may panic if the handle is another record's.
    pub fn node(&self, id: NodeId) -> Node<'_> {
        Node { record: self, id }
    }

    /// Every node, each after its parent.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        (0..self.nodes.len() as u32).map(|index| self.node(NodeId(index)))
    }

    /// How many moves of the main line are played.
    pub fn plies(&self) -> usize {
        self.root().line().map_while(Node::played).count()
    }

    /// The main line's node at a ply, or its last if it is shorter.
    pub fn at_ply(&self, ply: usize) -> Node<'_> {
        self.root().line().take(ply).last().unwrap_or(self.root())
    }

    /// The last position that the main line reaches.
    pub fn final_position(&self) -> Position {
        let mut position = self.start.clone();
        self.root().line().for_each(|node| node.advance(&mut position));
        position
    }
}
