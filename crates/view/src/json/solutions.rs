//! What solve mode needs beyond the record: the moves that mate as well as the recorded one.

use std::cell::Cell;
use std::iter;

use qifu_core::{Move, Node, Position, Record, Side, Variant};
use qifu_solver::{Limits, Solver};

use super::added::Added;
use super::node::Nodes;
use super::writer::{Fields, Items, Object};
use crate::mates::{MateSearch, MatingLine, Tried, after, try_check};

/// A larger tree is a book, of which only the main line can be a problem.
const MOST_NODES: usize = 400;
/// Further from the mate than this, a game is no problem, and quiet moves are not looked for.
const MOST_PLIES: u32 = 15;
/// The same for the quiet moves of a problem whose own moves all check.
const MOST_QUIET_PLIES: u32 = 5;
/// The positions that may be searched for quiet moves in a set position, and in a whole game. These
/// take some hundredths of a second.
const BUDGETS: [u32; 2] = [6000, 600];
/// The same for the solver, which counts by 256.
const SOLVER_BUDGETS: [u32; 2] = [600, 40];
/// The most moves that are added at one position.
const MOST_ADDED: usize = 120;

/// What is known of a position besides its recorded move.
struct Solution<'a> {
    node: Node<'a>,
    position: Position,
    /// The recorded variations that end in mate.
    variations: Vec<Node<'a>>,
    /// The mates that the record lacks.
    lines: Vec<MatingLine>,
    /// The checks that fail, each with its defence.
    defences: Vec<[Move; 2]>,
    /// Whether other moves may mate too.
    is_unproved: bool,
}

pub(super) fn write(game: &mut Object, record: &Record, nodes: &Nodes) {
    let solutions = find(record);
    let solutions = solutions.iter().map(|solution| Fields(|out| solution.write(out, nodes)));
    game.field("solutions", &Items(solutions));
}

/// The positions of a record about which there is something to add.
fn find<'a>(record: &'a Record) -> Vec<Solution<'a>> {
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
    let left = Cell::new(SOLVER_BUDGETS[usize::from(is_game)]);
    let should_stop = || left.replace(left.get().saturating_sub(1)) == 0;
    let mut solvers = Side::BOTH.map(|_| None);
    let solve = |node: Node<'a>| {
        let position = node.position();
        let solver = solvers[position.turn() as usize].get_or_insert_with(|| {
            Solver::new(&position, Limits { memory: 32 << 20, should_stop: Box::new(should_stop) })
        });
        solve(node, position, solver, &mut budget)
    };
    nodes.into_iter().filter_map(solve).collect()
}

/// A recorded line whose first player has the last move.
#[derive(Clone, Copy)]
struct Attack {
    plies: u32,
    only_checks: bool,
    mates: bool,
}

fn attack(first: Node) -> Option<Attack> {
    let mut position = first.parent()?.position();
    let (mut plies, mut only_checks, mut last) = (0, true, first);
    for node in iter::once(first).chain(first.line()).take_while(|node| node.played().is_some()) {
        node.advance(&mut position);
        only_checks &= node.side() != first.side() || position.in_check();
        (plies, last) = (plies + 1, node);
    }
    let mates = position.is_mated();
    (plies % 2 == 1 && last.side() == first.side()).then_some(Attack { plies, only_checks, mates })
}

fn solve<'a>(
    node: Node<'a>,
    position: Position,
    solver: &mut Solver,
    budget: &mut u32,
) -> Option<Solution<'a>> {
    let (main, recorded) = node.next().and_then(|main| Some((main, main.played()?)))?;
    if main.side() != position.turn()
        || !position.pieces().any(|(_, piece)| piece.side() != main.side())
    {
        return None;
    }
    let is_doubted = |child: &Node| child.annotations().iter().any(|mark| [2, 4, 6].contains(mark));
    let others = node.children().skip(1).filter(|child| !is_doubted(child));
    let variations: Vec<Node> =
        others.filter(|&it| attack(it).is_some_and(|it| it.mates)).collect();
    let is_known =
        |m: &Move| iter::once(&main).chain(&variations).any(|child| child.played() == Some(*m));
    let mut unsettled: Vec<Move> =
        position.legal_moves().into_iter().filter(|m| !is_known(m)).collect();
    let (lines, defences) = Default::default();
    let mut found = Solution { node, position, variations, lines, defences, is_unproved: false };
    match attack(main) {
        // A book's answer may stop where only useless interpositions are left.
        Some(Attack { plies, only_checks: true, .. }) => {
            let checked = after(&found.position, recorded);
            let allowed = solver.allowance(&checked, plies.min(u16::MAX.into()) as u16 - 1);
            found.try_checks(solver, &mut unsettled, allowed);
            if found.position.variant() == Variant::Xiangqi {
                found.try_all(unsettled, plies.min(MOST_QUIET_PLIES), false, budget);
            }
        }
        Some(Attack { plies, mates: true, .. }) => {
            found.is_unproved =
                !found.try_all(unsettled, plies, true, budget) || plies > MOST_PLIES;
        }
        _ => found.is_unproved = !found.try_all(unsettled, 1, false, budget),
    }
    let is_refuted = |&[m, _]: &[Move; 2]| found.lines.iter().all(|line| line.played != m);
    found.defences =
        found.defences.iter().copied().filter(|it| node.depth() == 0 && is_refuted(it)).collect();
    let counts = [found.lines.len(), found.variations.len(), found.defences.len()];
    (found.is_unproved || counts != [0; 3]).then_some(found)
}

fn size(lines: &[MatingLine]) -> usize {
    lines.iter().map(|line| 1 + line.defence.as_ref().map_or(0, |(_, lines)| 1 + size(lines))).sum()
}

impl Solution<'_> {
    /// Takes the checks that mate out of some moves, and notes the defence to each other one.
    fn try_checks(&mut self, solver: &mut Solver, moves: &mut Vec<Move>, plies: u16) {
        let mut room = MOST_ADDED;
        moves.retain(|&m| {
            if after(&self.position, m).in_check() {
                match try_check(solver, &self.position, (m, plies), &mut room) {
                    Ok(Tried::Mates(line)) => {
                        self.lines.push(line);
                        return false;
                    }
                    Ok(Tried::Fails(defence)) => self.defences.push([m, defence]),
                    Err(_) => self.is_unproved = true,
                }
            }
            true
        });
    }

    /// Searches some moves exhaustively, and tells whether each was settled.
    fn try_all(
        &mut self,
        mut moves: Vec<Move>,
        plies: u32,
        allows_quiet: bool,
        budget: &mut u32,
    ) -> bool {
        let (mut search, mut is_whole) = (MateSearch { budget: *budget, allows_quiet }, true);
        // Every move gets a shallow search before any gets a deep one.
        let shallow = [1, 3, 5].into_iter().filter(|&depth| depth < plies);
        for depth in shallow.chain((plies <= MOST_PLIES).then_some(plies)) {
            moves.retain(|&m| match search.line(&self.position, m, depth) {
                Ok(Some(line))
                    if size(&self.lines) + size(std::slice::from_ref(&line)) <= MOST_ADDED =>
                {
                    self.lines.push(line);
                    false
                }
                Ok(None) => true,
                _ => {
                    is_whole = false;
                    false
                }
            });
        }
        *budget = search.budget;
        is_whole
    }

    fn write(&self, out: &mut Object, nodes: &Nodes) {
        out.field("node", &nodes.index(self.node));
        out.field("variations", &Items(self.variations.iter().map(|&node| nodes.index(node))));
        out.field("unproved", &self.is_unproved);
        let previous = self.node.played().map(Move::to);
        let added = Added { position: &self.position, previous, notations: &nodes.notations };
        added.write_lines(out, &self.lines);
        let defences = self.defences.iter().map(|it| Fields(move |out| added.write_moves(out, it)));
        out.field("defences", &Items(defences));
    }
}
