//! A record's nodes in the order of a book, each with its position, its words and its links.

use std::iter;

use qifu_core::{
    Action, Ending, Kind, Node, Notation, Outcome, Piece, Position, Record, Shape, Side, Square,
    Step, Verdict,
};

use super::writer::{Fields, Items, Object, Value};
use crate::foul::Foul;
use crate::links::Links;
use crate::navigation::{Search, Stop, is_branch_point};
use crate::{Go, token};

/// In a browser, a larger tree has only the notations that players write: the others would keep
/// the page busy for seconds.
const MAX_TRANSLATED_NODES: usize = 20_000;

struct PrintedNode<'a> {
    node: Node<'a>,
    before: Position,
    follows_red: bool,
    closes: usize,
}

pub(super) struct Nodes<'a> {
    record: &'a Record,
    entries: Vec<PrintedNode<'a>>,
    /// Each node's place in `entries`, by its id.
    indexes: Vec<usize>,
    links: Links<'a>,
    pub(super) notations: Vec<Notation>,
    hides_analysis: bool,
}

impl<'a> Nodes<'a> {
    pub(super) fn of(record: &'a Record, hides_analysis: bool) -> Nodes<'a> {
        let mut entries = vec![PrintedNode {
            node: record.root(),
            before: record.start().clone(),
            follows_red: false,
            closes: 0,
        }];
        let mut indexes = vec![0; record.node_count()];
        let mut follows_red = false;
        record.walk(|step| {
            match step {
                Step::Node(node, before) => {
                    indexes[node.id().index()] = entries.len();
                    entries.push(PrintedNode { node, before: before.clone(), follows_red, closes: 0 });
                }
                Step::Open => {}
                Step::Close => entries.iter_mut().rev().take(1).for_each(|last| last.closes += 1),
            }
            follows_red = matches!(step, Step::Node(node, _) if node.side() == Side::First && node.comment().is_empty());
        });
        let has_all = !cfg!(target_family = "wasm") || entries.len() <= MAX_TRANSLATED_NODES;
        let is_usual = |notation: &Notation| {
            matches!(notation, Notation::Chinese | Notation::Traditional | Notation::Japanese)
        };
        let notations = Notation::ALL
            .iter()
            .copied()
            .filter(|notation| {
                notation.variant() == record.variant() && (has_all || is_usual(notation))
            })
            .collect();
        Nodes { record, entries, indexes, links: Links::of(record), notations, hides_analysis }
    }

    pub(super) fn index(&self, node: Node) -> usize {
        self.indexes[node.id().index()]
    }

    pub(super) fn notation_names(&self) -> impl Iterator<Item = &str> + Clone {
        iter::once("file").chain(self.notations.iter().map(|notation| notation.name()))
    }

    fn write_node(&self, out: &mut Object, entry: &PrintedNode<'a>) {
        let node = entry.node;
        let mut after = entry.before.clone();
        node.advance(&mut after);
        let kind = match node.action() {
            Action::Start => "start",
            Action::Move(_) => "move",
            Action::Unplayed => "unplayed",
            Action::End(_) => "end",
        };
        out.field("kind", &kind);
        // A stopped line counts its moves on, but its position stays the last that was reached.
        let reached =
            Some(self.links.nearest(Stop::Played, node)).filter(|&reached| reached != node);
        out.field(
            "fen",
            &reached.map_or_else(|| after.fen(), |reached| self.position_after(reached).fen()),
        );
        out.field("ply", &(node.ply() as usize));
        out.field("side", &(node.side() as usize));
        if node.parent().is_some() {
            self.write_words(out, entry);
        }
        let is_hidden = self.hides_analysis && !cfg!(target_family = "wasm");
        let comment = if is_hidden { node.prose() } else { node.comment().into() };
        out.field("comment", &comment.trim());
        out.field(
            "shapes",
            &Items(node.shapes().iter().map(|&shape| Fields(move |out| write_shape(out, shape)))),
        );
        out.field("seconds", &node.clock().map(|clock| clock.spent().as_secs() as usize));
        out.field("bookmarks", &Items(node.bookmarks().iter().map(String::as_str)));
        if let Some(m) = node.played() {
            out.field("from", &m.from().map(Square::index));
            out.field("to", &m.to().index());
            out.field("piece", &node.piece().map(letter));
            out.field("promotes", &m.promotes());
            out.field("taken", &node.taken().map(letter));
        }
        let verdict = node.verdict(&after);
        let gives_check = node.played().is_some() && after.in_check();
        out.field("check", &(gives_check || matches!(verdict, Verdict::Check(_))));
        self.write_result(out, node, verdict);
        out.field("opens", &node.starts_variation());
        out.field("closes", &Some(entry.closes).filter(|&closes| closes > 0));
        self.write_links(out, node);
    }

    fn write_result(&self, out: &mut Object, node: Node, verdict: Verdict) {
        let is_ending = matches!(node.action(), Action::End(_));
        let moved = node.parent().filter(|_| is_ending).unwrap_or(node);
        let foul = Foul::of(self.record, moved, &self.entries[self.index(moved)].before);
        out.field("foul", &foul.map(Foul::name));
        out.field("verdict", &verdict_name(verdict).filter(|_| foul.is_none()));
        let outcome = match foul {
            Some(_) => Outcome::Win(moved.side().other()),
            // The position that the result belongs to was never reached.
            None if moved.action() == Action::Unplayed => Outcome::Unknown,
            None => verdict.outcome(),
        };
        out.field("result", &(outcome != Outcome::Unknown).then(|| outcome.as_str()));
    }

    pub(super) fn position_after(&self, node: Node) -> Position {
        let mut position = self.entries[self.index(node)].before.clone();
        node.advance(&mut position);
        position
    }

    fn write_words(
        &self,
        out: &mut Object,
        PrintedNode { node, before, follows_red, .. }: &PrintedNode,
    ) {
        out.field("number", &token::number(*node, before, *follows_red));
        let others = self.notations.iter().copied().filter(|_| node.played().is_some()).map(Some);
        let texts: Vec<_> = iter::once(None)
            .chain(others)
            .map(|notation| token::text(*node, before, notation))
            .collect();
        out.field("text", &Items(texts.iter().map(|text| &**text)));
        out.field("annotation", &token::annotations(*node));
        if let Action::End(ending) = node.action() {
            out.field("ending", &ending_name(ending));
        }
    }

    fn write_links(&self, out: &mut Object, node: Node<'a>) {
        let go = |go: Go| go.target_with(node, &self.links);
        // Where these two would only run to the end or the start, the format leaves them out.
        let to_branch = |step| go(step).filter(|&target| is_branch_point(target));
        for (name, target) in [
            ("next", go(Go::Next)),
            ("back", go(Go::Back)),
            ("end", go(Go::End)),
            ("nextBranch", to_branch(Go::NextBranch)),
            ("previousBranch", to_branch(Go::PreviousBranch)),
            ("nextVariation", go(Go::NextVariation)),
            ("previousVariation", go(Go::PreviousVariation)),
        ] {
            out.field(name, &target.map(|target| self.index(target)));
        }
        let choices: Vec<usize> = node.children().map(|child| self.index(child)).collect();
        out.field("choices", &(choices.len() > 1).then(|| Items(choices.iter().copied())));
    }
}

impl Value for Nodes<'_> {
    fn write(&self, out: &mut String) {
        Items(self.entries.iter().map(|entry| Fields(move |out| self.write_node(out, entry))))
            .write(out);
    }
}

fn write_shape(out: &mut Object, shape: Shape) {
    out.field("from", &shape.from.map(Square::index));
    out.field("to", &shape.to.index());
    out.field("color", &shape.color.name());
}

/// The rule that ends the game, if one does.
fn verdict_name(verdict: Verdict) -> Option<&'static str> {
    match verdict {
        Verdict::Checkmate(_) => Some("checkmate"),
        Verdict::Stalemate(_) => Some("stalemate"),
        Verdict::Repetition => Some("repetition"),
        Verdict::PerpetualCheck(_) => Some("perpetualCheck"),
        _ => None,
    }
}

fn ending_name(ending: Ending) -> &'static str {
    match ending {
        Ending::Resignation => "resignation",
        Ending::Mate => "checkmate",
        Ending::TimeUp => "timeUp",
        Ending::FoulLoss | Ending::FoulWin => "foul",
        Ending::Declaration => "declaration",
        Ending::DefaultWin | Ending::DefaultLoss => "forfeit",
        Ending::Repetition => "repetition",
        Ending::Impasse => "impasse",
        Ending::Draw => "draw",
        Ending::MoveLimit => "moveLimit",
        Ending::Suspended => "suspended",
        Ending::Sealed => "sealed",
        Ending::NoMate => "noMate",
        Ending::TakeBack => "takeBack",
        _ => "end",
    }
}

/// A piece as FEN and SFEN write it.
pub(super) fn letter(piece: Piece) -> String {
    let kind: Kind = piece.kind();
    let letter = if piece.side() == Side::First {
        kind.letter()
    } else {
        kind.letter().to_ascii_lowercase()
    };
    kind.is_promoted().then_some('+').into_iter().chain([letter]).collect()
}
