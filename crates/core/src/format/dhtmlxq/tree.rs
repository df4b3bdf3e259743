//! Links a game's lines, which come in any order and refer to each other by number, into a tree.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;

use super::fields::point;
use crate::Place;
use crate::record::Builder;
use crate::text::{excerpt, is_blank, narrow};
use crate::xiangqi::preorder::{Listed, Preorder};

/// The characters of a move, and of a move in the old list, which adds the move that it follows.
const MOVE: usize = 4;
const OLD_MOVE: usize = 12;

/// A list of moves that replaces `ply` of line `parent`.
pub(super) struct Line<'a> {
    pub(super) parent: usize,
    pub(super) ply: usize,
    pub(super) moves: Cow<'a, str>,
    pub(super) place: Place,
}

/// Every move of a game. Node 0 is the start, so 0 also stands for no child and no sibling.
pub(super) struct Tree<'a> {
    nodes: Vec<Node>,
    lines: BTreeMap<usize, Span>,
    comments: BTreeMap<usize, Vec<Cow<'a, str>>>,
}

#[derive(Clone, Copy)]
struct Node {
    digits: [u8; MOVE],
    place: Place,
    first_child: usize,
    last_child: usize,
    next_sibling: usize,
}

/// The nodes of a line, and the ply of its first.
struct Span {
    nodes: Range<usize>,
    ply: usize,
}

impl<'a> Tree<'a> {
    pub(super) fn new(lines: &BTreeMap<usize, Line<'_>>, builder: &mut Builder) -> Tree<'a> {
        let mut tree =
            Tree { nodes: Vec::new(), lines: BTreeMap::new(), comments: BTreeMap::new() };
        tree.push(&[0; MOVE], Place::Line(0));
        tree.lines.insert(0, Span { nodes: 1..1, ply: 1 });
        for (&number, line) in lines {
            let start = tree.nodes.len();
            tree.add_moves(number, line, builder);
            tree.lines.insert(number, Span { nodes: start..tree.nodes.len(), ply: line.ply });
        }
        let forks = tree.forks(lines);
        for (number, line) in lines.iter().filter(|&(&number, _)| number > 0) {
            let nodes = tree.lines[number].nodes.clone();
            match forks.get(number) {
                _ if nodes.is_empty() => {}
                Some(&fork) => tree.link(fork, nodes.start),
                None => builder.error(
                    line.place,
                    format_args!(
                        "line {number} is left out: it replaces move {} of line {}, which the game never reaches",
                        line.ply, line.parent
                    ),
                ),
            }
        }
        tree
    }

    fn add_moves(&mut self, number: usize, line: &Line<'_>, builder: &mut Builder) {
        let chars = line.moves.chars().filter(|&ch| !is_blank(ch)).map(narrow);
        let text: String = chars.collect();
        let is_old =
            number == 0 && matches!(text.as_bytes().get(6), Some(b'X'..=b'Z' | b'x'..=b'z'));
        let width = if is_old { OLD_MOVE } else { MOVE };
        let start = self.nodes.len();
        for entry in text.as_bytes().chunks_exact(width) {
            let id = self.nodes.len();
            if !entry.is_ascii() || !entry[..MOVE].iter().all(u8::is_ascii_digit) {
                break;
            }
            let parent = if is_old { old_parent(entry) } else { Some(id - 1) };
            let Some(parent) = parent.filter(|&parent| parent < id) else { break };
            self.push(entry, line.place);
            if number == 0 || id > start {
                self.link(parent, id);
            }
        }
        let rest = &text[(self.nodes.len() - start) * width..];
        if !rest.is_empty() {
            let cause = format!("the moves cannot be read from \"{}\" on", excerpt(rest));
            builder.error(line.place, cause);
        }
    }

    /// The node that each line follows. Lines are visited from the main one outwards, so those
    /// that refer to nothing, or to each other in a circle, are never met.
    fn forks(&self, lines: &BTreeMap<usize, Line<'_>>) -> BTreeMap<usize, usize> {
        let mut branches = BTreeMap::<usize, Vec<usize>>::new();
        for (&number, line) in lines.range(1..) {
            branches.entry(line.parent).or_default().push(number);
        }
        let mut forks = BTreeMap::new();
        let mut waiting = vec![(0, 0)];
        while let Some((parent, parents_fork)) = waiting.pop() {
            let Span { nodes, ply } = &self.lines[&parent];
            for number in branches.remove(&parent).unwrap_or_default() {
                let fork = match lines[&number].ply.checked_sub(*ply) {
                    Some(0) => parents_fork,
                    Some(shared) if shared <= nodes.len() => nodes.start + shared - 1,
                    _ => continue,
                };
                forks.insert(number, fork);
                waiting.push((number, fork));
            }
        }
        forks
    }

    fn push(&mut self, entry: &[u8], place: Place) {
        let digits = [entry[0], entry[1], entry[2], entry[3]];
        self.nodes.push(Node { digits, place, first_child: 0, last_child: 0, next_sibling: 0 });
    }

    fn link(&mut self, parent: usize, child: usize) {
        match std::mem::replace(&mut self.nodes[parent].last_child, child) {
            0 => self.nodes[parent].first_child = child,
            older => self.nodes[older].next_sibling = child,
        }
    }

    /// Puts a comment after a ply of a line. One that points past the line, as happens when moves
    /// are deleted, goes to the nearest move, or to the start if the whole line is gone. Returns
    /// whether it is where it points.
    pub(super) fn comment(&mut self, line: usize, ply: usize, text: Cow<'a, str>) -> bool {
        let span = self.lines.get(&line).filter(|span| !span.nodes.is_empty() && ply > 0);
        let id = span.map_or(0, |span| {
            span.nodes.start + ply.saturating_sub(span.ply).min(span.nodes.len() - 1)
        });
        let is_in_line =
            |span: &Span| ply.checked_sub(span.ply).is_some_and(|at| at < span.nodes.len());
        self.comments.entry(id).or_default().push(text);
        ply == 0 || span.is_some_and(is_in_line)
    }

    /// Plays every move, each line before its variations.
    pub(super) fn play(&self, builder: &mut Builder) {
        let (mut tree, mut pending) = (Preorder::default(), vec![0]);
        while let Some(id) = pending.pop().filter(|_| tree.wants_more(builder)) {
            let node = &self.nodes[id];
            tree.add(builder, node.listed(), str::from_utf8(&node.digits).unwrap_or_default());
            self.comments.get(&id).into_iter().flatten().for_each(|text| builder.comment(text));
            pending.extend([node.next_sibling, node.first_child].into_iter().filter(|&id| id != 0));
        }
    }
}

impl Node {
    fn listed(&self) -> Listed {
        let [from_column, from_row, to_column, to_row] = self.digits;
        Listed {
            place: self.place,
            from: point(from_column, from_row),
            to: point(to_column, to_row),
            has_next: self.first_child != 0,
            has_alternative: self.next_sibling != 0,
        }
    }
}

fn old_parent(entry: &[u8]) -> Option<usize> {
    str::from_utf8(&entry[OLD_MOVE - 4..]).ok()?.parse().ok()
}
