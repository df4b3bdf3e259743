//! XML's entities, numeric character references, and `&nbsp;`.

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::BytesRef;

/// The character of an entity whose `&` has been read, and the text after it.
pub(crate) fn entity(text: &str) -> Option<(char, &str)> {
    let end = text.bytes().take(10).position(|byte| byte == b';')?;
    let ch = match &text[..end] {
        "nbsp" => ' ',
        // XML forbids this one, but a record's text may hold it.
        "#0" => '\0',
        number if number.starts_with('#') => {
            BytesRef::new(number.to_ascii_lowercase()).resolve_char_ref().ok()??
        }
        name => resolve_xml_entity(name)?.chars().next()?,
    };
    Some((ch, &text[end + 1..]))
}

/// A text with the characters that its entities, such as `&amp;`, stand for.
pub(crate) fn without_entities(text: &str) -> String {
    let mut parts = text.split('&');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (ch, rest) = entity(part).unwrap_or(('&', part));
        plain.push(ch);
        plain.push_str(rest);
    }
    plain
}
