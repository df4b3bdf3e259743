//! Lines that were copied from a terminal with their colours.

const START: &str = "\x1b[";

/// The text without the colour codes in each line that starts with one, if it has such a line.
/// Elsewhere they are part of a name or a comment, and are kept.
pub(super) fn plain(text: &str) -> Option<String> {
    let bytes = text.as_bytes();
    let starts_line = |at: usize| at == 0 || bytes[at - 1] == b'\n';
    memchr::memchr_iter(0x1b, bytes)
        .find(|&at| starts_line(at) && past_code(&text[at..]).is_some())?;
    let mut plain = String::with_capacity(text.len());
    for mut line in text.split_inclusive('\n') {
        while let Some(rest) = past_code(line) {
            let end = rest.find('\x1b').unwrap_or(rest.len());
            plain.push_str(&rest[..end]);
            line = &rest[end..];
        }
        plain.push_str(line);
    }
    Some(plain)
}

fn past_code(text: &str) -> Option<&str> {
    text.strip_prefix(START)?
        .trim_start_matches(|ch| matches!(ch, '0'..='9' | ';'))
        .strip_prefix('m')
}
