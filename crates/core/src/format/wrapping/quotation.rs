//! A record that an e-mail quotes, with `> ` before each line.

use super::fences;
use super::part::Part;
use crate::format::Unrecognised;
use crate::format::detect::text_format;
use crate::text::{Lines, trim};

const MARKS: [char; 2] = ['>', '＞'];

/// Whether a line of a text starts with a quotation mark.
pub(super) fn is_in(text: &str) -> bool {
    // The last byte of each mark is rare.
    let mut ends = memchr::memchr2_iter(b'>', "＞".as_bytes()[2], text.as_bytes());
    let starts_line =
        |through: &[u8]| through.ends_with(b"\n>") || through.ends_with("\n＞".as_bytes());
    text.trim_start().starts_with(MARKS) || ends.any(|at| starts_line(&text.as_bytes()[..=at]))
}

/// The lines without their marks, unless the marks are a record's own, as in a comment that quotes.
pub(super) fn unquoted<'a>(lines: &[&'a str]) -> Option<Vec<&'a str>> {
    let (quoted, own): (Vec<&str>, Vec<&str>) =
        lines.iter().filter(|line| !trim(line).is_empty()).partition(|line| is_quoted(line));
    let is_quotation = quoted.iter().any(|line| fences::is_notebook(line))
        || (!quoted.is_empty() && text_format(&own.join("\n")).is_err());
    // A reply to a reply has two marks on each line. Any more on one line are the record's own.
    let depth = quoted.iter().map(|&line| levels(line).count()).max().unwrap_or(0);
    let usual = (1..=depth.min(MOST_LEVELS)).rfind(|&depth| {
        quoted.iter().filter(|line| levels(line).nth(depth - 1).is_some()).count() * 2
            > quoted.len()
    });
    let strip = |&line: &&'a str| levels(line).take(usual.unwrap_or(1)).last().unwrap_or(line);
    is_quotation.then(|| lines.iter().map(strip).collect())
}

const MOST_LEVELS: usize = 8;

/// The record among a text's unquoted lines. The writer's own words above and below the quotation
/// are read with it where its format has room for them, since they may go on with the game.
pub(super) fn part(text: &str, unquoted: &[&str]) -> Option<Result<Part, Unrecognised>> {
    let mut quoted = Lines::new(text, 0).filter(|(_, line)| is_quoted(line));
    let first = quoted.next()?.0 as usize;
    let last = quoted.last().map_or(first, |(number, _)| number as usize);
    let whole = Part::new(unquoted.join("\n"), 0, unquoted.len());
    let inner = Part::new(unquoted[first..=last].join("\n"), first, last + 1 - first);
    Some(match (whole, inner) {
        (Ok(whole), Ok(inner)) if whole.format != inner.format => Ok(inner),
        (whole, inner) => whole.or(inner),
    })
}

fn is_quoted(line: &str) -> bool {
    levels(line).next().is_some()
}

/// What is left of a line after each of its marks.
fn levels(line: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(past_mark(line), |rest| past_mark(rest))
}

fn past_mark(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(' ').strip_prefix(MARKS)?;
    Some(rest.strip_prefix([' ', '\u{a0}', '　']).unwrap_or(rest))
}
