//! From what the user asks for to the edits that do it.

use qifu_core::{Edit, EditError, Ending, Node, NodeId, Outcome, Record, Shape, Variant};
use qifu_view::{Language, Message};

use super::change::Change;
use super::choices::{ANNOTATIONS, endings};
use super::moves::Mover;
use super::paste;
use crate::error::Error;
use crate::game::legal_line;

/// The edits for a change at a node, and the node to show if there are none.
pub(super) fn edits(
    record: &Record,
    at: NodeId,
    change: Change,
    is_free: bool,
    language: Language,
) -> Result<(Vec<Edit>, NodeId), Error> {
    let node = record.node(at);
    let mover = Mover { record, is_free, language };
    let edits = match change {
        Change::Move(m) => vec![mover.on_board(node, &m)?],
        Change::Type(text) => vec![mover.typed(node, &text)?],
        Change::Correct(text) => vec![mover.corrected(node, &text)?],
        Change::End(number) => {
            let &(ending, name) = endings(record.variant()).get(number).ok_or(Error::Stale)?;
            end(record, node, ending, name, language)
        }
        Change::DeleteMove => vec![Edit::Delete(at)],
        Change::CutAfter => {
            // Deleting a node renumbers those that were added after it.
            let mut next: Vec<NodeId> = node.children().map(Node::id).collect();
            next.sort_unstable();
            next.into_iter().rev().map(Edit::Delete).collect()
        }
        Change::DeleteVariation => {
            let first = node.ancestors().find(|node| node.starts_variation());
            vec![Edit::Delete(first.ok_or(Error::Refused(Message::MainLineStays))?.id())]
        }
        Change::Promote => vec![Edit::Promote(at)],
        Change::VariationUp => reorder(node, -1)?,
        Change::VariationDown => reorder(node, 1)?,
        Change::Comment(text) => vec![Edit::Comment(at, text.trim_end().to_owned())],
        Change::Annotate(mark) => vec![Edit::Annotate(at, annotated(node, mark))],
        Change::Draw(drawn) => vec![draw(node, drawn.shape(record.variant()).ok_or(Error::Stale)?)],
        Change::DrawTyped(text) => {
            let example = if record.variant() == Variant::Xiangqi {
                "e4, h2e2, Rh2e2"
            } else {
                "55, 7776, R7776"
            };
            let shape = Shape::parse(record.variant(), text.trim());
            vec![draw(
                node,
                shape.ok_or_else(|| {
                    Error::other(language.fill(Message::NoSuchSquare, &[&example]))
                })?,
            )]
        }
        Change::ClearShapes => vec![Edit::Draw(at, Vec::new())],
        Change::Bookmark(name) => {
            let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
            let others = node.bookmarks().iter().skip(1).cloned();
            let names = Some(name).filter(|name| !name.is_empty()).into_iter().chain(others);
            vec![Edit::Bookmark(at, names.collect())]
        }
        Change::Headers(pairs) => {
            pairs.into_iter().map(|[name, value]| Edit::Header(name, value)).collect()
        }
        Change::Paste(text) => return paste::edits(record, node, &text),
        Change::Line(line) => vec![paste::line(record, line)?],
        Change::Moves(moves) => {
            let position = node.position();
            let line = Record::from_moves(&position, &legal_line(&position, &moves));
            vec![Edit::Graft(at, Box::new(line), NodeId::default())]
        }
        Change::Analysis(analysis) => analysis.edits(record, record.format()),
        Change::Act(_) => Vec::new(),
        Change::Undo | Change::Redo => return Err(EditError::NoMove.into()),
    };
    Ok((edits, at))
}

/// Xiangqi's formats hold only the main line's result, so whatever else there is to say is a comment.
fn end(
    record: &Record,
    node: Node,
    ending: Ending,
    name: Message,
    language: Language,
) -> Vec<Edit> {
    let mut edits = vec![Edit::End(node.id(), ending)];
    let is_result = node.depth() == 0 && node.next().is_none();
    let is_plain =
        matches!(ending, Ending::Resignation | Ending::Mate | Ending::Draw | Ending::Suspended);
    if record.variant() == Variant::Xiangqi && !(is_result && is_plain) {
        let outcome = ending.outcome(node.position().turn());
        let mut words = vec![language.say(name).to_owned()];
        if matches!(outcome, Outcome::Win(_)) {
            words.push(language.result(outcome, record.variant(), false));
        }
        let comment = [node.comment(), &words.join(" · ")].join("\n");
        edits.push(Edit::Comment(node.id(), comment.trim().to_owned()));
    }
    edits
}

/// Moves this move among its alternatives if it has some, and else the variation that it is in.
fn reorder(node: Node, step: isize) -> Result<Vec<Edit>, Error> {
    let has_alternatives = |node: &Node| node.starts_variation() || node.alternative().is_some();
    let first = Some(node).filter(has_alternatives);
    let first = first.or_else(|| node.ancestors().find(|it| it.starts_variation()));
    let first = first.or_else(|| node.ancestors().find(has_alternatives));
    let first = first.ok_or(Error::Refused(Message::NotInVariation))?;
    let mut siblings = first.parent().into_iter().flat_map(Node::children);
    let place = siblings.position(|sibling| sibling == first).unwrap_or(0);
    Ok(vec![Edit::Reorder(first.id(), place.saturating_add_signed(step))])
}

/// A move has one of the marks at most. Any other annotation, such as ±, stays.
fn annotated(node: Node, mark: u8) -> Vec<u8> {
    let is_mark = |number: &u8| ANNOTATIONS.iter().any(|(own, ..)| own == number);
    let new = Some(mark).filter(|mark| is_mark(mark) && !node.annotations().contains(mark));
    new.into_iter().chain(node.annotations().iter().copied().filter(|it| !is_mark(it))).collect()
}

/// A shape in another colour takes the place of the one that is there.
fn draw(node: Node, shape: Shape) -> Edit {
    let others = node.shapes().iter().filter(|it| (it.from, it.to) != (shape.from, shape.to));
    let new = Some(shape).filter(|shape| !node.shapes().contains(shape));
    Edit::Draw(node.id(), others.copied().chain(new).collect())
}
