use super::{Action, Builder, Field, Node, Outcome, Record};
use crate::{Position, Side};

/// Folds games with one start into one tree of variations.
///
/// The first game is the main line. Headers are kept where all the games agree, and each game's
/// players, result, event and date become a comment where it ends.
///
/// ```
/// use qifu_core::{Format, Merger};
///
/// let games = Format::Pgn.read("1. h2e2 h9g7 1-0\n1. h2e2 h7e7 0-1");
/// let mut merger = Merger::new(games[0].clone());
/// assert!(merger.add(&games[1]));
/// let tree = merger.finish();
/// assert_eq!(tree.at_ply(1).children().count(), 2);
/// ```
pub struct Merger {
    first: Record,
    /// The tree, once there is a second game.
    tree: Option<Builder>,
}

impl Merger {
    /// Starts with the game that will be the main line.
    pub fn new(first: Record) -> Merger {
        Merger { first, tree: None }
    }

    /// The position that every game must start from.
    pub fn start(&self) -> &Position {
        self.first.start()
    }

    /// Adds a game, unless it has another start. Moves that could not be played are left out.
    pub fn add(&mut self, game: &Record) -> bool {
        if game.variant() != self.first.variant() || !game.start().repeats(self.start()) {
            return false;
        }
        let tree = self.tree.get_or_insert_with(|| {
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
        true
    }

    /// The tree. Its only possible problems are the [limits](crate::limits) of one game.
    pub fn finish(self) -> Record {
        let Some(mut tree) = self.tree else { return self.first };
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

/// `Red - Black, 1-0, Event, Date`, less what the game does not say.
fn credit(game: &Record) -> String {
    let players = Side::BOTH.map(|side| game.player(side));
    let players = if players == ["", ""] { String::new() } else { players.join(" - ") };
    let result = if game.outcome() == Outcome::Unknown { "" } else { game.outcome().as_str() };
    let parts = [players.as_str(), result, game.event(), game.field(Field::Date)];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
}
