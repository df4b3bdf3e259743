//! Every message in the source has an entry.

use std::fs;

use super::{crates, files_under};
use crate::Language;
use crate::translation::template::{self, Hole, Part};
use crate::translation::{catalogue, causes};

const CRATES: [&str; 9] =
    ["core", "engine", "files", "store", "render", "settings", "app", "cli", "tui/src/error.rs"];

/// Files whose prose is for matching, for other programs, or for the help.
const OTHER_FILES: &[&str] = &[
    "calendar.rs",
    "completions/mod.rs",
    "engine_comments.rs",
    "header_names.rs",
    "language/help.rs",
    "man.rs",
    "names.rs",
    "tests.rs",
    "typescript.rs",
];

/// How the strings start that look like messages and are none, or are a part of one that has an entry.
const OTHER_STRINGS: &[&str] = &[
    "Examples:",
    "setoption ",
    "position {kind}",
    "go ",
    "info string",
    "id name",
    "unknown command",
    "var xiangqi",
    "[%eval ",
    "header initial preset",
    "left out",
    "not read",
    "passed over",
    "show as ",
    "SQLite format",
    "the file ends before </",
    "say what to make",
    "SELECT ",
    "INSERT ",
    "DELETE ",
    "UPDATE ",
    "PRAGMA ",
    "CREATE ",
    "; --force",
    "; give --notation",
    "in the file",
    "on the site's page",
    "the temporary folder",
    "another variant",
    "from position",
    "Chinese Chess",
    "Shogi Wars",
    "1/2-1/2 ½-½",
    "zip 7z",
    "htm html",
    "light dark",
    "byte {",
    "sfen {",
    "version = ",
    "{line} moves {}",
    "two characters share",
];

/// The string literals of some Rust, but for those of attributes, `expect`, raw strings and tests.
fn literals(source: &str) -> Vec<String> {
    let mut rest = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let mut found = Vec::new();
    while let Some(at) = rest.find(['"', '\'', '/']) {
        let (before, from) = rest.split_at(at);
        let after = |end: &str| from[1..].split_once(end).map_or("", |(_, after)| after);
        rest = match from.as_bytes() {
            [b'/', b'/', ..] => after("\n"),
            [b'\'', b'\\', ..] => &from[3..],
            [b'\'', b'"', b'\'', ..] => &from[3..],
            [b'"', ..] if before.ends_with("r#") => after("\"#"),
            [b'"', ..] => {
                let (text, after) = string(&from[1..]);
                let is_for_programmers = ["expect(", "reason =", "note ="]
                    .iter()
                    .any(|lead| before.trim_end().ends_with(lead));
                found.extend((!is_for_programmers).then_some(text));
                after
            }
            _ => &from[1..],
        };
    }
    found
}

/// A string's value, and the source after its closing quote.
fn string(source: &str) -> (String, &str) {
    let (mut text, mut characters) = (String::new(), source.chars());
    loop {
        match characters.next() {
            None | Some('"') => return (text, characters.as_str()),
            Some('\\') => match characters.next() {
                Some('\n') => characters = characters.as_str().trim_start().chars(),
                Some('n') => text.push('\n'),
                other => text.extend(other),
            },
            Some(other) => text.push(other),
        }
    }
}

/// A format string's words, and a hole for each `{…}`.
fn parts(format: &str) -> Vec<Part<'_>> {
    let mut pieces = format.split('{');
    let first = pieces.next().map(Part::Words);
    let rest = pieces.flat_map(|piece| {
        [Part::Hole(0, Hole::Text), Part::Words(piece.split_once('}').map_or(piece, |it| it.1))]
    });
    first.into_iter().chain(rest).filter(|part| !matches!(part, Part::Words(""))).collect()
}

fn is_prose(text: &str) -> bool {
    let is_word = |word: &str| {
        let word = word.trim_end_matches([',', ':', ';', '.']);
        word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_lowercase())
    };
    let is_markup = text.contains(['\n', '\t']) || text.contains("=\"") || text.starts_with('<');
    // A keyword that a reader looks for has a space at its edge.
    text.contains(' ') && text.trim() == text && !is_markup && text.split(' ').any(is_word)
}

fn lacks_entry(literal: &str) -> bool {
    let cause = causes(literal).next().map_or(literal, |(_, cause)| cause);
    let cause = cause.strip_prefix("{}: ").unwrap_or(cause).replace("}}", "}").replace("{{}", "{}");
    let parts = parts(&cause);
    let gives = |entry: &catalogue::Entry| {
        template::values(&parts, entry.words(Language::English), |_| false).is_some()
    };
    is_prose(&cause)
        && !OTHER_STRINGS.iter().any(|start| cause.starts_with(start))
        && !catalogue::entries().any(gives)
}

#[test]
fn every_message_in_the_source_has_an_entry() {
    let (mut messages, mut lacking) = (0, Vec::new());
    for path in CRATES.iter().flat_map(|name| files_under(&crates().join(name))) {
        let is_source = path.extension().is_some_and(|ending| ending == "rs")
            && path.strip_prefix(crates()).unwrap().iter().nth(1).is_some_and(|it| it == "src");
        if is_source && !OTHER_FILES.iter().any(|name| path.ends_with(name)) {
            let found = literals(&fs::read_to_string(&path).unwrap().replace('\r', ""));
            messages += found.iter().filter(|text| is_prose(text)).count();
            let new = found.iter().filter(|text| lacks_entry(text));
            lacking.extend(new.map(|text| format!("{}: {text}", path.display())));
        }
    }
    assert!(messages > 300, "only {messages} messages were found");
    assert!(lacking.is_empty(), "add these to the catalogue:\n{}", lacking.join("\n"));
}

#[test]
fn a_new_message_is_noticed() {
    let source = r#"// "a comment"
        let quote = '"'; warn(format_args!("{path}: error: the {} is \
            \"lost\""), "the file is empty");"#;
    let lacking: Vec<_> = literals(source).into_iter().filter(|text| lacks_entry(text)).collect();
    assert_eq!(lacking, ["{path}: error: the {} is \"lost\""]);
}
