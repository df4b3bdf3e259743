//! From a list's entries to a tree.

use super::entry::{Content, Entries, ListedMove, Origin, code, without_number};
use super::parameters::Value;
use crate::record::Builder;
use crate::shogi::endings;
use crate::shogi::reading::has_ended;
use crate::text::excerpt;
use crate::{Ending, Move, Notation, Position, Square, Unplayable, Variant};

#[derive(Clone, Copy, PartialEq)]
enum Line {
    Open,
    Ended,
    /// The entries belong nowhere, and that has been reported.
    Adrift,
}

pub(super) fn play(list: Value, opening: u32, builder: &mut Builder) {
    let mut line = Line::Open;
    // The moves of a lesson from the middle of a game may be numbered from there.
    let mut first_number = 1;
    let mut next_number = None;
    let is_shogi = builder.position().variant() == Variant::Shogi;
    for mut entry in Entries::new(list.text, list.line) {
        if !is_shogi && matches!(entry.content, Content::Move(..)) {
            entry.content = Content::Garbled;
        }
        if builder.is_full() {
            break;
        }
        if builder.record().node_count() == 1 && matches!(entry.content, Content::Move(..)) {
            first_number = entry.number.unwrap_or(1);
        }
        match (entry.content, entry.number.zip(next_number)) {
            (Content::Move(..), Some((number, next))) if line == Line::Open => {
                builder.check_number(entry.place, number, next);
            }
            (Content::Nothing, _) if entry.is_bold() => {
                let cause = format_args!(
                    "{} is read as a comment, since it starts with *",
                    excerpt(&entry.comment)
                );
                builder.warn(entry.place, cause);
            }
            _ => {}
        }
        next_number = match entry.content {
            Content::Nothing => next_number,
            Content::Variation(number) => Some(number),
            _ => entry.number.map(|number| number.saturating_add(1)),
        };
        line = match (entry.content, line) {
            (Content::Variation(number), _) => {
                branch(&entry, number.checked_sub(first_number), builder)
            }
            (Content::Nothing, _) | (_, Line::Adrift) | (Content::End(_), Line::Ended) => line,
            (_, Line::Ended) => {
                let text = excerpt(&entry.text);
                let cause = format!("{text} follows the end of a line; a variation starts with C:");
                builder.error(entry.place, cause);
                Line::Adrift
            }
            (_, Line::Open) => step(&entry, builder),
        };
        open_up_to(opening, builder);
        if line != Line::Adrift && !entry.comment.is_empty() {
            builder.comment(&entry.comment);
        }
    }
}

/// Has the record open at the move just made, if it is in the main line and not past a ply.
pub(super) fn open_up_to(ply: u32, builder: &mut Builder) {
    let node = builder.node();
    let is_further = node.ply() > builder.record().opens_at().ply();
    if node.depth() == 0 && node.played().is_some() && is_further && node.ply() <= ply {
        builder.open_here();
    }
}

/// Cuts the line that was read last back to a ply.
fn branch(entry: &ListedMove, ply: Option<u32>, builder: &mut Builder) -> Line {
    let moves = builder.ply() - u32::from(has_ended(builder));
    let Some(ply) = ply.filter(|&ply| ply <= moves) else {
        let text = excerpt(&entry.text);
        let cause = format!("the variation {text} is left out: the line before has no such move");
        builder.error(entry.place, cause);
        return Line::Adrift;
    };
    while builder.ply() > ply && builder.back() {}
    Line::Open
}

fn step(entry: &ListedMove, builder: &mut Builder) -> Line {
    if let Content::Move(side, ..) | Content::End(Some(side)) = entry.content {
        builder.set_turn(side);
    }
    match entry.content {
        Content::Move(_, origin, to) => {
            builder.typed = code(&entry.text).to_owned();
            make(entry, origin, to, builder);
            builder.typed.clear();
        }
        Content::End(_) => {
            if !entry.label.is_empty() {
                let ending = endings::from_kif(&entry.label).unwrap_or(Ending::Other);
                builder.end(entry.place, &entry.label, ending);
            }
            return Line::Ended;
        }
        _ => {
            let (text, previous) = (without_number(&entry.text), builder.last_target());
            builder.play(entry.place, text, |position| reread(text, position, previous));
        }
    }
    Line::Open
}

fn make(entry: &ListedMove, origin: Origin, to: Option<Square>, builder: &mut Builder) {
    let marked = if builder.ply() == 0 { builder.record().marker() } else { builder.last_target() };
    let (place, label) = (entry.place, &entry.label);
    match (origin, to.or(marked)) {
        (_, None) => builder.play(place, &entry.text, |_| Err(Unplayable::NoPreviousMove)),
        (Origin::Hand(kind), Some(to)) => {
            builder.play(place, label, |_| Ok(Move::Drop { kind, to }))
        }
        (Origin::Board { from, promote }, Some(to)) if from == to => {
            builder.point(place, label, to, promote);
        }
        (Origin::Board { from, promote }, Some(to)) => {
            builder.play(place, label, |_| Ok(Move::Board { from, to, promote }));
        }
    }
}

/// The move that a text means in any notation.
pub(super) fn reread(
    text: &str,
    position: &Position,
    previous: Option<Square>,
) -> Result<Move, Unplayable> {
    let mut readings = Notation::ALL.iter().map(|notation| notation.read(position, text, previous));
    readings
        .find(|reading| *reading != Err(Unplayable::NotAMove))
        .unwrap_or(Err(Unplayable::NotAMove))
}
