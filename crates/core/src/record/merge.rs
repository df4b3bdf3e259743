use std::collections::HashMap;

use super::{Action, Builder, Field, Node, Outcome, Record};
use crate::{Position, Side};

/// Folds the games that have one start into one tree of variations.
///
/// The first game is the main line. Headers are kept where all the games agree, and each game's
/// players, result and other headers become a comment where it ends.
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
}

impl Merger {
    /// Adds a game to the tree with its start, and tells whether it is the first of a new tree.
    /// Moves that could not be played are left out of a tree of several games.
    pub fn add(&mut self, game: Record) -> bool {
        let tree = *self.by_start.entry(game.start().uncounted()).or_insert(self.trees.len());
        let is_new = tree == self.trees.len();
        if is_new {
            self.trees.push(Tree { first: game, builder: None })
        } else {
            self.trees[tree].add(&game)
        }
        is_new
    }

    /// The trees, in the order of their first games. The only problems that they can have are the
    /// [limits](crate::limits) of one game.
    pub fn finish(self) -> impl Iterator<Item = Record> {
        self.trees.into_iter().map(Tree::finish)
    }
}

struct Tree {
    first: Record,
    /// Absent until there is a second game.
    builder: Option<Builder>,
}

impl Tree {
    fn add(&mut self, game: &Record) {
        let tree = self.builder.get_or_insert_with(|| {
            let mut tree = Builder::like(&self.first, self.first.start().clone());
            fold_in(&mut tree, &self.first);
            tree
        });
        fold_in(tree, game);
        tree.retain_tags(|tag| {
            game.tags().any(|own| {
                own.value == tag.value && (own.name == tag.name || own.field == tag.field)
            })
        });
    }

    fn finish(self) -> Record {
        let Some(mut tree) = self.builder else {
            return Record { problems: Vec::new(), ..self.first };
        };
        // A shogi line's ending is its result, and the main line may still have one.
        let ending = tree.record().root().line().last().and_then(|last| match last.action() {
            Action::End(ending) => Some(ending.outcome(last.side())),
            _ => None,
        });
        tree.set_outcome(ending.unwrap_or_default());
        let mut tree = tree.finish();
        tree.problems.retain(|problem| problem.node.is_none());
        tree
    }
}

fn fold_in(tree: &mut Builder, game: &Record) {
    while tree.back() {}
    let last = game
        .root()
        .line()
        .take_while(|node| node.action() != Action::Unplayed)
        .last()
        .unwrap_or(game.root());
    let add_notes = |tree: &mut Builder, node: Node| {
        if !tree.node().comment().contains(node.comment()) {
            tree.comment(node.comment());
        }
        let is_new = |annotation: &&u8| !tree.node().annotations().contains(annotation);
        let annotations: Vec<u8> = node.annotations().iter().filter(is_new).copied().collect();
        annotations.into_iter().for_each(|annotation| tree.annotate(annotation));
        node.bookmarks().iter().for_each(|name| tree.bookmark(name));
        if let Some(credit) =
            (node == last).then(|| credit(game)).filter(|credit| !credit.is_empty())
        {
            tree.comment(&credit);
        }
    };
    add_notes(tree, game.root());
    tree.follow(game, |tree, node| {
        if node.action() == Action::Unplayed || tree.is_full() {
            return false;
        }
        let is_twin = |child: &Node| child.action() == node.action() && child.side() == node.side();
        let twin = tree.node().children().find(is_twin).map(Node::id);
        match twin {
            Some(twin) => tree.enter(twin),
            None => tree.copy_step(node),
        }
        add_notes(tree, node);
        true
    });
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
