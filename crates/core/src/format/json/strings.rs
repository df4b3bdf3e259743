//! JSON's strings, as programs write them and as people type them.

use std::borrow::Cow;
use std::fmt::Write;

use json_event_parser::{JsonEvent, LowLevelJsonParser, WriterJsonSerializer};

/// The content of the string that a text starts with, if it is valid.
fn parse(text: &str) -> Option<Cow<'_, str>> {
    match LowLevelJsonParser::new().parse_next(text.as_bytes(), true).event? {
        Ok(JsonEvent::String(content)) => Some(content),
        _ => None,
    }
}

/// Whether the string that a text starts with breaks JSON's rules.
pub(super) fn is_bad_string(text: &str) -> bool {
    parse(text).is_none()
}

/// The content of a string. A raw line end or tab, or a backslash that escapes nothing, stands for itself.
pub(super) fn unquoted(token: &str) -> Cow<'_, str> {
    let content = &token[1..token.len() - 1];
    if !content.contains('\\') {
        return content.into();
    }
    let leniently = || Some(parse(&repaired(token))?.into_owned().into());
    parse(token).or_else(leniently).unwrap_or(content.into())
}

fn repaired(token: &str) -> String {
    let (mut json, mut chars) = (String::new(), token.chars());
    while let Some(ch) = chars.next() {
        match ch {
            '\\' => {
                let rest = chars.as_str();
                // The longest escape is a surrogate pair.
                let escape = [1, 5, 11]
                    .into_iter()
                    .filter_map(|length| rest.get(..length))
                    .find(|escape| !is_bad_string(&format!("\"\\{escape}\"")));
                json.extend(["\\", escape.unwrap_or("\\")]);
                chars = rest[escape.map_or(0, str::len)..].chars();
            }
            ..' ' => _ = write!(json, "\\u{:04x}", u32::from(ch)),
            _ => json.push(ch),
        }
    }
    json
}

/// A text as a JSON string.
pub(crate) fn quoted(text: &str) -> String {
    let mut json = Vec::new();
    // Writing to memory cannot fail.
    _ = WriterJsonSerializer::new(&mut json).serialize_event(JsonEvent::String(text.into()));
    String::from_utf8_lossy(&json).into_owned()
}
