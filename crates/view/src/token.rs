//! A record's moves and comments in the order in which a book prints them.

use std::borrow::Cow;

use qifu_core::{Action, Format, Node, Notation, Position, Record, Side, Step, Variant};

use crate::status::ending_message;
use crate::{Language, printable};

/// One item of a printed game.
#[derive(Clone, Debug)]
pub(crate) enum Token<'a> {
    /// A move, or the ending of a line.
    Move(WrittenMove<'a>),
    /// This node's [comment](Node::comment), which is not empty.
    Comment(Node<'a>),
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
}

/// A whole record as tokens. Moves are in `notation` if it is one of this game's, and otherwise as
/// the file writes them; in ICCS or Japanese where the file has only coordinates.
pub(crate) fn tokens(
    record: &Record,
    notation: Option<Notation>,
    language: Language,
) -> Vec<Token<'_>> {
    let notation = notation.filter(|notation| notation.variant() == record.variant());
    let mut tokens = Vec::from_iter(comment(record.root()));
    record.walk(|step| match step {
        Step::Open => tokens.push(Token::Open),
        Step::Close => tokens.push(Token::Close),
        Step::Node(node, before) => {
            let follows_red =
                matches!(tokens.last(), Some(Token::Move(last)) if last.node.side() == Side::First);
            tokens.push(Token::Move(WrittenMove {
                node,
                number: number(node, before, follows_red),
                text: match node.action() {
                    Action::End(ending) if node.text().is_empty() => {
                        language.say(ending_message(ending)).into()
                    }
                    _ => text(node, before, notation),
                },
                annotations: annotations(node),
            }));
            tokens.extend(comment(node));
        }
    });
    tokens
}

/// The notation to show where none is chosen, if not the file's own: moves as the reader's fellow
/// players write them.
pub fn usual_notation(record: &Record, language: Language) -> Option<Notation> {
    let is_western = matches!(record.format(), Format::Psn | Format::ShogiPgn);
    match (record.variant(), language) {
        (Variant::Xiangqi, Language::Simplified) => Some(Notation::Chinese),
        (Variant::Xiangqi, Language::Traditional) => Some(Notation::Traditional),
        (Variant::Xiangqi, _) => None,
        (Variant::Shogi, _) if is_western && language != Language::English => {
            Some(Notation::Japanese)
        }
        (Variant::Shogi, _) => readable_notation(record),
    }
}

/// The notation that players write, where the file's own is meant for machines.
pub(crate) fn readable_notation(record: &Record) -> Option<Notation> {
    match (record.variant(), record.format()) {
        (Variant::Xiangqi, _) => {
            let first = record.root().next().map_or("", Node::text);
            is_coordinates(first).then_some(Notation::Chinese)
        }
        // A snippet's labels are its author's own words.
        (_, Format::Ki2 | Format::Psn | Format::ShogiPgn | Format::ShogiBoard) => None,
        _ => Some(Notation::Japanese),
    }
}

/// Whether a xiangqi move's text is nothing but squares, as `h2e2`, `H2-E2` and `7747` are.
fn is_coordinates(text: &str) -> bool {
    let count = |test: fn(&u8) -> bool| text.bytes().filter(test).count();
    let (letters, digits) = (count(u8::is_ascii_alphabetic), count(u8::is_ascii_digit));
    let has_two_squares = letters == 2 && text.as_bytes()[1].is_ascii_digit() && digits >= 2;
    text.is_ascii() && (letters == 0 || has_two_squares)
}

/// The notation of an opening tree's moves where none is chosen.
pub fn tree_notation(variant: Variant, language: Language) -> Notation {
    match (variant, language) {
        (Variant::Shogi, _) => Notation::Japanese,
        (_, Language::Traditional) => Notation::Traditional,
        _ => Notation::Chinese,
    }
}

fn comment(node: Node<'_>) -> Option<Token<'_>> {
    (!node.comment().trim().is_empty()).then_some(Token::Comment(node))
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
