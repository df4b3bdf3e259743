//! Completing a move that is being typed.

use qifu_core::{Action, Move, Node, Notation, Position, Square, Variant};
use unicode_normalization::UnicodeNormalization;

/// Characters that are typed for one another: each is taken as the first of its group.
const ALIKE: [&str; 23] = [
    "1一",
    "2二",
    "3三",
    "4四",
    "5五",
    "6六",
    "7七",
    "8八",
    "9九",
    "车車俥",
    "马馬傌",
    "炮砲包",
    "相象",
    "仕士",
    "帅帥将將",
    "兵卒",
    "进進",
    "后後",
    "龍竜龙",
    "玉王",
    "歩步",
    "飛飞",
    ".=",
];

/// Where the user's next move starts from.
pub(super) struct Origin<'a> {
    /// The node that it follows.
    pub(super) after: Node<'a>,
    pub(super) position: Position,
    /// The move that it takes the place of.
    pub(super) replaced: Option<Node<'a>>,
}

impl<'a> Origin<'a> {
    /// For a move at a node. Where a line has stopped, the board shows the position before the move
    /// that could not be played, so a move there corrects that one.
    pub(super) fn of(node: Node<'a>) -> Origin<'a> {
        let is_on_board = |node: &Node| matches!(node.action(), Action::Start | Action::Move(_));
        let after = node.ancestors().find(is_on_board).unwrap_or(node);
        let next = node.ancestors().find(|it| it.parent() == Some(after));
        let replaced = next.filter(|next| next.action() == Action::Unplayed);
        Origin { after, position: after.position(), replaced }
    }

    /// For a move in place of a node's, if it has one.
    pub(super) fn replacing(node: Node<'a>) -> Option<Origin<'a>> {
        match node.action() {
            Action::Move(_) => Some(Origin { replaced: Some(node), ..Origin::of(node.parent()?) }),
            _ => Some(Origin::of(node)).filter(|origin| origin.replaced.is_some()),
        }
    }

    pub(super) fn previous(&self) -> Option<Square> {
        self.after.played().map(Move::to)
    }
}

/// The legal moves at a node that start with a text in any notation, as they are written in one. With
/// `replaces`, they are those that could stand in the place of the node's move.
pub fn completions(node: Node, replaces: bool, text: &str, notation: Notation) -> Vec<String> {
    let origin =
        replaces.then(|| Origin::replacing(node)).flatten().unwrap_or_else(|| Origin::of(node));
    let write = |m| notation.write(&origin.position, m, origin.previous());
    let whole = Notation::read_any(&origin.position, text, origin.previous()).ok();
    let mut moves: Vec<(Move, String)> =
        matching(&origin, text).into_iter().map(|m| (m, write(m))).collect();
    // What is typed is most likely in the notation that is on the screen.
    moves.sort_by_key(|(m, written)| {
        whole != Some(*m) && !folded(written).starts_with(&folded(text))
    });
    moves.into_iter().map(|(_, written)| written).collect()
}

/// The move that is all of the text comes first, then the record's, then the rest.
pub(super) fn matching(origin: &Origin, text: &str) -> Vec<Move> {
    let Origin { after, position, .. } = origin;
    let (typed, previous) = (folded(text), origin.previous());
    let whole = Notation::read_any(position, text, previous).ok();
    // UCI's ranks are ICCS's with other numbers, so together they would offer two moves for one.
    let is_offered = |it: &&Notation| it.variant() == position.variant() && **it != Notation::Uci;
    let fits = |&m: &Move| {
        let in_notations = Notation::ALL.iter().filter(is_offered);
        let mut spellings =
            in_notations.map(|notation| notation.write(position, m, previous)).chain(
                (position.variant() == Variant::Shogi)
                    .then(|| Notation::Japanese.write(position, m, None)),
            );
        whole == Some(m) || spellings.any(|spelling| folded(&spelling).starts_with(&typed))
    };
    let mut moves: Vec<Move> = position.legal_moves().into_iter().filter(fits).collect();
    moves.sort_by_key(|&m| {
        (whole != Some(m), !after.children().any(|next| next.played() == Some(m)))
    });
    moves
}

fn folded(text: &str) -> String {
    let counts = |sign: &char| !sign.is_whitespace() && !"▲△▽☗☖".contains(*sign);
    let usual =
        |sign| ALIKE.iter().find(|group| group.contains(sign)).and_then(|it| it.chars().next());
    text.nfkc()
        .filter(counts)
        .map(|sign| usual(sign).unwrap_or(sign.to_ascii_lowercase()))
        .collect()
}
