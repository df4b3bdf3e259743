use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::BuildHasher;

use super::{Action, Builder, Field, Node, NodeId, Outcome, Record, Tag};
use crate::shogi::endings;
use crate::{Position, Side};

/// Folds the games that have one start into one tree of variations.
///
/// The first game is the main line. The tree has no result and no move times. Headers, and the
/// comment before the first move, stay in place where all the games agree. Otherwise they become a
/// comment where each game ends, with its players and its result.
///
/// ```
/// use qifu_core::{Format, Merger};
///
/// let games = Format::Pgn.read("1. h2e2 h9g7 1-0\n1. h2e2 h7e7 0-1");
/// let mut merger = Merger::default();
/// games.into_iter().for_each(|game| _ = merger.add(game));
/// let trees: Vec<_> = merger.finish().collect();
/// assert_eq!(trees[0].at_ply(1).children().count(), 2);
/// ```
#[derive(Default)]
pub struct Merger {
    trees: Vec<Tree>,
    by_start: HashMap<Position, usize>,
    depth: Option<u32>,
}

impl Merger {
    /// A merger that takes only so many moves of each line, counting both sides'.
    pub fn with_depth(plies: u32) -> Merger {
        Merger { depth: Some(plies), ..Merger::default() }
    }

    /// Adds a game to the tree with its start, and returns whether it is the first of a new tree.
    /// Moves that could not be played are left out of a tree of several games.
    pub fn add(&mut self, game: Record) -> bool {
        let tree = *self.by_start.entry(game.start().uncounted()).or_insert(self.trees.len());
        let depth = self.depth.unwrap_or(u32::MAX);
        let Some(Tree { first, merged }) = self.trees.get_mut(tree) else {
            let fits = |node: Node| is_within(depth, node);
            let first = if game.nodes().all(fits) { game } else { game.pruned(fits) };
            self.trees.push(Tree { first, merged: None });
            return true;
        };
        merged.get_or_insert_with(|| Box::new(Merged::new(first, depth))).add(&game);
        false
    }

    /// The trees, in the order of their first games. The only problems that they can have are the
    /// [limits](crate::limits) of one game.
    pub fn finish(self) -> impl Iterator<Item = Record> {
        self.trees.into_iter().map(|Tree { first, merged }| match merged {
            Some(merged) => merged.finish(),
            None => Record { problems: Vec::new(), ..first },
        })
    }
}

/// An ending goes with the move before it.
fn is_within(depth: u32, node: Node) -> bool {
    node.ply() - u32::from(matches!(node.action(), Action::End(_))) <= depth
}

struct Tree {
    first: Record,
    /// Absent until there is a second game.
    merged: Option<Box<Merged>>,
}

/// A tree of several games, while it grows.
struct Merged {
    builder: Builder,
    depth: u32,
    seen: Seen,
    /// The games that end at each node: the [`credit`] of each, and its comment before move 1.
    ends: BTreeMap<NodeId, Vec<[Box<str>; 2]>>,
    /// That comment, for as long as all the games have the same.
    shared_preface: Option<String>,
}

/// The hashes of the texts that each node has, since searching its comment would be quadratic.
#[derive(Default)]
struct Seen(HashSet<u64>);

impl Seen {
    fn is_new(&mut self, node: NodeId, kind: &str, text: &str) -> bool {
        !text.is_empty() && self.0.insert(self.0.hasher().hash_one((node, kind, text)))
    }
}

impl Merged {
    fn new(first: &Record, depth: u32) -> Merged {
        let mut merged = Merged {
            builder: Builder::like(first, first.start().clone()),
            depth,
            seen: Seen::default(),
            ends: BTreeMap::new(),
            shared_preface: Some(first.root().comment().to_owned()),
        };
        merged.add(first);
        merged
    }

    fn add(&mut self, game: &Record) {
        let Merged { builder, depth, seen, .. } = self;
        while builder.back() {}
        add_marks(builder, seen, game.root());
        let (mut end, mut credit) = (NodeId::ROOT, credit(game));
        builder.follow(game, |tree, node| {
            if node.action() == Action::Unplayed || tree.is_full() || !is_within(*depth, node) {
                return false;
            }
            // Programs take the main line's ending for the result of the whole file.
            if let (Action::End(ending), 0) = (node.action(), tree.node().depth()) {
                let word = endings::to_kif(ending).unwrap_or(node.text());
                let said = listed([word, node.comment()]);
                if node.depth() == 0 {
                    credit = listed([credit.as_str(), &said]);
                } else if seen.is_new(tree.node().id(), "comment", &said) {
                    tree.comment(&said);
                }
                return false;
            }
            let is_twin =
                |child: &Node| child.action() == node.action() && child.side() == node.side();
            let twin = tree.node().children().find(is_twin).map(Node::id);
            match twin {
                Some(twin) => tree.enter(twin),
                None => tree.copy_step(node),
            }
            if seen.is_new(tree.node().id(), "comment", node.comment_before()) {
                tree.comment(node.comment_before());
                if twin.is_none() && tree.node().starts_variation() {
                    tree.end_comment_before();
                }
            }
            if seen.is_new(tree.node().id(), "comment", node.comment_after()) {
                tree.comment(node.comment_after());
            }
            add_marks(tree, seen, node);
            if node.depth() == 0 {
                end = tree.node().id();
            }
            true
        });
        let preface = game.root().comment();
        self.ends.entry(end).or_default().push([credit.into(), preface.into()]);
        self.shared_preface.take_if(|shared| shared != preface);
        let own: HashSet<_> = game.tags().map(meaning).collect();
        self.builder.retain_tags(|tag| own.contains(&meaning(tag)));
    }

    fn finish(mut self) -> Record {
        let mut tree = self.builder.finish();
        tree.set_outcome(Outcome::Unknown);
        tree.problems.retain(|problem| problem.node.is_none());
        tree.set_comment(NodeId::ROOT, "", self.shared_preface.as_deref().unwrap_or_default());
        for (end, games) in &self.ends {
            let before = tree.node(*end).comment_before().to_owned();
            let mut lines = vec![tree.node(*end).comment_after()];
            for [credit, preface] in games {
                lines.push(credit);
                if self.shared_preface.is_none() && self.seen.is_new(*end, "comment", preface) {
                    lines.push(preface);
                }
            }
            lines.retain(|line| !line.is_empty());
            tree.set_comment(*end, &before, &lines.join("\n"));
        }
        tree
    }
}

/// Gives the current node those annotations, shapes and bookmarks of another that it lacks.
fn add_marks(tree: &mut Builder, seen: &mut Seen, node: Node) {
    for &annotation in node.annotations() {
        if !tree.node().annotations().contains(&annotation) {
            tree.annotate(annotation);
        }
    }
    node.shapes().iter().for_each(|&shape| tree.draw(shape));
    for name in node.bookmarks() {
        if seen.is_new(tree.node().id(), "bookmark", name) {
            tree.bookmark(name);
        }
    }
}

/// What two headers share if they say the same, whatever their formats call them.
fn meaning(tag: Tag<'_>) -> (Result<Field, &str>, &str) {
    (tag.field.ok_or(tag.name), tag.value)
}

/// `Red - Black, 1-0`, and then the game's other headers.
fn credit(game: &Record) -> String {
    let players = Side::BOTH.map(|side| game.player(side));
    let players = (players != ["", ""])
        .then(|| players.map(|name| if name.is_empty() { "?" } else { name }).join(" - "));
    let result = (game.outcome() != Outcome::Unknown).then(|| game.outcome().to_string());
    let others = game.tags().filter_map(|tag| match tag.field {
        Some(Field::First | Field::Second) => None,
        Some(Field::Event | Field::Title | Field::Date | Field::Site) => Some(tag.value.to_owned()),
        _ => Some(format!("{} {}", tag.name, tag.value)),
    });
    players.into_iter().chain(result).chain(others).collect::<Vec<_>>().join(", ")
}

fn listed(parts: [&str; 2]) -> String {
    parts.join(if parts.contains(&"") { "" } else { ", " })
}
