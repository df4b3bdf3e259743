//! Files that are no records, though parts of them look like one.

use super::usi::is_book_entry;
use crate::text::{Lines, is_wordlike, trim};

/// What starts a line of a program, in the languages that people write xiangqi and shogi tools in.
const CODE: [&str; 24] = [
    "#!",
    "#include",
    "#pragma ",
    "#define ",
    "#ifndef ",
    "<?php",
    "\"\"\"",
    "'''",
    "'use strict'",
    "\"use strict\"",
    "import ",
    "from ",
    "def ",
    "class ",
    "package ",
    "using ",
    "namespace ",
    "function ",
    "const ",
    "let ",
    "var ",
    "export ",
    "use ",
    "fn ",
];

/// What a text seems to be, judged by how it starts.
pub(super) fn kind(start: &str) -> Option<&'static str> {
    match start.as_bytes().first()? {
        b'<' if root_element(start) == Some("svg") => Some("an SVG picture"),
        b'#' | b's' if is_book(start) => Some("an engine's opening book"),
        b'[' | b';' | b'#' if is_settings(start) => Some("a program's settings"),
        0x80.. => None,
        _ => is_code(start).then_some("a program's source code"),
    }
}

/// The name of an XML text's first element.
fn root_element(start: &str) -> Option<&str> {
    let mut rest = start;
    loop {
        let tag = &rest[rest.find('<')? + 1..];
        match tag.strip_prefix("!--") {
            Some(comment) => rest = comment.split_once("-->")?.1,
            None if tag.starts_with(['?', '!']) => rest = tag,
            None => {
                return tag
                    .split(|ch: char| ch.is_whitespace() || ch == '>')
                    .next()?
                    .rsplit(':')
                    .next();
            }
        }
    }
}

/// The first lines that are neither blank nor comments.
fn statements(start: &str) -> impl Iterator<Item = &str> {
    let is_comment = |line: &str| {
        ["#", ";", "//", "/*", "*"].iter().any(|marker| line.starts_with(marker))
            && !CODE.iter().any(|word| line.starts_with(word))
    };
    let lines = Lines::new(start, 0).take(60).map(|(_, line)| trim(line));
    lines.filter(move |line| !line.is_empty() && !is_comment(line))
}

fn is_book(start: &str) -> bool {
    let mut lines = statements(start);
    start.starts_with("#YANEURAOU-DB")
        || (lines.next().is_some_and(|line| line.starts_with("sfen "))
            && lines.next().is_some_and(is_book_entry))
}

fn is_settings(start: &str) -> bool {
    let is_section =
        |line: &str| line.starts_with('[') && line.ends_with(']') && !line.contains('"');
    let mut lines = statements(start);
    lines.next().is_some_and(is_section)
        && lines.find(|line| !is_section(line)).is_some_and(|line| assigned(line).is_some())
}

fn is_code(start: &str) -> bool {
    statements(start).next().is_some_and(|line| {
        let has_syntax = line.contains(['(', '{', '=', ';', '"', '\'', '<', '/'])
            || line.ends_with(':')
            || line.split(' ').take(3).any(|word| word == "import")
            || line.starts_with('#')
            || line.starts_with("package ");
        let is_prose = line.starts_with("from ") && !line.contains(" import ");
        (has_syntax && !is_prose && CODE.iter().any(|word| line.starts_with(word)))
            || assigned(line).is_some_and(|value| value.starts_with(['"', '\'', '[', '{', '(']))
    })
}

/// The value in `name = value`.
fn assigned(line: &str) -> Option<&str> {
    let (name, value) = line.split_once('=')?;
    let is_name = |ch: char| is_wordlike(ch) || "_-. \\".contains(ch);
    (!name.is_empty() && name.chars().all(is_name)).then(|| trim(value))
}
