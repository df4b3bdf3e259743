//! Records inside other text: quoted in an e-mail, fenced in Markdown, or held in a link.

mod fences;
mod links;
mod part;
mod quotation;

use super::{Format, Unrecognised};
use crate::text::{Lines, is_wordlike, trim};
use part::Part;

/// The records that a text wraps. There are none if the text is to be read as it stands.
///
/// # Errors
///
/// If what it wraps is a game that Qifu does not play.
pub(super) fn parts(
    text: &str,
    format: Result<Format, Unrecognised>,
) -> Result<Vec<Part>, Unrecognised> {
    let is_wrapped =
        quotation::is_in(text) || fences::is_in(text) || (format.is_err() && links::is_in(text));
    if !is_wrapped
        || (matches!(format, Err(Unrecognised::NotARecord(_))) && !fences::is_notebook(text))
    {
        return Ok(Vec::new());
    }
    let lines: Vec<&str> = Lines::new(text, 0).map(|(_, line)| line).collect();
    let unquoted = quotation::unquoted(&lines);
    let lines = unquoted.as_deref().unwrap_or(&lines);
    let mut found = fences::parts(lines);
    if found.is_empty() && unquoted.is_some() {
        found.extend(quotation::part(text, lines));
    }
    if format.is_err() && !found.iter().any(Result::is_ok) {
        found.extend(links::parts(lines));
    }
    let refusal = found.iter().find_map(|part| match part {
        Err(why @ (Unrecognised::Chess | Unrecognised::OtherGame(_))) => Some(*why),
        _ => None,
    });
    let mut parts: Vec<Part> = found.into_iter().flatten().collect();
    keep_prose(&mut parts, lines);
    refusal.filter(|_| parts.is_empty()).map_or(Ok(parts), Err)
}

fn keep_prose(parts: &mut [Part], lines: &[&str]) {
    let words = |lines: &[&str]| {
        let is_words = |line: &&str| line.contains(is_wordlike) && !fences::is_fence(line);
        lines.iter().map(|line| trim(line)).filter(is_words).collect::<Vec<_>>().join("\n")
    };
    let mut end = 0;
    for part in parts.iter_mut() {
        let start = part.lines_before as usize;
        let above = words(&lines[end.min(start)..start]);
        part.prose[0] = [above.as_str(), &part.prose[0]].join("\n").trim().to_owned();
        end = start + part.length;
    }
    if let Some(last) = parts.last_mut() {
        last.prose[1] = words(&lines[end..]);
    }
}
