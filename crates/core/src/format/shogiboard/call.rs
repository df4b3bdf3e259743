//! Finds the calls in a page: ``[[!renderShogiBoard? &name=`value` …]]``.

use std::iter;
use std::ops::Range;

use memchr::memmem;

use super::parameters::{self, Parameters};
use crate::text::{is_wordlike, line_ends};
use crate::{Place, Severity};

pub(super) const NAME: &str = "renderShogiBoard";

/// Where each call has its brackets and its name.
pub(super) fn openings(text: &str) -> impl Iterator<Item = Range<usize>> {
    memmem::find_iter(text.as_bytes(), NAME).filter_map(|at| {
        let before = text[..at].trim_end_matches([' ', '!']).strip_suffix("[[")?;
        let end = at + NAME.len();
        (!text[end..].starts_with(is_wordlike)).then_some(before.len()..end)
    })
}

pub(super) fn opens(text: &str) -> bool {
    text.starts_with("[[") && openings(text).next().is_some_and(|opening| opening.start == 0)
}

/// Each call's parameters. A call ends where the next begins, so a broken one costs no other.
pub(super) fn calls(text: &str, first_line: u64) -> impl Iterator<Item = Parameters<'_>> {
    let mut openings = openings(text).peekable();
    let (mut line, mut counted) = (first_line, 0);
    iter::from_fn(move || {
        let opening = openings.next()?;
        line += line_ends(&text[counted..opening.end]);
        counted = opening.end;
        let end = openings.peek().map_or(text.len(), |next| next.start);
        Some(parse(&text[opening.end..end], line))
    })
}

fn parse(mut rest: &str, mut line: u64) -> Parameters<'_> {
    let mut call = Parameters::new(line);
    while let Some(at) = rest.find(['=', ']']) {
        let (before, ch, after) = (&rest[..at], &rest[at..], &rest[at + 1..]);
        line += line_ends(before);
        rest = after;
        if ch.starts_with("]]") {
            return call;
        } else if ch.starts_with('=') {
            let name = before.trim_end().rsplit(|ch: char| !ch.is_ascii_alphanumeric()).next();
            let (value, after_value) = split_value(after);
            take(&mut call, name.unwrap_or_default(), value, line);
            line += line_ends(&after[..after.len() - after_value.len()]);
            rest = after_value;
        }
    }
    let cause = "this call does not end; look for a missing ` or ]]";
    call.faults.push((call.place, Severity::Error, cause.into()));
    call
}

/// A value and what follows it. Between backticks, two of them stand for one.
fn split_value(text: &str) -> (&str, &str) {
    let Some(quoted) = text.trim_start().strip_prefix('`') else {
        return text.split_at(text.find(['&', ']', '\n']).unwrap_or(text.len()));
    };
    let mut from = 0;
    while let Some(at) = quoted[from..].find('`').map(|at| from + at) {
        if !quoted[at..].starts_with("``") {
            return (&quoted[..at], &quoted[at + 1..]);
        }
        from = at + 2;
    }
    (quoted.split("]]").next().unwrap_or(quoted), "")
}

fn take<'a>(call: &mut Parameters<'a>, name: &str, value: &'a str, line: u64) {
    match parameters::known(name) {
        Some(known) if known == name => call.set(known, value, line),
        Some(known) => {
            let cause = format!("{name} is passed over; the parameter is spelt {known}");
            call.faults.push((Place::Line(line), Severity::Warning, cause));
        }
        // The others are about the board's looks.
        None => {}
    }
}
