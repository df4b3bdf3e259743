//! Cutting a record down to what a format can hold.

use std::borrow::Cow;

use super::facts::{CLOCKS, COMMENTS, FREE_MOVES, VARIATIONS};
use crate::{Format, Loss, Node, Record, Side};

/// The record without the moves that the format cannot hold. Notes that it cannot hold are reported
/// here too, and the format's writer passes over them.
///
/// An unplayed move stays if `spellings` has a text for it, and then has that text. `ply` is the one
/// to write in a format that holds a position.
pub(super) fn fit<'a>(
    record: &'a Record,
    format: Format,
    ply: usize,
    spellings: &[Option<String>],
    losses: &mut Vec<Loss>,
) -> Cow<'a, Record> {
    let holds = format.holds();
    let is_lost_variation = |node: Node| !holds.has(VARIATIONS) && node.starts_variation();
    // Readers take the turn from the first move, where it was made out of turn.
    let turn = record.root().next().and_then(|first| first.played().map(|_| first.side()));
    let turn = turn.unwrap_or(record.start().turn());
    let is_lost_move = |node: Node| !holds.has(FREE_MOVES) && is_free(node, turn);
    let is_lost = |node: Node| is_lost_variation(node) || is_lost_move(node);
    let fitted = if format.is_position() {
        Cow::Owned(record.frozen_at(ply))
    } else if turn != record.start().turn()
        || record.nodes().any(|node| is_lost(node) || node.is_unplayed())
    {
        Cow::Owned(record.rewritten(|node| match node.is_unplayed() {
            _ if is_lost(node) => None,
            true => spellings.get(node.id().index())?.as_deref(),
            false => Some(node.text()),
        }))
    } else {
        Cow::Borrowed(record)
    };

    let count = |record: &Record, has: &dyn Fn(Node) -> bool| {
        record.nodes().filter(|&node| has(node)).count()
    };
    let lacking =
        |thing, has: &dyn Fn(Node) -> bool| if holds.has(thing) { 0 } else { count(record, has) };
    let mut report = |loss: fn(usize) -> Loss, n: usize| losses.extend((n > 0).then(|| loss(n)));
    report(
        Loss::Unplayed,
        count(record, &|node| node.is_unplayed()) - count(&fitted, &|node| node.is_unplayed()),
    );
    report(Loss::Variations, lacking(VARIATIONS, &|node| node.starts_variation()));
    report(
        Loss::Comments,
        lacking(COMMENTS, &|node| !node.comment().is_empty() || !node.shapes().is_empty()),
    );
    report(Loss::Annotations, lacking(COMMENTS, &|node| !node.annotations().is_empty()));
    report(Loss::Clocks, lacking(CLOCKS, &|node| node.clock().is_some()));
    report(Loss::Bookmarks, lacking(COMMENTS, &|node| !node.bookmarks().is_empty()));
    if format.is_position() {
        losses.extend((record.node_count() > 1).then(|| Loss::Moves(record.plies().min(ply))));
    } else {
        if fitted.start().turn() != turn {
            losses.push(Loss::Start("the side to move, whose first move is left out"));
        } else if turn != record.start().turn() {
            losses.push(Loss::Start("the side to move, since the other side moves first"));
        }
        let first_lost = record.nodes().find(|&node| is_lost_move(node));
        losses.extend(first_lost.map(|node| Loss::FreeMove(node.ply())));
    }
    fitted
}

/// Whether a side moves out of turn, or a piece stays where it is.
fn is_free(node: Node, first_turn: Side) -> bool {
    let repeats_side = node
        .parent()
        .is_some_and(|before| before.played().is_some() && before.side() == node.side());
    let starts_wrongly = node.ply() == 1 && node.side() != first_turn;
    repeats_side || starts_wrongly || node.played().is_some_and(|m| m.from() == Some(m.to()))
}
