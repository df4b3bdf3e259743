//! A record's moves as a sheet writes them.

use std::fmt::Write;

use qifu_core::{Node, Notation, Position, Record, Side, Step, Variant};

use crate::html;

/// A move of the main line. Its texts are HTML.
pub(super) struct Entry<'a> {
    pub(super) node: Node<'a>,
    /// The round in xiangqi, and the ply in shogi.
    pub(super) number: u32,
    pub(super) text: String,
    /// Each line that could be played in its place, as running text.
    pub(super) variations: Vec<String>,
}

/// The main line, without its ending. `is_commented` keeps the variations' comments.
pub(super) fn main_line(record: &Record, notation: Notation, is_commented: bool) -> Vec<Entry<'_>> {
    let mut entries: Vec<Entry> = Vec::new();
    let (mut depth, mut variation, mut follows_red) = (0, String::new(), false);
    record.walk(|step| match step {
        Step::Open => {
            variation.push_str(brackets(depth)[0]);
            (depth, follows_red) = (depth + 1, false);
        }
        Step::Close if depth > 1 => {
            variation.truncate(variation.trim_end().len());
            variation.push_str(brackets(depth - 1)[1]);
            (depth, follows_red) = (depth - 1, false);
        }
        Step::Close => {
            let line = std::mem::take(&mut variation);
            if let Some(entry) = entries.last_mut().filter(|_| !line.is_empty()) {
                entry.variations.push(line.trim_end().to_owned());
            }
            depth = 0;
        }
        Step::Node(node, before) => {
            let (number, text) = (before.move_number(), written(node, before, notation));
            if depth == 0 && !is_ending(node) {
                entries.push(Entry { node, number, text, variations: Vec::new() });
            } else if depth > 0 {
                if !is_ending(node) {
                    variation += &running(record.variant(), node, number, &text, follows_red);
                    variation.push(' ');
                }
                follows_red = node.side() == Side::First;
                if is_commented && !node.prose().trim().is_empty() {
                    _ = write!(variation, "<small>{}</small> ", html::text(&node.prose()));
                    follows_red = false;
                }
            }
        }
    });
    entries
}

/// What sets a variation off from a line that is so deep. A column has room for only a few indents.
fn brackets(depth: usize) -> [&'static str; 2] {
    match depth {
        0 => ["", ""],
        1..=5 => [r#"<span class="variation">"#, "</span>"],
        _ => ["(", ") "],
    }
}

pub(super) fn is_ending(node: Node) -> bool {
    matches!(node.action(), qifu_core::Action::End(_))
}

/// A move in running text: after its number, unless the move just before it makes that plain.
pub(super) fn running(
    variant: Variant,
    node: Node,
    number: u32,
    text: &str,
    follows_red: bool,
) -> String {
    match (variant, node.side()) {
        (Variant::Xiangqi, Side::First) => format!("<b>{number}. {text}</b>"),
        (Variant::Xiangqi, Side::Second) if !follows_red => format!("<b>{number}… {text}</b>"),
        (Variant::Shogi, _) if node.starts_variation() => format!("<b>{number}. {text}</b>"),
        _ => format!("<b>{text}</b>"),
    }
}

/// A move that could not be played is struck out, in the file's own words.
fn written(node: Node, before: &Position, notation: Notation) -> String {
    let Some(played) = node.played() else { return format!("<s>{}</s>", html::text(node.text())) };
    let mark = match (before.variant(), node.side()) {
        (Variant::Xiangqi, _) => "",
        (Variant::Shogi, Side::First) => "▲",
        (Variant::Shogi, Side::Second) => "△",
    };
    let previous = node.parent().and_then(Node::played).map(|last| last.to());
    let judgement =
        |&nag: &u8| ["", "!", "?", "!!", "??", "!?", "?!"].get(usize::from(nag)).copied();
    let judgements: String = node.annotations().iter().filter_map(judgement).collect();
    format!("{mark}{}{judgements}", html::text(&notation.write(before, played, previous)))
}
