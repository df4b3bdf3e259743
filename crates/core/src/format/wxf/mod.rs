//! The WXF text file: lines that start with a keyword, then moves between `START{` and `}END`.
//!
//! It is PGN in other words, so it is put into PGN's, line for line, and read as that.

use super::pgn;
use crate::text::{Lines, trim};
use crate::{Format, Place, Record, Severity};

const START: &str = "START{";
const END: &str = "}END";

/// The keywords that PGN has another word for, or spells in its own way.
const KEYWORDS: [(&str, &str); 5] =
    [("GAME", "Title"), ("RED", "Red"), ("BLACK", "Black"), ("DATE", "Date"), ("EVENT", "Event")];

pub(super) fn sniff(text: &str) -> bool {
    let mut lines = Lines::new(text, 1).map(|(_, line)| trim(line)).filter(|line| !line.is_empty());
    match lines.next() {
        Some(first) if keyword(first) == Some(("FORMAT", "WXF")) => true,
        Some(first) if keyword(first).is_some() || first.starts_with("/*") => {
            lines.take(40).any(|line| line.starts_with(START))
        }
        first => first.is_some_and(|line| line.starts_with(START)),
    }
}

pub(super) fn read(text: &str, first_line: u64, found: &mut dyn FnMut(Record)) {
    let mut translation = Translation::default();
    let mut last_line = first_line;
    for (number, line) in Lines::new(text, first_line) {
        translation.add_line(line);
        last_line = number;
    }
    let mut last = None;
    pgn::read_as(Format::Wxf, &translation.pgn, first_line, &mut |record| {
        last.replace(record).into_iter().for_each(&mut *found);
    });
    if let Some(mut record) = last {
        if translation.is_in_moves {
            let cause = format_args!("the file ends before {END}");
            record.report(Place::Line(last_line), Severity::Error, cause);
        }
        found(record);
    }
}

/// The word in capitals that starts a line, and the rest.
fn keyword(line: &str) -> Option<(&str, &str)> {
    let (word, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_uppercase()))
        .then(|| (word, trim(value)))
}

#[derive(Default)]
struct Translation {
    pgn: String,
    is_in_moves: bool,
    is_in_comment: bool,
}

impl Translation {
    fn add_line(&mut self, line: &str) {
        match keyword(trim(line)).filter(|_| !self.is_in_moves && !self.is_in_comment) {
            Some((word, value)) => self.add_header(word, value),
            None => self.add_text(line),
        }
        self.pgn.push('\n');
    }

    fn add_header(&mut self, word: &str, value: &str) {
        let name =
            KEYWORDS.iter().find(|(known, _)| *known == word).map_or(word, |&(_, name)| name);
        let mut add = |name: &str, value: &str| self.pgn.extend(["[", name, " \"", value, "\"]"]);
        if matches!(word, "RED" | "BLACK") {
            let mut parts = value.split(';').map(trim);
            add(name, parts.next().unwrap_or_default());
            let (ratings, others): (Vec<_>, Vec<_>) =
                parts.filter(|part| !part.is_empty()).partition(|part| part.parse::<u16>().is_ok());
            add(&format!("{name}Elo"), ratings.first().unwrap_or(&""));
            add(&format!("{name}Details"), &others.join("; "));
        } else {
            add(name, value);
        }
    }

    fn add_text(&mut self, mut rest: &str) {
        while let Some(ch) = rest.chars().next() {
            let markers: &[(&str, &str)] = if self.is_in_comment {
                &[("*/", "}"), ("{", "｛"), ("}", "｝")]
            } else {
                &[("/*", "{"), (START, " "), (END, " * ")]
            };
            let own = &rest[..ch.len_utf8()];
            let (taken, put) = markers
                .iter()
                .copied()
                .find(|(wxf, _)| rest.starts_with(wxf))
                .unwrap_or((own, own));
            match taken {
                "/*" | "*/" => self.is_in_comment = taken == "/*",
                START | END => self.is_in_moves = taken == START,
                _ => {}
            }
            self.pgn.push_str(put);
            rest = &rest[taken.len()..];
        }
    }
}
