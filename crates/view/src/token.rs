//! A record's moves and comments in the order in which a book prints them.

use std::borrow::Cow;

use qifu_core::{Action, Ending, Node, NodeId, Notation, Position, Record, Side, Step, Variant};

use crate::status::{ending_message, server_cause};
use crate::{Language, printable};

/// One item of a printed game.
#[derive(Clone, Debug)]
pub(crate) enum Token<'a> {
    /// A move, or the ending of a line.
    Move(WrittenMove<'a>),
    /// A node, and its comment, which is not empty.
    Comment(Node<'a>, Cow<'a, str>),
    /// This node's bookmarks, of which it has some.
    Bookmarks(Node<'a>),
    /// A variation begins.
    Open,
    /// A variation ends.
    Close,
}

/// A move as it is printed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub(crate) struct WrittenMove<'a> {
    /// Its place in the record.
    pub node: Node<'a>,
    /// `12.` or `12…` in xiangqi, `23` in shogi; empty for Black's reply straight after Red's move.
    pub number: String,
    /// The move, [`printable`], after `▲` or `△` in shogi.
    pub text: Cow<'a, str>,
    /// Its annotations, such as `!?`.
    pub annotations: String,
    /// Whether it stands for a folded variation that has more to show.
    pub hides_more: bool,
}

/// Which of a record's moves a list shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unfolded {
    /// Every one.
    All,
    /// The main line and the variations that this node lies in. Of the variations that branch from
    /// those, the first move.
    Around(NodeId),
    /// Only the moves that lead to this node, as one line.
    UpTo(NodeId),
}

/// A record as tokens. Moves are in `notation` if it is one of this game's, and otherwise as the
/// file writes them; in ICCS or Japanese where the file has only coordinates.
pub(crate) fn tokens(
    record: &Record,
    notation: Option<Notation>,
    unfolded: Unfolded,
    hides_analysis: bool,
    language: Language,
) -> Vec<Token<'_>> {
    let notes = |node| notes(node, hides_analysis);
    let notation = notation.filter(|notation| notation.variant() == record.variant());
    let mut leads_there = vec![unfolded == Unfolded::All; record.node_count()];
    if let Unfolded::Around(id) | Unfolded::UpTo(id) = unfolded {
        record.node(id).ancestors().for_each(|node| leads_there[node.id().index()] = true);
    }
    let is_one_line = matches!(unfolded, Unfolded::UpTo(_));
    let mut tokens = Vec::from_iter(notes(record.root()));
    // How many brackets are open since a folded variation began.
    let mut folded = 0;
    record.walk(|step| match step {
        Step::Open | Step::Close if is_one_line => {}
        Step::Open if folded > 0 => folded += 1,
        Step::Open => tokens.push(Token::Open),
        Step::Close if folded > 1 => folded -= 1,
        Step::Close => {
            folded = 0;
            tokens.push(Token::Close);
        }
        Step::Node(node, _) if folded > 0 || (is_one_line && !leads_there[node.id().index()]) => {}
        Step::Node(node, before) => {
            let follows_red =
                matches!(tokens.last(), Some(Token::Move(last)) if last.node.side() == Side::First);
            let folds = node.starts_variation() && !leads_there[node.id().index()];
            tokens.push(Token::Move(WrittenMove {
                node,
                number: number(node, before, follows_red),
                text: written(node, before, notation, language),
                annotations: annotations(node),
                hides_more: folds && (node.next().is_some() || notes(node).next().is_some()),
            }));
            tokens.extend(notes(node).filter(|_| !folds));
            folded = usize::from(folds);
        }
    });
    tokens
}

/// Each move that can follow a node as a list writes it, given the position after that node.
pub fn next_moves(
    node: Node,
    position: &Position,
    notation: Option<Notation>,
    language: Language,
) -> Vec<String> {
    let notation = notation.filter(|notation| notation.variant() == position.variant());
    node.children()
        .map(|next| format!("{}{}", written(next, position, notation, language), annotations(next)))
        .collect()
}

fn written<'a>(
    node: Node<'a>,
    before: &Position,
    notation: Option<Notation>,
    language: Language,
) -> Cow<'a, str> {
    if let Some(cause) = server_cause(node) {
        return language.say(cause).into();
    }
    match node.action() {
        // A word such as `%TORYO` is the file's, and not a player's.
        Action::End(ending)
            if node.text().is_empty()
                || (notation.is_some() && node.text().is_ascii() && ending != Ending::Other) =>
        {
            language.say(ending_message(ending)).into()
        }
        _ => text(node, before, notation),
    }
}

fn notes(node: Node<'_>, hides_analysis: bool) -> impl Iterator<Item = Token<'_>> {
    let bookmarks = (!node.bookmarks().is_empty()).then_some(Token::Bookmarks(node));
    let comment = if hides_analysis { node.prose() } else { node.comment().into() };
    bookmarks
        .into_iter()
        .chain((!comment.trim().is_empty()).then_some(Token::Comment(node, comment)))
}

pub(crate) fn number(node: Node, before: &Position, follows_red: bool) -> String {
    let number = before.move_number();
    match (before.variant(), node.side()) {
        (Variant::Shogi, _) => number.to_string(),
        (Variant::Xiangqi, Side::First) => format!("{number}."),
        (Variant::Xiangqi, Side::Second) if follows_red => String::new(),
        (Variant::Xiangqi, Side::Second) => format!("{number}…"),
    }
}

pub(crate) fn text<'a>(
    node: Node<'a>,
    before: &Position,
    notation: Option<Notation>,
) -> Cow<'a, str> {
    let is_shogi = before.variant() == Variant::Shogi;
    let own = node.text().trim_start_matches(['▲', '△', '▽', '☗', '☖']);
    let text = match node.action() {
        Action::End(_) => return printable(own),
        Action::Move(m) if notation.is_some() || own.is_empty() => {
            let usual = if is_shogi { Notation::Japanese } else { Notation::Iccs };
            let previous = node.parent().and_then(Node::played).map(|m| m.to());
            notation.unwrap_or(usual).write(before, m, previous).into()
        }
        _ => printable(own),
    };
    if is_shogi { format!("{}{text}", side_mark(node.side())).into() } else { text }
}

pub(crate) fn side_mark(side: Side) -> char {
    if side == Side::First { '▲' } else { '△' }
}

pub(crate) fn annotations(node: Node) -> String {
    node.annotations().iter().map(|&nag| annotation(nag)).collect()
}

fn annotation(nag: u8) -> Cow<'static, str> {
    Cow::Borrowed(match nag {
        1 => "!",
        2 => "?",
        3 => "!!",
        4 => "??",
        5 => "!?",
        6 => "?!",
        10 => " =",
        13 => " ∞",
        14 => " +=",
        15 => " =+",
        16 => " ±",
        17 => " ∓",
        18 => " +-",
        19 => " -+",
        _ => return format!(" ${nag}").into(),
    })
}
