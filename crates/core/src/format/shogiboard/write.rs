//! Writes a call that `renderShogiBoard` itself can play: it needs quotes, numbers, labels and `J`.

use std::fmt::Write;
use std::iter;

use super::board::HEADERS;
use super::call::NAME;
use super::markup::escaped;
use super::setup::{SIDES, letter};
use crate::format::draft::Draft;
use crate::shogi::endings;
use crate::shogi::writing::lose_ending;
use crate::{
    Action, Ending, Format, Loss, Move, Node, Notation, Outcome, Position, Record, Side, Square,
    Variant,
};

pub(in crate::format) fn write(record: &Record, draft: &mut Draft) {
    let mut parameters = headers(record, draft);
    parameters.extend(set_up(record.start()));
    parameters.extend(record.marker().map(|at| ("markerAt", digits(at))));
    parameters.extend(record.has_mystery_moves().then(|| ("mysteryMoves", "1".to_owned())));
    if record.board_type() != 0 {
        parameters.push(("type", record.board_type().to_string()));
    }
    let opening = record.opens_at();
    if opening.ply() > 0 && opening.depth() == 0 {
        parameters.push(("startAt", opening.ply().to_string()));
    }
    if !record.root().comment().is_empty() {
        parameters.push(("comment", escaped(record.root().comment())));
    }
    let entries = entries(record, &mut draft.losses);
    if !entries.is_empty() {
        parameters.push(("moves", format!("\n\"{}\"\n", entries.join("\",\n\""))));
    }
    _ = write!(draft.text, "[[!{NAME}?");
    for (name, value) in parameters {
        _ = write!(draft.text, "\n&{name}=`{value}`");
    }
    draft.text.push_str("]]\n");
    if record.start().move_number() > 1 {
        draft.losses.push(Loss::Start("the number of the first move"));
    }
    if record.outcome() != stated_outcome(record) {
        draft.losses.push(Loss::Outcome);
    }
}

fn headers(record: &Record, draft: &mut Draft) -> Vec<(&'static str, String)> {
    let mut unused = HEADERS.to_vec();
    let mut parameters = Vec::new();
    for tag in record.tags() {
        match unused.iter().position(|&(_, field)| tag.field == Some(field)) {
            Some(index) => parameters.push((unused.remove(index).0, escaped(tag.value))),
            None => draft.lose_tag(tag.name),
        }
    }
    parameters
}

fn set_up(start: &Position) -> Vec<(&'static str, String)> {
    let mut parameters = Vec::new();
    for (side, on_board, in_hand) in SIDES {
        let list = |position: &Position| {
            let own = position.pieces().filter(|(_, piece)| piece.side() == side);
            let items = own.map(|(at, piece)| format!("{}{}", digits(at), letter(piece.kind())));
            items.collect::<Vec<_>>().join(",")
        };
        if list(start) != list(&Position::start(Variant::Shogi)) {
            parameters.push((on_board, list(start)));
        }
        let held = start.hand(side).flat_map(|(kind, count)| iter::repeat_n(kind, count.into()));
        let held: Vec<String> = held.map(|kind| letter(kind).into()).collect();
        if !held.is_empty() {
            parameters.push((in_hand, held.join(",")));
        }
    }
    parameters
}

fn entries(record: &Record, losses: &mut Vec<Loss>) -> Vec<String> {
    let mut entries = Vec::new();
    if record.node_count() == 1 && record.start().turn() == Side::Second {
        // Only an entry can tell whose turn it is.
        entries.push("g-x".to_owned());
    }
    record.walk_lines(|node, before| {
        if node.starts_variation() {
            entries.push(format!("C:{}", node.ply()));
        }
        let (code, label) = match node.action() {
            Action::Move(m) => (code(m), label(record, node, before, m)),
            Action::End(ending) => ("-x".to_owned(), ending_label(node, ending, losses)),
            Action::Start | Action::Unplayed => {
                let (code, label) = node.text().split_once(':').unwrap_or_default();
                (code.to_owned(), label.to_owned())
            }
        };
        let side = if node.side() == Side::First { 's' } else { 'g' };
        let link = if node.alternative().is_some() { 'J' } else { '=' };
        let mut entry = format!("{side}{code}{link}{}:{}", node.ply(), escaped(&label));
        if !node.comment().is_empty() {
            _ = write!(entry, "*{}", escaped(node.comment()));
        }
        entries.push(entry);
        if !matches!(node.action(), Action::End(_)) && node.next().is_none() {
            entries.push("x".to_owned());
        }
    });
    entries
}

/// The code and the label of a move that could not be played.
pub(in crate::format) fn unplayed(m: Move, label: &str) -> String {
    format!("{}:{label}", code(m))
}

fn digits(square: Square) -> String {
    format!("{}{}", square.file(), square.rank())
}

fn code(m: Move) -> String {
    match m {
        Move::Board { from, to, promote } => {
            format!("{}{}{}", if promote { '+' } else { '-' }, digits(to), digits(from))
        }
        Move::Drop { kind, to } => format!("d{}{}", digits(to), letter(kind)),
    }
}

/// An author's own label, or else the move as books print it.
fn label(record: &Record, node: Node, before: &Position, m: Move) -> String {
    if record.format() == Format::ShogiBoard && !node.text().is_empty() {
        return node.text().to_owned();
    }
    Notation::Japanese.write(before, m, node.parent().and_then(Node::played).map(Move::to))
}

fn ending_label(node: Node, ending: Ending, losses: &mut Vec<Loss>) -> String {
    let label = endings::to_kif(ending).unwrap_or(node.text());
    if label.is_empty() || endings::from_kif(label).unwrap_or(Ending::Other) != ending {
        lose_ending(node, losses);
        // Its own word would give a result that the record no longer has.
        return "中断".to_owned();
    }
    label.to_owned()
}

/// The result that the main line's ending gives.
fn stated_outcome(record: &Record) -> Outcome {
    let last = record.at_ply(usize::MAX);
    match last.action() {
        Action::End(ending) => ending.outcome(last.side()),
        _ => Outcome::Unknown,
    }
}
