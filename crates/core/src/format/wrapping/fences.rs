//! Records in Markdown's fenced blocks, such as Obsidian's blocks named `xiangqi`.

use std::ops::Range;

use super::part::Part;
use crate::format::detect::text_format;
use crate::format::{Format, Unrecognised};
use crate::text::trim;

/// What a block that may hold a record is named, besides a format's file extension.
const NAMES: [&str; 8] = ["", "text", "txt", "plain", "plaintext", "shogi", "json", "xml"];

/// The options of a `xiangqi` block.
const OPTIONS: [&str; 4] = ["r", "rotated", "p", "protected"];

struct Block {
    name: String,
    /// The lines between the fences.
    lines: Range<usize>,
}

pub(super) fn is_in(text: &str) -> bool {
    let mut chars = memchr::memchr2_iter(b'`', b'~', text.as_bytes());
    chars.any(|at| text[at..].starts_with("```") || text[at..].starts_with("~~~"))
}

/// Whether a text has a block named `xiangqi`.
pub(super) fn is_notebook(text: &str) -> bool {
    text.contains("```xiangqi")
}

pub(super) fn is_fence(line: &str) -> bool {
    fence(line).is_some()
}

/// A line's fence, and the block's name.
fn fence(line: &str) -> Option<(&str, &str)> {
    let line = trim(line);
    let ch = line.chars().next().filter(|ch| "`~".contains(*ch))?;
    let (fence, name) = line.split_at(line.len() - line.trim_start_matches(ch).len());
    (fence.len() >= 3 && !name.contains(ch)).then(|| (fence, trim(name)))
}

fn blocks(lines: &[&str]) -> Vec<Block> {
    let (mut blocks, mut at) = (Vec::new(), 0);
    while at < lines.len() {
        if let Some((opening, name)) = fence(lines[at]) {
            let closes = |line: &&str| {
                fence(line).is_some_and(|(own, name)| own.starts_with(opening) && name.is_empty())
            };
            let inside = &lines[at + 1..];
            let end = at + 1 + inside.iter().position(closes).unwrap_or(inside.len());
            let name = name.split_whitespace().next().unwrap_or_default().to_ascii_lowercase();
            blocks.push(Block { name, lines: at + 1..end });
            at = end;
        }
        at += 1;
    }
    blocks
}

/// The blocks that hold records. There are none if the fences stand inside a record.
pub(super) fn parts(lines: &[&str]) -> Vec<Result<Part, Unrecognised>> {
    let blocks = blocks(lines);
    let Some(first) = blocks.first() else { return Vec::new() };
    let is_notebook = blocks.iter().any(|block| block.name == "xiangqi");
    let above = lines[..first.lines.start - 1].join("\n");
    if text_format(&above).is_ok() && (!is_notebook || above.starts_with('[')) {
        return Vec::new();
    }
    let may_hold_record = |block: &&Block| match block.name.as_str() {
        "xiangqi" => true,
        name => Format::from_ending(name).is_some() || (!is_notebook && NAMES.contains(&name)),
    };
    blocks
        .iter()
        .filter(may_hold_record)
        .map(|block| part(block, &lines[block.lines.clone()]))
        .collect()
}

fn part(block: &Block, lines: &[&str]) -> Result<Part, Unrecognised> {
    let (start, length) = (block.lines.start, lines.len());
    if block.name != "xiangqi" {
        return Part::new(lines.join("\n"), start, length);
    }
    let text = lines.iter().map(|line| if is_option(line) { "" } else { line });
    let mut text = text.collect::<Vec<_>>().join("\n");
    if trim(&text).is_empty() {
        text = crate::xiangqi::START.fen();
    }
    // Its name says that it is a game, however few its moves.
    Ok(Part {
        format: Format::Pgn,
        text,
        lines_before: start as u64,
        length,
        prose: Default::default(),
    })
}

fn is_option(line: &str) -> bool {
    let is_among =
        |text: &str, words: &[&str]| words.iter().any(|own| trim(text).eq_ignore_ascii_case(own));
    line.split_once([':', '：']).is_some_and(|(name, value)| {
        is_among(name, &OPTIONS) && is_among(value, &["true", "false"])
    })
}
