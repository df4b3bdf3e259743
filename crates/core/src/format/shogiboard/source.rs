//! The record that a call names or holds.

use std::collections::HashMap;

use super::moves::{open_up_to, reread};
use super::parameters::Parameters;
use crate::format::detect::text_format;
use crate::record::Builder;
use crate::text::{excerpt, trim};
use crate::{Action, Format, Node, Place, Record, Severity, Unplayable};

/// The record in `src`, or else why the one that is asked for is not to be had.
pub(super) fn named(parameters: &Parameters) -> Result<Option<Record>, (Place, String)> {
    let elsewhere = [("file", "in the file"), ("kifuID", "on the site's page"), ("url", "at")];
    for (name, there) in elsewhere {
        if let Some(value) = parameters.filled(name) {
            let cause = format!("the moves are not here, but {there} {}", trim(value.text));
            return Err((value.place(), cause));
        }
    }
    let Some(src) = parameters.filled("src") else { return Ok(None) };
    let mut first = None;
    text_format(src.text).unwrap_or(Format::Kif).read_each(src.text, src.line, &mut |record| {
        first.get_or_insert(record);
    });
    let cause = || format!("src holds no record: {}", excerpt(trim(src.text)));
    first.map(Some).ok_or_else(|| (src.place(), cause()))
}

/// Adds all that a record says, playing its moves from the builder's start.
pub(super) fn replay(source: &Record, call: Place, opening: Option<u32>, builder: &mut Builder) {
    source.tags().for_each(|tag| builder.tag(tag.name, tag.value, tag.field));
    if source.is_flipped() {
        builder.set_flipped();
    }
    // What is wrong with a move is found again, or is wrong no more.
    let mut places = HashMap::new();
    for problem in source.problems() {
        match (problem.node, problem.severity) {
            (Some(node), _) => drop(places.insert(node, problem.place)),
            (None, Severity::Warning) => builder.warn(problem.place, &problem.cause),
            (None, _) => builder.error(problem.place, &problem.cause),
        }
    }
    let is_same_start = builder.position() == source.start();
    let mut pending = vec![source.root()];
    while let Some(node) = pending.pop() {
        pending.extend(node.alternative().into_iter().chain(node.next()));
        while builder.ply() >= node.ply() && builder.back() {}
        step(node, places.get(&node.id()).copied().unwrap_or(call), is_same_start, builder);
        builder.copy_notes(node);
        match opening {
            Some(ply) => open_up_to(ply, builder),
            None if node == source.opens_at() => builder.open_here(),
            None => {}
        }
    }
    builder.set_outcome(source.outcome());
}

fn step(node: Node, place: Place, is_same_start: bool, builder: &mut Builder) {
    builder.set_turn(node.side());
    let (text, previous) = (node.text(), builder.last_target());
    match node.action() {
        Action::Start => {}
        Action::End(ending) => builder.end(place, text, ending),
        Action::Move(m) if m.from() == Some(m.to()) => {
            builder.point(place, text, m.to(), m.promotes())
        }
        // On another board, a move that does not name its square may be another piece's.
        Action::Move(m) if !is_same_start => {
            builder.play(place, text, |position| reread(text, position, previous).or(Ok(m)));
        }
        Action::Move(m) => builder.play(place, text, |_| Ok(m)),
        Action::Unplayed => builder.play(place, text, |position| {
            let m = reread(text, position, previous)?;
            if is_same_start { Err(Unplayable::NotAMove) } else { Ok(m) }
        }),
    }
}
