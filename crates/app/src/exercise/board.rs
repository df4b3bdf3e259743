//! What every exercise does on its board, which has one line and no variations.

use std::time::Duration;

use qifu_core::{Edit, Move, Node, NodeId, Position, Record};
use qifu_view::command::Command;
use qifu_view::{Language, Message, tree_notation};

use crate::analysis::written;
use crate::editing::{Change, Document, Offer};
use crate::error::Error;

/// An answer that comes sooner than this is not seen to be a move.
pub(super) const PAUSE: Duration = Duration::from_millis(450);

/// The last node.
pub(super) fn tip(board: &Document) -> Node<'_> {
    board.record().at_ply(usize::MAX)
}

/// The moves so far.
pub(super) fn moves(board: &Document) -> Vec<Move> {
    board.record().root().line().map_while(Node::played).collect()
}

/// Plays a legal move of the user's at the end of the line, and refuses any other change.
pub(super) fn take_move(
    board: &mut Document,
    at: NodeId,
    change: Change,
    language: Language,
) -> Result<Move, Error> {
    if !matches!(change, Change::Move(_) | Change::Type(_)) {
        return Err(Error::Refused(Message::OnlyMovesNow));
    } else if at != tip(board).id() {
        return Err(Error::Refused(Message::GoToLastMove));
    }
    board.is_free = false;
    let node = board.change(at, change, language)?;
    board.record().node(node).played().ok_or(Error::Stale)
}

/// Plays some moves at the end of the line, and gives the last node.
pub(super) fn play(board: &mut Document, moves: &[Move]) -> NodeId {
    for &m in moves {
        let (after, side) = (tip(board).id(), tip(board).position().turn());
        board.apply(vec![Edit::Play(after, side, m)], false);
    }
    tip(board).id()
}

/// Takes back all after a ply, and gives the node there.
pub(super) fn cut_back(board: &mut Document, ply: usize) -> NodeId {
    let next = board.record().at_ply(ply).next().map(|node| Edit::Delete(node.id()));
    board.apply(next.into_iter().collect(), false);
    tip(board).id()
}

/// A board with a position and no moves, and a title if one is given.
pub(super) fn blank(start: &Position, title: &str) -> Record {
    let mut record = Record::new(start);
    _ = record.set_header("Title", title);
    record
}

/// The last move, as the reader's fellow players write it.
pub(super) fn last_move_text(board: &Document, language: Language) -> String {
    move_text(tip(board), language)
}

pub(super) fn move_text(node: Node, language: Language) -> String {
    let Some((parent, m)) = node.parent().zip(node.played()) else { return String::new() };
    let before = parent.position();
    written(&before, parent.played(), &[m], tree_notation(before.variant(), language)).concat()
}

pub(super) fn offers(all: &[(Command, Message)], language: Language) -> Vec<Offer> {
    all.iter().map(|&(command, label)| Offer { command, label: language.say(label) }).collect()
}
