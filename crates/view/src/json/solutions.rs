//! What solve mode needs beyond the record: the moves that mate as well as the recorded one.

use std::iter;

use qifu_core::{Move, Node, Notation, Outcome, Position, Record, Side, Square, Variant};

use super::node::{Nodes, letter};
use super::writer::{Fields, Items, Object};
use crate::mates::{MateSearch, MatingLine, after};
use crate::token;

/// A larger tree is a book, of which only the main line can be a problem.
const MOST_NODES: usize = 400;
/// Further from the mate than this, only a mate in one is looked for.
const MOST_PLIES: u32 = 15;
/// The positions that may be searched for a set position, and for a whole game. These take some
/// hundredths of a second.
const BUDGETS: [u32; 2] = [6000, 600];
/// The most moves that are added at one position.
const MOST_ADDED: usize = 80;

/// What is known of a position besides its recorded move.
struct Solution<'a> {
    node: Node<'a>,
    position: Position,
    /// The recorded variations that end in mate.
    variations: Vec<Node<'a>>,
    /// The mates that the record lacks.
    lines: Vec<MatingLine>,
    /// Whether other moves may mate too.
    is_unproved: bool,
}

pub(super) fn write(game: &mut Object, record: &Record, nodes: &Nodes) {
    let solutions = find(record);
    let solutions = solutions.iter().map(|solution| Fields(|out| solution.write(out, nodes)));
    game.field("solutions", &Items(solutions));
}

/// The positions of a record about which there is something to add.
fn find(record: &Record) -> Vec<Solution<'_>> {
    let usual = Position::start(record.variant());
    let is_game = record.start().pieces().all(|(at, piece)| usual.piece_at(at) == Some(piece))
        && record.start().pieces().count() > 20;
    let mut nodes: Vec<Node> = if !is_game && record.node_count() <= MOST_NODES {
        record.nodes().collect()
    } else if record.final_position().is_mated() {
        (record.plies().saturating_sub(MOST_PLIES as usize)..record.plies())
            .map(|ply| record.at_ply(ply))
            .collect()
    } else {
        Vec::new()
    };
    // The cheap searches go first, so that a deep one cannot take their share.
    nodes.sort_by_cached_key(|node| (node.depth() > 0, node.line().count()));
    let mut budget = BUDGETS[usize::from(is_game)];
    nodes.into_iter().filter_map(|node| solve(node, &mut budget)).collect()
}

/// The plies in which the line that starts with a move mates, and whether the winner only checks.
fn recorded_mate(first: Node) -> Option<(u32, bool)> {
    let mut position = first.parent()?.position();
    let (mut plies, mut only_checks, mut last) = (0, true, first);
    for node in iter::once(first).chain(first.line()).take_while(|node| node.played().is_some()) {
        node.advance(&mut position);
        only_checks &= node.side() != first.side() || position.in_check();
        (plies, last) = (plies + 1, node);
    }
    (plies > 0 && last.side() == first.side() && position.is_mated())
        .then_some((plies, only_checks))
}

fn solve<'a>(node: Node<'a>, budget: &mut u32) -> Option<Solution<'a>> {
    let (main, position) = (node.next().filter(|main| main.played().is_some())?, node.position());
    if main.side() != position.turn()
        || !position.pieces().any(|(_, piece)| piece.side() != main.side())
    {
        return None;
    }
    let is_doubted = |child: &Node| child.annotations().iter().any(|mark| [2, 4, 6].contains(mark));
    let others = node.children().skip(1).filter(|child| !is_doubted(child));
    let variations: Vec<Node> = others.filter(|&child| recorded_mate(child).is_some()).collect();
    let (plies, only_checks) = recorded_mate(main).unwrap_or((1, true));
    let mut search = MateSearch { budget: *budget, allows_quiet: !only_checks };
    let is_known =
        |m: &Move| iter::once(&main).chain(&variations).any(|child| child.played() == Some(*m));
    let mut unsettled: Vec<Move> =
        position.legal_moves().into_iter().filter(|m| !is_known(m)).collect();
    let (mut lines, mut is_unproved) = (Vec::new(), plies > MOST_PLIES);
    // Every move gets a shallow search before any gets a deep one.
    for depth in [1, 3, 5, plies].into_iter().filter(|&depth| depth <= plies.min(MOST_PLIES)) {
        unsettled.retain(|&m| match search.line(&position, m, depth) {
            Ok(Some(line)) if size(&lines) + size(std::slice::from_ref(&line)) <= MOST_ADDED => {
                lines.push(line);
                false
            }
            Ok(None) => true,
            _ => {
                is_unproved = true;
                false
            }
        });
        if depth == plies {
            break;
        }
    }
    *budget = search.budget;
    let has_news = is_unproved || !lines.is_empty() || !variations.is_empty();
    has_news.then_some(Solution { node, position, variations, lines, is_unproved })
}

fn size(lines: &[MatingLine]) -> usize {
    lines.iter().map(|line| 1 + line.defence.as_ref().map_or(0, |(_, lines)| 1 + size(lines))).sum()
}

impl Solution<'_> {
    fn write(&self, out: &mut Object, nodes: &Nodes) {
        out.field("node", &nodes.index(self.node));
        out.field("variations", &Items(self.variations.iter().map(|&node| nodes.index(node))));
        out.field("unproved", &self.is_unproved);
        let previous = self.node.played().map(Move::to);
        Added { position: &self.position, previous, notations: &nodes.notations }
            .write_lines(out, &self.lines);
    }
}

/// A position at which moves are added to the record's.
#[derive(Clone, Copy)]
struct Added<'a> {
    position: &'a Position,
    previous: Option<Square>,
    /// Those of the game's nodes, after the file's own.
    notations: &'a [Notation],
}

impl Added<'_> {
    fn write_lines(self, out: &mut Object, lines: &[MatingLine]) {
        let items = lines.iter().map(|line| Fields(move |out| self.write_line(out, line)));
        out.field("lines", &Items(items));
    }

    fn write_line(self, out: &mut Object, line: &MatingLine) {
        let attacked = self.write_move(out, line.played);
        let Some((reply, lines)) = &line.defence else {
            out.field("verdict", &if attacked.in_check() { "checkmate" } else { "stalemate" });
            return out.field("result", &Outcome::Win(self.position.turn()).as_str());
        };
        let attacked = Added { position: &attacked, previous: Some(line.played.to()), ..self };
        let defence = Fields(|out| {
            let defended = attacked.write_move(out, *reply);
            Added { position: &defended, previous: Some(reply.to()), ..self }
                .write_lines(out, lines);
        });
        out.field("lines", &Items(iter::once(&defence).map(|fields| Fields(|out| fields.0(out)))));
    }

    fn write_move(self, out: &mut Object, played: Move) -> Position {
        let (position, after) = (self.position, after(self.position, played));
        let (side, number) = (position.turn(), position.move_number());
        let (usual, number, mark) = match (position.variant(), side) {
            (Variant::Shogi, _) => {
                (Notation::Japanese, number.to_string(), token::side_mark(side).to_string())
            }
            (Variant::Xiangqi, Side::First) => {
                (Notation::Chinese, format!("{number}."), String::new())
            }
            (Variant::Xiangqi, Side::Second) => {
                (Notation::Chinese, format!("{number}…"), String::new())
            }
        };
        let notations = iter::once(&usual).chain(self.notations);
        let texts: Vec<String> = notations
            .map(|notation| mark.clone() + &notation.write(position, played, self.previous))
            .collect();
        let piece =
            played.from().map_or(after.piece_at(played.to()), |from| position.piece_at(from));
        out.field("fen", &after.fen());
        out.field("number", &number);
        out.field("text", &Items(texts.iter().map(String::as_str)));
        out.field("from", &played.from().map(Square::index));
        out.field("to", &played.to().index());
        out.field("piece", &piece.map(letter));
        out.field("promotes", &played.promotes());
        out.field("taken", &position.piece_at(played.to()).map(letter));
        out.field("check", &after.in_check());
        after
    }
}
