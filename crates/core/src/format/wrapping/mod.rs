//! Records inside other text: quoted in an e-mail, fenced in Markdown, or held in a link.

mod fences;
mod links;
mod quotation;

use super::detect::text_format;
use super::{Format, Unrecognised};
use crate::Record;
use crate::text::{Lines, is_wordlike, trim};

/// A record's own text, with each line where the file has it.
pub(super) struct Part {
    pub(super) format: Format,
    pub(super) text: String,
    /// The lines of the file above it.
    pub(super) lines_before: u64,
    /// The lines of the file that it takes up.
    length: usize,
    /// The words between the part above and this one, and those below the last.
    prose: [String; 2],
}

impl Part {
    /// A part, if a text is a record.
    fn new(text: String, lines_before: usize, length: usize) -> Result<Part, Unrecognised> {
        let (format, lines_before) = (text_format(&text)?, lines_before as u64);
        Ok(Part { format, text, lines_before, length, prose: Default::default() })
    }

    /// Reads every game, and keeps the words round them as comments.
    pub(super) fn read(&self, first_line: u64, found: &mut dyn FnMut(Record)) {
        let mut last: Option<Record> = None;
        self.format.read_each(&self.text, first_line + self.lines_before, &mut |mut record| {
            if last.is_none() {
                record.comment_above(&self.prose[0]);
            }
            last.replace(record).into_iter().for_each(&mut *found);
        });
        if let Some(mut record) = last {
            record.comment_below(&self.prose[1]);
            found(record);
        }
    }
}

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
