//! Giving a record's headers the names that a format has for them.

use crate::{Field, Record, Tag};

/// The headers that a format can hold, under its own names, and the names of the rest.
///
/// `name_of` is the format's word for a meaning. A header with no such word keeps its own name if
/// that `is_free`: the format would not take it for something else.
pub(crate) fn rename<'a>(
    record: &'a Record,
    name_of: impl Fn(Field) -> Option<&'static str>,
    is_free: impl Fn(&str) -> bool,
) -> (Vec<Tag<'a>>, Vec<&'a str>) {
    let (mut kept, mut lost, mut met) = (Vec::new(), Vec::new(), Vec::new());
    for tag in record.tags() {
        let is_word = tag.name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        match tag.field.and_then(&name_of) {
            Some(name) if !met.contains(&name) => {
                met.push(name);
                kept.push(Tag { name, ..tag });
            }
            _ if is_word && is_free(tag.name) => kept.push(Tag { field: None, ..tag }),
            _ => lost.push(tag.name),
        }
    }
    (kept, lost)
}
