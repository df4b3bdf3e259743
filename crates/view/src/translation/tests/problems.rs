//! Every problem of the test cases, whole or damaged, is translated to its last part.

use std::collections::BTreeSet;
use std::fs;

use qifu_core::{Format, Reader, Record, Writer};

use super::{crates, files_under};
use crate::translation::catalogue;
use crate::translation::template::Hole;

/// Whether a message is known, and so are the messages in it. A format's title needs no entry.
fn is_known(english: &str) -> bool {
    let is_whole = |(_, values): (_, Vec<(Hole, &str)>)| {
        values.iter().all(|&(hole, value)| hole != Hole::Message || is_known(value))
    };
    Format::ALL.iter().any(|format| format.title() == english)
        || catalogue::find(english).is_some_and(is_whole)
}

/// A text as it is, cut short, and with a character or a line lost, changed or repeated.
fn damaged(text: &str) -> Vec<String> {
    let starts: Vec<usize> = text.char_indices().map(|(at, _)| at).collect();
    let mut texts = vec![text.to_owned()];
    for pair in starts.windows(2).step_by(starts.len() / 12 + 1) {
        let (before, after) = (&text[..pair[0]], &text[pair[1]..]);
        let (line, rest) = after.split_once('\n').unwrap_or((after, ""));
        texts.push(before.to_owned());
        texts.extend(["", "3", "五", "("].map(|other| format!("{before}{other}{after}")));
        texts.extend([format!("{before}\n{rest}"), format!("{before}{line}\n{line}\n{rest}")]);
    }
    texts
}

fn what_writers_say(record: &Record) -> impl Iterator<Item = String> {
    Format::ALL.iter().flat_map(|&format| match Writer::new(format).write(record) {
        Ok(written) => written.losses.iter().map(ToString::to_string).collect(),
        Err(why) => vec![why.to_string()],
    })
}

#[test]
fn every_problem_and_loss_of_the_cases_is_known() {
    let reader = Reader::new(|bytes, _| String::from_utf8_lossy(bytes).into_owned());
    let mut causes = BTreeSet::new();
    for path in files_under(&crates().join("core/tests/cases")) {
        let Ok(text) = fs::read_to_string(path) else { continue };
        _ = reader.read(text.as_bytes(), &mut |record| causes.extend(what_writers_say(&record)));
        for text in damaged(&text) {
            let read = reader.read(text.as_bytes(), &mut |record| {
                causes.extend(record.problems().iter().map(|problem| problem.cause.clone()));
            });
            causes.extend(read.err().map(|why| why.to_string()));
        }
    }
    assert!(causes.len() > 500, "only {} causes were met", causes.len());
    causes.retain(|cause| !is_known(cause));
    assert!(causes.is_empty(), "the catalogue lacks {causes:#?}");
}
