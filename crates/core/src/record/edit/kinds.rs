//! What can be asked of a record, and what comes of it.

use std::error::Error;
use std::fmt;
use std::time::Duration;

use super::change::Change;
use crate::{Ending, HeaderError, Move, NodeId, Record, Shape, Side, Unplayable};

/// A change to a record, for [`Record::apply`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Edit {
    /// Plays a side's move after a node, legal or not. A move that the record has there is followed,
    /// and another becomes the last variation.
    Play(NodeId, Side, Move),
    /// Ends a line after a node. Xiangqi's records have no endings, only the main line's result.
    End(NodeId, Ending),
    /// Puts a move in place of a node's, and plays what follows it afresh. If that goes further with
    /// the node's own move kept, the new one was missing, and comes before it.
    Correct(NodeId, Move),
    /// Plays after a node all that follows a node of another record, with its notes. A move that is
    /// not legal here is read again from its text.
    Graft(NodeId, Box<Record>, NodeId),
    /// Deletes a node and all that follows it.
    Delete(NodeId),
    /// Gives a node this place among its alternatives. At 0 it continues its parent's line.
    Reorder(NodeId, usize),
    /// Makes the line through a node the main line.
    Promote(NodeId),
    /// Replaces a node's comment.
    Comment(NodeId, String),
    /// Replaces a node's [annotations](crate::Node::annotations).
    Annotate(NodeId, Vec<u8>),
    /// Replaces a node's arrows and marks.
    Draw(NodeId, Vec<Shape>),
    /// Replaces a node's bookmarks.
    Bookmark(NodeId, Vec<String>),
    /// Gives a move the time that it took, and its player's so far.
    Time(NodeId, Duration, Duration),
    /// Gives the header with a name a value, as [`Record::set_header`] does.
    Header(String, String),
    /// Takes an edit back. It is for the record as that edit left it.
    Reverse(Reversal),
}

/// What takes an edit back.
#[derive(Clone)]
pub struct Reversal {
    /// The last is made first.
    pub(super) changes: Vec<Change>,
    /// The node that the edit was about, as it is numbered after the reversal and before it.
    pub(super) nodes: [NodeId; 2],
}

impl fmt::Debug for Reversal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reversal").finish_non_exhaustive()
    }
}

/// What an edit has done.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Applied {
    /// The node to show now. An edit that deletes nodes gives new ids to those that were added later.
    pub node: NodeId,
    /// The edit that restores the record and its ids; none if nothing has changed.
    pub inverse: Option<Edit>,
}

/// Why an edit was refused. The record is as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EditError {
    /// The move cannot be put on the board.
    Unplayable(Unplayable),
    /// The header cannot be changed.
    Header(HeaderError),
    /// An earlier move of the line could not be played.
    Stopped,
    /// The edit is for a move, and the node is none.
    NoMove,
    /// The other record is of the other game.
    OtherGame,
    /// The record would pass its [limits](crate::limits).
    TooLarge,
}

impl fmt::Display for EditError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unplayable(why) => return why.fmt(f),
            Self::Header(why) => return why.fmt(f),
            Self::Stopped => "a move of this line could not be played; correct that one first",
            Self::NoMove => "there is no move here; go to one first",
            Self::OtherGame => "xiangqi and shogi cannot be in one record",
            Self::TooLarge => "the game has as many moves or variations as it may",
        })
    }
}

impl Error for EditError {}
