//! Reading a text as a file of unknown format.

use qifu_core::{Node, Reader, Record, Unrecognised, Variant};

pub(crate) fn read(text: &str) -> Result<Vec<Record>, Unrecognised> {
    let mut records = Vec::new();
    Reader::new(|bytes, _| String::from_utf8_lossy(bytes).into_owned())
        .read(text.as_bytes(), &mut |record| records.push(record))?;
    Ok(records)
}

#[track_caller]
pub(crate) fn one(text: &str) -> Record {
    let mut records = read(text).unwrap_or_else(|why| panic!("{text}: {why}"));
    assert_eq!(records.len(), 1, "{text}");
    records.remove(0)
}

/// The one game of a text, which must have no problems.
#[track_caller]
pub(crate) fn clean(text: &str) -> Record {
    let record = one(text);
    assert_eq!(problems(&record), [""; 0], "{text}");
    record
}

pub(crate) fn problems(record: &Record) -> Vec<String> {
    record.problems().iter().map(ToString::to_string).collect()
}

/// The main line in USI.
pub(crate) fn moves(record: &Record) -> String {
    let played = record.root().line().filter_map(Node::played);
    played.map(|m| m.coordinates(Variant::Shogi)).collect::<Vec<_>>().join(" ")
}
