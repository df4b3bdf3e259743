//! Pasting into a game: a whole game, some moves, or a position.

use qifu_core::{
    Action, Edit, Format, Move, Node, NodeId, Notation, Position, Reader, Record, Square, Step,
    Variant,
};
use qifu_view::Message;

use super::typing::Origin;
use crate::error::Error;

/// The edits that add a text's moves, and the node to show if there are none.
pub(super) fn edits(record: &Record, node: Node, text: &str) -> Result<(Vec<Edit>, NodeId), Error> {
    if text.trim().is_empty() {
        return Err(Error::NothingToPaste);
    }
    let origin = Origin::of(node);
    let here = origin.after.id();
    let graft = |at, other: Record, from| Ok((vec![Edit::Graft(at, Box::new(other), from)], at));
    let pasted = read(text).or_else(|| read_as_moves(text, record.variant()));
    let pasted = pasted.filter(|pasted| pasted.variant() == record.variant());
    let listed = listed_moves(&origin, text);
    let misfit = Error::Refused(Message::PasteDoesNotFit);
    let root = NodeId::default();
    let Some(pasted) = pasted.filter(|it| it.move_count() > 0 || listed.is_none()) else {
        return graft(here, listed.ok_or(misfit)?, root);
    };
    if pasted.move_count() == 0 {
        return to_position(record, &origin, pasted.start());
    }

    let (legal, written) = legal_run(&origin, &pasted);
    // Moves can be legal both from the start and from here, so a game must also say that it is one.
    let is_game =
        pasted.plies() == written && (pasted.tags().next().is_some() || starts_at_one(text));
    let passes = find(&pasted, &origin.position).filter(|&it| pasted.node(it).next().is_some());
    match (passes, find(record, pasted.start()), listed) {
        (Some(from), ..) if is_game => graft(here, pasted, from),
        (_, Some(at), _) if is_game => graft(at, pasted, root),
        (.., Some(moves)) => graft(here, moves, root),
        _ if legal == written => graft(here, pasted, root),
        (_, Some(at), _) if pasted.plies() == written => graft(at, pasted, root),
        // The move that does not fit is kept, to be corrected.
        _ if legal > 0 => graft(here, pasted, root),
        _ => Err(misfit),
    }
}

/// The edit that adds a line where the game has its start.
pub(super) fn line(record: &Record, line: Box<Record>) -> Result<Edit, Error> {
    let at = find(record, line.start()).ok_or(Error::Refused(Message::PasteDoesNotFit))?;
    Ok(Edit::Graft(at, line, NodeId::default()))
}

/// Whether a text's first move is the first player's, and has the number 1.
fn starts_at_one(text: &str) -> bool {
    let rest = text.trim_start().strip_prefix(['1', '１']).unwrap_or_default();
    rest.starts_with(['.', '．', ' ']) && !rest.starts_with("..")
}

fn read(text: &str) -> Option<Record> {
    // The mark overrules whatever encoding the text says that its file once had.
    let marked = format!("\u{feff}{}", text.trim_start_matches('\u{feff}'));
    let reader = Reader::new(|bytes, _| String::from_utf8_lossy(bytes).into_owned());
    let mut first = None;
    reader.read(marked.as_bytes(), &mut |record| _ = first.get_or_insert(record)).ok()?;
    first
}

/// Moves from the middle of a game are too little to detect a format by.
fn read_as_moves(text: &str, variant: Variant) -> Option<Record> {
    let format = if variant == Variant::Xiangqi { Format::Pgn } else { Format::Ki2 };
    format.read(text).into_iter().find(|record| record.move_count() > 0)
}

/// A node of a record that has a position.
fn find(record: &Record, position: &Position) -> Option<NodeId> {
    let mut found = record.start().repeats(position).then(|| record.root().id());
    if found.is_some() {
        return found;
    }
    record.walk(|step| {
        if let (Step::Node(node, before), None) = (step, found) {
            let mut after = before.clone();
            node.advance(&mut after);
            found = (node.played().is_some() && after.repeats(position)).then(|| node.id());
        }
    });
    found
}

/// Goes to a position that the game has, or plays the one move that leads to it.
fn to_position(
    record: &Record,
    origin: &Origin,
    wanted: &Position,
) -> Result<(Vec<Edit>, NodeId), Error> {
    let Origin { after, position, .. } = origin;
    let leads_there = |&m: &Move| {
        let mut next = position.clone();
        next.play(m).is_ok() && next.repeats(wanted)
    };
    match position.legal_moves().into_iter().find(leads_there) {
        Some(m) => Ok((vec![Edit::Play(after.id(), position.turn(), m)], after.id())),
        None => {
            Ok((Vec::new(), find(record, wanted).ok_or(Error::Refused(Message::PasteDoesNotFit))?))
        }
    }
}

/// Plays texts one after another, for as long as each is a legal move.
fn play_texts<'a>(
    origin: &Origin,
    texts: impl Iterator<Item = (&'a str, Option<Move>)>,
) -> Vec<Move> {
    let (mut position, mut previous): (_, Option<Square>) =
        (origin.position.clone(), origin.previous());
    let moves = texts.map_while(|(text, own)| {
        let m = Notation::read_any(&position, text, previous).ok().or(own);
        let m = m.filter(|&m| position.is_legal(m))?;
        previous = Some(m.to());
        position.play(m).ok().map(|_| m)
    });
    moves.collect()
}

/// How many moves of a record's main line are legal from here, and how many it has.
fn legal_run(origin: &Origin, pasted: &Record) -> (usize, usize) {
    let line = || pasted.root().line().filter(|node| !matches!(node.action(), Action::End(_)));
    (play_texts(origin, line().map(|node| (node.text(), node.played()))).len(), line().count())
}

/// A text that is nothing but legal moves from here, and their numbers.
fn listed_moves(origin: &Origin, text: &str) -> Option<Record> {
    let text = text.replace("同　", "同").replace("同 ", "同");
    let words = text.split(|sign: char| sign.is_whitespace() || "▲△▽☗☖,，、;；".contains(sign));
    let is_number =
        |text: &str| text.chars().all(|sign| sign.is_numeric() || ".．…".contains(sign));
    let words =
        words.filter(|word| word.len() == 4 && word.parse::<u16>().is_ok() || !is_number(word));
    let without_number = |word: &'_ str| match word.rsplit_once(['.', '．', '…']) {
        Some((number, m)) if is_number(number) => m.to_owned(),
        _ => word.to_owned(),
    };
    let words: Vec<String> = words.map(without_number).collect();
    let moves = play_texts(origin, words.iter().map(|word| (&**word, None)));
    (moves.len() == words.len() && !moves.is_empty())
        .then(|| Record::from_moves(&origin.position, &moves))
}
